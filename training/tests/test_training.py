import numpy as np
import pytest
import torch

from eldest.bots.model.network import ONE, Network, packed
from eldest.bots.model.practice import Examples, Practice
from eldest.bots.model.weights import decoded
from eldest.bots.policies import best_for
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from tests.bots.commands import run
from training.model import Batch, Model

DON = find("don").home.folder / "weights" / "don.weights"


def test_the_trainer_values_moves_as_the_bots_do():
    policy, spare = (best_for(find("don").setup().new_deal()) for _ in range(2))
    Practice(policy, spare, 1, Rng(1)).run(examples := Examples(), 1, policy)
    model = Model(64)
    low, high = np.frombuffer(decoded(DON.read_bytes()), np.int64).reshape(2, -1, 64)
    model.assign(low + 256 * high)
    description, start = policy.description, 0
    description.start(0)
    for end, level in zip(examples.ends, examples.levels, strict=True):
        for index in range(start, end):
            description.add(examples.inputs[index])
        description.end(level)
        start = end
    theirs = (ONE * model(Batch(examples))).tolist()
    Network(packed(decoded(DON.read_bytes())), 1.0).evaluate(description, policy.values[:16], policy.values)
    assert list(policy.values[: len(theirs)]) == pytest.approx(theirs, abs=0.1)


def test_a_run_writes_weights_and_goes_on_from_its_checkpoint(tmp_path):
    def deals_after(minutes):
        sizes = ["--minutes", minutes, "--batch", 8, "--trials", 2]
        printed = run("training", "pedro", "--only", "cinch", *sizes, "--runs", tmp_path, "--out", tmp_path)
        return [int(line.split(", ")[1].split()[0].replace(",", "")) for line in printed.splitlines()]

    (first,) = deals_after(1e-9)
    assert len(decoded((tmp_path / "cinch.weights").read_bytes())) == len(decoded(DON.read_bytes()))
    assert deals_after(1e-9) == []
    before = torch.load(tmp_path / "cinch.pt")
    (second,) = deals_after((before["seconds"] + 1e-6) / 60)
    assert second > first == before["deals"]
    after = torch.load(tmp_path / "cinch.pt")
    assert after["steps"] == before["steps"] + 1
    assert 0 < (after["model"]["table"] - before["model"]["table"]).abs().max() < 0.001
