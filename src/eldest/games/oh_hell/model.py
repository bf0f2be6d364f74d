"""The trained model in Oh Hell, where a trick is wanted or feared according to the bid."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.model import inputs
from eldest.bots.model.network import Network
from eldest.bots.model.plays import place_of
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.weights import NetworkOf, Weights
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, count, first, has
from eldest.engine.moves import BID, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING
from eldest.games.oh_hell.prospects import BUST, Prospects
from eldest.games.oh_hell.rules import EXACT, NO_BID, EveryoneBids

# The family's own inputs. An "aim" is 0 for a bid that is lost, 1 for one that is met, and 2 for one still short.
_OWN: Final = inputs.Layout()
# Of the hand.
_HELD: Final[i64] = _OWN.block(2, 8, 3)  # Trump; live cards above; held below.
_LOWEST: Final[i64] = _OWN.block(2, 5, 4)  # Trump; live cards below a suit's lowest; all its live cards.
# Of the position.
_NEED: Final[i64] = _OWN.block(7, 10)  # Tricks needed; cards in hand.
_SHORT: Final[i64] = _OWN.block(3, 11)  # Aim; tricks needed beyond the hand's promise.
_GLUT: Final[i64] = _OWN.block(3, 7)  # Aim; tricks left over if everyone makes his bid.
_RIVAL: Final[i64] = _OWN.block(3, 5, 3)  # Place; tricks needed; has played, is winning or is to come.
# Of a card.
_TAKES: Final[i64] = _OWN.block(7, 14)  # The chance of the trick; tricks that the rest would be short.
_PLACE: Final[i64] = _OWN.block(3, 2, 8)  # Aim; trump; live cards below.
_EDGE: Final[i64] = _OWN.block(3, 2, 2, 2)  # Aim; heads; cheapest winner or dearest loser; a ducker is void.
# Of a bid.
_TABLE: Final[i64] = _OWN.block(3, 10)  # Players; tricks.
_OTHERS: Final[i64] = _OWN.block(5, 11)  # Bids made; how far they are above their share.
_BEYOND: Final[i64] = _OWN.block(2, 14)  # Whether it is for any tricks; how far it is above the promise.
_LEFT: Final[i64] = _OWN.block(5, 7)  # Bids made; tricks left over if the rest bid their share.

_FIRST: Final[i64] = sum(layout.size for layout in inputs.OF_TRICKS)
_LOST: Final = 15
"""What the shared inputs are told that a seat needs, when its bid is lost."""
# In points. The expert here is far more exact than a few hundred playouts, which each swing by a bid's ten.
_EXPERT_ERROR: Final = 0.35
_PLAYOUT_BIAS: Final = 0.2

OH_HELL_WEIGHTS: Final = Weights(
    "oh-hell",
    2.0,
    (
        *[("oh-hell", {"players": 4})] * 12,
        *[("oh-hell", {"players": players}) for players in (3, 5, 3, 5)],
        *[("oh-hell", {"players": 3 + tricks % 3, "tricks": tricks}) for tricks in (2, 4, 6, 7, 8)],
        *[("oh-hell", {"players": players, "tricks": 5}) for players in (3, 4)],
        ("oh-hell", {"players": 4, "tricks": 3}),
    ),
    depth=0,
    layouts=(*inputs.OF_TRICKS, _OWN, _OWN, _OWN),
)
WEIGHTS: Final = (OH_HELL_WEIGHTS,)


def _band(amount: float, bands: i64) -> i64:
    """The whole part of an amount, kept from 0 to `bands - 1`."""
    band: i64 = int(amount)
    return min(max(band, 0), bands - 1)


@final
class OhHellModel(ModelPolicy):
    def __init__(self, deal: PhasedDeal, network: Network) -> None:
        super().__init__(deal, network)
        self.game: Final = deal
        self.bidding: Final = deal.the(EveryoneBids)
        self.prospects: Final = Prospects(self.plays, self.bidding.bids)
        self.slip = 0.0
        self.calls.top_bid = 10
        self.calls.crowd = min(deal.players * deal.hand_size // 7, 7)
        self._start: i64 = 0
        self._need: i64 = 0

    def begin(self) -> None:
        super().begin()
        self.memory.strike(self.game.upcard)

    def enough(self, seat: i64) -> i64:
        return self.bidding.bids[seat]

    def need(self, side: i64, own: bool) -> i64:
        """In tricks. The opponents' needs are added up."""
        if own:
            need = self.prospects.need(side)
            return ZERO + _LOST if need == BUST else need
        total: i64 = 0
        for seat in range(self.game.players):
            total += max(self.prospects.need(seat), 0) * i64(seat != side)
        return total

    def rule(self) -> i64:
        """Needing one of the last two tricks, lose this one if the best trump is then sure of the other."""
        game, tricks = self.game, self.tricks
        hand, ranking = game.own_cards(), tricks.ranking
        if not tricks.size or count(hand) != 2 or self.prospects.need(game.turn) != 1:
            return NO_MOVE
        live = ranking.trumps & ~(tricks.gone | tricks.table | 1 << game.upcard)
        if not hand & live or not has(hand, ranking.highest(live)):
            return NO_MOVE
        other = first(hand & ~(1 << ranking.highest(live)))
        sure = has(game.playable(), other) and not tricks.would_win(other)
        return other if sure and not self._match_is_at_stake() else ZERO + NO_MOVE

    def _match_is_at_stake(self) -> bool:
        game = self.game
        best_other = max([game.scores[seat] for seat in range(game.players) if seat != game.turn])
        return self.match_may_end() and abs(game.scores[game.turn] - best_other) <= game.hand_size + EXACT

    def prior_error(self) -> float:
        return _EXPERT_ERROR

    def playout_bias(self) -> float:
        return _PLAYOUT_BIAS

    def options(self, out: Moves) -> None:
        """A bid is near the hand's promise, and never below its sure tricks."""
        game, plays = self.game, self.plays
        if game.decision is not BIDDING:
            super().options(out)
            return
        self.prospects.count_tricks()
        hook, sure = self.bidding.hook(game), ZERO
        cards = plays.hand[game.trump]
        while cards:
            sure += i64(cards & -cards > plays.unseen[game.trump])
            cards &= cards - 1
        for bid in range(sure, game.hand_size + 1):
            if bid != hook and abs(float(bid) - self.prospects.total) < 2.5:
                out.add(BID + bid)
        if not out.size:
            game.legal(out)

    def _add(self, number: i64) -> None:
        self.description.add(self._start + number)

    def _describe_hand(self, copy: i64) -> None:
        """Bids, leads and other cards have a copy of the inputs each."""
        plays, prospects = self.plays, self.prospects
        self._start = _FIRST + copy * _OWN.size - self.description.offset
        prospects.count_tricks()
        for suit in range(4):
            cards, unseen, trump = plays.hand[suit], plays.unseen[suit], i64(suit == self.game.trump)
            if cards:
                lower = prospects.live(unseen & ((cards & -cards) - 1), 4)
                self._add(_LOWEST + (5 * trump + lower) * 4 + (prospects.live(unseen, 9) + 2) // 3)
            guards: i64 = 0
            while cards:
                self._add(_HELD + (8 * trump + prospects.live(unseen & -(cards & -cards), 7)) * 3 + guards)
                cards &= cards - 1
                guards = min(guards + 1, 2)

    def describe_call(self, move: i64) -> None:
        game, bid, others, made = self.game, number_of(move), ZERO, ZERO
        self._describe_hand(0)
        for other in self.bidding.bids:
            others += max(other, 0)
            made += i64(other != NO_BID)
        share = float(game.hand_size) / float(game.players)
        excess = float(others) - share * float(made)
        self._add(_TABLE + 10 * (game.players - 3) + game.hand_size - 1)
        self._add(_OTHERS + 11 * made + _band(excess + 5.75, 11))
        self._add(_BEYOND + 14 * min(bid, 1) + _band(3.0 * (float(bid) - self.prospects.total) + 7.0, 14))
        self._add(_LEFT + 7 * made + _band(share - float(bid) - excess + 3.5, 7))

    def describe_position(self) -> None:
        game, tricks, plays, prospects = self.game, self.tricks, self.plays, self.prospects
        self._describe_hand(1 + min(tricks.size, 1))
        seat = game.turn
        need = self._need = prospects.need(seat)
        aim, glut = min(need, 1) + 1, plays.held - max(need, 0)
        for ahead in range(1, game.players):
            seat = game.after(seat)
            theirs = prospects.need(seat)
            glut -= max(theirs, 0)
            part = ZERO + 2 if ahead <= plays.later else i64(seat == tricks.best_seat())
            self._add(_RIVAL + (5 * place_of(ahead, game.players) + min(theirs, 3) + 1) * 3 + part)
        self._add(_NEED + 10 * (min(need, 5) + 1) + plays.held - 1)
        self._add(_SHORT + 11 * aim + _band(2.0 * (float(need) - prospects.total) + 5.5, 11))
        self._add(_GLUT + 7 * aim + min(max(glut + 3, 0), 6))

    def describe_card(self, card: i64) -> None:
        tricks, plays, prospects, order = self.tricks, self.plays, self.prospects, self.memory.order
        suit, bit, need = order.suit[card], order.bit[card], self._need
        held, aim = tricks.hands[plays.seat] & tricks.ranking.members[suit], min(need, 1) + 1
        winners = tricks.ranking.above[tricks.best_card()] if tricks.size else held
        prospects.read_later_players(tricks.led if tricks.size else suit)
        heads, chance, edge = has(winners, card), ZERO, held & -(2 << card) & ~winners == 0
        if heads:
            takes = prospects.takes(suit, bit)
            chance = 1 + _band(5.3 * takes + 0.3 * takes * takes * takes, 6)
            edge = held & ((1 << card) - 1) & winners == 0
        short = 3.0 if need == BUST else float(need) - prospects.total + prospects.promise[card]
        wish = 9 + _band(1.5 * short + 5.0, 5) if need == 0 else _band(2.0 * short + 3.5, 9)
        lower = prospects.live(plays.unseen[suit] & (bit - 1), 7)
        self._add(_TAKES + 14 * chance + wish)
        self._add(_PLACE + (2 * aim + i64(suit == order.trump)) * 8 + lower)
        self._add(_EDGE + ((2 * aim + i64(heads)) * 2 + i64(edge)) * 2 + i64(prospects.void_ducks))


def model_for(deal: PhasedDeal, network_of: NetworkOf) -> OhHellModel:
    return OhHellModel(deal, network_of(OH_HELL_WEIGHTS))
