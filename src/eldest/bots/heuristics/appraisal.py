"""`Appraisal`: what a hand can expect to take with some suit as trumps.

A small network, fitted to self-play by `training.heuristics.appraise`, turns the shape of a hand into a forecast.
"""

import json
from math import exp
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.outlook import real
from eldest.bots.tuning import folder_of
from eldest.engine.bits import count, first, has
from eldest.engine.game import Game
from eldest.engine.moves import PASS, TRUMP, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import Auction
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.trick_deal import TrickDeal

# The inputs, in blocks. A side suit is told by its length and by which of its top three cards are held.
_TRUMP_CARD: Final = 0
_TRUMP_LENGTH: Final = 15
_PLACE: Final = 24
_STANCE: Final = 28
_SIDE_SUIT: Final = 34
_NO_TRUMP_SUIT: Final = 82
_SETTING: Final = 130
INPUTS: Final = 160
UNITS: Final = 12

# The outputs: the points to expect, the log odds of the game's own goal, and a bid for each of the `RISKS`.
MEAN: Final = 0
GOAL: Final = 1
_BIDS: Final = 2
OUTPUTS: Final = 6
RISKS: Final = (0.1, 0.25, 0.4, 0.55)
"""Chances of falling short."""
_LEAST_RISK: Final = 0.1
_RISK_STEP: Final = 0.15

LONG_SHOT: Final = 0.62
"""No bid is thought about that is likelier than this to fail."""

_loaded: Final[dict[str, vec[float]]] = {}


def weights_of(game: Game, name: str) -> vec[float]:
    """A row for each input, then for each output its weights and a constant. The file is in hundredths."""
    if name not in _loaded:
        path = folder_of(game) / f"appraisal-{name}.json"
        size: int = INPUTS * UNITS + OUTPUTS * (UNITS + 1)
        rows = json.loads(path.read_text(encoding="utf-8")) if path.is_file() else [[0] * size]
        weights = [float(weight) / 100 for row in rows for weight in row or [0] * UNITS]
        _loaded[name] = vec[float](weights)
    return _loaded[name]


@final
class Appraisal:
    """`setting` is a few numbers under 30 that tell apart the tables which share the weights called `name`."""

    def __init__(
        self, deal: TrickDeal, name: str, setting: list[int], side_suits: bool, fitted_to: int = 0
    ) -> None:
        # Weights that were `fitted_to` longer suits are shown a hand as if its own were as long.
        ranks = len(deal.rankings[0].order[0])
        self._ranks: Final[i64] = ranks
        self._fitted_ranks: Final[i64] = fitted_to or ranks
        self.deal: Final = deal
        self.name: Final = name
        self.weights: Final = weights_of(deal.setup.game, name)
        self.setting: Final = vec[i64](setting)
        self.side_suits: Final = side_suits
        self.inputs: Final = Moves()
        self.units: Final = vec[float]([0.0] * UNITS)
        self.cards: i64 = 0
        self.stance: i64 = 0
        self.place: i64 = 0
        self.trump: i64 = NO_TRUMP

    def hold(self, cards: i64, seat: i64, stance: i64 = 0) -> None:
        """Take up a hand. Its `stance`, under 6, is the game's word for what the player is about to do."""
        deal = self.deal
        self.cards, self.stance = cards, stance
        self.place = 3 if seat == deal.dealer else 2
        if seat == deal.eldest():
            self.place = 0
        elif seat == deal.after(deal.eldest()) and seat != deal.dealer:
            self.place = 1

    def judge(self, trump: i64) -> None:
        """Make the forecast for the hand with these trumps."""
        self.trump = trump
        self._describe()
        units, weights, inputs = self.units, self.weights, self.inputs
        unit: i64 = 0
        while unit < UNITS:
            total = 0.0
            for index in range(inputs.size):
                total += weights[inputs.at(index) * UNITS + unit]
            units[unit] = total if total > 0.0 else 0.0
            unit += 1

    def _describe(self) -> None:
        inputs, ranking = self.inputs, self.deal.rankings[self.trump]
        inputs.clear()
        inputs.add(_PLACE + self.place)
        inputs.add(_STANCE + self.stance)
        for index in range(len(self.setting)):
            inputs.add(_SETTING + self.setting[index])
        trumps = self.cards & ranking.trumps
        inputs.add(_TRUMP_LENGTH + min(self._stretched(trumps), 8))
        while trumps:
            inputs.add(_TRUMP_CARD + ranking.strength[first(trumps)] + self._fitted_ranks - self._ranks)
            trumps &= trumps - 1
        suit: i64 = 0
        while suit < 4 and self.side_suits:
            if suit != self.trump:
                cards = self.cards & ranking.members[suit]
                shape = min(self._stretched(cards), 5) * 8
                while cards:
                    shape |= 4 >> count(ranking.above[first(cards)] & ranking.members[suit])
                    cards &= cards - 1
                inputs.add(shape + _NO_TRUMP_SUIT if self.trump == NO_TRUMP else shape + _SIDE_SUIT)
            suit += 1

    def _stretched(self, cards: i64) -> i64:
        if self._fitted_ranks == self._ranks:
            return count(cards)
        return count(cards) * self._fitted_ranks // self._ranks

    # The forecast.

    def output(self, which: i64) -> float:
        start = INPUTS * UNITS + which * (UNITS + 1)
        total = self.weights[start + UNITS]
        unit: i64 = 0
        while unit < UNITS:
            total += self.weights[start + unit] * self.units[unit]
            unit += 1
        return total

    def goal_chance(self) -> float:
        return _likely(self.output(GOAL))

    def reach(self, risk: float) -> float:
        """The bid that has this chance of failing."""
        knot: i64 = 0
        steps = (risk - _LEAST_RISK) / _RISK_STEP
        while steps > 1.0 and knot < 2:
            knot, steps = knot + 1, steps - 1.0
        low = self.output(_BIDS + knot)
        return low + steps * max(self.output(_BIDS + knot + 1) - low, 0.0)

    def bid_at(self, risk: float) -> i64:
        return i64(self.reach(risk) + 0.5)

    def chance(self, bid: i64) -> float:
        """Roughly the chance of taking so many points."""
        safe, even = self.output(_BIDS), self.output(_BIDS + 3)
        return _likely(-0.2 + 2.4 * (even - real(bid)) / max(even - safe, 1.0))

    # Trumps.

    def plausible(self, choices: i64) -> i64:
        """Those of some choices of trumps that are not plainly too short."""
        longest: i64 = 0
        for suit in range(4):
            longest = max(longest, self._length(suit)) if has(choices, suit) else longest
        for suit in range(4):
            if self._length(suit) < max(longest - 2, 1):
                choices &= ~(1 << suit)
        return choices

    def _length(self, suit: i64) -> i64:
        return count(self.cards & self.deal.rankings[suit].trumps)

    def best(self, choices: i64, aim: i64 = MEAN) -> i64:
        """The trumps that do most for one of the outputs. The forecast is left at them."""
        choices = self.plausible(choices)
        best, top = first(choices), -1e9
        while choices:
            self.judge(first(choices))
            choices &= choices - 1
            worth = self.output(aim)
            if worth > top:
                best, top = self.trump, worth
        if best != self.trump:
            self.judge(best)
        return best

    def rivals(self, choices: i64, within: float) -> i64:
        """The choices of trumps that promise at most so many points fewer than the best."""
        self.best(choices)
        bar, choices = self.output(MEAN) - within, self.plausible(choices)
        for suit in range(NO_TRUMP + 1):
            if has(choices, suit):
                self.judge(suit)
                if self.output(MEAN) < bar:
                    choices ^= 1 << suit
        return choices

    def list_trumps(self, choices: i64, within: float, out: Moves) -> None:
        choices = self.rivals(choices, within)
        while choices:
            out.add(TRUMP + first(choices))
            choices &= choices - 1

    # What other players' calls say about their hands.

    def naming_likelihood(self, choices: i64, trump: i64, blur: float) -> float:
        self.best(choices)
        top = self.output(MEAN)
        self.judge(trump)
        return 0.02 + 0.98 * exp(min(self.output(MEAN) - top, 0.0) / blur)

    def bid_likelihood(
        self, deal: PhasedDeal, auction: Auction, move: i64, opening: float, nerve: float, blur: float
    ) -> float:
        """Of a pass or a bid by a player who opens at one risk, and goes on as far as another."""
        limit, least = self.reach(nerve) + 0.5, real(auction.least_bid(deal))
        if move == PASS:
            return plausibility((least - limit) / blur)
        bid = real(min(number_of(move), auction.top))
        if auction.is_last_word(deal, deal.turn):
            return plausibility((limit - bid) / blur)
        return plausibility(min(limit - bid, bid + 1.0 - self.reach(opening)) / blur)


def _likely(evidence: float) -> float:
    return 1.0 / (1.0 + exp(-max(evidence, -30.0)))


def plausibility(evidence: float) -> float:
    """A likelihood that leaves room for players who judge hands differently."""
    return 0.04 + 0.96 * _likely(evidence)
