"""What is written at the top of a sheet: the game, the players and the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from eldest.engine import registry
from eldest.engine.errors import BadOption, listing
from eldest.engine.game import Game, Setup
from eldest.games.don.rules import Don
from eldest.scoring.fields import Choice, Json

MOST_LEGS = 25


@dataclass(frozen=True)
class Heading:
    setup: Setup
    names: tuple[str, ...]
    dealer: int
    """The first."""
    scores: tuple[int, ...]
    """By side, before the first deal."""
    legs: int
    league: bool

    @classmethod
    def of(
        cls,
        game: str,
        names: Sequence[str],
        options: Json | None = None,
        dealer: int = 0,
        scores: Sequence[int | None] | None = None,
        legs: int = 1,
        league: bool = False,
    ) -> "Heading":
        setup = registry.find(game).setup(len(names), options)
        if len(set(names)) < len(names):
            twice = next(name for name in names if names.count(name) > 1)
            raise BadOption(f"Two players are called {twice}. Add an initial to tell them apart.")
        if not 0 <= dealer < setup.players:
            raise BadOption(f"The first dealer is a seat from 0 to {setup.players - 1}.")
        if not 1 <= legs <= MOST_LEGS:
            raise BadOption(f"A match has from 1 to {MOST_LEGS} legs.")
        if (league or legs > 1) and not has_leagues(setup.game):
            games = [game.title for game in registry.games() if has_leagues(game)]
            raise BadOption(f"Legs and league penalties are for {listing(games)}.")
        return cls(setup, tuple(names), dealer, _starting_scores(setup, names, scores), legs, league)

    @cached_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(" & ".join(self.names[seat] for seat in side) for side in self.setup.sides)

    @property
    def player_choices(self) -> list[Choice]:
        return [Choice(seat, name) for seat, name in enumerate(self.names)]

    @property
    def side_choices(self) -> list[Choice]:
        return [Choice(side, name) for side, name in enumerate(self.side_names)]

    def to_dict(self) -> Json:
        """The arguments of `of`, with every option, so that a new default cannot change an old sheet."""
        return {
            "game": self.setup.game.name,
            "names": list(self.names),
            "options": dict(self.setup.options),
            "dealer": self.dealer,
            "scores": list(self.setup.by_seat(self.scores)),
            "legs": self.legs,
            "league": self.league,
        }


def _starting_scores(
    setup: Setup, names: Sequence[str], scores: Sequence[int | None] | None
) -> tuple[int, ...]:
    """A score that is left blank is the partner's, or else 0."""
    if scores is None or len(scores) != setup.players:
        return setup.starting_scores(scores)
    by_side = []
    for side in setup.sides:
        given = {score for seat in side if (score := scores[seat]) is not None}
        if len(given) > 1:
            raise BadOption(f"{listing(names[seat] for seat in side)} are partners, so they have one score.")
        by_side.append(max(given, default=0))
    return setup.starting_scores(setup.by_seat(by_side))


def has_leagues(game: Game) -> bool:
    return isinstance(game.deal, type) and issubclass(game.deal, Don)
