"""The lightest clients that will do, so that the server is what gets measured."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri


class Http:
    """One keep-alive connection to loopback."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: dict[str, Any], token: str | None = None) -> bytes:
        # The server closes a connection that has been idle for long.
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content)
        reply = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(reply.partition(b"content-length:")[2].split()[0]))
        if not reply.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"POST {path} was refused: {answer.decode()}")
        return answer

    def close(self) -> None:
        if self._streams is not None:
            self._streams[1].close()


class Socket(asyncio.Protocol):
    """One WebSocket to loopback, which hands over each message as it arrives."""

    def __init__(self, path: str, hello: dict[str, Any], receive: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(f"ws://localhost{path}"))
        self._hello = json.dumps(hello).encode()
        self._receive = receive

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport: Any = transport
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._protocol.send_text(self._hello)
            elif event.opcode is Opcode.TEXT:
                self._receive(bytes(event.data))
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._transport.write(data)

    def close(self) -> None:
        self._transport.close()
