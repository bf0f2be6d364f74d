"""The WebSocket by which a client follows a document.

Unlike an event stream, a WebSocket does not use up one of a browser's six connections to a host,
and its first message can carry the token, which so stays out of the URL.
"""

import asyncio
import json
from collections import deque
from contextlib import suppress

from greenback import with_portal_run_sync
from starlette.websockets import WebSocket, WebSocketDisconnect

from eldest.messages import Message
from eldest.server.rates import Rate, client_of
from eldest.server.runtime import Runtime
from eldest.service.refusals import Invalid, Refusal, Unavailable
from eldest.service.shapes import to_json

_HELLO_SECONDS = 20
_MOST_UNSENT = 200
_PINGS_A_SECOND = 3
_PONG = '{"type":"pong"}'


class _Outbox:
    """Posting never waits, so a slow reader holds up nobody else."""

    def __init__(self, socket: WebSocket) -> None:
        self.dismissal: asyncio.Future[Refusal] = asyncio.get_running_loop().create_future()
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._sending: asyncio.Task[None] | None = None

    def post(self, message: str) -> None:
        if len(self._unsent) >= _MOST_UNSENT:
            self.dismiss(Unavailable(Message("service-fell-behind")))
        if not self.dismissal.done():
            self._unsent.append(message)
            if self._sending is None:
                self._sending = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        # A connection that breaks is noticed, and cleared away, by the side that reads from it.
        with suppress(Exception):
            while self._unsent:
                await self._socket.send_text(self._unsent.popleft())
        self._sending = None

    def dismiss(self, why: Refusal) -> None:
        self.stop()
        if not self.dismissal.done():
            self.dismissal.set_result(why)

    def stop(self) -> None:
        self._unsent.clear()
        if self._sending is not None:
            self._sending.cancel()


async def serve_follower(socket: WebSocket) -> None:
    runtime: Runtime = socket.app.state.runtime
    service, outbox = runtime.service, _Outbox(socket)
    await socket.accept()
    try:
        with runtime.platform.connections.held_by(client_of(socket.scope)):
            path, token = socket.scope["path"], await _hello(socket)
            follower = await with_portal_run_sync(service.follow, path, token, outbox.post, outbox.dismiss)
            listening = asyncio.create_task(_answer_pings(socket, outbox))
            try:
                await asyncio.wait((listening, outbox.dismissal), return_when=asyncio.FIRST_COMPLETED)
            finally:
                listening.cancel()
                outbox.stop()
                service.unfollow(follower)
            if outbox.dismissal.done():
                raise outbox.dismissal.result()
    except Refusal as refusal:
        outbox.stop()
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(5):
                await socket.send_text(to_json({"type": "error", **refusal.to_dict()}))
                await socket.close(4000 + refusal.status)


async def _hello(socket: WebSocket) -> str | None:
    """The token in the first message, or None for a watcher."""
    with suppress(TimeoutError, ValueError, RecursionError):
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = json.loads((await socket.receive()).get("text") or "")
        if isinstance(hello, dict) and isinstance(token := hello.get("token"), str | None):
            return token
    raise Invalid(Message("service-bad-hello"))


async def _answer_pings(socket: WebSocket, outbox: _Outbox) -> None:
    pings = Rate(10 * _PINGS_A_SECOND, 10, Message("service-too-many-pings", most=_PINGS_A_SECOND))
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            pings.spend("")
        except Refusal as refusal:
            return outbox.dismiss(refusal)
        if message.get("text") == "ping":
            outbox.post(_PONG)
    return None
