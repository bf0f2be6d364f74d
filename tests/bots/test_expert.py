import json
import runpy
import statistics
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.search.practice import deal_at_random
from eldest.bots.tuning import FOLDER
from eldest.engine.deal import NOBODY
from eldest.engine.moves import Moves
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games.oh_hell.policy import OhHellSense
from tests.bots.blunders import position

SCRIPTS = Path(__file__).parents[2] / "scripts"


def dealt(rng, players=4, tricks=10):
    deal = find("oh-hell").setup(players, {"tricks": tricks}).new_deal()
    deal_at_random(deal, vec[i64](deal.pack.deck), rng)
    return OhHellSense(deal)


def likings(view, seed=1):
    sense = OhHellSense(view.setup.new_deal())
    view.sampler().sample(sense.deal, Rng(seed))
    return dict(zip(map(str, view.legal), sense.likings([move.code for move in view.legal]), strict=True))


def run(script, *arguments):
    subprocess.run([sys.executable, SCRIPTS / script, *map(str, arguments)], check=True)


@pytest.fixture
def school(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # The script sets it, and this undoes that.
    monkeypatch.syspath_prepend(SCRIPTS)
    return runpy.run_path(str(SCRIPTS / "school.py"))


@pytest.fixture
def weights():
    layers = json.loads((FOLDER / "expert-oh-hell.json").read_text(encoding="utf-8"))
    return {name: np.array(rows) / 1000 for name, rows in layers.items()}


HANDS = ["KS 9C", "3S 2C", "4S KC", "AS QS 2S JH 7D 8D"]
MOVES = "bid 2, bid 1, bid 0, bid 2, KS, 3S, 4S"


def test_the_expert_does_not_see_the_hidden_cards():
    view = position("oh-hell", HANDS, MOVES, stock="2H", tricks=6)
    assert likings(view, 1) == likings(view, 2) == likings(view, 3)
    assert len(set(likings(view).values())) == 3


def test_the_names_of_the_suits_mean_nothing_to_the_expert():
    swap = str.maketrans("SHDC", "DSCH")
    one = position("oh-hell", HANDS, MOVES, stock="2H", tricks=6)
    other = position(
        "oh-hell", [hand.translate(swap) for hand in HANDS], MOVES.translate(swap), stock="2S", tricks=6
    )
    assert likings(other) == pytest.approx(
        {card.translate(swap): liking for card, liking in likings(one).items()}
    )


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_expert_rates_one_card_of_each_run(players):
    rng = Rng(players)
    for _ in range(5):
        sense = dealt(rng, players)
        while sense.deal.turn != NOBODY:
            stand_ins = {sense.stand_in(move) for move in sense.deal.legal_moves().to_list()}
            assert sense.picture.list_moves().to_list() == sorted(stand_ins)
            sense.deal.apply(sense.deal.random_move(rng))


@pytest.mark.parametrize(("players", "tricks", "easy"), [(3, 4, False), (4, 6, True), (5, 1, False)])
def test_the_bot_rates_moves_as_the_training_script_does(school, weights, players, tricks, easy):
    sense = dealt(rng := Rng(1), players, tricks)
    while sense.deal.turn != NOBODY:
        ratings = sense.ask_expert(sense.picture.list_moves().to_list(), easy)
        judged = school["Judgement"](weights, sense.pictures, np.array([float(easy)]))
        assert ratings == pytest.approx(judged.ratings.tolist(), abs=1e-3)
        sense.deal.apply(sense.deal.random_move(rng))


def test_the_training_script_finds_the_slope_of_every_layer(school, weights):
    sense, luck = dealt(rng := Rng(1)), np.random.default_rng(1)
    for _ in range(8):
        sense.deal.apply(sense.choose(rng))
    credits = luck.normal(size=(len(sense.ask_expert(sense.picture.list_moves().to_list(), True)), 2))

    def judge(changed):
        return school["Judgement"](weights | changed, sense.pictures, np.ones(1))

    def total(judged):
        return judged.ratings @ credits[:, 0] + judged.worths @ credits[:, 1]

    gradient = {name: np.zeros_like(layer) for name, layer in weights.items()}
    judge({}).credit(weights, credits, gradient)
    for name, layer in weights.items():
        nudge = luck.normal(0, 1e-8, layer.shape)
        change = total(judge({name: layer + nudge})) - total(judge({}))
        assert change == pytest.approx((gradient[name] * nudge).sum(), rel=1e-3), name


@pytest.mark.slow
def test_the_expert_beats_card_sense_with_no_search():
    rng, worths = Rng(1), []
    for _ in range(1500):
        sense = dealt(rng)
        while sense.deal.turn != NOBODY:
            if sense.deal.turn:
                sense.deal.apply(sense.choose(rng))
            else:
                sense.candidates(listed := Moves(), rng)
                sense.deal.apply(listed.at(0))
        worths.append(sense.worth(0))
    assert statistics.fmean(worths) > 3 * statistics.stdev(worths) / len(worths) ** 0.5


@pytest.mark.slow
def test_the_scripts_write_an_expert_its_imitation_and_the_trust_in_it(tmp_path, weights):
    run("school.py", "--deals", 1000, "--out", tmp_path)
    expert = json.loads((tmp_path / "expert-oh-hell.json").read_text(encoding="utf-8"))
    assert {name: np.shape(rows) for name, rows in expert.items()} == {n: w.shape for n, w in weights.items()}
    run("tune.py", "oh-hell", "--deals", 400, "--trials", 0, "--out", tmp_path)
    new, old = (json.loads((folder / "network-oh-hell.json").read_bytes()) for folder in (tmp_path, FOLDER))
    assert len(new) == len(old)
    assert new != old
    (tmp_path / "oh-hell.toml").unlink()
    run("trust.py", "--deals", 4, "--out", tmp_path)
    assert tomllib.loads((tmp_path / "oh-hell.toml").read_text(encoding="utf-8"))["constants"]["trust"] > 0
