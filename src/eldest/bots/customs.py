"""The customs by which partners read each other's cards. Of moves that are as good, a bot keeps the custom.

A custom gives the cards that would keep it, from the mover's own hand and the play so far. A family lists its
own as `CUSTOMS` in its part "model".
"""

from collections.abc import Callable, Iterator

from eldest.bots.policy import Policy
from eldest.engine.bits import places
from eldest.engine.moves import PLAY, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.ranking import NO_SUIT
from eldest.engine.trick_deal import UNDECIDED

Custom = Callable[[PhasedDeal], int]
"""The set of cards that keep it, which is empty where it does not arise."""


def unseen(deal: PhasedDeal, suit: int) -> int:
    tricks = deal.tricks
    return tricks.ranking.members[suit] & ~(tricks.gone | tricks.table | deal.own_cards())


def _is_master(deal: PhasedDeal, card: int) -> bool:
    ranking = deal.tricks.ranking
    return not unseen(deal, ranking.suit[card]) & ranking.above[card]


def _plays(deal: PhasedDeal) -> Iterator[tuple[int, int, int, bool]]:
    """For each card played: the seat, its suit, the suit led, and whether it was the lead."""
    suit = deal.tricks.ranking.suit
    for number in range(deal.tricks.finished + 1):
        trick = deal.tricks.trick(number)
        for place, (seat, card) in enumerate(trick):
            yield seat, suit[card], suit[trick[0][1]], place == 0


def return_partners_lead(deal: PhasedDeal) -> int:
    """At the first chance, lead the plain suit that partner led first."""
    leads = [(seat, suit) for seat, suit, _, is_lead in _plays(deal) if is_lead]
    partners = [place for place, (seat, _) in enumerate(leads) if seat == deal.partner(deal.turn)]
    if deal.tricks.size or not partners or any(seat == deal.turn for seat, _ in leads[partners[0] :]):
        return 0
    suit = leads[partners[0]][1]
    return 0 if suit == deal.trump else deal.tricks.ranking.members[suit]


def load_partners_trick(deal: PhasedDeal) -> int:
    """Give a counter that is no master to a trick that partner has won, or leads with the best trump."""
    tricks, ranking = deal.tricks, deal.tricks.ranking
    if not tricks.size or not tricks.friend_is_winning(deal.turn):
        return 0
    best = tricks.best_card()
    if tricks.size + 1 < deal.players and not (ranking.suit[best] == deal.trump and _is_master(deal, best)):
        return 0
    return sum(1 << card for card in places(deal.playable() & ranking.counters) if not _is_master(deal, card))


def draw_trumps(deal: PhasedDeal) -> int:
    """The side that made trumps leads them, while it has the best one and an opponent may have any."""
    tricks, trumps = deal.tricks, deal.own_cards() & deal.trumps()
    maker = deal.maker if deal.maker >= 0 else deal.dealer if deal.upcard >= 0 else deal.eldest()
    if tricks.size or not trumps or deal.side(maker) != deal.side(deal.turn) or not unseen(deal, deal.trump):
        return 0
    void = {seat for seat, suit, led, _ in _plays(deal) if led == deal.trump != suit}
    foes = {seat for seat in range(deal.players) if deal.side(seat) != deal.side(deal.turn)}
    return trumps if foes - void and _is_master(deal, tricks.ranking.highest(trumps)) else 0


def discard_first_from_weakness(deal: PhasedDeal) -> int:
    """The first card thrown away is from a suit in which one has no master, so partner need not lead it."""
    tricks, ranking, hand = deal.tricks, deal.tricks.ranking, deal.own_cards()
    if tricks.led == NO_SUIT or hand & ranking.members[tricks.led]:
        return 0
    if any(seat == deal.turn and suit not in (led, deal.trump) for seat, suit, led, _ in _plays(deal)):
        return 0
    held = [hand & ranking.members[suit] for suit in range(4) if suit != deal.trump]
    weak = sum(cards for cards in held if cards and not _is_master(deal, ranking.highest(cards)))
    # A ruff is no discard, and so breaks no custom.
    return weak | hand & deal.trumps() if weak else 0


def chances(deal: PhasedDeal) -> dict[Custom, int]:
    """The customs that the seat to move could either keep or break, each with the cards that keep it."""
    own = deal.setup.game.part("model")
    if deal.trump == UNDECIDED or deal.sides == deal.players:
        return {}
    playable = deal.playable()
    keeping = {custom: custom(deal) & playable for custom in getattr(own, "CUSTOMS", ())}
    return {custom: cards for custom, cards in keeping.items() if cards not in (0, playable)}


def most_customary(policy: Policy, moves: list[int]) -> int:
    """The first of some moves that keeps the most customs."""
    deal = policy.deal
    if len(moves) == 1 or not isinstance(deal, PhasedDeal) or any(verb_of(move) != PLAY for move in moves):
        return moves[0]
    keeping = chances(deal).values()
    return max(moves, key=lambda card: sum(cards >> card & 1 for cards in keeping))
