"""`ModelPolicy`: the trained model as a way to play any game of tricks."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.model import inputs as i
from eldest.bots.model.calls import CallFeatures
from eldest.bots.model.expert_inputs import blank_pictures
from eldest.bots.model.inputs import ONE, UNITS
from eldest.bots.model.memory import Memory
from eldest.bots.model.network import Network, odds
from eldest.bots.model.picture import Picture
from eldest.bots.model.plays import PlayFeatures
from eldest.bots.model.rows import Pictures
from eldest.bots.model.standing import StandingFeatures
from eldest.bots.model.suit_words import SuitWords, highest
from eldest.bots.model.whereabouts import pull_on
from eldest.bots.policy import NO_MOVE, USUAL_SLIP, Policy
from eldest.engine.arrangement import Arrangement
from eldest.engine.bits import ZERO, first
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, PASS, PLAY, Moves, verb_of
from eldest.engine.phases.auction import BIDDING
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING, UNDECIDED, TrickDeal

_MOST_MOVES: Final = 120
NO_HORIZON: Final = 99
# In reading others' moves: how often one is taken to be random, and how much a loss of `ONE` counts, in eighths.
_DOUBT: Final = 0.1
_SHARPNESS: Final = 16
# In the network's units: the usual errors of its values and of its forecasts, and a loss not worth searching.
_VALUE_ERROR: Final = 0.35
_FORECAST_ERROR: Final = 0.1
_HOPELESS: Final = 3 * ONE
_CARELESS: Final = ONE // 3
"""A loss that a casual player does not notice."""
_QUICK_DEPTH: Final = 2
_SLIP_IN_BIDS: Final = 0.05


@mypyc_attr(allow_interpreted_subclasses=True)
class ModelPolicy(Policy):
    """The network gives each option a value: the points that it gains or loses beside the others.

    The policy is to take the best. The belief follows from that by Bayes' rule: a deal is as likely as the
    others' moves would have been with its hands.
    """

    def __init__(self, deal: TrickDeal, network: Network, variant: int = 0) -> None:
        super().__init__(deal)
        self.play: Final = deal
        self.tricks: Final = deal.tricks
        self.network = network
        # A number under 24 that tells apart the rules which share these weights.
        self.variant: Final[i64] = variant
        self.description: Final = i.Description()
        self.memory: Final = Memory(deal, [self._order(ranking) for ranking in deal.rankings])
        self.plays: Final = PlayFeatures(self.memory, self.description)
        self.calls: Final = CallFeatures(self.memory, self.description)
        self.standing: Final = StandingFeatures(self.memory, self.description)
        self.picture: Final = Picture(self.plays, self.calls)
        self.moves: Final = Moves()
        # The number of finished tricks at which a playout stops, and the network says how it would end.
        self.horizon: i64 = NO_HORIZON
        self.values: Final = vec[i64]([0] * _MOST_MOVES)
        self._sums: Final = vec[i64]([0] * 16)
        # All that the two sides can count in a deal.
        self.in_play: i64 = deal.rankings[0].total(deal.rankings[0].counters)
        # About the most that a side scores, before `stakes`.
        self.reach: i64 = self.in_play
        # Whether `forecast` has been trained.
        self.forecasts = False
        # The `prior_share` of a card: what two separate searches agree that the expert gets wrong.
        self.slip = USUAL_SLIP

    def _order(self, ranking: Ranking) -> SuitWords:
        pack, cards = self.deal.pack, range(len(self.deal.pack.cards))
        worths = [self.card_points(ranking, card) if card in pack.distinct else 0.0 for card in cards]
        return SuitWords(pack, ranking, worths, [self.card_count(ranking, card) for card in cards])

    # What a family may refine.

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """What capturing a card is worth with these trumps. It is asked once, by `__init__`."""
        return float(ranking.value[card])

    def card_count(self, ranking: Ranking, card: i64) -> i64:
        """What a card adds to `counted`."""
        return ranking.value[card]

    def counted(self, side: i64) -> i64:
        """What a side has towards the bid or, with no bid, towards the greater half of `in_play`."""
        return self.play.captured(side)

    def enough(self, seat: i64) -> i64:
        """The tricks after which a seat wants no more, or -1."""
        return -1

    def stakes(self) -> float:
        """By how much the calls so far multiply the score."""
        return 1.0

    def banked(self, side: i64) -> float:
        """The part of a side's margin, before `stakes`, that the tricks so far have made sure of."""
        return self.margin(side)

    def lesson(self, side: i64) -> float:
        """What training takes a playout to be worth. It may leave out luck that teaches nothing."""
        return self.expected_margin(side)

    def describe_position(self) -> None:
        """Add inputs of the family's own for playing a card, from `inputs.OWN` on."""

    def describe_call(self, move: i64) -> None:
        """Add inputs of the family's own, from `inputs.CALL_OWN` on."""

    def describe_standing(self, seat: i64) -> None:
        """Add inputs of the family's own to a seat's forecast, from `inputs.STANDING_OWN` on."""

    def margin_for(self, points: float) -> float:
        """The margin to expect from a forecast of so many points."""
        return points * self.stakes()

    def rule(self) -> i64:
        """The move, where there is nothing to weigh; otherwise `NO_MOVE`."""
        return NO_MOVE

    def options(self, out: Moves) -> None:
        """Add the moves to choose from. `plays` has looked at the hand."""
        if self.play.decision is PLAYING:
            self.list_cards(self.play.playable(), out)
        else:
            self.play.legal(out)

    def describe_card(self, card: i64) -> None:
        """Add inputs of the family's own, from `inputs.OWN` on."""

    # The deal.

    def begin(self) -> None:
        self.memory.begin()

    def apply(self, move: i64) -> None:
        if verb_of(move) == PLAY:
            self.memory.note_card(move)
        else:
            self.memory.note_call(move)
        self.play.apply(move)

    def copy_from(self, other: Policy) -> None:
        self.play.copy_from(other.deal)
        self.memory.copy_from(cast(ModelPolicy, other).memory)

    # The options and their values.

    @final
    def list_cards(self, cards: i64, out: Moves) -> None:
        """Add some cards of the hand, with only the lowest of those that come to the same."""
        self.tricks.list_moves(self.play.turn, cards, PLAY, out)
        if self.play.trump == UNDECIDED:
            return
        end, out.size = out.size, 0
        for index in range(end):
            if self._equal_below(out.at(index), cards) == NO_MOVE:
                out.add(out.at(index))

    @final
    def _equal_below(self, card: i64, cards: i64) -> i64:
        """The next lower of some cards, if both are blanks and no live card is between them."""
        order, tricks = self.memory.order, self.tricks
        suit, bit = order.suit[card], order.bit[card]
        lower = highest(self.plays.hand[suit] & (bit - 1))
        if not lower or (bit | lower) & order.counters[suit]:
            return NO_MOVE
        live, other = self.plays.unseen[suit], order.card_at(suit, lower)
        if tricks.led != NO_SUIT and order.suit[tricks.best_card()] == suit:
            live |= order.bit[tricks.best_card()]
        return ZERO + NO_MOVE if live & (bit - 1) & -lower or not cards & tricks.bit(other) else other

    @final
    def list_options(self) -> Moves:
        self.moves.clear()
        ruled = self.rule()
        if ruled == NO_MOVE:
            self.plays.look(self.play.turn)
            self.options(self.moves)
        else:
            self.moves.add(ruled)
        return self.moves

    @final
    def describe(self, moves: Moves) -> None:
        """Fill `description`, after `list_options`."""
        deal, out = self.play, self.description
        group: i64 = -1
        if moves.at(0) >= PASS or deal.trump == UNDECIDED:
            self.calls.describe_position(self.variant)
            out.end(i.POSITION)
            for index in range(moves.size):
                if self.calls.way_for(moves.at(index)) != group:
                    group = self.calls.way_for(moves.at(index))
                    self.calls.describe_hand(group)
                    out.end(i.GROUP)
                self.calls.describe_move(moves.at(index))
                self.describe_call(moves.at(index))
                out.end(i.MOVE)
            return
        side = deal.side(deal.turn)
        self.plays.describe_position(self.variant, self.need(side, True), self.need(side, False))
        self.describe_position()
        out.end(i.POSITION)
        for index in range(moves.size):
            card = moves.at(index)
            if self.memory.order.suit[card] != group:
                group = self.memory.order.suit[card]
                self.plays.describe_suit(group)
                out.end(i.GROUP)
            self.plays.describe_card(card)
            self.describe_card(card)
            out.end(i.MOVE)

    def need(self, side: i64, own: bool) -> i64:
        """The points that a side, or else its opponents, still lack."""
        deal, memory = self.play, self.memory
        bidders = deal.side(memory.declarer) if memory.bid else ZERO + NOBODY
        if bidders != NOBODY and (side == bidders) == own:
            return memory.bid - self.counted(bidders)
        goal = self.in_play - memory.bid + 1 if memory.bid else self.in_play // deal.sides + 1
        if own and bidders == NOBODY:
            return goal - self.counted(side)
        for other in range(deal.sides):
            if other != (side if bidders == NOBODY else bidders):
                goal -= self.counted(other)
        return goal

    @final
    def evaluate(self, moves: Moves) -> i64:
        """Fill `values` for some moves, after `list_options`, and return the place of the best."""
        self.describe(moves)
        self.network.evaluate(self.description, self._sums, self.values)
        best: i64 = 0
        for index in range(1, moves.size):
            best = index if self.values[index] > self.values[best] else best
        return best

    @final
    def draw(self, out: Pictures, moves: Moves) -> None:
        """Add the position and some moves to the expert's pictures, after `list_options`."""
        deal = self.play
        needs = [self.need(side, True) for side in range(deal.sides)]
        needs.append(self.need(deal.side(deal.turn), False))
        for seat in range(deal.players):
            self.picture.history.enough[seat] = self.enough(seat)
        self.picture.draw(out, self.variant, vec[i64](needs))
        if moves.size:
            self.evaluate(moves)
            units = self.network.units(self.description)
            for index in range(moves.size):
                self.picture.draw_move(out, moves.at(index), self.values[index], units, index * UNITS)

    @final
    def losses(self, moves: Moves) -> list[int]:
        """By how much each of some moves falls short of the best, after `list_options`."""
        if self.network.expert is None:
            self.evaluate(moves)
            values = [int(self.values[index]) for index in range(moves.size)]
        else:
            self.draw(pictures := blank_pictures(), moves)
            values = self.network.expert.opinion(pictures).values(pictures)
        top = max(values)
        return [top - value for value in values]

    @final
    def look_ahead(self, tricks: i64) -> None:
        """Have playouts from here stop after so many more tricks, unless that is near the end. 0 is never."""
        horizon = self.tricks.finished + tricks
        self.horizon = horizon if tricks and horizon < self.deal.hand_size - 2 else ZERO + NO_HORIZON

    @final
    def forecaster(self, side: i64) -> i64:
        """The seat that a side's forecast is made for. With two sides: the leader, whose gain is the other's loss."""
        return self.deal.turn if self.deal.sides == 2 else side

    @final
    def forecast(self, seat: i64) -> float:
        """Between tricks: what a seat's side has still to gain on the others, in the network's units."""
        side, out = self.deal.side(seat), self.description
        lead = self.counted(side) - self.counted(1 - side) if self.deal.sides == 2 else ZERO
        self.standing.describe(self.variant, seat, lead)
        self.describe_standing(seat)
        out.end(i.POSITION)
        out.end(i.GROUP)
        out.end(i.MOVE)
        self.network.evaluate(out, self._sums, self.values)
        return float(self.values[0]) / ONE

    @final
    def expected_margin(self, side: i64) -> float:
        """At the horizon or the end of the deal."""
        if self.deal.turn == NOBODY:
            return self.margin(side)
        seat = self.forecaster(side)
        to_come = self.network.points * self.forecast(seat)
        return self.margin_for(self.banked(side) + (to_come if side == self.deal.side(seat) else -to_come))

    @final
    def match_may_end(self) -> bool:
        deal = self.deal
        if deal.length and deal.number >= deal.length:
            return True
        top = deal.scores_before[0]
        for side in range(1, deal.sides):
            top = max(top, deal.scores_before[side])
        return deal.target > 0 and float(top) + float(self.reach) * self.stakes() >= float(deal.target)

    # The hooks of a policy.

    def plan_playouts(self, leisure: float) -> None:
        """A forecast has far less luck in it than the rest of a playout, but errs, and knows nothing of the match."""
        exact = not self.forecasts or leisure > 9.0 or self.match_may_end()
        self.look_ahead(0 if exact else _QUICK_DEPTH + int(1.5 * leisure))

    def playout_bias(self) -> float:
        return 0.0 if self.horizon == NO_HORIZON else _FORECAST_ERROR * self.network.points * self.stakes()

    def prior_error(self) -> float:
        return _VALUE_ERROR * self.network.points * self.stakes()

    def prior_share(self) -> float:
        """A bid swings a whole deal, and yet is judged better than a card. Neither allows for the match."""
        if self.match_may_end():
            return max(self.slip, USUAL_SLIP)
        return min(self.slip, _SLIP_IN_BIDS) if self.play.decision is BIDDING else self.slip

    def try_out(self, side: i64, rng: Rng) -> tuple[float, float]:
        while self.deal.turn != NOBODY and self.tricks.finished < self.horizon:
            self.apply(self.choose(rng))
        if self.deal.turn == NOBODY:
            return self.worth(side), float(self.deal.change(side))
        return self.expected_margin(side), 0.0

    def choose(self, rng: Rng) -> i64:
        deal = self.play
        if deal.decision is PLAYING:
            cards = deal.playable()
            if not cards & (cards - 1) and not cards >> self.tricks.shared:
                return first(cards)
        moves = self.list_options()
        return moves.at(self.evaluate(moves) if moves.size > 1 else ZERO)

    def casual_moves(self, rng: Rng) -> list[int]:
        """Those that lose little, the cheapest first: a pass before a double, a card that is worth nothing."""
        moves, order = self.list_options(), self.memory.order
        if moves.size == 1:
            return [moves.at(0)]
        best = self.evaluate(moves)
        top = self.values[best]
        fair: list[tuple[int, int, int]] = []
        for index in range(moves.size):
            move, loss = moves.at(index), top - self.values[index]
            if verb_of(move) == PLAY and self.play.trump != UNDECIDED:
                if loss < _CARELESS:
                    fair.append((order.points[move], -order.depth[move], move))
            elif index == best or (move == PASS and loss < _CARELESS and verb_of(moves.at(best)) != BID):
                fair.append((0, 0, move))
        return [move for _, _, move in sorted(fair)]

    def candidates(self, out: Moves, rng: Rng) -> None:
        moves = self.list_options()
        if moves.size == 1:
            out.add(moves.at(0))
            return
        for loss, move in sorted(zip(self.losses(moves), moves.to_list(), strict=True)):
            if loss < _HOPELESS or self.match_may_end():
                out.add(move)

    def stand_in(self, move: i64) -> i64:
        if verb_of(move) != PLAY or self.play.trump == UNDECIDED:
            return move
        self.plays.look(self.play.turn)
        cards = self.play.playable()
        while self._equal_below(move, cards) != NO_MOVE:
            move = self._equal_below(move, cards)
        return move

    def priors(self, moves: list[int]) -> list[float]:
        listed = Moves()
        for move in moves:
            listed.add(self.stand_in(move))
        if self.rule() != NO_MOVE or listed.size < 2:
            return [0.0] * len(moves)
        self.plays.look(self.play.turn)
        points = self.network.points * self.stakes() / ONE
        return [points * float(-loss) for loss in self.losses(listed)]

    def whereabouts(self, hidden: Arrangement) -> vec[float]:
        if self.network.expert is None:
            return vec[float]()
        self.plays.look(self.play.turn)
        self.draw(pictures := blank_pictures(), Moves())
        return pull_on(hidden, self.network.expert.opinion(pictures), self.picture)

    def likelihood(self, move: i64, rng: Rng) -> float:
        moves = self.list_options()
        if moves.size == 1:
            return 1.0 if move == moves.at(0) or self.stand_in(move) == moves.at(0) else _DOUBT
        made = move if moves.has(move) else self.stand_in(move)
        while verb_of(made) == BID and not moves.has(made):
            made -= 1
        top = self.values[self.evaluate(moves)]
        own: i64 = 0
        total: i64 = 0
        for index in range(moves.size):
            chance = odds((top - self.values[index]) * _SHARPNESS >> 3)
            total += chance
            own = chance if moves.at(index) == made else own
        return _DOUBT / float(moves.size) + (1.0 - _DOUBT) * float(own) / float(total)
