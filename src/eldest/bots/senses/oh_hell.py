"""Card sense for Oh Hell: count the tricks that a hand is good for, and steer that count to the bid."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.senses.outlook import none_of, real
from eldest.bots.senses.trick import OWN_FEATURE, TrickSense
from eldest.engine.auction import BIDDING
from eldest.engine.bits import count, first
from eldest.engine.moves import BID, Moves, number_of
from eldest.games.oh_hell import NO_BID, OhHell

# By the tricks that a player still needs. One who can no longer make his bid plays for every trick.
ROLES: Final = ("none", "one", "more", "bust")
BUST: Final = 3

FEATURES: Final = {
    "takes": -5.0,  # The chance of the trick, allowing for those who would rather not have it.
    "takes_short": 2.0,  # That, times the tricks by which the rest of the hand falls short of the bid.
    "takes_glut": 0.0,  # That, times the tricks that are left over when everyone has made his bid.
    "near": 8.0,  # How near to the bid the card should leave the hand.
    "miss": -1.0,
    "promise": 0.0,  # The card's own chance of a trick if it is kept.
    "promise_short": 0.0,
    "spoils": 0.0,  # It leaves the trick with a player who has made his bid,
    "robs": 0.0,  # or takes it from one who needs it.
    "lowest": 0.0,  # It is the hand's lowest of several.
    "bid": 0.0,
    "bid_squared": -2.0,
    "bid_promise": 0.0,
    "bid_trumps": 0.0,
    "bid_masters": 0.0,
    "bid_short_suits": 0.0,
    "bid_others": 0.0,  # The bid, times the tricks that the others have bid beyond their share.
    "bid_eldest": 0.0,
    "bid_none": 0.0,
    "bid_none_promise": 0.0,
}
TAKES: Final = OWN_FEATURE
BIDS: Final = OWN_FEATURE + 10


@final
class OhHellSense(TrickSense):
    def __init__(self, deal: OhHell) -> None:
        super().__init__(deal, ROLES, FEATURES)
        self.game: Final = deal
        # A card's promise: a master's, and what is left of that for each unseen card above it.
        self.master: Final = self.constant("master", 0.9, 0.05)
        plain, trump = self.constant("plain_fade", 0.5, 0.05), self.constant("trump_fade", 0.75, 0.05)
        self.plain_fade: Final = vec[float]([plain**higher for higher in range(13)])
        self.trump_fade: Final = vec[float]([trump**higher for higher in range(13)])
        self.low_trump: Final = self.constant("low_trump", 0.3, 0.05)
        self.long_trump: Final = self.constant("long_trump", 0.15, 0.05)
        self.ruffed: Final = self.constant("ruffed", 0.8, 0.1)
        self.promise: Final = vec[float]([0.0] * 52)
        self.hand_promise = 0.0
        self.needed = 0.0
        self.glut = 0.0
        # Of the players after this one: how many want tricks, and how many do not.
        self.wanting: i64 = 0
        self.ducking: i64 = 0

    def need(self, seat: i64) -> i64:
        return self.game.bids[seat] - self.tricks.taken[seat]

    def role(self) -> i64:
        need = self.need(self.game.turn)
        if need < 0 or need > self.game.hand_size - self.tricks.finished:
            return BUST
        return min(need, 2)

    def dead(self) -> i64:
        return 1 << self.game.upcard

    def options(self, out: Moves) -> None:
        if self.game.phase is not BIDDING:
            super().options(out)
            return
        self.look()
        hook, sure = self.game.hook(), self.sure_tricks()
        for bid in range(sure, self.game.hand_size + 1):
            if bid != hook and -2.5 < real(bid) - self.hand_promise < 2.5:
                out.add(BID + bid)
        if not out.size:
            self.game.legal(out)

    def sure_tricks(self) -> i64:
        """The trumps that nobody can beat."""
        trumps = self.outlook.hand & self.outlook.ranking.trumps
        sure: i64 = 0
        while trumps:
            sure += i64(self.outlook.higher(first(trumps)) == 0)
            trumps &= trumps - 1
        return sure

    def look(self) -> None:
        super().look()
        self._count_promise()
        game, seat = self.game, self.game.turn
        self.needed = float(self.need(seat))
        self.wanting = self.ducking = 0
        glut = game.hand_size - self.tricks.finished
        for later in range(game.players):
            need = self.need(seat)
            glut -= max(need, 0)
            if 0 < later < game.players - self.tricks.size:
                self.wanting += i64(need != 0)
                self.ducking += i64(need == 0)
            seat = game.after(seat)
        self.glut = float(glut)

    def _count_promise(self) -> None:
        outlook, total = self.outlook, 0.0
        ranking = outlook.ranking
        rivals = real(self.game.players - 1)
        has_trump = 1.0 - none_of(outlook.share, outlook.trumps_out)
        for suit in range(4):
            cards = outlook.hand & ranking.members[suit]
            if not cards:
                continue
            # Cards come from the lowest up, and the lowest must wait longest for their tricks.
            before, out = count(cards), outlook.out(suit)
            while cards:
                card = first(cards)
                cards &= cards - 1
                before -= 1
                higher = count(outlook.unseen & ranking.members[suit] >> card << card)
                if suit == ranking.trump:
                    low = min(1.0, self.low_trump + self.long_trump * real(before) + 0.5 * (1.0 - has_trump))
                    promise = low + (1.0 - low) * self.trump_fade[higher]
                else:
                    ruff = self.ruffed * has_trump * none_of(outlook.share, max(out - 3 * before, 0))
                    promise = self.master * self.plain_fade[higher] / (1.0 + rivals * ruff)
                self.promise[card] = promise
                total += promise
        self.hand_promise = total

    def _takes(self, card: i64) -> float:
        outlook, tricks = self.outlook, self.tricks
        suit = outlook.ranking.suit[card]
        if not self.ducking or self.wins == 0.0 or (tricks.size and suit != tricks.led):
            return self.wins
        # One who is ducking beats the card only if all that he has of its suit is higher.
        out = outlook.out(suit)
        forced = none_of(outlook.share, out - self.higher) - none_of(outlook.share, out)
        takes = none_of(min(outlook.foes.share, outlook.share * self.wanting), self.higher)
        for _ in range(self.ducking):
            takes *= 1.0 - forced
        return takes * (outlook.foes.no_ruff if self.wanting else 1.0)

    def rate_card(self, card: i64) -> None:
        rating, tricks, promise = self.rating, self.tricks, self.promise[card]
        heads = tricks.would_win(card)
        takes = self._takes(card)
        short = self.needed - (self.hand_promise - promise)
        over = short - 1.0
        rating.add(TAKES, takes)
        rating.add(TAKES + 1, takes * short)
        rating.add(TAKES + 2, takes * 0.5 * self.glut)
        near = (1.0 - takes) / (1.0 + short * short)
        rating.add(TAKES + 3, near + takes / (1.0 + over * over) if self.needed > 0.0 else near)
        rating.add(TAKES + 4, takes * abs(over) + (1.0 - takes) * abs(short))
        rating.add(TAKES + 5, promise)
        rating.add(TAKES + 6, promise * (self.needed - self.hand_promise))
        if tricks.size and heads:
            theirs = self.need(tricks.best_seat())
            if theirs >= 0:
                rating.add(TAKES + 7 + i64(theirs > 0), 1.0 if theirs else -1.0)
        suited = self.outlook.hand & self.outlook.ranking.members[self.outlook.ranking.suit[card]]
        if suited & -suited == 1 << card and suited != 1 << card:
            rating.add(TAKES + 9, 1.0)

    def rate_call(self, move: i64) -> None:
        rating, outlook, game = self.rating, self.outlook, self.game
        bid, others, short = real(number_of(move)), 0.0, 0.0
        fair = real(game.hand_size) / real(game.players)
        for seat in range(game.players):
            if game.bids[seat] != NO_BID:
                others += real(game.bids[seat]) - fair
        for suit in range(4):
            short += max(0.0, real(game.hand_size) / 4.0 - real(outlook.length(suit)))
        # Measured from the hand's promise, so that each weight is a small correction to it.
        more = bid - self.hand_promise
        rating.add(BIDS, more)
        rating.add(BIDS + 1, more * more)
        rating.add(BIDS + 2, more * (self.hand_promise - fair))
        rating.add(BIDS + 3, more * (real(outlook.trumps_held) - real(game.hand_size) / 4.0))
        rating.add(BIDS + 4, more * real(self.sure_tricks()))
        rating.add(BIDS + 5, more * short * 0.5 if outlook.trumps_held else 0.0)
        rating.add(BIDS + 6, more * others)
        rating.add(BIDS + 7, more if game.turn == game.eldest() else 0.0)
        if bid == 0.0:
            rating.add(BIDS + 8, 1.0)
            rating.add(BIDS + 9, self.hand_promise)
