"""Pan's moves for learners. There are too many tables to number, so a meld is put down card by card."""

from eldest.engine.game import Setup
from eldest.engine.moves import Move
from eldest.learning.actions import Spelling

_STEPS_OF_A_TABLE = 14
"""Eleven cards, two breaks between melds, and the end."""
_TABLES_A_PLAYER = 9


def _spell(move: Move) -> list[str]:
    return [f"put {word}" for word in (*move.text.split()[1:], "down")]


def spelling(setup: Setup) -> Spelling:
    steps = tuple(f"put {word}" for word in (*setup.pack.texts(setup.pack.distinct), "/", "down"))
    return Spelling(
        steps=steps, spell=_spell, most_steps=setup.players * _TABLES_A_PLAYER * _STEPS_OF_A_TABLE
    )
