"""What the Pedro family's players must keep when they discard, and Blind Cinch's packets."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import has, several
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import BIDDER, Phase
from eldest.engine.phases.discard import DISCARDING, Discard, Keeping
from eldest.games.pedro.facts import PacketFacts

HAND: Final = 6
"""The cards that each player has for the play."""
PACKET: Final = 4


@final
class KeepTrumps(Keeping):
    """A trump goes only from a hand of more than six that are all trumps, never a counter, and it is shown."""

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        if not has(deal.trumps(), card):
            return ""
        if has(deal.tricks.ranking.counters, card):
            return "pedro-never-discard-a-counter"
        if deal.own_cards() & ~deal.trumps() or deal.tricks.held(deal.turn) <= HAND:
            return "pedro-keep-trumps"
        return ""

    def never_face_down(self, deal: PhasedDeal, card: i64) -> bool:
        return has(deal.trumps(), card)

    def on_shown(self, deal: PhasedDeal) -> None:
        deal.tell_holds(deal.turn, deal.pack.bits(deal.pack.deck) & ~deal.trumps(), 0, 0)


@final
class KeepCounters(Keeping):
    """Counters stay, and so does the bidder's last trump."""

    def must_keep(self, deal: PhasedDeal, card: i64) -> str:
        if self.never_face_down(deal, card):
            return "pedro-keep-counters"
        trumps = deal.own_cards() & deal.trumps()
        if deal.turn == deal.bidder and has(trumps, card) and not several(trumps):
            return "pedro-keep-last-trump"
        return ""

    def never_face_down(self, deal: PhasedDeal, card: i64) -> bool:
        return has(deal.tricks.ranking.counters, card)


KEEP_TRUMPS: Final = KeepTrumps()
KEEP_COUNTERS: Final = KeepCounters()


def _take_packet(deal: PhasedDeal, seat: i64) -> None:
    deal.give(seat, deal.players * deal.hand_size + seat * PACKET, PACKET)


@final
class BidderTakesPacket(Phase):
    def enter(self, deal: PhasedDeal) -> None:
        _take_packet(deal, deal.bidder)
        deal.next_phase()

    def facts(self, deal: PhasedDeal) -> PacketFacts:
        return {"packets": [PACKET if self._is_waiting(deal, seat) else 0 for seat in range(deal.players)]}

    def _is_waiting(self, deal: PhasedDeal, seat: i64) -> bool:
        is_discarding = deal.decision is DISCARDING and seat == deal.turn
        return deal.tricks.held(seat) == deal.hand_size and not is_discarding


@final
class DiscardWithPackets(Discard):
    """After the bidder, each player takes up his packet, and discards."""

    def __init__(self) -> None:
        super().__init__(HAND, BIDDER, keeping=KEEP_TRUMPS)

    def take_up(self, deal: PhasedDeal, seat: i64) -> None:
        if seat != deal.bidder:
            _take_packet(deal, seat)
