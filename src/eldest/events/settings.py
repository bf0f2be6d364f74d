"""What the organiser settles about an event."""

import datetime
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from eldest.engine import registry
from eldest.engine.errors import BadOption
from eldest.engine.game import Game, Setup
from eldest.engine.options import Value
from eldest.events.errors import BadEvent
from eldest.events.names import LONGEST_NAME, tidy
from eldest.messages import Message

Json = dict[str, Any]
Format = Literal["swiss", "league", "groups", "duplicate"]

MOST_ROUNDS = 20
MOST_MATCHES = 8192
USUAL_GROUP = 4
DUPLICATE_DEALS = 4
_OUT_OF_REACH = 999
_FEWEST = {"swiss": 2, "league": 2, "groups": 3, "duplicate": 4}


@dataclass(frozen=True)
class Settings:
    game: str
    title: str
    format: Format
    players: int | None = None
    options: dict[str, Value] = field(default_factory=dict)
    rounds: int | None = None
    """Of a Swiss or duplicate event. The other formats have as many as they need."""
    cap: int | None = None
    """The most that a side's score counts for."""
    minutes: int | None = None
    """On the round's clock."""
    home_and_away: bool = False
    start: str | None = None
    """The date of the first round."""
    days_apart: int = 7
    groups: int | None = None
    advance: int | None = None
    """How many of each group go on to the knock-out."""
    legs: int = 1
    penalties: bool = False

    @property
    def setup(self) -> Setup:
        return registry.find(self.game).setup(self.players, self.options)

    @property
    def by_standing(self) -> bool:
        return self.format in ("swiss", "duplicate")

    @property
    def meetings(self) -> int:
        return 2 if self.home_and_away and not self.by_standing else 1

    def to_dict(self) -> Json:
        return asdict(self)

    def settled(self, entrants: int) -> "Settings":
        """Checked, and with every default spelt out, so that a later one cannot change a stored event."""
        setup = self.setup
        if len(setup.sides) != 2:
            raise BadEvent(
                Message("event-not-two-sides", game=setup.game.title_message, sides=len(setup.sides))
            )
        if self.format == "duplicate":
            setup = _of_fixed_length(setup, self.options)
        if entrants < _FEWEST[self.format]:
            raise BadEvent(Message("event-too-few-entrants", least=_FEWEST[self.format]))
        settings = replace(
            self,
            game=setup.game.name,
            players=setup.players,
            options=dict(setup.options),
            title=checked_title(self.title),
            start=self.start and checked_date(self.start),
            rounds=checked_rounds(self.rounds, entrants) if self.by_standing else None,
        )
        if self.format == "groups":
            settings = settings._with_groups(entrants)
        else:
            settings = replace(settings, groups=None, advance=None)
        settings.check_size(entrants)
        return settings

    def _with_groups(self, entrants: int) -> "Settings":
        groups = self.groups or max(1, (entrants + 1) // USUAL_GROUP)
        if groups > entrants // 2:
            raise BadEvent(Message("event-too-many-groups", entrants=entrants, most=entrants // 2))
        advance, least = self.advance or 2, 2 if groups == 1 else 1
        if not least <= advance <= entrants // groups:
            raise BadEvent(Message("event-bad-advance", least=least, most=entrants // groups))
        return replace(self, groups=groups, advance=advance)

    def check_size(self, entrants: int) -> None:
        opponents = -(-entrants // (self.groups or 1)) - 1
        matches = entrants * (self.rounds or opponents * self.meetings) // 2
        if matches > MOST_MATCHES:
            raise BadEvent(Message("event-too-many-matches", matches=matches, most=MOST_MATCHES))


def for_two_sides(game: Game) -> dict[str, Value] | None:
    """The options with which the usual number play it as two sides: none, or one such as `teams`."""
    flags: list[dict[str, Value]] = [{o.name: True} for o in game.options.values() if o.default is False]
    for options in [{}, *flags]:
        with suppress(BadOption):
            if len(game.setup(None, options).sides) == 2:
                return options
    return None


def _of_fixed_length(setup: Setup, chosen: dict[str, Value]) -> Setup:
    """Where the game allows it, every table plays the same number of deals, however the score goes."""
    if not {"deals", "target"} <= setup.options.keys():
        return setup
    deals = setup.options["deals"] or DUPLICATE_DEALS
    return setup.game.setup(setup.players, {"target": _OUT_OF_REACH, **chosen, "deals": deals})


def checked_title(title: str) -> str:
    if not 0 < len(tidied := tidy(title)) <= LONGEST_NAME:
        raise BadEvent(Message("event-bad-title", most=LONGEST_NAME))
    return tidied


def checked_date(text: str) -> str:
    try:
        date = datetime.date.fromisoformat(text)
    except ValueError:
        date = datetime.date.min
    if not 1900 <= date.year < 3000:
        raise BadEvent(Message("event-bad-date", date=text[:40]))
    return date.isoformat()


def checked_rounds(rounds: int | None, entrants: int) -> int:
    """By default, enough to leave one entrant unbeaten."""
    most = entrants - 1 + entrants % 2
    if rounds is None:
        return min(most, max(3, (entrants - 1).bit_length()))
    if rounds > most:
        raise BadEvent(Message("event-too-many-rounds", entrants=entrants, most=most))
    if not 1 <= rounds <= MOST_ROUNDS:
        raise BadEvent(Message("event-bad-rounds", most=MOST_ROUNDS))
    return rounds
