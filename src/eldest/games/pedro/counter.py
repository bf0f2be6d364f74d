"""What one side's trumps count, in the games where each side simply scores what it took."""

from eldest.engine.game import Game
from eldest.games.pedro.cinch import COUNTERS
from eldest.games.pedro.score import WholeDeal
from eldest.messages import Message
from eldest.scoring.counter import Count, Method, Pile
from eldest.scoring.deal_scorer import table_of


def _count(pile: Pile) -> Count:
    counters = zip(COUNTERS.named, COUNTERS.cards_with(pile.named_trump), strict=True)
    held = pile.cards
    count = Count(
        [pile.line(counter.message, counter.points, [card]) for counter, card in counters if card in held]
    )
    count.notes.append(Message("pedro-count-other-side", points=COUNTERS.total - count.total))
    return count


def method_for(game: Game) -> Method | None:
    if isinstance(table_of(game.setup()).rules.score, WholeDeal):
        return Method(_count, Message("pedro-count-prompt"), ("trump",))
    return None
