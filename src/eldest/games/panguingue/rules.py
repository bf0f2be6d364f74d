"""Panguingue's entry in the catalogue."""

from eldest.engine.game import Game
from eldest.engine.options import Option
from eldest.games.panguingue.deal import Panguingue
from eldest.messages import Message

GAMES = (
    Game(
        "panguingue",
        "Panguingue",
        Panguingue,
        players=tuple(range(2, 17)),
        default_players=6,
        house_rules=(
            Option("deals", 6, Message("panguingue-option-deals")),
            Option("packs", 8, Message("panguingue-option-packs"), least=5, most=11),
            Option("forcing", True, Message("panguingue-option-forcing")),
            Option("keep_draw", False, Message("panguingue-option-keep-draw")),
            Option("card_room", False, Message("panguingue-option-card-room")),
            Option("pips", False, Message("panguingue-option-pips")),
        ),
        presets={"Standard": {}, "Card room": {"card_room": True}, "Keep the draw": {"keep_draw": True}},
        summary=Message("panguingue-game"),
        family="Rummy",
        difficulty=2,
        clockwise=False,
        aliases=("Pan", "Panguingui", "Panguinge"),
        languages=("en-US", "fil-PH"),
        parts=("pan",),
    ),
)
