"""The puzzles that ship, and the script that mines them."""

from dataclasses import replace

import pytest

import eldest
from eldest.games import FAMILIES
from eldest.review.deals import played_deals
from eldest.review.puzzles import puzzles_for
from eldest.review.themes import theme_of
from scripts.puzzles import mining, trial
from tests.review.test_judging import BLUNDER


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


def test_renewing_keeps_only_the_puzzles_that_still_hold_and_gives_the_rest_new_seeds(monkeypatch):
    family = next(family for family in FAMILIES if family.name == "peneech")
    holds, lapses = puzzles_for(family.games[0])[:2]
    monkeypatch.setattr(mining, "confirmed", lambda puzzle: puzzle if puzzle is holds else None)
    monkeypatch.setattr(mining, "mine", lambda game, seed, skipped: replace(holds, seed=seed, clarity=-seed))
    renewed = mining.renewed(family, [holds, lapses], 3)
    assert [puzzle.seed for puzzle in renewed] == [holds.seed, lapses.seed + 1, lapses.seed + 2]
    assert [puzzle.grade for puzzle in renewed] == [1, 2, 3]


def test_a_trial_finds_the_one_card_that_makes_a_bid_unless_it_is_the_tempting_one(monkeypatch):
    monkeypatch.setattr(trial, "_LOOKS", (12,))
    monkeypatch.setattr(trial, "_SIFTING", 1.0)
    monkeypatch.setattr(trial, "_ERRORS", 2.0)
    (played,) = played_deals(eldest.load(BLUNDER, seed=0))
    _, view, blunder = played.choice(6)
    assert trial.clearly_best(view, blunder, seed=1).answers == ("2H",)
    (right,) = (move for move in view.legal if move != blunder)
    assert trial.clearly_best(view, right, seed=1) is None
