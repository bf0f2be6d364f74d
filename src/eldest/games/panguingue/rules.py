"""Panguingue's entry in the catalogue."""

from eldest.engine.game import Game
from eldest.engine.options import Option
from eldest.games.panguingue.deal import Panguingue

_CARD_ROOM = (
    "Only the first upcard or a stock card just refused may be taken, "
    "and every meld must use the card drawn or taken."
)

GAMES = (
    Game(
        "panguingue",
        "Panguingue",
        Panguingue,
        players=tuple(range(2, 17)),
        default_players=6,
        house_rules=(
            Option("deals", 6, "How many deals the match lasts."),
            Option("packs", 8, "How many packs of 40 cards are shuffled together.", least=5, most=11),
            Option(
                "forcing", True, "You may make the next player take a discard that fits one of their melds."
            ),
            Option("keep_draw", False, "A stock card is drawn unseen, and any card may then be discarded."),
            Option("card_room", False, _CARD_ROOM),
            Option("pips", False, "The pack has 8, 9 and 10 in the place of Jack, Queen and King."),
        ),
        presets={"Standard": {}, "Card room": {"card_room": True}, "Keep the draw": {"keep_draw": True}},
        summary="The big rummy of the American West: up to sixteen players, eight packs, and melds that pay.",
        family="Rummy",
        difficulty=2,
        clockwise=False,
        aliases=("Pan", "Panguingui", "Panguinge"),
    ),
)
