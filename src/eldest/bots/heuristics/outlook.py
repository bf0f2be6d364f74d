"""`Outlook`: what the seat to move can tell about the cards, from its own hand and the play so far.

Sets of cards here never have the tarots' shared bit. The cards behind it are a second set, the *spill*, in
which identical cards take a bit each.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, has
from eldest.engine.following import FollowElseTrump, FollowOrTrump
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.trick_deal import TrickDeal

_SHARES: Final = 32
# By share × 32 + n: the chance that hands with so many 32nds of the unseen cards hold none of n given ones.
_NONE_OF: Final = vec[float]([(1 - share / _SHARES) ** n for share in range(_SHARES + 1) for n in range(32)])
_REAL: Final = vec[float]([float(number) for number in range(128)])


def real(number: i64) -> float:
    """A count from 0 to 127 as a float. Compiled, this is quicker than `float`."""
    return _REAL[number]


def none_of(share: i64, cards: i64) -> float:
    return _NONE_OF[min(share, _SHARES) * 32 + min(cards, 31)]


@final
class Threat:
    """What some of the players who are still to play can do to a trick."""

    def __init__(self) -> None:
        # Their share of the unseen cards of the suit led, and the chance that none of them can trump.
        self.share: i64 = 0
        self.no_ruff = 1.0

    def clear(self) -> None:
        self.share, self.no_ruff = 0, 1.0


@final
class Outlook:
    def __init__(self, deal: TrickDeal) -> None:
        pack, tricks, following = deal.pack, deal.tricks, deal.following
        self.tricks: Final = tricks
        self.shared: Final[i64] = pack.shared
        self.plain: Final[i64] = pack.bits([card for card in pack.deck if card < pack.shared])
        spilt = [card for card in pack.deck if card >= pack.shared]
        self.spilt: Final[i64] = len(spilt)
        self.trumps_freely: Final = isinstance(following, FollowOrTrump)
        self.must_trump: Final = isinstance(following, FollowElseTrump)
        # By card: the spill that beats it in its own suit. Of identical cards the later wins.
        self.spill_above: Final = vec[i64]([0] * len(pack.cards))
        suit, strength = tricks.ranking.suit, tricks.ranking.strength
        self.spill_suit: Final[i64] = suit[spilt[0]] if spilt else -1
        for card in tricks.ranking.order[self.spill_suit] if spilt else []:
            for place, other in enumerate(spilt):
                if strength[other] > strength[card] or (other == card and tricks.spill_counts):
                    self.spill_above[card] |= 1 << place
        self.ranking = tricks.ranking
        self.seat: i64 = 0
        self.hand: i64 = 0
        self.spill: i64 = 0
        self.held: i64 = 0
        self.unseen: i64 = 0
        self.unseen_spill: i64 = 0
        # The 32nds of the unseen cards that one other hand holds.
        self.share: i64 = 0
        self.trumps_held: i64 = 0
        self.trumps_out: i64 = 0
        self.foes: Final = Threat()
        self.friends: Final = Threat()

    def look(self, seat: i64, ranking: Ranking) -> None:
        """Take a seat's point of view."""
        tricks = self.tricks
        self.seat, self.ranking = seat, ranking
        self.hand = tricks.hands[seat] & self.plain
        self.unseen = self.plain & ~(self.hand | tricks.gone | tricks.table)
        self.held = count(self.hand)
        hidden = count(self.unseen)
        if self.spilt:
            own = tricks.spill[seat]
            seen = own + tricks.table_spill
            for other in range(tricks.players):
                seen += tricks.won_spill[other]
            counts = tricks.spill_counts
            self.spill = (1 << own) - 1 if counts else own
            self.unseen_spill = (1 << (self.spilt - seen)) - 1 if counts else (1 << self.spilt) - 1 - seen
            self.held += count(self.spill)
            hidden += count(self.unseen_spill)
        self.share = (self.held * _SHARES + (hidden >> 1)) // max(hidden, 1)
        self.trumps_held, self.trumps_out = self.length(ranking.trump), self.out(ranking.trump)

    def length(self, suit: i64) -> i64:
        """How many cards of a suit the seat holds."""
        cards = count(self.hand & self.ranking.members[suit])
        if suit == self.spill_suit:
            cards += count(self.spill)
        return cards

    def out(self, suit: i64) -> i64:
        """How many cards of a suit are unseen."""
        cards = count(self.unseen & self.ranking.members[suit])
        if suit == self.spill_suit:
            cards += count(self.unseen_spill)
        return cards

    def higher(self, card: i64) -> i64:
        """How many unseen cards of its own suit beat a card. With none, it is a master."""
        ranking = self.ranking
        cards = count(self.unseen & ranking.above[card] & ranking.members[ranking.suit[card]])
        if self.unseen_spill:
            cards += count(self.unseen_spill & self.spill_above[card])
        return cards

    def lacks(self, seat: i64, suit: i64) -> bool:
        """Whether a seat has shown by its play that it has none of a suit."""
        answers, trump = self.tricks.answers[seat], self.ranking.trump
        if suit == trump and self.must_trump:
            # Any answer to a plain lead but that suit or a trump.
            return answers & 0x0F070B0D0E & ~(0x0101010101 << trump) != 0
        innocent: i64 = 1 << suit | i64(self.trumps_freely) << trump
        return (answers >> (suit * 8)) & 0x1F & ~innocent != 0

    def foes_lack(self, suit: i64) -> bool:
        camp = self.tricks.camp
        seat: i64 = 0
        while seat < len(camp) and (camp[seat] == camp[self.seat] or self.lacks(seat, suit)):
            seat += 1
        return seat == len(camp)

    def read_threats(self, led: i64) -> None:
        """Size up `foes` and `friends`, the players after this seat, for a trick led in a suit."""
        tricks, trump, seat = self.tricks, self.ranking.trump, self.seat
        self.foes.clear()
        self.friends.clear()
        if led == NO_SUIT or tricks.size + 1 == tricks.players:
            return
        share = self.share
        void = none_of(share, self.out(led))
        void = 0.5 + 0.5 * void if self.trumps_freely else void
        has_trump = 0.0 if led == trump else 1.0 - none_of(self.share, self.trumps_out)
        for _ in range(tricks.players - 1 - tricks.size):
            seat = seat + 1 if seat + 1 < tricks.players else ZERO
            threat = self.friends if tricks.camp[seat] == tricks.camp[self.seat] else self.foes
            lacking = self.lacks(seat, led)
            if not lacking:
                threat.share += share
            if has_trump > 0.0 and not self.lacks(seat, trump):
                threat.no_ruff *= 1.0 - (has_trump if lacking else void * has_trump)

    def survives(self, threat: Threat, higher: i64, ruffs: bool) -> float:
        """The chance that the best card so far, with so many `higher` unseen, is not beaten by those players."""
        if ruffs:
            return 1.0 - (1.0 - threat.no_ruff) * (1.0 - none_of(self.share, higher))
        return none_of(threat.share, higher) * threat.no_ruff

    def is_live(self, card: i64) -> bool:
        """Whether a card that the seat does not hold can still matter to a trick."""
        if self.tricks.size and card == self.tricks.best_card():
            return True
        if card < self.shared:
            return has(self.unseen, card)
        return self.tricks.spill_counts or has(self.unseen_spill, card - self.shared)
