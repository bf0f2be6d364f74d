"""What one side's cards peg in Don."""

from eldest.engine.bits import has, places
from eldest.engine.game import Game
from eldest.games.don.play import IRISH_NAMES
from eldest.games.don.score import FOR_GAME, ForGame
from eldest.messages import Message
from eldest.scoring.counter import SIDES_PILE, Count, Method, Pile
from eldest.scoring.deal_scorer import table_of


def _count(pile: Pile) -> Count:
    table, pack = table_of(pile.setup), pile.setup.pack
    ranking, scoring = table.rankings[pile.named_trump], table.rules.score
    held = pack.bits(pile.cards)
    names = {} if isinstance(scoring, ForGame) else IRISH_NAMES
    count = Count([], warnings=pile.whole_tricks())
    for card in sorted(places(held & ranking.counters), key=lambda card: -ranking.value[card]):
        as_trump = names.get(pack.cards[card].rank, Message("don-trump-counter"))
        name = as_trump if has(ranking.trumps, card) else Message("don-plain-counter")
        count.items.append(pile.line(name, ranking.value[card], [card]))
    if isinstance(scoring, ForGame):
        count.notes.append(
            Message("don-sheet-count-for-game", count=FOR_GAME.total(held), points=scoring.game)
        )
    return count


def method_for(game: Game) -> Method:
    return Method(_count, SIDES_PILE, ("trump",))
