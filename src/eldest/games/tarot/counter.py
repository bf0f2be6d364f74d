"""What a pile counts in Scarto, and a pile or a declaration in Ottocento."""

from eldest.engine.game import Game
from eldest.engine.outcome import Outcome
from eldest.engine.packs import BOLOGNESE
from eldest.games.tarot import ottocento, scarto
from eldest.games.tarot.combinations import MATTO, MOOR, Combination, combinations
from eldest.messages import Message, Text
from eldest.scoring.counter import Count, Method, Pile
from eldest.scoring.deal_scorer import table_of
from eldest.scoring.piles import rest_of


def pairs_in(pile: list[int]) -> int:
    """The pairs in a pile of Ottocento. An odd card is the Matto kept from a lost trick, or the gap that it left."""
    return (len(pile) + (0 if MATTO in pile else 1)) // 2


def enter_pile(outcome: Outcome, side: int, pile: list[int]) -> None:
    # A trick is two pairs and the discards one, so the size of a pile tells who dealt.
    tricks, discards = divmod(pairs_in(pile), 2)
    cards, moors = BOLOGNESE.bits(pile), pile.count(MOOR)
    outcome.piles[side], outcome.spills[side] = cards, moors
    outcome.points[side] = ottocento.COUNTERS.count(ottocento.RANKING, cards, moors, tricks) + discards


def _scarto(pile: Pile) -> Count:
    cards = pile.cards
    count = Count([pile.line(scarto.name_of(three), points, three) for points, three in scarto.threes(cards)])
    has_fool = scarto.FOOL in cards
    if len(cards) % 3 not in ((1,) if has_fool else (0, 2)):
        warning = "tarot-count-size-with-fool" if has_fool else "tarot-count-size-without-fool"
        count.warnings.append(Message(warning, count=len(cards)))
    card, outcome = pile.scorecard(), Outcome(pile.setup.players)
    outcome.points[0] = count.total
    table_of(pile.setup).rules.score.score(outcome, card)
    scored = pile.lines(card)[0]
    count.notes.append(Message("tarot-count-scores", count=scored.text, points=f"{scored.points:+}"))
    return count


def _declaration(pile: Pile) -> Count:
    cards, size = pile.cards, pile.setup.blank.hand_size
    found: list[Combination] = []
    combinations(pile.setup.pack.bits(cards), cards.count(MOOR), found)
    return Count(
        [pile.line(*combination) for combination in found],
        [] if found else [Message("tarot-sheet-no-combination")],
        [Message("tarot-count-hand-size", size=size, count=len(cards))] if len(cards) > size else [],
    )


def _ottocento(pile: Pile) -> Count:
    if pile.hand:
        return _declaration(pile)
    card, outcome = pile.scorecard(), Outcome(2)
    warnings: list[Text] = []
    outcome.last_trick = 0 if pile.last_trick else 1
    for side, cards in enumerate((pile.cards, rest_of(BOLOGNESE, pile.cards))):
        enter_pile(outcome, side, cards)
        if pairs_in(cards) < 2 and (cards or side == outcome.last_trick):
            warnings.append(Message("tarot-count-no-trick"))
    table_of(pile.setup).rules.score.score(outcome, card)
    return Count(pile.lines(card), [], warnings, Count(pile.lines(card, 1)))


def method_for(game: Game) -> Method:
    if game.name == "scarto":
        return Method(_scarto, Message("tarot-count-scarto-prompt"))
    return Method(_ottocento, Message("tarot-count-ottocento-prompt"), ("hand", "last_trick"))
