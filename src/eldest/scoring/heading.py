"""What is written at the top of a sheet: the game, the players and the house rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from eldest.engine import registry
from eldest.engine.errors import BadOption
from eldest.engine.game import Game, Setup
from eldest.messages import Listing, Message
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
            raise BadOption(Message("sheet-same-name", name=twice))
        if not 0 <= dealer < setup.players:
            raise BadOption(Message("sheet-bad-dealer", last=setup.players - 1))
        if not 1 <= legs <= MOST_LEGS:
            raise BadOption(Message("sheet-bad-legs", most=MOST_LEGS))
        if (league or legs > 1) and not has_leagues(setup.game):
            games = [game.title_message for game in registry.games() if has_leagues(game)]
            raise BadOption(Message("sheet-no-leagues", games=Listing(games)))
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
            raise BadOption(Message("sheet-partners-one-score", names=Listing(names[seat] for seat in side)))
        by_side.append(max(given, default=0))
    return setup.starting_scores(setup.by_seat(by_side))


def has_leagues(game: Game) -> bool:
    """Whether a sheet may have legs and league penalties, as its family's sheet says with `LEAGUES = True`."""
    return getattr(game.part("sheet"), "LEAGUES", False)
