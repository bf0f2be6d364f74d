"""A table of four people who each keep a socket open, and move by the clock."""

import asyncio
import json
import random
import re
import time
from dataclasses import dataclass, field
from functools import partial

from benchmarks.loading.clients import Http, Socket

SEATS = 4
_GIVE_UP = 60
_VERSION = re.compile(rb'"version":(\d+)')
_TURN = re.compile(rb'"turn":(\d+)')


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    """For each move, the seconds from when it was due until the last of its four pushes arrived."""
    missed: int = 0
    """Moves that fell due, but were not made before the end."""


class Table:
    def __init__(self, port: int, chooser: random.Random) -> None:
        self._port = port
        self._http = Http(port)
        self._chooser = chooser
        self._sockets: list[Socket] = []
        self._states = [b""] * SEATS
        self._versions = [-1] * SEATS
        self._awaited = 0
        self._pushed = asyncio.Event()
        self._pushed_at = 0.0

    async def open(self, game: str) -> None:
        wish = {"game": game, "name": "North", "seats": ["human"] * SEATS, "options": {"target": 100_000}}
        made = json.loads(await self._http.post("/api/tables", wish))
        self._path, self._tokens = f"/api/tables/{made['id']}", [made["token"]]
        for name in ("East", "South", "West"):
            self._tokens.append(
                json.loads(await self._http.post(f"{self._path}/seats", {"name": name}))["token"]
            )
        for seat, token in enumerate(self._tokens):
            socket = partial(Socket, f"{self._path}/live", {"token": token}, partial(self._receive, seat))
            opened = await asyncio.get_running_loop().create_connection(socket, "127.0.0.1", self._port)
            self._sockets.append(opened[1])
        await asyncio.wait_for(self._pushed.wait(), _GIVE_UP)

    def _receive(self, seat: int, message: bytes) -> None:
        version = _VERSION.search(message)
        if version is None:
            raise RuntimeError(f"Not a state: {message!r}")
        self._states[seat], self._versions[seat] = message, int(version[1])
        if min(self._versions) >= self._awaited and not self._pushed.is_set():
            self._pushed_at = time.perf_counter()
            self._pushed.set()

    async def move(self) -> float:
        """Make a random move, and return the time at which all four seats had been told of it."""
        turn = _TURN.search(self._states[0])
        assert turn is not None
        seat = int(turn[1])
        state = json.loads(self._states[seat])["state"]
        self._awaited = state["version"] + 1
        self._pushed.clear()
        move = {"version": state["version"], "move": self._chooser.choice(state["legal_moves"])}
        async with asyncio.timeout(_GIVE_UP):
            await self._http.post(f"{self._path}/moves", move, self._tokens[seat])
            await self._pushed.wait()
        return self._pushed_at

    async def play(self, every: float, start: float, end: float, tally: Tally) -> None:
        """Delays count from the schedule, so a slow server cannot hide by slowing its clients."""
        due = start + self._chooser.uniform(0, every)
        while due < end:
            if time.perf_counter() < end + 1:
                await asyncio.sleep(due - time.perf_counter())
                tally.delays.append(await self.move() - due)
            else:
                tally.missed += 1
            due += every

    def close(self) -> None:
        self._http.close()
        for socket in self._sockets:
            socket.close()
