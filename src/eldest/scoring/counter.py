"""The counter: what some real cards are worth, with the working."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from eldest.engine import registry
from eldest.engine.bits import places
from eldest.engine.cards import Card, words_of
from eldest.engine.deal import Deal
from eldest.engine.errors import BadOption, EldestError, listing, quote
from eldest.engine.events import Scored
from eldest.engine.game import Game, Setup
from eldest.games.don import rules as don
from eldest.games.manille.auction import AuctionManille
from eldest.games.manille.butifarra import Butifarra
from eldest.games.manille.muette import Manille, note_points
from eldest.games.panguingue import melds, wording
from eldest.games.panguingue.deal import Panguingue
from eldest.games.tarot import scarto
from eldest.games.tarot.combinations import MATTO, MOOR, Combination, combinations
from eldest.games.tarot.ottocento import Ottocento
from eldest.scoring.piles import (
    bare_deal,
    check_copies,
    check_length,
    give_pile,
    pairs_in,
    plural,
    read_cards,
    rest_of,
)


@dataclass(frozen=True)
class Line:
    text: str
    points: int
    cards: tuple[Card, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "points": self.points, "cards": [card.text for card in self.cards]}


@dataclass
class Count:
    items: list[Line]
    """They add up to the total."""
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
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
            "notes": self.notes,
            "warnings": self.warnings,
            "other": self.other and self.other.to_dict(),
        }


@dataclass(frozen=True)
class Question:
    setup: Setup
    text: str
    trump: int | None
    last_trick: bool
    hand: bool

    @property
    def cards(self) -> list[int]:
        return read_cards(self.setup.pack, self.text)

    def line(self, text: str, points: int, cards: Iterable[int] = ()) -> Line:
        return Line(text, points, tuple(self.setup.pack.cards[card] for card in cards))

    def lines(self, deal: Deal, side: int = 0) -> list[Line]:
        """What the game has scored or noted for a side."""
        assert deal.log is not None
        scored = [event for event in deal.log.public if isinstance(event, Scored) and event.side == side]
        return [self.line(event.text, event.points, event.cards) for event in scored]

    def whole_tricks(self) -> list[str]:
        size, players = len(self.cards), self.setup.players
        if size % players:
            return [f"A trick has {players} cards, so a pile cannot be {plural(size, 'card')}."]
        most = players * self.setup.blank.hand_size
        return [f"Only {most} cards are played in a deal, so a pile cannot be {size}."] * (size > most)


def _don(asked: Question) -> Count:
    if asked.trump is None:
        raise BadOption(
            f"In {asked.setup.game.title} the count depends on trumps: name them, as in --trump H."
        )
    deal = bare_deal(asked.setup)
    assert isinstance(deal, don.Don)
    deal.set_trump(asked.trump)
    give_pile(deal, 0, asked.cards)
    deal.on_trick(0, deal.pile(0))
    game = f"For game these cards count {deal.for_game(0)}. The side with more pegs {don.GAME} besides."
    return Count(sorted(asked.lines(deal), key=lambda line: -line.points), [game], asked.whole_tricks())


def _manille(asked: Question) -> Count:
    deal, cards = bare_deal(asked.setup), asked.cards
    give_pile(deal, 0, cards, len(cards) // deal.players)
    note_points(deal, 0)
    counters, tricks = asked.lines(deal)
    pack, by_rank = deal.pack, {card.rank: deal.value(card.code) for card in counters.cards}
    lines = []
    for rank, value in sorted(by_rank.items(), key=lambda pair: -pair[1]):
        held = places(deal.pile(0) & pack.of_rank(rank))
        lines.append(
            asked.line(f"{plural(len(held), pack.rank_names[rank][0])} at {value}", value * len(held), held)
        )
    count = Count([*lines, tricks], warnings=asked.whole_tricks())
    if deal.sides == 2 and not count.warnings:
        give_pile(deal, 1, rest_of(pack, cards), deal.hand_size - deal.tricks_of(0))
        count.notes.append(f"The other side has {deal.captured(1)}.")
    return count


def _scarto(asked: Question) -> Count:
    cards = asked.cards
    names = {3: "Three", 2: "Two and a blank", 1: "One and two blanks"}
    count = Count([
        asked.line("The Fool" if three == (scarto.FOOL,) else names[len(three)], points, three)
        for points, three in scarto.threes(cards)
    ])  # fmt: skip
    if len(cards) % 3 not in ((1,) if scarto.FOOL in cards else (0, 2)):
        count.warnings.append(
            f"A pile {'with' if scarto.FOOL in cards else 'without'} the Fool cannot be {plural(len(cards), 'card')}:"
            " it is so many threes, and the Fool is one card more, or leaves one three short."
        )
    deal = bare_deal(asked.setup)
    assert isinstance(deal, scarto.Scarto)
    deal.score_count(0, count.total)
    count.notes += [f"{line.text}, scores {line.points:+}." for line in asked.lines(deal)]
    return count


def _declaration(asked: Question) -> Count:
    cards, size = asked.cards, asked.setup.blank.hand_size
    found: list[Combination] = []
    combinations(asked.setup.pack.bits(cards), cards.count(MOOR), found)
    return Count(
        [asked.line(*combination) for combination in found],
        ["These cards make no cricca and no sequence."] * (not found),
        [f"A hand has {size} cards, not {len(cards)}."] * (len(cards) > size),
    )


def _ottocento(asked: Question) -> Count:
    if asked.hand:
        return _declaration(asked)
    deal, ours = bare_deal(asked.setup), asked.cards
    assert isinstance(deal, Ottocento)
    warnings = []
    for side, pile in enumerate((ours, rest_of(deal.pack, ours))):
        # A trick is two pairs and the discards one, so the size of a pile tells who dealt.
        taken, discards = divmod(pairs_in(pile, MATTO), 2)
        give_pile(deal, side, pile, taken)
        deal.score_pile(side, bool(discards))
        if not taken and (pile or asked.last_trick == (side == 0)):
            warnings.append("A side that won no trick has no pile, and cannot have the last trick.")
    deal.score_last_trick(0 if asked.last_trick else 1)
    return Count(asked.lines(deal), [], warnings, Count(asked.lines(deal, 1)))


def _pan(asked: Question) -> Count:
    pack = asked.setup.pack
    spreads = wording.read_melds(pack, asked.text)
    check_copies(pack, [card for cards in spreads for card in cards])
    table = [melds.melds_of(wording.table_of(pack, [cards]))[0] for cards in spreads]
    size = sum(map(len, spreads))
    return Count(
        [
            asked.line(wording.name_of(pack, meld), melds.value_of(meld), melds.cards_of(meld))
            for meld in table
        ],
        ["That is in chips, from each other player still in."],
        [f"A table holds at most {melds.OUT} cards, not {size}."] * (size > melds.OUT),
    )


@dataclass(frozen=True)
class Method:
    count: Callable[[Question], Count]
    prompt: str
    asks: tuple[str, ...] = ()
    """What else matters: `trump`, `players`, `last_trick`, `hand`, or `melds` for strokes between the cards."""


_WON = "The cards that one side won."
_METHODS: dict[type[Deal], Method] = {
    don.Don: Method(_don, _WON, ("trump",)),
    Manille: Method(_manille, _WON),
    AuctionManille: Method(_manille, "The cards that one player won.", ("players",)),
    Butifarra: Method(_manille, _WON),
    scarto.Scarto: Method(_scarto, "One player's pile; the dealer's has the discards."),
    Ottocento: Method(_ottocento, "The smaller pile gives both sides' scores.", ("hand", "last_trick")),
    Panguingue: Method(_pan, "The melds on one player's table.", ("melds",)),
}


def method_for(game: Game) -> Method | None:
    return next((_METHODS[kind] for kind in getattr(game.deal, "__mro__", ()) if kind in _METHODS), None)


def count(
    setup: Setup, cards: str, trump: str | None = None, last_trick: bool = False, hand: bool = False
) -> Count:
    """Count cards as people type them."""
    game, method = setup.game, method_for(setup.game)
    if method is None:
        counted = listing(other.name for other in registry.games() if method_for(other))
        raise BadOption(
            f"{game.title} has no pile to count: use a score sheet. The counter is for {counted}."
        )
    if (hand or last_trick) and "hand" not in method.asks:
        raise BadOption(f"{game.title} has no {'declarations' if hand else 'points for the last trick'}.")
    if hand and last_trick:
        raise BadOption("A declaration comes before the play, so it cannot have the last trick.")
    check_length(cards)
    return method.count(Question(setup, cards, _suit(setup, trump), last_trick, hand))


def _suit(setup: Setup, text: str | None) -> int | None:
    if text is None or words_of(text) == ["none"]:
        return None
    letters = [suit.letter for suit in setup.pack.suits]
    if (letter := setup.pack.find_suit(words_of(text))) is None:
        suits = listing((f"{suit.letter} ({suit.name})" for suit in setup.pack.suits), "or")
        raise EldestError(f"Trumps must be {suits}, not {quote(text)}.")
    return letters.index(letter)
