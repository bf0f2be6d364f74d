import json
import runpy
import statistics
import tomllib

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.practice import deal_at_random
from eldest.bots.tuning import folder_of
from eldest.engine.deal import NOBODY
from eldest.engine.moves import Moves
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games.oh_hell.policy import OhHellPolicy
from tests.bots.blunders import position
from tests.bots.commands import run

FOLDER = folder_of(find("oh-hell"))


def dealt(rng, players=4, tricks=10):
    deal = find("oh-hell").setup(players, {"tricks": tricks}).new_deal()
    deal_at_random(deal, vec[i64](deal.pack.deck), rng)
    return OhHellPolicy(deal)


def priors(view, seed=1):
    policy = OhHellPolicy(view.setup.new_deal())
    view.sampler().sample(policy.deal, Rng(seed))
    return dict(zip(map(str, view.legal), policy.priors([move.code for move in view.legal]), strict=True))


@pytest.fixture
def trainer(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # The script sets it, and this undoes that.
    return runpy.run_module("training.heuristics.oh_hell_expert")


@pytest.fixture
def weights():
    layers = json.loads((FOLDER / "expert-oh-hell.json").read_text(encoding="utf-8"))
    return {name: np.array(rows) / 1000 for name, rows in layers.items()}


HANDS = ["KS 9C", "3S 2C", "4S KC", "AS QS 2S JH 7D 8D"]
MOVES = "bid 2, bid 1, bid 0, bid 2, KS, 3S, 4S"


def test_the_expert_does_not_see_the_hidden_cards():
    view = position("oh-hell", HANDS, MOVES, stock="2H", tricks=6)
    assert priors(view, 1) == priors(view, 2) == priors(view, 3)
    assert len(set(priors(view).values())) == 3


def test_the_names_of_the_suits_mean_nothing_to_the_expert():
    swap = str.maketrans("SHDC", "DSCH")
    one = position("oh-hell", HANDS, MOVES, stock="2H", tricks=6)
    other = position(
        "oh-hell", [hand.translate(swap) for hand in HANDS], MOVES.translate(swap), stock="2S", tricks=6
    )
    assert priors(other) == pytest.approx(
        {card.translate(swap): prior for card, prior in priors(one).items()}
    )


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_expert_rates_one_card_of_each_run(players):
    rng = Rng(players)
    for _ in range(5):
        policy = dealt(rng, players)
        while policy.deal.turn != NOBODY:
            stand_ins = {policy.stand_in(move) for move in policy.deal.legal_moves().to_list()}
            assert policy.picture.list_moves().to_list() == sorted(stand_ins)
            policy.deal.apply(policy.deal.random_move(rng))


@pytest.mark.parametrize(("players", "tricks", "easy"), [(3, 4, False), (4, 6, True), (5, 1, False)])
def test_the_bot_rates_moves_as_the_training_script_does(trainer, weights, players, tricks, easy):
    policy = dealt(rng := Rng(1), players, tricks)
    while policy.deal.turn != NOBODY:
        ratings = policy.ask_expert(policy.picture.list_moves().to_list(), easy)
        judged = trainer["Judgement"](weights, policy.pictures, np.array([float(easy)]))
        assert ratings == pytest.approx(judged.ratings.tolist(), abs=1e-3)
        policy.deal.apply(policy.deal.random_move(rng))


@pytest.mark.slow
def test_the_training_script_finds_the_slope_of_every_layer(trainer, weights):
    policy, luck = dealt(rng := Rng(1)), np.random.default_rng(1)
    for _ in range(8):
        policy.deal.apply(policy.choose(rng))
    credits = luck.normal(size=(len(policy.ask_expert(policy.picture.list_moves().to_list(), True)), 2))

    def judge(changed):
        return trainer["Judgement"](weights | changed, policy.pictures, np.ones(1))

    def total(judged):
        return judged.ratings @ credits[:, 0] + judged.worths @ credits[:, 1]

    gradient = {name: np.zeros_like(layer) for name, layer in weights.items()}
    judge({}).credit(weights, credits, gradient)
    for name, layer in weights.items():
        nudge = luck.normal(0, 1e-8, layer.shape)
        change = total(judge({name: layer + nudge})) - total(judge({}))
        assert change == pytest.approx((gradient[name] * nudge).sum(), rel=1e-3), name


@pytest.mark.slow
def test_the_expert_beats_the_heuristic_with_no_search():
    rng, worths = Rng(1), []
    for _ in range(1500):
        policy = dealt(rng)
        while policy.deal.turn != NOBODY:
            if policy.deal.turn:
                policy.deal.apply(policy.choose(rng))
            else:
                policy.candidates(listed := Moves(), rng)
                policy.deal.apply(listed.at(0))
        worths.append(policy.worth(0))
    assert statistics.fmean(worths) > 3 * statistics.stdev(worths) / len(worths) ** 0.5


@pytest.mark.slow
def test_the_scripts_write_an_expert_its_imitation_and_the_trust_in_it(tmp_path, weights):
    run("training.heuristics.oh_hell_expert", "--deals", 1000, "--out", tmp_path)
    expert = json.loads((tmp_path / "expert-oh-hell.json").read_text(encoding="utf-8"))
    assert {name: np.shape(rows) for name, rows in expert.items()} == {n: w.shape for n, w in weights.items()}
    run("training.heuristics.oh_hell_network", "--deals", 400, "--out", tmp_path)
    new, old = (json.loads((folder / "network-oh-hell.json").read_bytes()) for folder in (tmp_path, FOLDER))
    assert len(new) == len(old)
    assert new != old
    run("training.heuristics.oh_hell_trust", "--deals", 4, "--out", tmp_path)
    assert tomllib.loads((tmp_path / "oh-hell.toml").read_text(encoding="utf-8"))["constants"]["trust"] > 0
