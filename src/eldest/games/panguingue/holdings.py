"""`Appraiser`: how good a Pan player's cards are, in units of about a tenth of a melded card."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.policy import NO_MOVE, Policy
from eldest.engine.bits import count, first
from eldest.engine.moves import Moves
from eldest.games.panguingue.deal import Player
from eldest.games.panguingue.finder import ALL, MELD, NO_CARD, Finder
from eldest.games.panguingue.melds import (
    CARDS,
    MELD_BITS,
    OUT,
    Bag,
    meld_of,
    table_fits,
    table_value,
    value_of,
)

HOPELESS: Final = -1e9
_GOING_OUT: Final = 1000.0
# From a card: the next two of its suit.
_NEXT_TWO: Final = 0x110


def _partners(card: i64) -> i64:
    """The set of the cards, from this one up, that could share a meld of three with it."""
    return (15 << (card & ~3)) >> card << card | _NEXT_TWO << card


def _completions() -> list[tuple[int, int, int]]:
    """For each pair, at `CARDS * low + high`: how many different cards make it a meld, and the melds' values."""
    found = []
    for low in range(CARDS):
        for high in range(low, CARDS):
            if _partners(low) >> high & 1:
                melds = [meld_of([low, high, third]) for third in range(max(0, low - 4), min(CARDS, low + 9))]
                values = [value_of(meld) for meld in melds if meld]
                found.append((CARDS * low + high, len(values), sum(values)))
    return found


_COMPLETIONS: Final = _completions()


@final
class Appraiser:
    """A card joins a Pan hand only by being melded, so a hand is worth no more than its pairs."""

    def __init__(self, policy: Policy) -> None:
        self.laid: Final = 10.0
        self.opening: Final = policy.constant("opening", 0.8, 0.3)
        self.condition: Final = policy.constant("condition", 4.0, 1.5)
        self.payment: Final = policy.constant("payment", 4.0, 1.5)
        self.spare_pairs: Final = policy.constant("spare_pairs", 0.1, 0.04)
        self.fitting: Final = policy.constant("fitting", 6.0, 3.0)
        pair, out = policy.constant("pair", 6.0, 2.0), policy.constant("pair_out", 2.0, 0.7)
        value = policy.constant("pair_value", 1.0, 0.5)
        self._pairs: Final = vec[float]([0.0] * (CARDS * CARDS))
        for place, outs, values in _COMPLETIONS:
            self._pairs[place] = pair + out * outs + value * values
        self.tables: Final = Moves()
        self.best_move: i64 = NO_MOVE
        self._finder: Final = Finder()
        self._spread: Final = Bag()
        self._rest: Final = Bag()

    def best_meld(self, player: Player, paid: i64, using: i64, stray: i64) -> float:
        """The worth of the best `meld` move, left in `best_move`. `tables` is left with all of them.

        `stray` is a card that must be discarded if it is not used.
        """
        self.tables.clear()
        self.best_move, best = NO_MOVE, HOPELESS
        if self._finder.look(player.hand, player.laid, player.table, using):
            self._finder.add_moves(self.tables, ALL)
        for index in range(self.tables.size):
            worth = self.after(player, paid, self.tables.at(index) - MELD, stray)
            if worth > best:
                self.best_move, best = self.tables.at(index), worth
        return best

    def holding(self, player: Player, paid: i64) -> float:
        """The worth of ten cards, with any melds in the hand as good as laid."""
        return max(
            self.best_meld(player, paid, NO_CARD, NO_CARD), self.after(player, paid, player.table, NO_CARD)
        )

    def after(self, player: Player, paid: i64, table: i64, stray: i64) -> float:
        """The worth of a player's cards once his table is this one."""
        spread, rest = self._spread, self._rest
        spread.lay_out(table)
        rest.copy_from(player.hand)
        cards = spread.cards & rest.cards
        while cards:
            card = first(cards)
            cards &= cards - 1
            for _ in range(spread.counts[card] - player.laid.counts[card]):
                rest.remove(card)
        if stray != NO_CARD and spread.counts[stray] == player.laid.counts[stray]:
            rest.remove(stray)
        value, fits = table_value(table), table_fits(table)
        worth = self.laid * float(spread.size) + self.condition * float(value)
        worth += self.payment * float(max(value - paid, 0))
        if spread.size == OUT:
            return worth + _GOING_OUT
        room = (OUT - 1 - spread.size) // 2
        for melds in range(3):
            if table >> MELD_BITS * melds:
                room = min(room, 2 - melds)
        worth += self.opening * float(count(fits)) + self.fitting * float(count(fits & rest.cards))
        return worth + self._best_pairs(rest, min(room, 3))

    def _best_pairs(self, hand: Bag, room: i64) -> float:
        """Take the best pairs out of a hand, as many as could still become melds. The rest count a little."""
        worth = 0.0
        for taken in range(room):
            best = 0.0
            best_low = best_high = NO_CARD
            lows = hand.cards
            while lows:
                low = first(lows)
                lows &= lows - 1
                highs = _partners(low) & (hand.cards if hand.counts[low] > 1 else lows)
                while highs:
                    high = first(highs)
                    highs &= highs - 1
                    pair = self._pairs[CARDS * low + high]
                    worth += 0.0 if taken else self.spare_pairs * pair
                    if pair > best:
                        best, best_low, best_high = pair, low, high
            if best_low == NO_CARD:
                break
            worth += best
            hand.remove(best_low)
            hand.remove(best_high)
        return worth
