import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from eldest.bots.model.examples import Examples, Lessons
from eldest.bots.model.expert import Opinion
from eldest.bots.model.inputs import OF_TRICKS, ONE, UNITS
from eldest.bots.model.practice import Practice
from eldest.bots.model.rows import DEPTHS, PLACES
from eldest.bots.model.weights import decoded
from eldest.bots.policies import best_for
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from training.expert import ExpertModel, Lesson
from training.quick import Batch, QuickModel

DON = find("don").home.folder / "weights" / "don.weights"


def train(*arguments):
    """What the command prints."""
    command = [sys.executable, "-m", "training", *map(str, arguments)]
    return subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)


def weights_in(path):
    return np.frombuffer(decoded(path.read_bytes()), np.int64)


def at_a_choice(game, moves):
    """A policy in a deal that has had at least so many moves, and its options."""
    policy, spare = (best_for(find(game).setup().new_deal()) for _ in range(2))
    Practice(policy, spare, 1, rng := Rng(1)).run(Examples(), 1, policy, calls_only=True)
    while policy.tricks.played < moves or policy.list_options().size < 2:
        policy.apply(policy.choose(rng))
    return policy, policy.moves


def test_the_trainer_values_moves_as_the_quick_network_does():
    policy, moves = at_a_choice("don", 6)
    (examples := Examples()).add_choice(policy, moves)
    model = QuickModel(OF_TRICKS)
    model.assign(weights_in(DON).reshape(-1, UNITS))
    policy.evaluate(moves)
    theirs = (ONE * model(Batch(examples, len(model.own)))).tolist()
    assert list(policy.values[: moves.size]) == pytest.approx(theirs, abs=0.1)


@pytest.mark.parametrize("game", ["don", "ottocento", "oh-hell"])
def test_the_trainer_values_moves_and_places_cards_as_the_expert_does(game):
    policy, moves = at_a_choice(game, 6)
    (lessons := Lessons()).add_choice(policy, moves)
    model = ExpertModel()
    model.assign(weights_in(find(game).home.folder / "weights" / f"{game}.expert"))
    values, places = model(Lesson(lessons))
    opinion = Opinion(policy.network.expert, lessons.pictures)
    assert opinion.values(lessons.pictures) == pytest.approx((ONE * values).tolist(), abs=2)
    assert opinion.values(lessons.pictures) != list(lessons.pictures.move_values)
    ratings = np.array([list(opinion.places(row)) for row in range(opinion.suits)])
    ours = ratings.reshape(opinion.suits * DEPTHS, PLACES)[list(lessons.cards)]
    assert ours == pytest.approx(ONE * places.detach().numpy(), abs=3)


@pytest.mark.parametrize(
    ("family", "name", "suffixes"),
    [("pedro", "cinch", [".weights", ".expert"]), ("panguingue", "panguingue", [".weights"])],
)
def test_a_run_writes_weights_and_goes_on_from_its_checkpoint(tmp_path, family, name, suffixes):
    def reports(minutes):
        sizes = ["--minutes", minutes, "--batch", 8, "--trials", 2]
        printed = train(family, "--only", name, *sizes, "--runs", tmp_path, "--out", tmp_path)
        return [line.partition(":")[0] for line in printed.splitlines()]

    def checkpoints():
        return [torch.load(tmp_path / f"{file}.pt") for file in files]

    files = [name + suffix for suffix in suffixes]
    assert reports(1e-9) == files
    for file in files:
        assert len(weights_in(tmp_path / file)) == len(weights_in(find(name).home.folder / "weights" / file))
    assert reports(1e-9) == []
    earlier = checkpoints()
    assert reports((max(each["seconds"] for each in earlier) + 1e-6) / 60) == files
    for before, after in zip(earlier, checkpoints(), strict=True):
        assert after["steps"] > before["steps"] == 1
        assert after["deals"] > before["deals"]
        changes = [(after["model"][key] - layer).abs().max() for key, layer in before["model"].items()]
        assert 0 < max(changes) < 0.1
