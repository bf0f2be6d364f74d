"""The service with no server, as a browser's worker runs it, and with a clock that the test moves.

It stands in for `tests.server.running.Server`. Bots and timers act only when `catch_up` is called.
"""

import json
from contextlib import contextmanager

import httpx

from eldest.service.api import Service
from eldest.service.platform import Platform
from eldest.service.requests import Request
from eldest.service.store import MemoryStore
from tests.server.running import Server


class Local:
    table = Server.table

    def __init__(self, seed=7):
        self.time = 1_000_000.0
        self.store = MemoryStore()
        self.seed = seed
        self.http = httpx.Client(base_url="http://app", transport=httpx.MockTransport(self._answer))
        self.restart()

    def restart(self):
        platform = Platform(self.store, seed=self.seed, think_seconds=0.005, now=lambda: self.time)
        self.service = Service(platform)

    def _answer(self, sent):
        answer = self.service.handle(
            Request(sent.method, sent.url.raw_path.decode(), sent.headers, sent.content)
        )
        return httpx.Response(answer.status, content=answer.body.encode(), headers=answer.headers)

    def catch_up(self, seconds=0):
        self.time += seconds
        while self.service.do_due():
            pass

    def play(self, players, until):
        """The first legal moves of these people, until a spectator's state meets the condition."""
        while True:
            self.catch_up()
            if until(state := players[0].watcher.state()):
                return state
            next(player for player in players if player.seat == state["turn"]).move()

    @contextmanager
    def connected(self, player):
        """Gives the list of what is pushed, which ends with a refusal if the player is dismissed."""
        pushed = []
        follower = self.service.follow(
            f"/api/tables/{player.id}/live",
            player.token,
            lambda text: pushed.append(json.loads(text)),
            pushed.append,
        )
        yield pushed
        self.service.unfollow(follower)
