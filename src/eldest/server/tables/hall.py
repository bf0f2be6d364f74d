"""All the tables of a server, and the bots and timers that keep them moving."""

import asyncio
import logging
import time
from collections.abc import Sequence

from pydantic_core import to_json

from eldest.server import thinking
from eldest.server.live.room import Follower, Json, Room
from eldest.server.live.rooms import Rooms
from eldest.server.rates import Rate
from eldest.server.refusals import Conflict, Unavailable
from eldest.server.services import Services
from eldest.server.tables import origin, seating
from eldest.server.tables.duties import Duty, next_duty
from eldest.server.tables.state import state_json
from eldest.server.tables.table import Table

log = logging.getLogger("eldest.server")


class Hall(Rooms[Table]):
    kind = "table"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._pool = services.pool
        self._started = time.time()
        self._attended: set[Room[Table]] = set()
        most = self.settings.limits.chat_per_minute
        self.chat_rate = Rate(most, 60, f"Not so fast: the limit is {most} messages a minute.")

    def start(self) -> None:
        super().start()
        if self.settings.warm_up:
            self.spawn(self._pool.run(thinking.warm_up))

    def build(self, header: Json) -> Table:
        return Table(header)

    def identify(self, room: Room[Table], key: str) -> str | None:
        seat = room.document.find(key)
        return None if seat is None else room.document.people[seat].label

    def state(self, room: Room[Table], seat: int | None) -> str:
        return state_json(room, seat, self._duty(room))

    def message(self, room: Room[Table], key: str | None) -> str:
        return f'{{"type":"state","state":{self.state(room, room.document.find(key))}}}'

    async def greet(self, room: Room[Table], follower: Follower) -> None:
        table, key = room.document, follower.key
        if table.chat:
            follower.post(_chat_message(list(table.chat), earlier=True))
        if key is None:
            return
        person = table.people[table.seat_of(key)]
        if not person.has_followed:
            await self.change(room.id, lambda _: seating.arrive(table, key))
        if person.stand_in:
            await self.change(room.id, lambda _: seating.come_back(table, key, table.seat_of(key)))

    def changed(self, room: Room[Table], entries: Sequence[Json]) -> None:
        kinds = [entry["do"] for entry in entries]
        if said := kinds.count("say"):
            message = _chat_message(list(room.document.chat)[-said:])
            for follower in room.followers:
                follower.post(message)
        if any(kind not in ("say", "arrive") for kind in kinds):
            self.push(room)
        if room not in self._attended and self.has_work(room):
            self._attended.add(room)
            self.spawn(self._attend(room))

    def has_work(self, room: Room[Table]) -> bool:
        return self._duty(room) is not None

    def _duty(self, room: Room[Table]) -> Duty | None:
        if room.revision >= self.settings.limits.changes_per_table:
            return None
        return next_duty(room.document, self._started)

    async def _attend(self, room: Room[Table]) -> None:
        """Do each duty as it falls due. If two servers do the same one, the database takes only the first."""
        try:
            while self.rooms.get(room.id) is room and not self.closing and (duty := self._duty(room)):
                # The server that made the last change has the first chance, to save thinking twice.
                courtesy = 0 if room.changed_here or room.document.updated < self._started else 1
                wait = duty.due + courtesy * self.settings.sweep_seconds - time.time()
                if wait > 0 and (duty.bot is None or courtesy):
                    await room.wait(wait)
                    continue
                try:
                    await self._do(room, duty)
                except Unavailable:
                    await asyncio.sleep(1)
        finally:
            self._attended.discard(room)

    async def _do(self, room: Room[Table], duty: Duty) -> None:
        table, version = room.document, room.document.version
        entry = duty.entry
        if duty.bot is not None:
            entry = {"do": "move", "move": await self._choose(table, duty.bot), "bot": True}

        def decide(now: Room[Table]) -> Json | None:
            return entry if now is room and table.version == version and self._duty(room) == duty else None

        await self.change(room.id, decide)

    async def _choose(self, table: Table, name: str) -> str:
        legal = [str(move) for move in table.match.legal_moves()]
        if len(legal) == 1:
            return legal[0]
        view = table.match.view(table.turn).brief()
        seed = None if self.settings.seed is None else self.settings.seed + table.version
        # A bot that fails, or that the host no longer offers, must not stall the table.
        for bot, spec in ((name, self.settings.bots.get(name)), ("casual", None)):
            try:
                return await self._pool.think(
                    thinking.choose, view, bot, spec, seed, seconds=self.settings.think_seconds
                )
            except Exception as error:
                log.warning("The bot %r failed to move: %r", bot, error)
        return legal[0]

    async def open_rematch(self, id: str, key: str | None, client: str) -> Room[Table]:
        table = (await self.read(id)).document
        table.seat_of(key)
        if not table.finished:
            raise Conflict("This match is not over yet.")
        if table.rematch is None:
            header = origin.settings_of(table.match) | {"seed": origin.new_seed(self.settings.seed)}
            header |= {"hold": False, "timer": table.timer, "hints": table.hints_between_people}
            offered = await self.create(header, seating.same_seats(table), client)
            entry = {"do": "rematch", "table": offered.id}
            table = (await self.change(id, lambda room: None if room.document.rematch else entry)).document
        return await self.read(table.rematch or "")


def _chat_message(messages: list[Json], earlier: bool = False) -> str:
    return to_json({"type": "chat", "messages": messages, "earlier": earlier}).decode()
