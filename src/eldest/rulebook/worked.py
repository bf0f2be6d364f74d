"""A page's example trick and score, told from a stored deal as the engine replays it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from eldest.engine.game import Game
from eldest.engine.history import replay
from eldest.engine.match import Match, deals_of
from eldest.engine.ranking import NO_SUIT, NO_TRUMP
from eldest.engine.results import Item
from eldest.engine.trick_deal import NO_CARD, UNDECIDED, TrickDeal
from eldest.messages import Listing, Message, Text, sentences
from eldest.records import read_record
from eldest.rulebook.directives import worth
from eldest.rulebook.figures import Reader, Shown


def player(seat: int) -> Message:
    return Message("rulebook-player", seat=seat)


@cache
def example(game: Game) -> Match:
    assert game.home is not None
    return read_record((game.home.folder / "examples" / f"{game.name}.toml").read_text("utf-8"), 0)


@dataclass(frozen=True)
class Play:
    seat: int
    card: int
    worth: int
    is_trump: bool
    story: Message


@dataclass(frozen=True)
class Trick:
    trumps: Message | None
    plays: Sequence[Play]
    winner: int

    def interest(self) -> tuple[bool, int]:
        """A trick teaches most when a plain suit is trumped, and there is something to win."""
        trumped = not self.plays[0].is_trump and any(play.is_trump for play in self.plays)
        points = sum(play.worth for play in self.plays)
        return trumped and points > 0, points + trumped


def _trumps(deal: TrickDeal) -> Message | None:
    """Nothing in a tarot game, where trumps never change."""
    if deal.trump == NO_TRUMP:
        return None if deal.tricks.ranking.trumps else Message("rulebook-no-trumps")
    suit = deal.pack.suits[deal.trump].message
    if deal.upcard == NO_CARD:
        return Message("rulebook-trumps", suit=suit)
    return Message("rulebook-turned-up", card=deal.pack.cards[deal.upcard].message, suit=suit)


def _story(deal: TrickDeal, card: int) -> Message:
    """What the seat to move does by playing a card."""
    ranking, led = deal.tricks.ranking, deal.tricks.led
    suit, play = ranking.suit[card], {"name": player(deal.turn), "card": deal.pack.cards[card].message}
    if led == NO_SUIT:
        return Message("rulebook-leads", **play)
    if suit == NO_SUIT:
        return Message("rulebook-plays-and-keeps", **play)
    if suit == led:
        return Message("rulebook-follows", **play)
    if deal.tricks.hands[deal.turn] & ranking.members[led]:
        return Message("rulebook-chooses-to-trump", **play)
    name = Message("card-trumps") if led == ranking.trump else deal.pack.suits[led].message
    return Message("rulebook-trumps-with" if suit == ranking.trump else "rulebook-throws", suit=name, **play)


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


def example_trick(reader: Reader) -> str:
    match, cards = example(reader.setup.game), reader.setup.game.setup().pack.cards
    trick = max(_tricks(match), key=Trick.interest)
    best = next(play for play in trick.plays if play.seat == trick.winner)
    side = match.sides[0]
    partners = Message("rulebook-partners", names=Listing(map(player, side))) if len(side) > 1 else None
    row = [Shown(cards[play.card], reader.words(player(play.seat)), play is best) for play in trick.plays]
    counters = [
        Message("rulebook-counter", card=cards[play.card].message, worth=play.worth)
        for play in trick.plays
        if play.worth
    ]
    return "\n\n".join(
        (
            reader.words(sentences(partners, trick.trumps, *(play.story for play in trick.plays))),
            reader.row(Message("rulebook-the-trick"), row),
            reader.words(
                Message(
                    "rulebook-takes",
                    name=player(best.seat),
                    by_trump=best.is_trump,
                    count=len(counters),
                    counters=Listing(counters),
                )
            ),
        )
    )


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def _lines(items: Sequence[Item], seats: tuple[int, ...]) -> Iterator[tuple[Text, int]]:
    """A side's items, with those that differ only in their cards made into one."""
    groups: dict[Text, list[Item]] = {}
    for item in items:
        if item.seats == seats:
            groups.setdefault(item.message, []).append(item)
    for line, alike in groups.items():
        cards = [card.message for item in alike for card in item.cards]
        named = [line, *line.arguments.values()] if isinstance(line, Message) else []
        if len(alike) > 1 and len(cards) > 10:
            line = Message("rulebook-item-times", item=line, times=len(alike))
        elif cards and cards[0] not in named:
            line = Message("rulebook-item-cards", item=line, cards=Listing(cards, ", "))
        yield line, sum(item.points for item in alike)


def example_score(reader: Reader) -> str:
    match = example(reader.setup.game)
    result = match.results[0]
    rows: list[tuple[Text, str, str]] = []
    for seats in match.sides:
        rows.append(
            (
                f"**{reader.words(Listing(map(player, seats)))}**",
                "",
                f"**{_signed(result.change[seats[0]])}**",
            )
        )
        rows += [(text, str(points or ""), "") for text, points in _lines(result.working, seats)]
        rows += [(text, "", _signed(points)) for text, points in _lines(result.items, seats)]
    head = (Message("rulebook-who-and-what"), Message("rulebook-count"), Message("rulebook-score"))
    step = 1 if any(count for _, count, _ in rows) else 2
    intro = sentences(Message("rulebook-how-scored"), Message("rulebook-only-working") if step == 1 else None)
    return f"{reader.words(intro)}\n\n" + reader.table(head[::step], (row[::step] for row in rows))
