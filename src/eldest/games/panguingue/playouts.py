"""`Playouts`: a way to play a deal of Pan on that has far less luck in it than a whole deal has."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.policy import Policy
from eldest.engine.bits import has
from eldest.engine.deal import NOBODY
from eldest.engine.moves import DISCARD
from eldest.engine.rng import Rng
from eldest.games.panguingue.deal import DRAW, DRAWING, FORCING, MELDING_TAKEN, STAYING, Panguingue
from eldest.games.panguingue.holdings import force_hurts

# A seat's own turns are played this often against one playing of the other seats'.
_RUNS: Final = 8
_CARDS_A_RUN: Final = 24
_MOST_TURNS: Final = 256


@final
class Playouts:
    def __init__(self, deal: Panguingue, policy: Policy) -> None:
        self.pan: Final = deal
        self.policy: Final = policy
        self._start: Final = cast(Panguingue, deal.setup.new_deal())
        self._change_by_turn: Final = vec[i64]([0] * _MOST_TURNS)
        self._best_rival_by_turn: Final = vec[i64]([0] * _MOST_TURNS)
        # Of the last run alone: the top score among the others.
        self._best_rival: i64 = 0

    def try_out(self, side: i64, rng: Rng) -> tuple[float, float]:
        """Pan is a race in which the runners hardly touch, and most of the luck is in one's own draws.

        So the others play the deal out once while the seat only throws what it draws, which tells how many
        turns it gets and what it has paid by each. Then its own turns are played alone, several times over.
        """
        pan = self.pan
        if pan.decision is MELDING_TAKEN and pan.stock_size() > 1:
            pan.drawn += 1  # The others then meet the same cards as after a draw.
        while pan.decision is STAYING or (pan.turn == side and pan.decision is not DRAWING):
            pan.apply(self.policy.choose(rng))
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
            self.policy.play_out(rng)
            won = self._wins_match(side, pan.change(side), self._top_rival(side))
        return chips * float(pan.players) / float(pan.players - 1) + self.policy.stake * won, chips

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
                pan.apply(self.policy.choose(rng))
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
            pan.forced = pan.forcing and has(player.fits, pan.upcard) and force_hurts(player, pan.upcard)
            pan.ask(seat, DRAWING)
            while pan.turn == seat and pan.decision is not FORCING:
                pan.apply(self.policy.choose(rng))
            if pan.winner == seat:
                break
            turn += 1
        self._best_rival = self._best_rival_by_turn[turn] + self._top_rival(seat) - first_rival
        return self._change_by_turn[turn] + pan.scores[seat] - start.scores[seat]
