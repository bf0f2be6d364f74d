"""What one side's trumps count, in the games whose counters are the same cards in every deal."""

from eldest.engine.game import Game
from eldest.games.pedro.cinch import COUNTERS
from eldest.games.pedro.score import WholeDeal
from eldest.messages import Message
from eldest.scoring.counter import SIDES_PILE, Count, Method, Pile
from eldest.scoring.deal_scorer import table_of


def _count(pile: Pile) -> Count:
    counters = zip(COUNTERS.named, COUNTERS.cards_with(pile.named_trump), strict=True)
    held = pile.cards
    count = Count(
        [pile.line(counter.message, counter.points, [card]) for counter, card in counters if card in held]
    )
    if len(pile.setup.sides) == 2:
        count.notes.append(Message("pedro-count-other-side", points=COUNTERS.total - count.total))
    return count


def method_for(game: Game) -> Method | None:
    rules = table_of(game.setup()).rules
    if rules.counters is not COUNTERS:
        return None
    low_to_holder = isinstance(rules.score, WholeDeal)
    return Method(_count, Message("pedro-count-prompt") if low_to_holder else SIDES_PILE, ("trump",))
