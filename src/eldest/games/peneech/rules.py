"""Peneech, a game for two in which the Seven of diamonds is the best card."""

from eldest.engine.cards import Pack
from eldest.engine.following import FOLLOW_OR_TRUMP, FOLLOW_OR_TRUMP_IF_ABLE
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, target
from eldest.engine.packs import FRENCH
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.trumps import TurnUp
from eldest.engine.ranking import Order
from eldest.games.peneech.play import (
    DIAMONDS,
    HAND,
    PENEECH,
    CardsAboveSeven,
    Honours,
    KeepOrRedeal,
    TurnUpForEachTrick,
)
from eldest.messages import Message


def _peneech_is_the_highest_diamond(pack: Pack, suits: list[list[int]], trump: int) -> None:
    suits[DIAMONDS].remove(PENEECH)
    suits[DIAMONDS].insert(0, PENEECH)


ORDER = Order(adjust=_peneech_is_the_highest_diamond)


def peneech(setup: Setup) -> Rules:
    cotton = setup.word("scoring") == "cotton"
    following = FOLLOW_OR_TRUMP_IF_ABLE if setup.flag("must_trump") else FOLLOW_OR_TRUMP
    return Rules(
        pack=FRENCH,
        hand_size=HAND,
        ranking=ORDER,
        counters=Honours(cotton),
        phases=[TurnUp(), KeepOrRedeal(), TurnUpForEachTrick(following, cotton)],
        score=CardsAboveSeven(cotton),
    )


GAMES = (
    Game(
        "peneech",
        "Peneech",
        peneech,
        players=(2,),
        house_rules=(
            target(61),
            Option("must_trump", True, Message("peneech-option-must-trump")),
            Option("scoring", "standard", Message("peneech-option-scoring"), ("standard", "cotton")),
        ),
        presets={"Standard": {"scoring": "standard"}, "Cotton, 1674": {"scoring": "cotton"}},
        summary=Message("peneech-game"),
        family="Peneech",
        aliases=("Penneech",),
    ),
)
