"""A page's example trick and score, told from a stored deal as the engine replays it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby

from eldest.engine.errors import listing
from eldest.engine.history import replay
from eldest.engine.match import Match, deals_of
from eldest.engine.ranking import NO_SUIT, NO_TRUMP
from eldest.engine.results import Item
from eldest.engine.trick_deal import NO_CARD, UNDECIDED, TrickDeal
from eldest.records import read_record
from eldest.rulebook.directives import worth
from eldest.rulebook.figures import Row, Shown, table

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay")


@cache
def example(game: str) -> Match:
    return read_record(files("eldest.rulebook").joinpath(f"examples/{game}.toml").read_text("utf-8"), 0)


@dataclass(frozen=True)
class Play:
    seat: int
    card: int
    worth: int
    is_trump: bool
    story: str


@dataclass(frozen=True)
class Trick:
    trumps: str
    plays: Sequence[Play]
    winner: int

    def interest(self) -> tuple[bool, int]:
        """A trick teaches most when a plain suit is trumped, and there is something to win."""
        trumped = not self.plays[0].is_trump and any(play.is_trump for play in self.plays)
        points = sum(play.worth for play in self.plays)
        return trumped and points > 0, points + trumped


def _trumps(deal: TrickDeal) -> str:
    """A sentence, or nothing in a tarot game, where trumps never change."""
    if deal.trump != NO_TRUMP:
        suit = deal.pack.suits[deal.trump].name
        if deal.upcard == NO_CARD:
            return f"{suit.capitalize()} are trumps."
        return f"The {deal.label(deal.upcard)} was turned up, so {suit} are trumps."
    return "" if deal.tricks.ranking.trumps else "There are no trumps."


def _story(deal: TrickDeal, card: int) -> str:
    """What the seat to move does by playing a card."""
    ranking, led, label = deal.tricks.ranking, deal.tricks.led, deal.label(card)
    suit = ranking.suit[card]
    if led == NO_SUIT:
        return f"leads the {label}"
    if suit == NO_SUIT:
        return f"plays the {label}, and keeps it"
    if suit == led:
        return f"follows with the {label}"
    name = "trumps" if led == ranking.trump else deal.pack.suits[led].name
    if deal.tricks.hands[deal.turn] & ranking.members[led]:
        return f"could follow suit, but chooses to trump with the {label}"
    return f"has no {name}, and {'trumps with' if suit == ranking.trump else 'throws'} the {label}"


def _tricks(match: Match) -> Iterator[Trick]:
    start, moves = deals_of(match)[0]
    deal = replay(match.game.setup(match.players, match.options).new_deal(), start, ())
    assert isinstance(deal, TrickDeal)
    plays: list[Play] = []
    for move in moves:
        seat, hand, finished = deal.turn, deal.hand(deal.turn), deal.tricks.finished
        if move in hand and deal.trump != UNDECIDED:
            is_trump = deal.tricks.ranking.suit[move] == deal.tricks.ranking.trump
            plays.append(Play(seat, move, worth(deal, move), is_trump, _story(deal, move)))
            trumps = _trumps(deal)
        deal.apply(move)
        if deal.tricks.finished > finished:
            # A trick that made trumps, or was led with a signal, lacks its first play here.
            if len(plays) == deal.players:
                yield Trick(trumps, plays, deal.tricks.takers[finished])
            plays = []


def _names(seats: Sequence[int]) -> str:
    return listing(NAMES[seat] for seat in seats)


def example_trick(game: str, draw: Callable[[Row], str]) -> str:
    match = example(game)
    cards = match.game.setup(match.players, match.options).pack.cards
    trick = max(_tricks(match), key=Trick.interest)
    best = next(play for play in trick.plays if play.seat == trick.winner)
    sides = f"{_names(match.sides[0])} are partners." if len(match.sides[0]) > 1 else ""
    story = " ".join(f"{NAMES[play.seat]} {play.story}." for play in trick.plays)
    row = [Shown(cards[play.card], NAMES[play.seat], play is best) for play in trick.plays]
    counters = [f"the {cards[play.card].label} (worth {play.worth})" for play in trick.plays if play.worth]
    why = "the best trump" if best.is_trump else "the best card of the suit led"
    prize = f", and with it {listing(counters)}" if counters else ""
    return "\n\n".join(
        (
            " ".join(filter(None, (sides, trick.trumps, story))),
            draw(Row("The trick, in the order of play", row)),
            f"{NAMES[best.seat]} played {why}, and so takes the trick{prize}.",
        )
    )


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _lines(items: Sequence[Item], seats: tuple[int, ...]) -> Iterator[tuple[str, int]]:
    """A side's items, with those that differ only in their cards made into one."""
    own = [item for item in items if item.seats == seats]
    texts = list(dict.fromkeys(item.text for item in own))
    for text, group in groupby(sorted(own, key=lambda item: texts.index(item.text)), lambda item: item.text):
        alike = list(group)
        cards = [card.label for item in alike for card in item.cards]
        if len(alike) > 1 and len(cards) > 10:
            line = f"{text} ({len(alike)} times)"
        else:
            line = f"{text}: {', '.join(cards)}" if cards and not text.endswith(cards[0]) else text
        yield line, sum(item.points for item in alike)


def example_score(game: str) -> str:
    match = example(game)
    result = match.results[0]
    rows: list[tuple[str, str, str]] = []
    for seats in match.sides:
        rows.append((f"**{_names(seats)}**", "", f"**{_signed(result.change[seats[0]])}**"))
        rows += [(text, str(points or ""), "") for text, points in _lines(result.working, seats)]
        rows += [(text, "", _signed(points)) for text, points in _lines(result.items, seats)]
    head = ("Who, and what for", "Count", "Score")
    intro = "Here is how the whole of that deal was scored, by the usual rules."
    if not any(count for _, count, _ in rows):
        return f"{intro}\n\n" + table(head[::2], (row[::2] for row in rows))
    return f"{intro} The counts are only the working.\n\n" + table(head, rows)
