"""A plain file server with the app in a sub-folder, for the tests and the benchmark."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import urlsplit

from app.folders import APP

FOLDER = "/pub/cards/"


def built_files() -> dict[str, bytes]:
    if not APP.exists():
        raise FileNotFoundError("There is no dist/app. Run `make app` first.")
    return {path.relative_to(APP).as_posix(): path.read_bytes() for path in APP.rglob("*") if path.is_file()}


class Host(ThreadingHTTPServer):
    """It sends no header but the type and the length. `files` may be changed while it runs."""

    request_queue_size = 64

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = files
        self.asked: list[str] = []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = urlsplit(self.path).path
        name = (path + "index.html" if path.endswith("/") else path).removeprefix(FOLDER)
        self.server.asked.append(name)
        content = self.server.files.get(name)
        with suppress(ConnectionError):
            if content is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)
        return None

    def log_message(self, format: str, *args: object) -> None:
        pass
