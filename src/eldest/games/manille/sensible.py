"""Which last cards would make a partner groan, in the Manille family."""

from mypy_extensions import i64

from eldest.engine.trick_deal import TrickDeal


def sensible_cards(deal: TrickDeal) -> i64:
    """The last to play wastes no blank trump on a partner's trick, and adds no more than he must to a lost one."""
    tricks, ranking, cards = deal.tricks, deal.tricks.ranking, deal.playable()
    if tricks.size + 1 < tricks.players:
        return cards
    if tricks.friend_is_winning(deal.turn):
        return cards & ~(ranking.trumps & ~ranking.counters) if cards & ~ranking.trumps else cards
    if cards & ranking.above[tricks.best_card()]:
        return cards
    lowest: i64 = 0
    for suit in range(4):
        if cards & ranking.members[suit]:
            lowest |= 1 << ranking.lowest(cards & ranking.members[suit])
    return lowest
