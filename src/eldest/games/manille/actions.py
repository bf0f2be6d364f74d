"""The Manilles' moves for learners."""

from eldest.engine.game import Setup
from eldest.learning.actions import Spelling


def spelling(setup: Setup) -> Spelling:
    return Spelling(card_calls=("tell", "ask"))
