"""All the tables, and the bots and timers that keep them moving."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from eldest.bots import NAMES
from eldest.messages import Message
from eldest.service import bots
from eldest.service.documents import Documents, Duty
from eldest.service.opened import Follower, Opened
from eldest.service.refusals import Conflict, Missing
from eldest.service.requests import Call, Response
from eldest.service.shapes import Json, to_json
from eldest.service.tables import origin, seating
from eldest.service.tables.duties import next_duty
from eldest.service.tables.shapes import ChatMessage
from eldest.service.tables.state import state_json
from eldest.service.tables.table import Table
from eldest.service.tokens import new_id

log = logging.getLogger("eldest.service")


class Tables(Documents[Table]):
    kind = "table"

    def build(self, header: Json) -> Table:
        return Table(header)

    def identify(self, opened: Opened[Table], key: str) -> str | None:
        seat = opened.document.find(key)
        return None if seat is None else opened.document.people[seat].label

    def state(self, opened: Opened[Table], key: str | None) -> str:
        seat, now = opened.document.find(key), self.platform.now()
        return state_json(opened, seat, self.duty(opened), self.host_claim_in(opened), now)

    def answer(self, opened: Opened[Table], key: str | None) -> Response:
        if key is not None and (who := self.identify(opened, key)) is not None:
            opened.last_seen[who] = self.platform.now()
        return Response.json(self.state(opened, key))

    def host_claim_in(self, opened: Opened[Table]) -> float | None:
        """The seconds until the host has been away long enough to be replaced, or None if the host is here."""
        table, least = opened.document, self.platform.host_away_seconds
        if table.host is None or table.host.label in opened.present():
            return None
        seen = max(table.host.active_at, opened.last_seen.get(table.host.label, 0))
        # Leaving is not stored, so it may have been just before the table came into memory.
        due = max(seen + max(least, table.timer or 0), opened.opened_at + least)
        left = max(0.0, round(due - self.platform.now(), 1))
        # A program that plays by requests alone is not counted down between them.
        return left if table.host.has_followed or not left else None

    # Followers.

    def greet(self, opened: Opened[Table], follower: Follower) -> None:
        table, key = opened.document, follower.key
        if table.chat:
            follower.post(_chat_push(list(table.chat), earlier=True))
        while key is not None and seating.on_connecting(table, key):
            table = self.change(opened.id, lambda now: seating.on_connecting(now.document, key)).document

    def tell(self, opened: Opened[Table], entries: Sequence[Json]) -> None:
        kinds = [entry["do"] for entry in entries]
        if said := kinds.count("say"):
            message = _chat_push(list(opened.document.chat)[-said:])
            for follower in opened.followers:
                follower.post(message)
        if any(kind not in ("say", "arrive") for kind in kinds):
            self.push(opened)

    # What happens unasked.

    def duty(self, opened: Opened[Table]) -> Duty | None:
        if opened.revision >= self.platform.most_changes:
            return None
        return next_duty(opened.document, self.platform.started)

    def perform(self, opened: Opened[Table], duty: Duty) -> None:
        table, version = opened.document, opened.document.version
        entry = duty.entry
        if duty.bot is not None:
            entry = {"do": "move", "move": self._choose(table, duty.bot), "bot": True}

        def decide(now: Opened[Table]) -> Json | None:
            return entry if now is opened and table.version == version and self.duty(now) == duty else None

        self.change(opened.id, decide)

    def _choose(self, table: Table, name: str) -> str:
        legal = [str(move) for move in table.match.legal_moves()]
        if len(legal) == 1:
            return legal[0]
        view = table.match.view(table.turn).brief()
        if table.practice is not None and name in NAMES:
            try:
                return self.platform.think(bots.choose_steadily, view, name)
            except Exception as error:
                log.warning("The steady bot %r failed to move: %r", name, error)
        seed = None if self.platform.seed is None else self.platform.seed + table.version
        # A bot that fails, or that the host no longer offers, must not stall the table.
        for bot, spec in ((name, self.platform.bots.get(name)), ("casual", None)):
            try:
                return self.platform.think(bots.choose, view, bot, spec, seed)
            except Exception as error:
                log.warning("The bot %r failed to move: %r", bot, error)
        return legal[0]

    # The next match.

    def rematch(self, call: Call, id: str) -> Opened[Table]:
        """The table that follows this one, at which the caller is now ready."""
        table = self.read(id).document
        table.seat_of(call.key)
        if not table.finished:
            raise Conflict(Message("service-not-over"))
        known = table.rematch
        if known is not None:
            with suppress(Missing):
                return self.change(known, lambda opened: seating.be_ready(opened.document, call.key))
        header = origin.settings_of(table.match) | {
            "seed": origin.new_seed(self.platform.seed),
            "previous": id,
        }
        header |= origin.conduct(timer=table.timer, hints=table.hints_between_people)
        # The id follows from the table's secret, so that people who ask at one moment make one table.
        made = self.create(
            call, header, seating.same_seats(table), new_id(f"{id} {known} {table.header['seed']}")
        )
        entry = {"do": "rematch", "table": made.id}
        self.change(id, lambda opened: entry if opened.document.rematch == known else None)
        return self.change(made.id, lambda opened: seating.be_ready(opened.document, call.key))


def _chat_push(messages: list[ChatMessage], earlier: bool = False) -> str:
    return to_json({"type": "chat", "messages": messages, "earlier": earlier})


def change_table(call: Call, id: str, decide: Callable[[Opened[Table]], Json | None]) -> Response:
    """Make a change, and answer with the caller's new state."""
    tables = call.documents(Tables)
    return tables.answer(tables.change(id, decide, call), call.key)
