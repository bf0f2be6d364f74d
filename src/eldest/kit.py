"""The public parts for writing a game of your own. The manual's tutorial says which of their members to use."""

from eldest.engine.deal import Deal, Phase
from eldest.engine.following import FOLLOW, FOLLOW_ELSE_TRUMP, FOLLOW_OR_TRUMP, HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.moves import OWN, Moves
from eldest.engine.options import ROUNDS, Option, target
from eldest.engine.packs import FRENCH, FRENCH_32, SPANISH
from eldest.engine.ranking import rankings
from eldest.engine.trick_deal import PLAYING, TrickDeal

__all__ = [
    "FOLLOW",
    "FOLLOW_ELSE_TRUMP",
    "FOLLOW_OR_TRUMP",
    "FRENCH",
    "FRENCH_32",
    "HEAD",
    "OWN",
    "PLAYING",
    "ROUNDS",
    "SPANISH",
    "Deal",
    "Game",
    "Moves",
    "Option",
    "Phase",
    "Setup",
    "TrickDeal",
    "rankings",
    "target",
]
