from pathlib import Path

import pytest

import eldest
from eldest.testing import check_positions
from eldest.testing.repeats import check_seeds_repeat

GAMES = [game.name for game in eldest.catalog()]


@pytest.mark.parametrize("game", eldest.catalog(), ids=GAMES)
def test_the_game_conforms(game):
    check_positions(game, examples=60 if eldest.COMPILED else 2)


@pytest.mark.slow
def test_seeds_repeat_in_another_process_that_runs_the_plain_source():
    check_seeds_repeat(GAMES, source=str(Path(__file__).parents[1] / "src"))
