"""`Holdings`: a Pan player's cards, and what he can see of the others', as the model's inputs."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.inputs import Description, Layout
from eldest.engine.bits import ZERO, count, first, has
from eldest.games.panguingue.deal import STAYING, Panguingue, Player
from eldest.games.panguingue.finder import NO_CARD
from eldest.games.panguingue.melds import (
    CARDS,
    KING,
    MELD_BITS,
    MELD_MASK,
    OUT,
    SPADES,
    VALLE,
    Bag,
    fits_of,
    grown,
    is_sequence,
    meld_of,
    set_of,
    size_of,
    table_value,
    takes_any_suits,
    value_of,
)

# The moments at which cards are valued.
TO_STAY: Final = 0
TO_DRAW: Final = 1
TO_DISCARD: Final = 2
DISCARDED: Final = 3
PASSED: Final = 4
FORCED: Final = 5

# "Room" is for how many more melds a table has. A "stage" is a third of the cards laid.
INPUTS: Final = Layout()
_RULES: Final[i64] = INPUTS.block(2, 2, 2)  # Forcing; keeping the draw; the card room's.
_STILL_IN: Final[i64] = INPUTS.block(10, 8)  # The others who are in; those yet to say.
_TOPS: Final[i64] = INPUTS.block(10)
_RIVAL: Final[i64] = INPUTS.block(11, 6)  # His cards laid; their value.
_MOMENT: Final[i64] = INPUTS.block(6, 11)  # The moment; cards laid.
_UNLAID: Final[i64] = INPUTS.block(
    6, 4, 6
)  # The moment; cards of the table still in hand; value not yet paid.
_VALUE: Final[i64] = INPUTS.block(4, 12)  # The stage; the table's value.
_MELD: Final[i64] = INPUTS.block(
    3, 3, 2, 4
)  # A run, mixed or one suit; its rank or nearness to an end; spades; size.
_FITS: Final[i64] = INPUTS.block(11, 13)  # Cards laid; the different cards that could be laid off.
_GROWTH: Final[i64] = INPUTS.block(4, 10)  # The stage; what all those would add in value.
_SPARE: Final[i64] = INPUTS.block(
    4, 4, 4
)  # Room; cards in hand that could be laid off; other cards in no pair.
_CARD: Final[i64] = INPUTS.block(3, 2, 3)  # The kind of rank; a spade; copies.
_PAIR: Final[i64] = INPUTS.block(
    4, 4, 4, 6
)  # Room; better pairs; cards that complete it; their melds' values.
_OUTS: Final[i64] = INPUTS.block(4, 20)  # Room; the cards that complete any pair, and cannot be laid off.
_PROMISE: Final[i64] = INPUTS.block(4, 16)  # Room; the values of all the melds that one card would make.
_THROWN: Final[i64] = INPUTS.block(3, 2)  # The discard: its kind of rank; a spade.
_GIFT: Final[i64] = INPUTS.block(3, 3, 8)  # The moment; what it would pay the next player; his cards in hand.

# From a card: the next two of its suit.
_NEXT_TWO: Final = 0x110
_BANDS: Final = vec[i64]([0, 1, 2, 3, 3, 4, 4, 5])


def _partners(card: i64) -> i64:
    """The set of the cards, from this one up, that could share a meld of three with it."""
    return (15 << (card & ~3)) >> card << card | _NEXT_TWO << card


def _completions() -> tuple[vec[i64], vec[i64]]:
    """For each pair, at `CARDS * low + high`: the set of the cards that make it a meld, and those melds' values."""
    outs, values = vec[i64]([0] * (CARDS * CARDS)), vec[i64]([0] * (CARDS * CARDS))
    for low in range(CARDS):
        for high in range(low, min(low + 9, CARDS)):
            for third in (
                range(max(0, low - 4), min(CARDS, low + 9)) if has(_partners(low), high) else range(0)
            ):
                if meld := meld_of([low, high, third]):
                    outs[CARDS * low + high] |= 1 << third
                    values[CARDS * low + high] += value_of(meld)
    return outs, values


_COMPLETIONS: Final = _completions()
_PAIR_OUTS: Final = _COMPLETIONS[0]
_PAIR_VALUES: Final = _COMPLETIONS[1]


def _kind(card: i64) -> i64:
    """Twice 0 for a plain rank, 1 for a valle or 2 for an Ace or King; and 1 more for a spade."""
    return 2 * i64(has(VALLE, card >> 2)) + 4 * i64(takes_any_suits(card >> 2)) + i64(card & 3 == SPADES)


def payment(player: Player, card: i64) -> i64:
    """By how much laying a card off would raise the value of a table."""
    table, most = player.table, ZERO
    while table:
        meld = table & MELD_MASK
        table >>= MELD_BITS
        if has(fits_of(meld), card):
            most = max(most, value_of(grown(meld, card)) - value_of(meld))
    return most


def force_hurts(player: Player, card: i64) -> bool:
    """It does if he must then throw one of the few cards from which he hopes for another meld."""
    return 2 <= player.hand.size <= 5 and not player.table >> 2 * MELD_BITS and not payment(player, card)


@final
class Holdings:
    """A card joins a Pan hand only by being melded, so a hand is told mostly by its pairs."""

    def __init__(self, pan: Panguingue, out: Description) -> None:
        self.pan: Final = pan
        self.out: Final = out
        self._spread: Final = Bag()
        self._rest: Final = Bag()

    def describe(self, moment: i64, table: i64, thrown: i64) -> None:
        """The mover's cards as they would be with this table, and without `thrown` unless it is on that."""
        pan, out, spread, rest = self.pan, self.out, self._spread, self._rest
        player = pan.seats[pan.turn]
        spread.lay_out(table)
        rest.copy_from(player.hand)
        cards = spread.cards & rest.cards
        while cards:
            card = first(cards)
            cards &= cards - 1
            for _ in range(spread.counts[card] - player.laid.counts[card]):
                rest.remove(card)
        if thrown != NO_CARD and spread.counts[thrown] == player.laid.counts[thrown]:
            rest.remove(thrown)
        self._describe_others()
        laid, value = min(spread.size, 10), table_value(table)
        out.add(_MOMENT + 11 * moment + laid)
        unpaid = min(max(value - pan.paid[pan.turn], 0), 5)
        out.add(_UNLAID + (4 * moment + min((spread.size - player.laid.size + 2) // 3, 3)) * 6 + unpaid)
        out.add(_VALUE + 12 * (laid // 3) + min(value, 11))
        self._describe_hand(
            min((OUT - 1 - laid) // 2, 3 - _melds_in(table)), self._describe_table(table, laid)
        )

    def describe_gift(self, moment: i64, card: i64) -> None:
        """What the mover's discard can do for the next player."""
        pan = self.pan
        following = pan.seats[pan.next_in(pan.turn)]
        self.out.add(_THROWN + _kind(card))
        if has(following.fits, card):
            kind = 3 * (moment - DISCARDED) + min(payment(following, card), 2)
            self.out.add(_GIFT + 8 * kind + min(following.hand.size, 7))

    def _describe_others(self) -> None:
        pan, out = self.pan, self.out
        out.start(0)
        out.add(_RULES + 4 * i64(pan.forcing) + 2 * i64(pan.keep_draw) + i64(pan.card_room))
        others = pan.still_in ^ 1 << pan.turn
        silent = (pan.dealer - pan.turn) % pan.players if pan.decision is STAYING else ZERO
        out.add(_STILL_IN + 8 * min(count(others) - 1, 9) + min(silent, 7))
        out.add(_TOPS + min(pan.tops >> 1, 9))
        while others:
            rival = first(others)
            others &= others - 1
            if pan.seats[rival].table:
                out.add(_RIVAL + 6 * min(pan.seats[rival].laid.size, 10) + _BANDS[min(pan.paid[rival], 7)])

    def _describe_table(self, table: i64, laid: i64) -> i64:
        """Return the set of the cards that could be laid off."""
        fits, growth = ZERO, ZERO
        while table:
            meld = table & MELD_MASK
            table >>= MELD_BITS
            cards, size, more = set_of(meld), size_of(meld), fits_of(meld)
            kind = 6 + _kind(first(cards)) if cards & (cards - 1) else 12 + _kind(first(cards))
            if is_sequence(meld):
                lowest = first(cards) >> 2
                kind = 2 * min(min(lowest, KING + 1 - lowest - size), 2) + (kind & 1)
            self.out.add(_MELD + 4 * kind + min(size - 3, 3))
            fits |= more
            while more:
                growth += max(value_of(grown(meld, first(more))) - value_of(meld), 0)
                more &= more - 1
        self.out.add(_FITS + 13 * laid + min(count(fits), 12))
        self.out.add(_GROWTH + 10 * (laid // 3) + min(growth, 9))
        return fits

    def _describe_hand(self, room: i64, fits: i64) -> None:
        """The best pairs are taken out one by one."""
        out, hand = self.out, self._rest
        cards, fitting = hand.cards, ZERO
        while cards:
            card = first(cards)
            cards &= cards - 1
            out.add(_CARD + 3 * _kind(card) + min(hand.counts[card], 3) - 1)
            fitting += hand.counts[card] * i64(has(fits, card))
        all_outs, promise = ZERO, ZERO
        for taken in range(4):
            best, top, lows = ZERO, ZERO, hand.cards
            while lows:
                low = first(lows)
                lows &= lows - 1
                highs = _partners(low) & (hand.cards if hand.counts[low] > 1 else lows)
                while highs:
                    pair = CARDS * low + first(highs)
                    highs &= highs - 1
                    if not taken and _PAIR_OUTS[pair] & ~all_outs:
                        all_outs |= _PAIR_OUTS[pair]
                        promise += _PAIR_VALUES[pair]
                    merit = 2 * count(_PAIR_OUTS[pair]) + _PAIR_VALUES[pair]
                    best, top = (pair, merit) if merit > top else (best, top)
            if not top:
                break
            kind = (4 * room + taken) * 4 + count(_PAIR_OUTS[best]) - 1
            out.add(_PAIR + 6 * kind + _BANDS[min(_PAIR_VALUES[best], 7)])
            hand.remove(best // CARDS)
            hand.remove(best % CARDS)
        out.add(_SPARE + (4 * room + min(fitting, 3)) * 4 + min(count(hand.cards & ~fits), 3))
        out.add(_OUTS + 20 * room + min(count(all_outs & ~fits), 19))
        out.add(_PROMISE + 16 * room + min(promise, 15))


def _melds_in(table: i64) -> i64:
    return i64(table != 0) + i64(table >> MELD_BITS != 0) + i64(table >> 2 * MELD_BITS != 0)
