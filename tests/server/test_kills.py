"""Kill the server at random moments under load, and check that every acknowledged move is still there."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

import eldest
from tests.server.running import Server, until

TABLES = 8
ENDLESS = {"target": 100_000}


class Company:
    """Four people, and beside them the match as the server has acknowledged it."""

    def __init__(self, server, seed):
        self.players = server.table("don", ["human"] * 4, options=ENDLESS)
        self.match = eldest.new("don", seed=7, **ENDLESS)
        self.version = self.players[0].state()["version"]
        self.chooser = random.Random(seed)
        self.in_flight = None

    def send(self):
        self.in_flight = self.in_flight or str(self.chooser.choice(self.match.legal_moves()))
        return self.players[self.match.turn].request(
            "POST", "/moves", version=self.version, move=self.in_flight
        )

    def acknowledge(self):
        self.match.play(self.in_flight)
        self.version += 1
        self.in_flight = None

    def play_until(self, killed):
        while not killed.is_set():
            try:
                answer = self.send()
            except httpx.TransportError:
                return
            assert answer.status_code == 200, answer.text
            self.acknowledge()

    def check(self):
        stored = self.players[0].state()["version"]
        assert stored - self.version in ((0, 1) if self.in_flight else (0,))
        # The move that the kill cut off is retried, and so ends up played once either way.
        assert self.send().status_code == (200 if stored == self.version else 409)
        self.acknowledge()
        state, view = self.players[0].state(), self.match.view(0).to_dict()
        assert (state["version"], state["scores"]) == (self.version, list(self.match.scores))
        assert (state["view"]["history"], state["view"]["hand"]) == (view["history"], view["hand"])


@pytest.mark.slow
@pytest.mark.parametrize("kills", [1, 50])
def test_kills_at_random_moments_lose_no_acknowledged_move(tmp_path, db, kills):
    moments = random.Random(1)
    with Server(tmp_path, db=db, seed=7) as server, ThreadPoolExecutor(TABLES) as threads:
        companies = [Company(server, seed) for seed in range(TABLES)]
        for _ in range(kills):
            killed = threading.Event()
            first = companies[0].version
            playing = [threads.submit(company.play_until, killed) for company in companies]
            until(lambda first=first, playing=playing: companies[0].version > first or playing[0].done())
            time.sleep(moments.uniform(0, 0.2))
            server.process.kill()
            killed.set()
            for company in playing:
                company.result()
            server.restart()
            for company in companies:
                company.check()
    assert "Traceback" not in server.log
