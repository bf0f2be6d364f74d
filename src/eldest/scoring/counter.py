"""The counter: what some real cards are worth, with the working.

A family offers the part "counter": a module with `method_for(game)`, which gives a `Method` or None.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from eldest.engine import registry
from eldest.engine.cards import Card, words_of
from eldest.engine.errors import BadOption, EldestError, quoted
from eldest.engine.events import Scored
from eldest.engine.game import Game, Setup
from eldest.engine.log import Log
from eldest.engine.scorecard import Scorecard
from eldest.messages import Listing, Message, Text, said
from eldest.scoring.fields import all_said
from eldest.scoring.piles import check_length, read_cards

SIDES_PILE = Message("count-side-won")


@dataclass(frozen=True)
class Line:
    text: Text
    points: int
    cards: tuple[Card, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {**said("text", self.text), "points": self.points, "cards": [card.text for card in self.cards]}


@dataclass
class Count:
    items: list[Line]
    """They add up to the total."""
    notes: list[Text] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)
    """Why the cards cannot be a whole pile, if they cannot. They are counted all the same."""
    other: "Count | None" = None
    """What the rest of the pack is worth to the other side."""

    @property
    def total(self) -> int:
        return sum(line.points for line in self.items)

    def to_dict(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "items": [line.to_dict() for line in self.items],
            **all_said("notes", self.notes),
            **all_said("warnings", self.warnings),
            "other": self.other and self.other.to_dict(),
        }


@dataclass(frozen=True)
class Pile:
    """Cards as they were typed, with what else their count depends on."""

    setup: Setup
    text: str
    trump: int | None
    last_trick: bool
    hand: bool

    @property
    def cards(self) -> list[int]:
        return read_cards(self.setup.pack, self.text)

    @property
    def named_trump(self) -> int:
        if self.trump is None:
            raise BadOption(Message("count-needs-trumps", game=self.setup.game.title_message))
        return self.trump

    def line(self, text: Text, points: int, cards: Iterable[int] = ()) -> Line:
        return Line(text, points, tuple(self.setup.pack.cards[card] for card in cards))

    def scorecard(self) -> Scorecard:
        card = Scorecard(self.setup, len(self.setup.sides))
        card.log = Log()
        return card

    def lines(self, card: Scorecard, side: int = 0) -> list[Line]:
        """What the game has scored or noted for a side."""
        assert card.log is not None
        scored = [event for event in card.log.public if isinstance(event, Scored) and event.side == side]
        return [self.line(event.reason, event.points, event.cards) for event in scored]

    def whole_tricks(self) -> list[Text]:
        """A warning, unless the cards can be so many tricks."""
        size, players = len(self.cards), self.setup.players
        if size % players:
            return [Message("count-not-whole-tricks", players=players, count=size)]
        most = players * self.setup.blank.hand_size
        return [Message("count-pile-too-big", most=most, count=size)] if size > most else []


@dataclass(frozen=True)
class Method:
    count: Callable[[Pile], Count]
    prompt: Text
    asks: tuple[str, ...] = ()
    """What else matters: `trump`, `players`, `last_trick`, `hand`, or `melds` for strokes between the cards."""


def method_for(game: Game) -> Method | None:
    part = game.part("counter")
    method: Method | None = part and part.method_for(game)
    return method


def count(
    setup: Setup, cards: str, trump: str | None = None, last_trick: bool = False, hand: bool = False
) -> Count:
    """Count cards as people type them."""
    game, method = setup.game, method_for(setup.game)
    if method is None:
        counted = Listing(other.name for other in registry.games() if method_for(other))
        raise BadOption(Message("count-no-counter", game=game.title_message, games=counted))
    if (hand or last_trick) and "hand" not in method.asks:
        raise BadOption(
            Message("count-no-declarations" if hand else "count-no-last-trick", game=game.title_message)
        )
    if hand and last_trick:
        raise BadOption(Message("count-declaration-last-trick"))
    check_length(cards)
    return method.count(Pile(setup, cards, _suit(setup, trump), last_trick, hand))


def _suit(setup: Setup, text: str | None) -> int | None:
    if text is None or words_of(text) == ["none"]:
        return None
    suits = setup.pack.suits
    if (letter := setup.pack.find_suit(words_of(text))) is None:
        choices = [Message("count-suit-choice", letter=suit.letter, suit=suit.message) for suit in suits]
        raise EldestError(Message("count-bad-trumps", suits=Listing(choices, "or"), given=quoted(text)))
    return [suit.letter for suit in suits].index(letter)
