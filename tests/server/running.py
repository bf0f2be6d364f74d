"""A real server in its own process, on a free loopback port, for any test that needs one.

    with Server(tmp_path, seed=7) as server:      # or the `server` fixture, which all tests share
        ann, raj = server.table("don", ["human", "casual", "human", "casual"])
        ann.move(ann.await_turn()["legal_moves"][0])
        server.kill(); server.start()             # the same port and database

Keywords are those of `eldest.server.Settings`, with `limits` as a dict.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 90
ROOT = Path(__file__).parents[2]

_PROGRAM = """
import json, os, sys, threading
from eldest.server import Limits, Settings
from eldest.server.launch import run

def follow_the_test():
    os.read(0, 1)
    os._exit(1)

if os.name == "posix":
    threading.Thread(target=follow_the_test, daemon=True).start()
given = json.loads(sys.argv[1])
given["limits"] = Limits(**given["limits"])
run(Settings(**given), lambda settings: print(settings.port, flush=True))
"""


def until(condition, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Waited in vain."
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder, **settings):
        folder = Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        self.file = folder / "eldest.db"
        self.settings = {"db": f"sqlite:///{self.file}", "port": 0, "think_seconds": 0.005, **settings}
        self.settings.setdefault("warm_up", False)
        self.settings.setdefault("limits", {"requests_per_second": 10_000, "new_tables_per_hour": 10_000})
        self._log = folder / "server.log"
        self.process = self.http = None

    def start(self):
        # Tests' own bots, such as tests.server.bots, must be importable by the server and its workers.
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", _PROGRAM, json.dumps(self.settings)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, "PYTHONPATH": path},
            )
        port = self.process.stdout.readline()
        assert port, f"The server did not start:\n{self.log}"
        self.port = self.settings["port"] = int(port)
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        return self

    def stop(self):
        self._end(self.process.terminate)

    def kill(self):
        self._end(self.process.kill)

    def _end(self, signal):
        signal()
        self.process.wait(PATIENCE)
        self.process.stdin.close()
        self.process.stdout.close()
        self.http.close()

    def restart(self):
        self.kill()
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def table(self, game="don", seats=("human", "casual", "casual", "casual"), join=True, **more):
        """Make a table, and return a Player for each human seat; without `join`, for the host alone."""
        made = self.http.post("/api/tables", json={"game": game, "name": "Ann", "seats": list(seats), **more})
        assert made.status_code == 201, made.text
        host = Player(self, **made.json())
        return [host, *(host.invite(f"Guest {n}") for n in range(1, seats.count("human") if join else 0))]


class Player:
    """One seat at one table, or with no token a spectator."""

    def __init__(self, server, id, seat=None, token=None):
        self.server, self.id, self.seat, self.token = server, id, seat, token

    def on(self, server):
        """The same seat, through another server."""
        return Player(server, self.id, self.seat, self.token)

    @property
    def watcher(self):
        return Player(self.server, self.id)

    @property
    def link(self):
        return f"{self.server.url}/#table={self.id}" + (f"&token={self.token}" if self.token else "")

    def request(self, method, path="", **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.server.http.request(
            method, f"/api/tables/{self.id}{path}", json=body or None, headers=headers
        )

    def do(self, method, path="", **body):
        """A request that must succeed."""
        answer = self.request(method, path, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def invite(self, name, **more):
        return Player(self.server, self.id, **self.watcher.do("POST", "/seats", name=name, **more))

    def state(self):
        return self.do("GET")

    def await_state(self, condition):
        return until(lambda: condition(state := self.state()) and state)

    def await_turn(self):
        """The state, once it is this seat's move or the match is over."""
        return self.await_state(lambda state: state["legal_moves"] or state["over"])

    def move(self, move=None):
        """Make this move, or the first legal one, when the turn comes."""
        state = self.await_turn()
        return self.do("POST", "/moves", version=state["version"], move=move or state["legal_moves"][0])

    @contextmanager
    def follow(self, **options):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"
        with connect(url, open_timeout=PATIENCE, proxy=None, max_queue=None, **options) as socket:
            with suppress(ConnectionClosed):  # A full server says so without waiting to be greeted.
                socket.send(json.dumps({"token": self.token}))
            yield Pushes(socket)


class Pushes:
    def __init__(self, socket):
        self.socket = socket
        self.received = []

    def next(self, kind):
        while True:
            self.received.append(json.loads(self.socket.recv(PATIENCE)))
            if self.received[-1]["type"] == kind:
                return self.received[-1]

    def state(self, condition=lambda state: True):
        while not condition(state := self.next("state")["state"]):
            pass
        return state


def play(players, until_state):
    """Have these people make their first legal moves until a spectator's state meets the condition."""
    by_seat = {player.seat: player for player in players}
    while True:
        state = players[0].watcher.await_state(lambda state: until_state(state) or state["turn"] in by_seat)
        if until_state(state):
            return state
        by_seat[state["turn"]].move()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server with fast bots, at which every table gets the deals of seed 7. Do not stop it."""
    with Server(tmp_path_factory.mktemp("server"), seed=7) as running:
        yield running
    assert "Traceback" not in running.log, running.log
