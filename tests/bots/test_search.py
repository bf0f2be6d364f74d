import runpy
import statistics
from pathlib import Path

import pytest

from eldest.bots.model.practice import seated
from eldest.bots.policies import heuristic_for
from eldest.bots.policy import Policy
from eldest.bots.search.scoreboard import Scoreboard


def board_of(rounds, priors=(0.0, 0.0), bias=0.0, prior_error=0.0, prior_share=0.12):
    board = Scoreboard(list(priors), bias, prior_error, prior_share)
    for worths in rounds:
        for move, worth in enumerate(worths):
            board.worth[move] = float(worth)
        board.end_round()
    return board


def test_luck_that_two_moves_share_adds_nothing_to_the_error():
    calm, wild = board_of([(0, 1), (0, 3)] * 8), board_of([(50, 51), (-70, -67)] * 8)
    assert wild.lead(1, 0) == calm.lead(1, 0) == 2
    assert wild.error(1, 0) == calm.error(1, 0) == pytest.approx(0.25, abs=0.05)


def test_within_the_noise_the_more_sensible_move_is_chosen():
    assert board_of([(0, 10), (0, -9)] * 4).choice(0.5) == 0
    assert board_of([(0, 10), (0, -9)] * 400).choice(0.5) == 1


def test_a_lead_within_the_playouts_bias_never_outweighs_a_strong_prior():
    small, large = [(0, 10), (0, -9)] * 400, [(0, 10), (0, -2)] * 400
    assert board_of(small, (1.0, 0.0), prior_error=0.5).leader() == 1
    assert board_of(small, (1.0, 0.0), bias=1.0, prior_error=0.5).leader() == 0
    assert board_of(large, (1.0, 0.0), bias=1.0, prior_error=0.5).leader() == 1


def test_priors_in_points_give_way_as_the_playouts_become_sure():
    few, many = ([(0, 10), (0, -8)] * times for times in (4, 400))
    assert board_of(few, (1.0, 0.0), prior_error=0.5).leader() == 0
    assert board_of(many, (1.0, 0.0), prior_error=0.5).leader() == 1
    assert board_of(many, (1.0, 0.0), prior_error=0.5).edge(1, 0) == pytest.approx(1, abs=0.2)


def test_priors_give_way_sooner_where_they_err_by_a_share_of_the_swing():
    rounds = [(0, 10), (0, -8)] * 60
    assert board_of(rounds, (1.0, 0.0), prior_error=0.5, prior_share=0.0).leader() == 0
    assert board_of(rounds, (1.0, 0.0), prior_error=0.5, prior_share=0.12).leader() == 1


def test_only_a_move_that_is_clearly_behind_is_dropped():
    board = board_of([(5, 0, 6), (5, 1, 3)] * 10, (0.0, 0.0, 0.0))
    board.drop_losers(2.5)
    assert list(board.running)[: board.left] == [0, 2]


def test_the_general_heuristic_beats_random_play_in_a_game_that_it_has_never_met():
    game = runpy.run_path(str(Path(__file__).parents[2] / "examples/catch_the_ten/catch_the_ten.py"))["GAME"]
    deal = game.setup().new_deal()
    worths = seated(heuristic_for(deal), Policy(deal), 150, 1)
    assert statistics.fmean(worths) > 2 * statistics.stdev(worths) / len(worths) ** 0.5
