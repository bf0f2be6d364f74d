import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import eldest
from eldest.pettingzoo import env, gym_env, raw_env
from tests.learning.games import every_game

# Advice that does not fit card games, such as that an observation should not be a dict.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("game", every_game())
def test_the_game_passes_pettingzoos_own_tests(game):
    api_test(env(game), num_cycles=30)
    seed_test(lambda: env(game), num_cycles=10)


@pytest.mark.parametrize("game", every_game())
def test_the_environment_observes_just_what_the_seats_view_gives(game):
    table, rng = raw_env(game, episode="match"), random.Random(1)
    table.reset(seed=1)
    for _ in range(80):
        if table.terminations["player_0"]:
            break
        seat = rng.randrange(table.num_agents)
        view, seen = table.episode.match.view(seat), table.observe(f"player_{seat}")
        pending = table.episode.pending if seat == view.turn else ()
        assert np.array_equal(seen["observation"], table.encoding.observe(view, pending))
        assert np.array_equal(seen["action_mask"], table.encoding.mask(view, pending))
        assert (
            tuple(table.encoding.parts(seen["observation"])["scores"])
            == view.scores[seat:] + view.scores[:seat]
        )
        table.step(rng.choice(np.flatnonzero(table.observe(table.agent_selection)["action_mask"])))


def episode(table, seed=1):
    """Each agent's total reward, playing the last legal action."""
    table.reset(seed)
    totals = dict.fromkeys(table.agents, 0)
    for agent in table.agent_iter():
        seen, reward, terminated, truncated, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        totals[agent] += reward
        table.step(None if terminated or truncated else np.flatnonzero(seen["action_mask"])[-1])
    return list(totals.values()), terminated, truncated


def test_the_reward_is_the_margin_or_on_request_the_change_of_score():
    table = env("oh-hell", 3, reward="change")
    change, *_ = episode(table)
    assert change == list(table.unwrapped.episode.match.results[0].change)
    assert episode(env("oh-hell", 3))[0] == [own - (sum(change) - own) / 2 for own in change]


def test_an_episode_may_be_a_whole_match():
    table = env("don", episode="match", reward="change")
    assert episode(table) == (list(table.unwrapped.episode.match.scores), True, False)
    assert max(table.unwrapped.episode.match.scores) >= 91


def test_a_match_that_does_not_end_is_cut_off():
    table = env("sancho-pedro", episode="match", max_deals=3, target=1000)
    assert episode(table)[1:] == (False, True)
    assert len(table.unwrapped.episode.match.results) == 3


def test_a_seed_gives_the_deal_of_that_seed_and_it_renders_as_text():
    table, match = env("manille", render_mode="ansi"), eldest.new("manille", seed=5)
    table.reset(seed=5)
    assert " ".join(map(str, match.view(match.turn).hand)) in table.render()


@pytest.mark.parametrize(
    "settings", [{"episode": "mach"}, {"reward": 1}, {"max_deals": 0}, {"render_mode": "rgb"}]
)
def test_a_bad_setting_is_refused(settings):
    with pytest.raises(eldest.BadOption, match=next(iter(settings))):
        env("don", **settings)


def test_one_learner_among_bots_passes_gymnasiums_check_and_is_paid_its_margin():
    check_env(gym_env("peneech"), skip_render_check=True)
    table = gym_env("cinch", opponents="casual")
    table.reset(seed=1)
    done, total = False, 0
    while not done:
        _, reward, done, _, info = table.step(np.flatnonzero(table.action_masks())[0])
        total += reward
    change = table._table.episode.match.results[0].change
    assert (total, info) == (change[0] - change[1], {})
