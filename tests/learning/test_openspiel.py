import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts

import eldest
import eldest.openspiel
from tests.learning.games import every_game

NAMES = every_game(lambda game: f"eldest_{game.replace('-', '_')}")


def random_state(game, decisions, seed=1):
    state, rng = game.new_initial_state(), random.Random(seed)
    while state.is_chance_node() or (decisions > 0 and not state.is_terminal()):
        decisions -= not state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()))
    return state


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_game_passes_openspiels_random_simulation(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("name", NAMES)
def test_a_resampled_state_has_other_cards_and_the_same_information_state(name):
    state = random_state(pyspiel.load_game(name), 3)
    seat = state.current_player()
    other = state.resample_from_infostate(seat, random.Random(1).random)
    assert other.history() != state.history()
    assert other.information_state_string(seat) == state.information_state_string(seat)
    assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
    assert other.legal_actions() == state.legal_actions()


def test_chance_deals_only_the_cards_that_are_needed():
    state = random_state(pyspiel.load_game("eldest_oh_hell(players=3,tricks=1)"), 99)
    assert len(state.history()) == 1 + 3 + 1 + 6
    assert sum(state.returns()) == pytest.approx(0)


def test_options_come_through_a_game_string_and_dependent_defaults_follow_them():
    assert pyspiel.load_game("eldest_auction_manille_1(tariff=8_4_2_1)").setup.options["tariff"] == "8-4-2-1"
    assert pyspiel.load_game("eldest_manille(scoring=points)").setup.options["target"] == 100
    assert pyspiel.load_game("eldest_cinch(teams=False)").setup.options["scoring"] == "set_back"


def test_games_and_states_pickle():
    game = pyspiel.load_game("eldest_peneech(scoring=cotton)")
    state = random_state(game, 5)
    assert pickle.loads(pickle.dumps(game)).setup is game.setup
    assert pickle.loads(pickle.dumps(state)).information_state_string(0) == state.information_state_string(0)


@pytest.mark.slow
def test_openspiels_python_ismcts_runs_unchanged_and_can_sit_at_a_table():
    game, rng = pyspiel.load_game("eldest_peneech"), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 5, random_state=rng)
    bot, match = (
        eldest.openspiel.PolicyBot(game, search, seed=1),
        eldest.new("peneech", seed=1, scores=[9, 3]),
    )
    while match.deal_number == 1:
        match.play(bot.choose(match.view(match.turn)))
    assert sum(match.results[0].table["tricks"]) == 7


def test_openspiel_can_write_a_playthrough():
    assert "IsTerminal() = True" in generate_playthrough.playthrough("eldest_peneech", None, seed=1)


def test_an_observer_is_made_with_no_kind_given_and_is_none_for_a_kind_that_is_not_offered():
    game = pyspiel.load_game("eldest_don")
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    assert game.make_observer({}) is not None
    assert observation.make_observation(game, public) is None
