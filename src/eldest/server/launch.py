"""Runs the server in this process, until it is interrupted."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

import segno
import uvicorn
from starlette.applications import Starlette

import eldest
from eldest.server.addresses import invitation_address, local_address
from eldest.server.app import create_app
from eldest.server.header_limits import BoundedHttp
from eldest.server.settings import DEFAULT_PORT, CannotServe, Settings

_PORTS_TO_TRY = 10


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    db: str | None = None,
    public_url: str | None = None,
    bots: Mapping[str, str] | None = None,
    open_browser: bool = False,
) -> None:
    """Serve the browser table. With no `port`, it takes the usual one, or the next that is free."""
    settings = Settings(host, DEFAULT_PORT if port is None else port, db, public_url, dict(bots or {}))

    def ready(running: Settings) -> None:
        _announce(running, moved=port is None and running.port != DEFAULT_PORT)
        if open_browser:
            # A text browser would hold this thread until it is closed.
            threading.Thread(target=webbrowser.open, args=(local_address(running),), daemon=True).start()

    # A tunnel or proxy points at one port, so moving to another would only hide the fault.
    run(settings, ready, any_port=port is None and public_url is None)


def run(settings: Settings, ready: Callable[[Settings], None], any_port: bool = False) -> None:
    """Serve, and call `ready` with the settings in force once requests are being answered."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    _allow_open_files(_most_connections(settings) + 256)
    with _listen(settings, any_port) as listener:
        settings = replace(settings, port=listener.getsockname()[1])
        server = _Server(create_app(settings), lambda: ready(settings))
        _shorten_pauses()
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _most_connections(settings: Settings) -> int:
    """Of every kind: beside its socket, a browser keeps a few idle ones for requests."""
    return 4 * settings.limits.connections + 100


class _Server(uvicorn.Server):
    def __init__(self, app: Starlette, ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                lifespan="on",
                log_config=None,
                access_log=False,
                server_header=False,
                # Longer than a proxy's own, or it would send on a connection that is closing.
                timeout_keep_alive=130,
                timeout_graceful_shutdown=5,
                limit_concurrency=_most_connections(app.state.runtime.settings),
                http=BoundedHttp,
                ws="websockets-sansio",
                ws_max_size=4096,
                ws_ping_interval=15,
                ws_ping_timeout=15,
                # A compressor for each connection costs more memory than all the tables do.
                ws_per_message_deflate=False,
            )
        )
        self._app = app
        self._ready = ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.state.runtime.platform.wind_down()
        await super().shutdown(sockets)


def _listen(settings: Settings, any_port: bool) -> socket.socket:
    host = settings.host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for port in [*range(settings.port, settings.port + _PORTS_TO_TRY), 0] if any_port else [settings.port]:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
        except OSError as error:
            # Windows refuses access to a port that is reserved or held exclusively.
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise CannotServe(
                    f"Cannot listen on {host!r}, which is not an address of this computer. "
                    "Use 127.0.0.1 for this computer alone, or 0.0.0.0 for your network."
                ) from None
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise CannotServe(f"Port {settings.port} is in use, or not allowed. Choose another with --port.")


def _shorten_pauses() -> None:
    # With thousands of sockets a full collection stops every table for a third of a second,
    # and at Python's own thresholds there is one every few seconds.
    gc.freeze()
    gc.set_threshold(3_000, 10, 100)
    # The thread that stores moves needs the interpreter back after each statement.
    sys.setswitchinterval(0.001)


def _allow_open_files(wanted: int) -> None:
    """The usual limit, 256 on macOS and 1,024 on Linux, is below the limit of connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _announce(settings: Settings, moved: bool) -> None:
    if moved:
        print(f"Port {DEFAULT_PORT} is busy, so Eldest has taken another.")
    print(f"Eldest is at {local_address(settings)}")
    address, reach = invitation_address(settings)
    if reach == "computer":
        print(
            "Only this computer can reach it. To let in phones on your network: eldest serve --host 0.0.0.0"
        )
    else:
        print(f"{'Friends' if reach == 'public' else 'Phones on the same network'} can join at {address}")
        with suppress(UnicodeEncodeError):
            segno.make_qr(address).terminal(compact=True, border=2)
    if not eldest.COMPILED:
        print("This build is not compiled, so the strong bot is weaker. Reinstall with a C compiler.")
    print("Press Ctrl-C to stop. Your tables are kept.", flush=True)
