"""What every request passes through first: checks of host, origin, rate and size, and the safety headers."""

import asyncio
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from eldest.messages import Message
from eldest.server.addresses import OwnNames
from eldest.server.rates import Rate, client_of
from eldest.server.responses import refusal_response
from eldest.server.settings import Settings
from eldest.service.refusals import Forbidden, Refusal, TooLarge

_BURST_SECONDS = 3
_BODY_SECONDS = 30


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._public_url = settings.public_url
        self._names = OwnNames(settings)
        self._largest = settings.limits.request_bytes
        rate = settings.limits.requests_per_second
        self._requests = Rate(
            rate * _BURST_SECONDS, _BURST_SECONDS, Message("service-too-many-requests", most=rate)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        host = headers.get(b"host", "").lower()
        known = host in self._names
        is_api = scope["path"].startswith("/api/")
        if scope["type"] == "http":
            send = _adding(_safety_headers(host if known else None, self._public_url, is_api), send)
        try:
            if not known:
                raise Forbidden(Message("service-unknown-host-name", name=host[:100]))
            if is_api:
                self._check_origin(headers, host)
                self._requests.spend(client_of(scope))
            if scope["type"] == "http" and scope["method"] not in ("GET", "HEAD"):
                receive = await self._read_body(headers, receive)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal_response(refusal)(scope, receive, send)
        return await self._app(scope, receive, send)

    def _check_origin(self, headers: dict[bytes, str], host: str) -> None:
        origin = headers.get(b"origin")
        if origin is None:
            # Images and scripts are fetched without an Origin. So is a link to a record, which is harmless.
            site, purpose = headers.get(b"sec-fetch-site"), headers.get(b"sec-fetch-dest")
            ours = site in (None, "same-origin", "none") or purpose == "document"
        else:
            ours = origin.lower() in (f"http://{host}", f"https://{host}", self._public_url)
        if not ours:
            raise Forbidden(Message("service-other-site"))

    async def _read_body(self, headers: dict[bytes, str], receive: Receive) -> Receive:
        """Read the body within the limits, and return a `receive` that gives it again."""
        declared = headers.get(b"content-length", "")
        too_large = declared.isdecimal() and int(declared) > self._largest
        body = bytearray()
        more = True
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                while more and not too_large:
                    message = await receive()
                    if message["type"] != "http.request":
                        raise Refusal(Message("service-request-cut-off"))
                    body += message.get("body", b"")
                    more = message.get("more_body", False)
                    too_large = len(body) > self._largest
        except TimeoutError:
            raise Refusal(Message("service-request-too-slow", seconds=_BODY_SECONDS)) from None
        if too_large:
            raise TooLarge(Message("service-request-too-large", bytes=self._largest))
        unread: list[Event] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Event:
            return unread.pop() if unread else await receive()

        return again


def _adding(extra: dict[bytes, bytes], send: Send) -> Send:
    async def sending(message: Event) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *extra.items()]
        await send(message)

    return sending


@lru_cache(maxsize=64)
def _safety_headers(host: str | None, public_url: str | None, is_api: bool) -> dict[bytes, bytes]:
    # Older Safari does not count a WebSocket as 'self'. The policy's syntax has no IPv6 addresses.
    sockets = [f"ws://{host}"] if host else []
    sockets += ["ws" + public_url.removeprefix("http")] if public_url else []
    connect = " ".join(["'self'", *(url for url in sockets if "[" not in url)])
    policy = (
        f"default-src 'self'; img-src 'self' data: blob:; connect-src {connect}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    return {
        b"content-security-policy": policy.encode(),
        b"x-content-type-options": b"nosniff",
        b"referrer-policy": b"same-origin",
        b"cross-origin-resource-policy": b"same-origin",
        # Hands must not be kept by a proxy, and an upgrade must not mix old scripts with new.
        b"cache-control": b"no-store" if is_api else b"no-cache",
    }
