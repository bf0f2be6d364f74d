"""Limits on a request's head, which uvicorn's fast parser would let grow, or dawdle, without end."""

import asyncio
import json

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from eldest.messages import Message
from eldest.service.refusals import TooLarge

HEAD_BYTES = 64 * 1024
HEAD_SECONDS = 30


def _too_large() -> bytes:
    reason = json.dumps(TooLarge(Message("service-headers-too-large", bytes=HEAD_BYTES)).to_dict())
    return (
        "HTTP/1.1 431 Request Header Fields Too Large\r\nconnection: close\r\n"
        f"content-type: application/json\r\ncontent-length: {len(reason)}\r\n\r\n{reason}"
    ).encode()


class BoundedHttp(HttpToolsProtocol):
    _head: int | None = 0
    """How much of a head has come, or None while a body is coming."""
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), HEAD_BYTES):
            piece = data[start : start + HEAD_BYTES]
            if self._head is not None:
                self._head += len(piece)
            super().data_received(piece)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if self._head and self._head >= HEAD_BYTES:
                self.transport.write(_too_large())
                self.transport.close()
                return
        if self._head:
            self._start_waiting()

    def on_headers_complete(self) -> None:
        self._head = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head = 0
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(HEAD_SECONDS, self.transport.close)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
