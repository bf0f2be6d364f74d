"""How cards rank once trumps are known."""

from collections.abc import Callable, Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import first
from eldest.engine.cards import Pack

# Suits 0 to 3 are the pack's own, in its order.
TAROTS: Final = 4
NO_TRUMP: Final = 4
"""As a choice of trumps. No pack that offers it has tarots, so this suit is then empty."""
NO_SUIT: Final = 5
"""The suit of a card that can never win, such as the Fool, and of a trick that has not been led to."""

ACE_HIGH: Final = "AKQJT98765432"
_SUIT_PLACES: Final = [0, 1, 3, 2, 0]


@final
class Ranking:
    """Tables of suit, strength and value.

    `suits` lists each suit's cards from the highest down. Values are written by rank or card: `A:4 Joker:15`.
    """

    def __init__(
        self, pack: Pack, suits: Sequence[Sequence[int]], trump: int, values: str = "", trump_values: str = ""
    ) -> None:
        size = len(pack.cards)
        self.order: Final = [list(cards) for cards in suits] + [[] for _ in range(NO_SUIT + 1 - len(suits))]
        self.trump: Final[i64] = trump
        self.texts: Final = [card.text for card in pack.cards]
        self.trump_name: Final = (
            pack.suits[trump].letter if trump < TAROTS else "T" if self.order[trump] else "none"
        )
        self.trumps: Final[i64] = pack.bits(self.order[trump])
        self.lowest_trump: Final[i64] = self.order[trump][-1] if self.order[trump] else -1
        self.suitless: Final[i64] = pack.bits(set(pack.deck).difference(*suits))
        # By suit: its cards.
        self.members: Final = vec[i64]([pack.bits(cards) for cards in self.order])
        # By card: its suit; its strength there, from 1; the cards that beat it; those of its suit below it.
        self.suit: Final = vec[i64]([NO_SUIT] * size)
        self.strength: Final = vec[i64]([0] * size)
        self.above: Final = vec[i64]([0] * size)
        self.below: Final = vec[i64]([0] * size)
        # By suit led × 128 + card: its power in that trick × 65536 + the card.
        self.force: Final = vec[i64]([index % 128 for index in range(128 * (NO_SUIT + 1))])
        for suit, cards in enumerate(self.order):
            for place, card in enumerate(cards):
                strength = len(cards) - place
                self.suit[card] = suit
                self.strength[card] = strength
                self.above[card] = pack.bits(cards[:place]) | (0 if suit == trump else self.trumps)
                self.below[card] = pack.bits(cards[place + 1 :])
                for led in range(NO_SUIT) if suit == trump else range(suit, suit + 1):
                    self.force[led * 128 + card] += (strength + (32 if suit == trump else 0)) << 16
        # By card: what capturing it is worth. `counters` is the set of those with a value and a bit of their own.
        self.value: Final = vec[i64]([0] * size)
        plain, trumps = _read_values(values), _read_values(trump_values or values)
        for card in pack.distinct:
            table, face = trumps if self.suit[card] == trump else plain, pack.cards[card]
            self.value[card] = table.get(face.rank or face.text, 0)
        self.counters: Final[i64] = pack.bits([c for c in pack.distinct if self.value[c] and c < pack.shared])
        self._shared: Final[i64] = pack.shared
        self._spill_counters: Final[i64] = sum(
            [1 << (card - pack.shared) for card in pack.distinct if self.value[card] and card >= pack.shared]
        )

    def total(self, cards: i64) -> i64:
        """The value of the counters in a set."""
        points: i64 = 0
        cards &= self.counters
        while cards:
            points += self.value[first(cards)]
            cards &= cards - 1
        return points

    def spill_total(self, spill: i64) -> i64:
        """The value of the counters behind the tarots' shared bit."""
        points: i64 = 0
        spill &= self._spill_counters
        while spill:
            points += self.value[self._shared + first(spill)]
            spill &= spill - 1
        return points

    def sort_key(self, card: int) -> int:
        """Trumps first, then suits in alternating colours, each from the highest down."""
        suit = self.suit[card]
        if suit == NO_SUIT:
            return -100
        place = -1 if suit == self.trump else (_SUIT_PLACES[suit] - _SUIT_PLACES[self.trump]) % 4
        return place * 50 - self.strength[card]

    def highest(self, cards: i64) -> i64:
        """The strongest in its suit of a set that is not empty and has no shared bit."""
        best = first(cards)
        cards &= cards - 1
        while cards:
            card = first(cards)
            best = card if self.strength[card] > self.strength[best] else best
            cards &= cards - 1
        return best

    def lowest(self, cards: i64) -> i64:
        worst = first(cards)
        cards &= cards - 1
        while cards:
            card = first(cards)
            worst = card if self.strength[card] < self.strength[worst] else worst
            cards &= cards - 1
        return worst


def _read_values(text: str) -> dict[str, int]:
    return {entry.split(":")[0]: int(entry.split(":")[1]) for entry in text.split()}


def suit_order(pack: Pack, suit: int, ranks: str) -> list[int]:
    """The cards of a printed suit that are in the pack, in the order of `ranks`."""
    codes = [pack.code(rank + pack.suits[suit].letter) for rank in ranks]
    return [code for code in codes if code in pack.distinct]


Adjust = Callable[[Pack, list[list[int]], int], None]
"""Given each suit's cards from the highest down, and the trump suit, it may move cards about."""

_made: Final[dict[tuple[object, ...], list[Ranking]]] = {}


def rankings(
    pack: Pack,
    ranks: str = ACE_HIGH,
    trump_ranks: str = "",
    values: str = "",
    trump_values: str = "",
    adjust: Adjust | None = None,
) -> list[Ranking]:
    """A ranking for each trump suit, then one for `NO_TRUMP`."""
    key = (pack, ranks, trump_ranks, values, trump_values, adjust)
    if key not in _made:
        made = []
        for trump in range(NO_TRUMP + 1):
            suits = [suit_order(pack, suit, (suit == trump and trump_ranks) or ranks) for suit in range(4)]
            if adjust is not None:
                adjust(pack, suits, trump)
            made.append(Ranking(pack, suits, trump, values, trump_values))
        _made[key] = made
    return _made[key]


class Order:
    """How a game's cards rank, from the highest down, whichever suit is trumps."""

    def __init__(self, ranks: str = ACE_HIGH, trumps: str = "", adjust: Adjust | None = None) -> None:
        self.ranks: Final = ranks
        self.trump_ranks: Final = trumps
        self.adjust: Final = adjust

    def rankings(self, pack: Pack, values: str, trump_values: str) -> list[Ranking]:
        return rankings(pack, self.ranks, self.trump_ranks, values, trump_values, self.adjust)
