"""The puzzles that ship."""

import pytest

from eldest.games import FAMILIES
from eldest.review.puzzles import puzzles_for
from eldest.review.themes import theme_of


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
@pytest.mark.parametrize("step", [25, pytest.param(1, marks=pytest.mark.slow)])
def test_a_family_has_a_hundred_graded_puzzles_whose_answers_are_legal(family, step):
    puzzles = puzzles_for(family.games[0])
    assert len({puzzle.id for puzzle in puzzles}) >= 100
    assert {puzzle.grade for puzzle in puzzles} == {1, 2, 3}
    for puzzle in puzzles[::step]:
        match = puzzle.match()
        view = match.view(match.turn)
        assert {*puzzle.answers, puzzle.tempting} <= set(map(str, view.legal_moves()))
        assert puzzle.tempting not in puzzle.answers
        assert theme_of(view) == puzzle.theme
