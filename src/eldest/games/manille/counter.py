"""What one side's cards count in Manille and its relatives."""

from eldest.engine.bits import places
from eldest.engine.game import Game
from eldest.messages import Message
from eldest.scoring.counter import SIDES_PILE, Count, Method, Pile
from eldest.scoring.deal_scorer import table_of


def _count(pile: Pile) -> Count:
    table, pack = table_of(pile.setup), pile.setup.pack
    counters, ranking = table.rules.counters, table.rankings[0]
    held, tricks = pack.bits(pile.cards), len(pile.cards) // table.players
    count = Count([], warnings=pile.whole_tricks())
    for card in ranking.order[0]:
        rank, value = pack.cards[card].rank, ranking.value[card]
        if value and (cards := places(held & pack.of_rank(rank))):
            text = Message("manille-count-rank", count=len(cards), rank=pack.rank_message(rank), value=value)
            count.items.append(pile.line(text, value * len(cards), cards))
    if counters.per_trick:
        count.items.append(pile.line(Message("manille-tricks"), tricks * counters.per_trick))
    if table.sides == 2 and not count.warnings:
        theirs = counters.count(ranking, pack.bits(pack.deck) ^ held, 0, table.hand_size - tricks)
        count.notes.append(Message("manille-count-other-side", points=theirs))
    return count


def method_for(game: Game) -> Method:
    if len(game.players) > 1:
        return Method(_count, Message("manille-count-player-won"), ("players",))
    return Method(_count, SIDES_PILE)
