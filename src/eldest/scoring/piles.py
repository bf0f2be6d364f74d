"""Putting real cards on a `Deal`, so that it can score them."""

from collections import Counter
from collections.abc import Iterable

from eldest.engine.cards import Pack
from eldest.engine.errors import EldestError
from eldest.engine.game import Setup
from eldest.engine.history import Start, replay
from eldest.engine.trick_deal import TrickDeal

LONGEST_TEXT = 4000


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise EldestError(f"A list of cards may be at most {LONGEST_TEXT:,} characters long.")


def read_cards(pack: Pack, text: str) -> list[int]:
    """The cards in a text, of which there may be no more copies than the pack has."""
    check_length(text)
    cards = pack.read(text)
    check_copies(pack, cards)
    return cards


def check_copies(pack: Pack, cards: Iterable[int]) -> None:
    for card, copies in Counter(cards).items():
        if copies > (most := pack.deck.count(card)):
            times = "twice" if copies == 2 else f"{copies} times"
            raise EldestError(f"{pack.cards[card].label} is listed {times}, and the pack has only {most}.")


def rest_of(pack: Pack, cards: Iterable[int]) -> list[int]:
    return list((Counter(pack.deck) - Counter(cards)).elements())


def bare_deal(setup: Setup) -> TrickDeal:
    """A first deal with a log, in which nothing has been won."""
    deal = replay(setup.new_deal(), Start(1, 0, (0,) * len(setup.sides), 0, setup.pack.deck), (), logged=True)
    assert isinstance(deal, TrickDeal)
    return deal


def give_pile(deal: TrickDeal, side: int, cards: Iterable[int], taken: int = 0) -> None:
    """Let a side have won these cards, in so many tricks."""
    tricks = deal.tricks
    for card in cards:
        tricks.won[side] |= tricks.bit(card)
        tricks.won_spill[side] += 1 << (card - tricks.shared) if card >= tricks.shared else 0
    tricks.taken[side] += taken


def pairs_in(pile: list[int], fool: int) -> int:
    """The pairs in a tarot pile. An odd card out is the Fool kept from a lost trick, or the gap that it left."""
    return (len(pile) + (0 if fool in pile else 1)) // 2
