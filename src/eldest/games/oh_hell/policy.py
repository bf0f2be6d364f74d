"""The heuristic for Oh Hell: count the tricks that a hand is good for, and steer that count to the bid.

A high card is wanted or feared according to the rest of the hand, so a small network corrects the count. It
has learnt from the `Expert`, whom the search also asks about the move at hand.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.outlook import none_of, real
from eldest.bots.heuristics.trick import TrickPolicy
from eldest.bots.policy import NO_MOVE
from eldest.engine.bits import ZERO, count, first, has
from eldest.engine.moves import BID, Moves, number_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.auction import BIDDING
from eldest.engine.rng import Rng
from eldest.games.oh_hell.expert import Pictures, expert_for
from eldest.games.oh_hell.network import Network
from eldest.games.oh_hell.picture import BUST, Picture
from eldest.games.oh_hell.rules import EXACT, NO_BID, EveryoneBids

# The network's inputs, in blocks. Bids, leads and other cards each have a whole set. Of the position:
_NOTHING: Final = 0
_NEED: Final = 1  # The tricks needed, by the cards in hand.
_SHORT: Final = 57  # The tricks needed beyond the hand's promise.
_LATER: Final = 68  # How many of the later players want tricks, and how many do not.
_WINNER: Final = 84  # What the player who is winning the trick needs.
_GLUT: Final = 94  # The tricks left over if everyone makes his bid.
_TRUMPS_OUT: Final = 101
_HELD_CARD: Final = 117  # Trump or not, the live cards above it, and its guards.
_HELD_SUIT: Final = 165  # Trump or not, the live cards below its lowest, and all its live cards.
# Of the move:
_CARD: Final = 207
_TAKES: Final = 255  # The chance of the trick, by the tricks that the rest of the hand would be short.
_SUIT: Final = 353
_PLACE: Final = 401  # The live cards below it, and whether it is the hand's highest or lowest.
_RISK: Final = 465  # Who may trump it, and whether it is the cheapest winner or the dearest loser.
_INPUTS: Final = 489

# The expert plays for the deal's points, so its word counts for less where those may not win the match.
_AT_STAKE: Final = 0.1
# By the unseen cards above a card: what is left of its chance of a trick.
_PLAIN_FADE: Final = vec[float]([0.9 * 0.5**higher for higher in range(13)])
_TRUMP_FADE: Final = vec[float]([0.75**higher for higher in range(13)])


def _band(amount: float, bands: i64) -> i64:
    """The whole part of an amount, kept from 0 to `bands - 1`."""
    band: i64 = int(amount)
    return min(max(band, 0), bands - 1)


@final
class OhHellPolicy(TrickPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal)
        self.game: Final = deal
        self.bidding: Final = deal.the(EveryoneBids)
        self.net: Final = Network(deal.setup.game, 3 * _INPUTS)
        self.picture: Final = Picture(deal)
        self.pictures: Final = Pictures(1)
        self.inputs: i64 = 0
        # By card in hand: its chance of a trick, the unseen cards above it, and its place in `_HELD_CARD`.
        self.promise: Final = vec[float]([0.0] * 52)
        self.above: Final = vec[i64]([0] * 52)
        self.kind: Final = vec[i64]([0] * 52)
        self.unseen_in: Final = vec[i64]([0] * 4)
        self.hand_promise = 0.0
        self.needed: i64 = 0
        # The 32nds of the unseen cards that are in other hands.
        self.live_share: i64 = 0
        # Of the later players, for a lead in the suit `led`: those who may hold it, and the chance of no ruff.
        self.led: i64 = -1
        self.wanting: i64 = 0
        self.ducking: i64 = 0
        self.no_ruff = 1.0
        self.void_ducks = False

    def live(self, unseen: i64, most: i64) -> i64:
        """A measure of how many of some unseen cards are in other hands: 0 only if there are none."""
        return min((unseen * self.live_share * 3 + 63) >> 6, most)

    def dead(self) -> i64:
        return 1 << self.game.upcard

    def options(self, out: Moves) -> None:
        if self.game.decision is not BIDDING:
            super().options(out)
            return
        self.look()
        hook, outlook = self.bidding.hook(self.game), self.outlook
        trumps = outlook.hand & outlook.ranking.trumps
        sure: i64 = 0
        while trumps:
            sure += i64(self.above[first(trumps)] == 0)
            trumps &= trumps - 1
        for bid in range(sure, self.game.hand_size + 1):
            if bid != hook and abs(real(bid) - self.hand_promise) < 2.2:
                out.add(BID + bid)
        if not out.size:
            self.game.legal(out)

    def ask_expert(self, moves: list[int], easy: bool) -> list[float]:
        listed = self.picture.list_moves().to_list()
        self.pictures.clear()
        self.picture.draw(self.pictures)
        ratings = expert_for(self.game.setup.game).rate(self.pictures, easy)
        # The lowest card of a run is listed for them all.
        return [ratings[len([lower for lower in listed if lower <= move]) - 1] for move in moves]

    def priors(self, moves: list[int]) -> list[float]:
        weight = _AT_STAKE if self._match_is_at_stake() else 1.0
        return [weight * rating for rating in self.ask_expert(moves, False)]

    def playout_bias(self) -> float:
        return self.constant("bias", 0.0)

    def rule(self, rng: Rng) -> i64:
        """Needing one of the last two tricks, lose this one if the best trump is then sure of the other."""
        game, tricks = self.game, self.tricks
        hand, ranking = game.own_cards(), tricks.ranking
        if not tricks.size or count(hand) != 2 or self.picture.need(game.turn) != 1:
            return NO_MOVE
        live = ranking.trumps & ~(tricks.gone | tricks.table | self.dead())
        if not hand & live or not has(hand, ranking.highest(live)):
            return NO_MOVE
        other = first(hand & ~(1 << ranking.highest(live)))
        sure = has(game.playable(), other) and not tricks.would_win(other)
        return other if sure and not self._match_is_at_stake() else ZERO + NO_MOVE

    def _match_is_at_stake(self) -> bool:
        game = self.game
        best_other = max([game.scores[seat] for seat in range(game.players) if seat != game.turn])
        return (
            game.number >= game.length and abs(game.scores[game.turn] - best_other) <= game.hand_size + EXACT
        )

    def candidates(self, out: Moves, rng: Rng) -> None:
        if (ruled := self.rule(rng)) != NO_MOVE:
            out.add(ruled)
            return
        moves, options = self.game.legal_moves().to_list(), self.list_options()
        for _, move in sorted(zip([-prior for prior in self.priors(moves)], moves, strict=True)):
            if options.has(move) or not out.size:
                out.add(move)

    def look(self) -> None:
        game, tricks, outlook, net = self.game, self.tricks, self.outlook, self.net
        outlook.look(game.turn, tricks.ranking, self.dead())
        bidding = game.decision is BIDDING
        inputs = self.inputs = ZERO if bidding else _INPUTS * (1 + min(tricks.size, 1))
        self.live_share, self.led = outlook.share * (game.players - 1), -1
        net.clear()
        self._see_hand()
        if bidding:
            self._see_bids()
            return
        seat, glut = game.turn, outlook.held
        self.needed = self.picture.need(seat)
        later_players: i64 = 0
        trumpless: i64 = 0
        for later in range(game.players):
            need = self.picture.need(seat)
            glut -= max(need, 0)
            if later:
                trumpless |= i64(need != 0 and outlook.lacks(seat, game.trump))
                if later < game.players - tricks.size:
                    later_players += 1 + 3 * i64(need == 0)
            seat = game.after(seat)
        winner = 2 * (min(self.picture.need(tricks.best_seat()), 3) + 1) + i64(tricks.led == game.trump)
        short = _band(2.0 * (float(self.needed) - self.hand_promise) + 5.5, 11)
        net.see(
            inputs + _NEED + 8 * (min(self.needed, 5) + 1) + min(outlook.held - 1, 7), inputs + _SHORT + short
        )
        net.see(
            inputs + _LATER + min(later_players, 15), inputs + (_WINNER + winner if tricks.size else ZERO)
        )
        net.see(
            inputs + _GLUT + min(max(glut + 3, 0), 6),
            inputs + _TRUMPS_OUT + 2 * self.live(outlook.trumps_out, 7) + trumpless,
        )

    def _see_bids(self) -> None:
        game, others = self.game, 0.0
        made: i64 = 0
        for seat in range(game.players):
            if self.bidding.bids[seat] != NO_BID:
                others += real(self.bidding.bids[seat]) - real(game.hand_size) / real(game.players)
                made += 1
        self.net.see(_NEED + 10 * (game.players - 3) + game.hand_size - 1, _LATER + made)
        self.net.see(_SHORT + _band(others + 5.75, 11), _NOTHING)

    def _see_hand(self) -> None:
        outlook, total, inputs = self.outlook, 0.0, self.inputs
        has_trump = 1.0 - none_of(outlook.share, outlook.trumps_out)
        waiting: i64 = -1
        for suit in range(4):
            members, trump = outlook.ranking.members[suit], i64(suit == outlook.ranking.trump)
            cards, unseen = outlook.hand & members, outlook.unseen & members
            out = self.unseen_in[suit] = count(unseen)
            length, guards, shape = count(cards), ZERO, 40 + trump
            while cards:
                card = first(cards)
                cards &= cards - 1
                higher = self.above[card] = count(unseen >> card)
                # The hand's higher cards must be played first, and by then the others may be trumping.
                before = length - 1 - guards
                if trump:
                    low = min(1.0, 0.25 + 0.15 * real(before) + 0.5 * (1.0 - has_trump))
                    promise = low + (1.0 - low) * _TRUMP_FADE[higher]
                else:
                    ruff = has_trump * none_of(outlook.share, max(out - 3 * before, 0))
                    promise = _PLAIN_FADE[higher] / (1.0 + 0.8 * real(self.game.players - 1) * ruff)
                if not guards:
                    shape = 20 * trump + 4 * self.live(out - higher, 4) + ((self.live(out, 9) + 2) // 3)
                self.promise[card], self.kind[card] = (
                    promise,
                    24 * trump + 3 * self.live(higher, 7) + min(guards, 2),
                )
                total += promise
                guards += 1
                waiting = self._see_with(waiting, inputs + _HELD_CARD + self.kind[card])
            waiting = self._see_with(waiting, inputs + _HELD_SUIT + shape)
        if waiting >= 0:
            self.net.see(waiting, inputs + _NOTHING)
        self.hand_promise = total

    def _see_with(self, waiting: i64, another: i64) -> i64:
        if waiting < 0:
            return another
        self.net.see(waiting, another)
        return -1

    def _read_later_players(self, led: i64) -> None:
        game, outlook, seat = self.game, self.outlook, self.game.turn
        self.led, self.wanting, self.ducking, self.no_ruff, self.void_ducks = led, 0, 0, 1.0, False
        has_trump = 0.0 if led == game.trump else 1.0 - none_of(outlook.share, outlook.trumps_out)
        for _ in range(game.players - 1 - self.tricks.size):
            seat = game.after(seat)
            void = outlook.lacks(seat, led)
            if self.picture.need(seat) == 0:
                self.ducking += i64(not void)
                self.void_ducks = self.void_ducks or void
                continue
            self.wanting += i64(not void)
            if not outlook.lacks(seat, game.trump):
                self.no_ruff *= 1.0 - has_trump * (
                    1.0 if void else none_of(outlook.share, self.unseen_in[led])
                )

    def _takes(self, card: i64, suit: i64) -> float:
        """The chance of the trick for a card that heads it."""
        share, higher, out = self.outlook.share, self.above[card], self.unseen_in[suit]
        if suit != self.led:
            return 1.0 - (1.0 - self.no_ruff) * (1.0 - none_of(share, higher))
        takes = none_of(share * self.wanting, higher) * self.no_ruff
        for _ in range(self.ducking):
            # One who is ducking beats the card only if all that he has of its suit is higher.
            takes *= 1.0 - none_of(share, out - higher) + none_of(share, out)
        return takes

    def rate(self, move: i64) -> float:
        return self._rate_bid(number_of(move)) if move >= BID else self._rate_play(move)

    def _rate_bid(self, bid: i64) -> float:
        more = real(bid) - self.hand_promise
        near = _TAKES + _band(3.0 * more + 7.0, 14)
        return self.net.rate(_CARD + bid, near, _SUIT + min(bid, 1), _NOTHING, _NOTHING) - 1.5 * more * more

    def _rate_play(self, card: i64) -> float:
        outlook, tricks, inputs = self.outlook, self.tricks, self.inputs
        suit = outlook.ranking.suit[card]
        led = tricks.led if tricks.size else suit
        if led != self.led:
            self._read_later_players(led)
        held, trump = outlook.hand & outlook.ranking.members[suit], i64(suit == outlook.ranking.trump)
        higher_held, lower_held = held & -(2 << card), held & ((1 << card) - 1)
        winners = outlook.ranking.above[tricks.best_card()] if tricks.size else held
        takes, chance, edge = 0.0, ZERO, higher_held & ~winners == 0
        if winners >> card & 1:
            takes = self._takes(card, suit)
            chance, edge = 1 + _band(5.3 * takes + 0.3 * takes * takes * takes, 6), lower_held & winners == 0
        short = 3.0 if self.needed == BUST else float(self.needed) - self.hand_promise + self.promise[card]
        wish = 9 + _band(1.5 * short + 5.0, 5) if self.needed == 0 else _band(2.0 * short + 3.5, 9)
        out = self.unseen_in[suit]
        place = (
            32 * trump
            + 4 * self.live(out - self.above[card], 7)
            + 2 * i64(higher_held == 0)
            + i64(lower_held == 0)
        )
        risk = (
            8 * _band(3.5 * (1.0 - self.no_ruff) + 0.3, 3)
            + 4 * i64(self.void_ducks)
            + 2 * min(chance, 1)
            + i64(edge)
        )
        guess = takes * (4.0 * min(max(short - 0.5, -1.0), 1.0)) - 2.0 * self.promise[card] * min(
            max(short, -1.0), 1.0
        )
        return guess + self.net.rate(
            inputs + _CARD + self.kind[card],
            inputs + _TAKES + 14 * chance + wish,
            inputs + _SUIT + 24 * trump + 6 * min(count(held) - 1, 3) + ((self.live(out, 9) + 1) >> 1),
            inputs + _PLACE + place,
            inputs + _RISK + risk,
        )


def policy_for(deal: PhasedDeal) -> OhHellPolicy:
    return OhHellPolicy(deal)
