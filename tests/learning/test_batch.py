import numpy as np
import pytest

import eldest
from eldest import learning
from eldest.engine.history import Start
from eldest.engine.match import Match
from eldest.engine.registry import find
from eldest.engine.results import margins
from tests.learning.games import every_game


def twin(batch, game, number):
    """A match with the same cards as one of a batch's games, which has just been dealt."""
    deal, setup = batch._stepper.slots[number].deal, find(game).setup()
    return Match(setup, bytes(32), Start(1, deal.dealer, (0,) * len(setup.sides), 0, tuple(deal.deck)))


def at_random(seen, rng):
    return (seen.mask * (1 + rng.random(seen.mask.shape))).argmax(axis=1)


@pytest.mark.parametrize("game", every_game())
def test_a_batch_shows_just_what_the_movers_view_does_and_pays_the_margin(game):
    batch, numbers, rng = (
        learning.batch(game, size=2, seed=1),
        learning.encoding(game),
        np.random.default_rng(1),
    )
    seen, finished = batch.reset(), 0
    match, pending = twin(batch, game, 1), []
    while finished < 2:
        view = match.view(match.turn)
        assert seen.seat[1] == match.turn
        assert np.array_equal(seen.observation[1], numbers.observe(view, pending))
        assert np.array_equal(seen.mask[1], numbers.mask(view, pending))
        actions = at_random(seen, rng)
        seen = batch.step(actions)
        pending.append(int(actions[1]))
        if (move := numbers.to_move(view, pending)) is not None:
            match.play(move)
            pending = []
        assert seen.done[1] == bool(match.results)
        if seen.done[1]:
            assert seen.reward[1] == pytest.approx(margins(match.results[0].change, match.sides))
            match, finished = twin(batch, game, 1), finished + 1
        else:
            assert not seen.reward[1].any()


def test_a_seed_gives_the_same_deals_and_the_games_of_a_batch_differ():
    one, other = (learning.batch("don", size=3, seed=5) for _ in range(2))
    first = one.reset().observation
    assert np.array_equal(first, other.reset().observation)
    assert len({row.tobytes() for row in first}) == 3
    assert not np.array_equal(first, one.reset().observation)
    assert np.array_equal(one.reset(seed=9).observation, other.reset(seed=9).observation)


def test_a_batch_takes_players_and_options():
    seen = learning.batch("oh-hell", size=2, players=3, tricks=1).reset()
    assert seen.reward.shape == (2, 3)
    assert seen.mask.sum(axis=1).tolist() == [2, 2]


def test_what_was_seen_is_not_changed_by_a_later_step():
    batch = learning.batch("manille", size=2, seed=1)
    seen = batch.reset()
    kept = [array.copy() for array in seen]
    batch.step(seen.mask.argmax(axis=1))
    assert all(map(np.array_equal, seen, kept))


@pytest.mark.parametrize("wrong", [lambda mask: mask.argmin(), lambda mask: -1, lambda mask: 10**6])
def test_one_illegal_action_refuses_the_whole_step(wrong):
    batch, same = (learning.batch("manille", size=2, seed=1) for _ in range(2))
    seen, _ = batch.reset(), same.reset()
    actions = seen.mask.argmax(axis=1)
    with pytest.raises(eldest.IllegalMove, match="not legal in game 1"):
        batch.step([actions[0], wrong(seen.mask[1])])
    assert np.array_equal(batch.step(actions).observation, same.step(actions).observation)


@pytest.mark.parametrize("actions", [[1], [[1, 2]], [1.0, 2.0], ["AS", "KS"], None])
def test_a_step_wants_one_whole_number_for_each_game(actions):
    batch = learning.batch("manille", size=2)
    with pytest.raises(eldest.IllegalMove, match="reset"):
        batch.step(actions)
    batch.reset()
    with pytest.raises(eldest.IllegalMove, match="2 whole numbers"):
        batch.step(actions)


@pytest.mark.parametrize("size", [0, -1, 1.5, "9", 10**9])
def test_a_size_that_makes_no_sense_is_refused(size):
    with pytest.raises(eldest.BadOption, match="size of a batch"):
        learning.batch("manille", size=size)
