"""The heuristic for Pan: drop poor hands, meld at once, keep the likeliest pairs, and force to spoil a hand."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.policy import Policy
from eldest.engine.bits import count, first, has
from eldest.engine.deal import NOBODY
from eldest.engine.moves import DISCARD, PASS, Moves
from eldest.engine.rng import Rng
from eldest.games.panguingue.deal import (
    DRAW,
    DRAWING,
    DROP,
    FORCE,
    FORCING,
    MELDING_TAKEN,
    STAY,
    STAYING,
    TAKE,
    Panguingue,
    Player,
)
from eldest.games.panguingue.finder import MELD, NO_CARD
from eldest.games.panguingue.holdings import HOPELESS, Appraiser
from eldest.games.panguingue.melds import (
    MELD_BITS,
    MELD_MASK,
    OUT,
    Bag,
    closed_cards,
    fits_of,
    grown,
    table_size,
    table_value,
    value_of,
)

_SHORTLIST: Final = 4
_RICH: Final = 3
# The search plays a seat's own turns this often against one playing of the other seats'.
_RUNS: Final = 8
_CARDS_A_RUN: Final = 24
_MOST_TURNS: Final = 256
# With more tables than this, those of the same cards and value are searched as one.
_MANY_TABLES: Final = 24


def _would_pay(player: Player, card: i64) -> bool:
    """Whether laying a card off would raise the value of a table."""
    table = player.table
    while table:
        meld = table & MELD_MASK
        table >>= MELD_BITS
        if has(fits_of(meld), card) and value_of(grown(meld, card)) > value_of(meld):
            return True
    return False


def _force_hurts(player: Player, card: i64) -> bool:
    """It does if he must then throw one of the few cards from which he hopes for another meld."""
    return 2 <= player.hand.size <= 5 and not player.table >> 2 * MELD_BITS and not _would_pay(player, card)


@final
class PanPolicy(Policy):
    def __init__(self, deal: Panguingue) -> None:
        super().__init__(deal)
        self.pan: Final = deal
        self.appraiser: Final = Appraiser(self)
        self.stay_with: Final = self.constant("stay_with", 50.0, 4.0)
        self.short_table: Final = self.constant("short_table", 20.0, 8.0)
        self.rich_tops: Final = self.constant("rich_tops", 2.0, 1.5)
        self.take_for: Final = self.constant("take_for", 3.0, 2.0)
        self.gift: Final = self.constant("gift", 2.0, 2.0)
        self.constant("sifting", 1.0)  # The play says too little about a hand to be worth weighing.
        self._start: Final = cast(Panguingue, deal.setup.new_deal())
        self._change_by_turn: Final = vec[i64]([0] * _MOST_TURNS)
        self._best_rival_by_turn: Final = vec[i64]([0] * _MOST_TURNS)
        # Of the last run alone: the top score among the others.
        self._best_rival: i64 = 0
        self._spread: Final = Bag()
        self._many_tables = False
        self._alike: Final[dict[tuple[int, ...], int]] = {}

    def choose(self, rng: Rng) -> i64:
        pan = self.pan
        if pan.decision is DRAWING:
            if pan.forced or (pan.may_take() and self._gain_by_taking() > self.take_for):
                return TAKE
            return DRAW
        if pan.decision is STAYING:
            return self._stay_or_drop()
        if pan.decision is FORCING:
            return FORCE if _force_hurts(pan.seats[pan.next_in(pan.turn)], pan.upcard) else PASS
        if pan.look_for_melds():
            player, paid, appraiser = pan.seats[pan.turn], pan.paid[pan.turn], self.appraiser
            best = appraiser.best_meld(player, paid, pan.must_use(), self._stray())
            if pan.decision is MELDING_TAKEN or best > appraiser.after(
                player, paid, player.table, self._stray()
            ):
                return appraiser.best_move
        return self._discard(pan.discardable())

    def _stay_or_drop(self) -> i64:
        """The fewer the others, the less a poor hand can cost, and the more the tops count."""
        pan = self.pan
        allowance = (self.short_table + self.rich_tops * float(pan.tops)) / float(count(pan.still_in) - 1)
        return STAY if self.appraiser.holding(pan.seats[pan.turn], 0) + allowance >= self.stay_with else DROP

    def _gain_by_taking(self) -> float:
        pan = self.pan
        player, paid = pan.seats[pan.turn], pan.paid[pan.turn]
        player.hand.add(pan.upcard)
        worth = self.appraiser.best_meld(player, paid, pan.upcard, NO_CARD)
        player.hand.remove(pan.upcard)
        return worth - self.appraiser.holding(player, paid)

    def _stray(self) -> i64:
        return NO_CARD if self.pan.keep_draw else self.pan.card

    def _discard(self, cards: i64) -> i64:
        """The best discard among a set of cards."""
        best_card, best = first(cards), HOPELESS
        if cards == 1 << best_card:
            return DISCARD + best_card
        while cards:
            card = first(cards)
            cards &= cards - 1
            worth = self._worth_without(card)
            if worth > best:
                best_card, best = card, worth
        return DISCARD + best_card

    def _worth_without(self, card: i64) -> float:
        pan = self.pan
        player, following = pan.seats[pan.turn], pan.seats[pan.next_in(pan.turn)]
        player.hand.remove(card)
        worth = self.appraiser.holding(player, pan.paid[pan.turn])
        player.hand.add(card)
        if pan.card_room or not has(following.fits, card):
            return worth
        if following.hand.size == 0:
            return worth - 100.0  # It would put him out.
        if _would_pay(following, card):
            return worth - 3.0 * self.gift
        return worth if pan.forcing and _force_hurts(following, card) else worth - self.gift

    # For the search.

    def candidates(self, out: Moves, rng: Rng) -> None:
        pan = self.pan
        self._alike.clear()
        sensible = self.choose(rng)
        out.add(sensible)
        if pan.decision is STAYING or pan.decision is DRAWING or pan.decision is FORCING:
            others = pan.legal_moves().to_list()
        else:
            others = self._good_melds() + self._good_discards()
        for move in others:
            if not out.has(move) and not self._forgoes_too_much(move, sensible):
                out.add(move)

    def _forgoes_too_much(self, move: i64, sensible: i64) -> bool:
        """A few lucky samples must not talk a player out of going out, or out of a rich condition."""
        if sensible < MELD:
            return False
        table = move - MELD if move >= MELD else self.pan.seats[self.pan.turn].table
        return (
            table_size(sensible - MELD) == OUT or table_value(sensible - MELD) - table_value(table) >= _RICH
        )

    def _good_melds(self) -> list[int]:
        pan, appraiser, stray = self.pan, self.appraiser, self._stray()
        if not pan.look_for_melds():
            return []
        player, paid = pan.seats[pan.turn], pan.paid[pan.turn]
        appraiser.best_meld(player, paid, pan.must_use(), stray)
        moves = appraiser.tables.to_list()
        self._many_tables = len(moves) > _MANY_TABLES
        rated = sorted([(-appraiser.after(player, paid, move - MELD, stray), move) for move in moves])
        return [move for _, move in rated[:_SHORTLIST]]

    def _good_discards(self) -> list[int]:
        moves: list[int] = []
        cards = self.pan.discardable()
        while cards and len(moves) < (2 if self.pan.may_meld() else _SHORTLIST):
            moves.append(self._discard(cards))
            cards ^= 1 << (moves[-1] - DISCARD)
        return moves

    def stand_in(self, move: i64) -> i64:
        if move < MELD or not self._many_tables:
            return move
        table = move - MELD
        self._spread.lay_out(table)
        likeness: list[int] = [table_value(table), closed_cards(table), *self._spread.to_list()]
        return self._alike.setdefault(tuple(likeness), move)

    def try_out(self, side: i64, rng: Rng) -> tuple[float, float]:
        """Pan is a race in which the runners hardly touch, and most of the luck is in one's own draws.

        So the others play the deal out once while the seat only throws what it draws, which tells how many
        turns it gets and what it has paid by each. Then its own turns are played alone, several times over.
        """
        pan = self.pan
        if pan.decision is MELDING_TAKEN and pan.stock_size() > 1:
            pan.drawn += 1  # The others then meet the same cards as after a draw.
        while pan.decision is STAYING or (pan.turn == side and pan.decision is not DRAWING):
            pan.apply(self.choose(rng))
        change = pan.change(side)
        chips, won = float(change), self._wins_match(side, change, self._top_rival(side))
        if pan.turn != NOBODY and has(pan.still_in, side):
            self._start.copy_from(pan)
            turns = self._let_others_play(side, rng)
            chips = won = 0.0
            for run in range(_RUNS):
                change = self._play_alone(side, turns, run * _CARDS_A_RUN, rng)
                chips += float(change) / _RUNS
                won += self._wins_match(side, change, self._best_rival) / _RUNS
        elif pan.turn != NOBODY and pan.number >= pan.length:
            self.play_out(rng)
            won = self._wins_match(side, pan.change(side), self._top_rival(side))
        return chips * float(pan.players) / float(pan.players - 1) + self.stake * won, chips

    def _top_rival(self, seat: i64) -> i64:
        pan = self.pan
        top = pan.scores[pan.after(seat)]
        for other in range(pan.players):
            top = top if other == seat else max(top, pan.scores[other])
        return top

    def _wins_match(self, seat: i64, change: i64, top_rival: i64) -> float:
        """In the last deal, 1 for a score that wins the match and -1 for any other; before that, 0."""
        if self.pan.number < self.pan.length:
            return 0.0
        return 1.0 if self.pan.scores_before[seat] + change >= top_rival else -1.0

    def _let_others_play(self, seat: i64, rng: Rng) -> i64:
        pan = self.pan
        turns: i64 = 0
        while pan.turn != NOBODY:
            if pan.turn == seat and pan.decision is DRAWING:
                self._note_turn(seat, turns)
                turns += 1
                pan.forced = False
                pan.apply(DRAW)
                pan.apply(DISCARD + pan.card)
            else:
                pan.apply(self.choose(rng))
        self._note_turn(seat, turns)
        return turns

    def _note_turn(self, seat: i64, turn: i64) -> None:
        self._change_by_turn[turn], self._best_rival_by_turn[turn] = (
            self.pan.change(seat),
            self._top_rival(seat),
        )

    def _play_alone(self, seat: i64, turns: i64, skip: i64, rng: Rng) -> i64:
        """The seat's change of score, with its discards and draws taken from the bottom of the stock."""
        pan, start = self.pan, self._start
        pan.copy_from(start)
        player, last, span = pan.seats[seat], len(pan.deck) - 2, max(start.stock_size() - 1, 1)
        first_rival = self._top_rival(seat)
        turn: i64 = 0
        while turn < turns:
            pan.upcard, pan.upcard_is_live = pan.deck[last - (skip + 2 * turn) % span], True
            pan.drawn = last - (skip + 2 * turn + 1) % span
            pan.forced = pan.forcing and has(player.fits, pan.upcard) and _force_hurts(player, pan.upcard)
            pan.ask(seat, DRAWING)
            while pan.turn == seat and pan.decision is not FORCING:
                pan.apply(self.choose(rng))
            if pan.winner == seat:
                break
            turn += 1
        self._best_rival = self._best_rival_by_turn[turn] + self._top_rival(seat) - first_rival
        return self._change_by_turn[turn] + pan.scores[seat] - start.scores[seat]


def policy_for(deal: Panguingue) -> PanPolicy:
    return PanPolicy(deal)
