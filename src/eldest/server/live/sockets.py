"""The WebSocket by which a client follows a document.

Unlike an event stream, a WebSocket does not use up one of a browser's six connections to a host,
and its first message can carry the token, which so stays out of the URL.
"""

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from eldest.server.live.room import D, Follower
from eldest.server.live.rooms import Rooms
from eldest.server.rates import Rate, client_of
from eldest.server.refusals import Invalid, Refusal
from eldest.server.services import services_of
from eldest.server.tokens import digest

_HELLO_SECONDS = 20
_PONG = '{"type":"pong"}'


async def serve_follower(socket: WebSocket, rooms: Rooms[D], id: str) -> None:
    await socket.accept()
    try:
        with services_of(socket).connections.held_by(client_of(socket.scope)):
            follower = Follower(await _hello(socket), socket.send_text)
            room = await rooms.read(id)
            rooms.follow(room, follower)
            listening = asyncio.create_task(_answer_pings(socket, follower))
            try:
                await rooms.greet(room, follower)
                await asyncio.wait((listening, follower.dismissal), return_when=asyncio.FIRST_COMPLETED)
            finally:
                listening.cancel()
                rooms.unfollow(room, follower)
            if follower.dismissal.done():
                raise follower.dismissal.result()
    except Refusal as refusal:
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(5):
                await socket.send_text(json.dumps({"type": "error", **refusal.to_dict()}))
                await socket.close(4000 + refusal.status)


async def _hello(socket: WebSocket) -> str | None:
    """The digest of the token in the first message, or None for a watcher."""
    with suppress(TimeoutError, ValueError, RecursionError):
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = json.loads((await socket.receive()).get("text") or "")
        if isinstance(hello, dict) and isinstance(token := hello.get("token"), str | None):
            return None if token is None else digest(token)
    raise Invalid('Begin by sending {"token": "…"}, or {} to watch.')


async def _answer_pings(socket: WebSocket, follower: Follower) -> None:
    pings = Rate(30, 10, "Too many messages: the limit is 3 a second.")
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            pings.spend("")
        except Refusal as refusal:
            return follower.dismiss(refusal)
        if message.get("text") == "ping":
            follower.post(_PONG)
    return None
