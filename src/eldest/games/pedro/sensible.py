"""What every bot knows in the Pedro family: what to discard, and which last cards would make a partner groan."""

from typing import Final

from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, first, has, rest
from eldest.engine.moves import DISCARD, DONE, number_of
from eldest.engine.packs import FRENCH_WITH_JOKER
from eldest.engine.phased_deal import PhasedDeal
from eldest.games.pedro.discards import HAND
from eldest.games.pedro.play import LowToHolder
from eldest.games.pedro.score import SetBack

JOKER: Final[i64] = FRENCH_WITH_JOKER.code("Joker")


def discard(deal: PhasedDeal, draws: bool) -> i64:
    """Plain cards go first, and then low trumps that are no counters. Whoever `draws` keeps nothing but trumps."""
    ranking, hand = deal.tricks.ranking, deal.own_cards()
    plain, kept = hand & ~ranking.trumps, count(hand)
    if (
        draws
        and deal.turn != deal.dealer
        and kept <= HAND
        and not (plain and HAND - kept < deal.stock_size())
    ):
        return DONE
    return DISCARD + ranking.lowest(plain if plain else hand & ~ranking.counters)


def discard_likelihood(deal: PhasedDeal, draws: bool, move: i64) -> float:
    """Any plain card is as likely to go as another. That makes a hand rich in trumps the likelier."""
    if draws and deal.turn != deal.dealer:
        return _draw_likelihood(deal) if move == DONE else 1.0
    plain = deal.own_cards() & ~deal.trumps()
    if not plain:
        return 1.0
    return 1.0 / float(count(plain)) if has(plain, number_of(move)) else 0.005


def _draw_likelihood(deal: PhasedDeal) -> float:
    """The chance that as many of the new hand as were kept, picked blindly, are all trumps.

    Few samples have just the trumps among the cards kept, but it is only the new hand that matters.
    """
    hand = deal.own_cards()
    kept, chance = count(hand), 1.0
    if HAND - kept >= deal.stock_size():
        return chance
    for slot in range(deal.drawn, deal.drawn + HAND - kept):
        hand |= 1 << deal.deck[slot]
    trumps = float(count(hand & deal.trumps()))
    for picked in range(kept):
        chance *= max(trumps - float(picked), 0.1) / float(HAND - picked)
    return chance


def sensible_cards(deal: PhasedDeal) -> i64:
    """The playable cards, less those that the last to a trick should not think of."""
    tricks, ranking, cards = deal.tricks, deal.tricks.ranking, deal.playable()
    if tricks.size + 1 < deal.players or not cards & ranking.trumps:
        return cards
    ours, plain = tricks.friend_is_winning(deal.turn), cards & ~ranking.trumps
    higher, bidding = ranking.above[tricks.best_card()], deal.side(deal.turn) == deal.side(deal.bidder)
    unseen = ranking.trumps & ~(tricks.gone | tricks.table | deal.own_cards())
    # The trumps that can come home now. A bidder who would lose his take may not want them to.
    home = cards & (ranking.trumps if ours else higher)
    if bidding and isinstance(deal.scoring, SetBack) and deal.scoring.loses_take:
        home = 0
    prizes = threatened = ZERO
    counters = cards & ranking.counters
    while counters:
        card = first(counters)
        counters = rest(counters)
        if ranking.value[card] > 1:
            prizes |= 1 << card
            threatened |= home & 1 << card if unseen & ranking.above[card] else ZERO
    if threatened:
        return threatened
    low = 1 << ranking.lowest(ranking.trumps & ~(1 << JOKER))
    if home & low and unseen and not isinstance(deal.play, LowToHolder):
        return home & (low | prizes)
    if ours:
        return plain | cards & (ranking.counters | low) if plain else cards
    # A gift to another defender may be just what sets the bidder back.
    if not bidding and deal.side(tricks.best_seat()) != deal.side(deal.bidder):
        return cards
    waste = (cards & ranking.trumps if plain else prizes) & ~higher
    return cards & ~waste if cards != waste else cards
