"""The next round, in any format."""

import secrets
from collections import Counter

from eldest.events import knockout, league
from eldest.events.errors import NotNow
from eldest.events.event import Event
from eldest.events.rounds import Pair
from eldest.events.settings import Json
from eldest.events.standings import standings
from eldest.events.swiss import BYE, pair_by_standing
from eldest.messages import Listing, Message

_TABLES_NAMED = 8


def is_over(event: Event) -> bool:
    if not event.rounds or not all(round.complete for round in event.rounds):
        return False
    if event.settings.by_standing:
        return len(event.rounds) >= (event.settings.rounds or 0)
    return not league.fixtures(event) and not (event.settings.groups and knockout.next_bracket(event))


def _require_results(event: Event, may_postpone: bool) -> None:
    for round in event.rounds:
        missing = [
            n for n, table in round.numbered() if not table.result and not (may_postpone and table.postponed)
        ]
        if len(missing) > _TABLES_NAMED:
            raise NotNow(Message("event-many-results-missing", round=round.number, count=len(missing)))
        if missing:
            tables = Listing(missing)
            raise NotNow(
                Message("event-results-missing", round=round.number, count=len(missing), tables=tables)
            )


def _by_standing(event: Event) -> Json:
    lines = [line for line in standings(event) if not event.entrants[line.entrant].withdrawn]
    order = [line.entrant for line in lines]
    met = {*event.meetings(), *((BYE, round.bye) for round in event.rounds if round.bye is not None)}
    later = (event.settings.rounds or 0) - len(event.rounds) - 1
    pairs = pair_by_standing(order, {line.entrant: line.won for line in lines}, met, later)
    if pairs is None:
        raise NotNow(Message("event-no-pairing-left"))
    rank = {entrant: place for place, entrant in enumerate(order)}
    firsts = Counter(table.entrants[0] for round in event.rounds for table in round.tables)

    def by_turns(pair: Pair) -> list[int]:
        return sorted(pair, key=lambda entrant: (firsts[entrant], rank[entrant]))

    tables = sorted(
        (pair for pair in pairs if BYE not in pair), key=lambda pair: min(map(rank.__getitem__, pair))
    )
    entry: Json = {
        "tables": list(map(by_turns, tables)),
        "bye": next((b for a, b in pairs if a == BYE), None),
    }
    if event.settings.format == "duplicate":
        # Drawn afresh each time, so that a round that is undone and paired again has unseen cards.
        entry["seed"] = secrets.token_hex(32)
    return entry


def pair(event: Event) -> Json:
    """The entry for the next round. It holds the tables, so a later correction cannot move anyone."""
    to_come = league.fixtures(event)
    _require_results(event, may_postpone=bool(to_come))
    if is_over(event):
        raise NotNow(Message("event-all-rounds-played"))
    if len(event.active) < 2:
        raise NotNow(Message("event-too-few-left"))
    if event.settings.by_standing:
        return {"do": "pair", **_by_standing(event)}
    if to_come:
        idle = set(event.active).difference(*to_come[0])
        rest = idle.pop() if len(idle) == 1 else None
        return {"do": "pair", "tables": [list(pair) for pair in to_come[0]], "rest": rest}
    bracket = knockout.next_bracket(event)
    if not bracket:
        raise NotNow(Message("event-too-few-left"))
    return {
        "do": "pair",
        "tables": [list(pair) for pair in knockout.meetings_in(bracket)],
        "bracket": bracket,
    }
