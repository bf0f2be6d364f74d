"""Tables at which one person plays set deals against steady bots: today's deals, and challenges."""

from collections.abc import Sequence

from eldest import bots
from eldest.review import daily
from eldest.review.sharing import SharedDeal
from eldest.service.shapes import Json
from eldest.service.tables import origin
from eldest.service.tables.table import Table

DAILY_SEAT = 0


def _terms(kind: str, deals: int, seat: int, day: str | None = None) -> Json:
    practice = {"kind": kind, "deals": deals, "seat": seat, "day": day}
    return origin.conduct() | {"shared_deals": True, "practice": practice}


def daily_header(game: str, day: str) -> Json:
    match = daily.match_for(game, day)
    seed = origin.new_seed(daily.seed_for(match.game.name, day))
    return origin.settings_of(match) | {"seed": seed} | _terms("daily", daily.DEALS, DAILY_SEAT, day)


def challenge_header(code: str, shared: SharedDeal) -> Json:
    setup = shared.played.setup
    settings = origin.from_settings(setup.game.name, setup.players, setup.options, None, origin.new_seed())
    return settings | {"challenge": code} | _terms("challenge", 1, shared.seat)


def seats(names: Sequence[str], seat: int, name: str, key: str) -> list[Json]:
    others = [
        {"do": "seat_bot", "seat": place, "bot": bot} for place, bot in enumerate(names) if place != seat
    ]
    return [{"do": "sit", "seat": seat, "name": name, "key": key}, *others]


def bots_at(table: Table) -> tuple[str, ...]:
    """Those for a challenge made here. A person's place goes to the strong bot."""
    return tuple(steady_bot(getattr(occupant, "bot", "strong")) for occupant in table.seats)


def steady_bot(name: str) -> str:
    """A host's own bot is not to be had elsewhere."""
    return name if name in bots.NAMES else "strong"
