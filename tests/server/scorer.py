"""Someone who keeps a score sheet on a running server."""

import json
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.server.running import PATIENCE, Pushes


class Scorer:
    def __init__(self, server, game="don", names=("Ann", "Bert", "Cass", "Dai"), **heading):
        made = server.http.post("/api/sheets", json={"game": game, "names": names, **heading})
        assert made.status_code == 201, made.text
        self.server, self.id, self.token = server, made.json()["id"], made.json()["token"]
        self.path = f"/api/sheets/{self.id}"
        self.followers_link = f"{server.url}/sheet/#sheet={self.id}"
        self.link = f"{self.followers_link}&token={self.token}"
        self._ids = map(str, count())

    def edit(self, **edit):
        token = edit.pop("token", self.token)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.server.http.post(
            f"{self.path}/edits", json={"id": next(self._ids), **edit}, headers=headers
        )

    def state(self):
        return self.server.http.get(self.path).json()

    def texts(self):
        return [entry["text"] for deal in self.state()["deals"] for entry in deal["entries"]]

    @contextmanager
    def follow(self):
        url = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        with connect(url, open_timeout=PATIENCE, proxy=None) as socket:
            socket.send(json.dumps({}))
            yield Pushes(socket)
