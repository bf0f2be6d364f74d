"""The conformance suite, which every game passes. It needs Hypothesis, the `testing` extra.

`check_game` is public, so that a game in another package can go through the same checks.
"""

import random

from eldest.engine import registry
from eldest.engine.errors import BadOption
from eldest.engine.game import Game
from eldest.engine.options import Option, Value
from eldest.extras import needs_extra
from eldest.testing.checks import check_match
from eldest.testing.repeats import check_seeds_repeat

with needs_extra("testing"):
    from hypothesis import HealthCheck, given, reject, settings
    from hypothesis import strategies as st

__all__ = ["check_game"]


def _values(option: Option) -> st.SearchStrategy[Value]:
    if isinstance(option.default, bool):
        return st.booleans()
    if isinstance(option.default, int):
        # Small targets matter most, since they end a match in its first deal.
        return st.integers(option.least, min(option.most, 2 * option.default + 1))
    return st.sampled_from(option.choices or (option.default,))


def check_positions(game: Game, examples: int) -> None:
    """Play matches with players, options and moves that Hypothesis chooses, checking as they go."""
    options = st.fixed_dictionaries({}, optional={name: _values(o) for name, o in game.options.items()})

    @settings(
        max_examples=examples,
        deadline=None,
        derandomize=True,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.sampled_from(game.players),
        options,
        st.integers(0, 2**32),
        st.lists(st.integers(0, 99), max_size=24),
    )
    def conforms(players: int, chosen: dict[str, Value], seed: int, opening: list[int]) -> None:
        try:
            setup = game.setup(players, chosen)
        except BadOption:
            reject()
        check_match(setup, seed, opening, random.Random(seed))

    conforms()


def check_game(name: str, examples: int = 20) -> None:
    """Put a game in the catalogue through the whole suite. A fault raises `AssertionError`."""
    game = registry.find(name)
    check_positions(game, examples)
    check_seeds_repeat([game.name])
