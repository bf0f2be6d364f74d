import copy
import itertools
import os
import pickle
import subprocess
import sys
from array import array
from pathlib import Path

import pytest

import eldest
from eldest.bots import StrongBot
from tests.bots.blunders import position


def after(game, moves, seed=1, **options):
    """The view of the seat to move, at the first real choice after some random moves."""
    match, bot = eldest.new(game, seed=seed, **options), eldest.bot("random", seed=seed)
    while moves > 0 or len(match.legal_moves()) == 1:
        match.play(bot.choose(match.view(match.turn)))
        moves -= 1
    return match.view(match.turn)


def strong(seed=1, iterations=30):
    return eldest.bot("strong", seed=seed, iterations=iterations)


QUICK = ("don", "sancho-pedro", "cinch", "butifarra", "oh-hell", "peneech")
GAMES = [pytest.param(g.name, marks=[] if g.name in QUICK else [pytest.mark.slow]) for g in eldest.catalog()]


@pytest.mark.parametrize("game", GAMES)
def test_an_analysis_has_every_legal_move_once_and_the_best_first(game):
    view = after(game, 45 if game in ("scarto", "ottocento") else 9)
    estimates = strong(iterations=1).analyse(view)
    assert sorted(estimate.move for estimate in estimates) == sorted(view.legal_moves())
    assert [estimate.worth for estimate in estimates] == sorted((e.worth for e in estimates), reverse=True)
    assert estimates[0].error == 0


def test_a_certain_outcome_is_analysed_exactly():
    hands, moves = ["KS", "3S", "4S", "AH KH"], "bid 0, bid 0, bid 0, bid 1, KS, 3S, 4S"
    estimates = strong().analyse(position("oh-hell", hands, moves, stock="2H", tricks=2))
    assert [estimate[1:] for estimate in estimates] == [(2 - 10, 0, 2)] * 2


def test_a_forced_move_can_be_analysed_too():
    match = eldest.new("oh-hell", seed=1, tricks=1)
    for _ in range(4):
        match.play(match.legal_moves()[0])
    (only,) = strong().analyse(match.view(match.turn))
    assert only.move == match.legal_moves()[0]


@pytest.mark.slow
def test_the_error_shrinks_with_more_playouts():
    view = position("peneech", ["AS KS 2H 9H 3C 4D 5D", ""], "keep, keep", stock="3S")
    short, long = (sum(e.error for e in strong(iterations=n).analyse(view)) for n in (40, 640))
    assert 0 < long < short / 2


def test_cards_that_come_to_the_same_share_one_estimate():
    view = position("don", ["AH", "2H", "3H", "2S 3S 4S 6S 7S 3C 8C 4D KD"], "AH, 2H, 3H")
    worths = {str(estimate.move): estimate[1:] for estimate in strong().analyse(view)}
    assert worths["2S"] == worths["3S"] == worths["4S"]
    assert worths["6S"] == worths["7S"]


@pytest.mark.parametrize(
    "game", [pytest.param(g, marks=pytest.mark.slow) for g in ("don", "oh-hell")] + ["peneech"]
)
def test_views_that_look_alike_get_the_same_analysis(game):
    view = after(game, 10)
    assert strong().analyse(view) == strong().analyse(view.sample(seed=5).view(view.seat))


def test_with_iterations_the_clock_changes_nothing():
    view, ticks = after("don", 26), itertools.count()
    assert StrongBot(1, 20, clock=lambda: next(ticks)).analyse(view) == strong(iterations=20).analyse(view)


def test_thinking_stops_when_the_time_is_up():
    ticks = itertools.count()
    StrongBot(1, seconds=1, clock=lambda: next(ticks) / 20).choose(after("don", 0))
    assert next(ticks) <= 22


def test_with_no_time_at_all_it_plays_by_instinct():
    view = after("don", 4)
    assert eldest.bot("strong", seconds=1e-9).choose(view) == eldest.bot("instinct").choose(view)


@pytest.mark.slow
def test_a_longer_search_takes_no_more_memory():
    blocks = array("q")

    def clock():
        blocks.append(sys.getallocatedblocks())
        return len(blocks)

    StrongBot(1, seconds=600, clock=clock).analyse(after("peneech", 12))
    assert blocks[-1] < blocks[100] + 100


@pytest.mark.parametrize("name", ["random", "casual", "instinct", "strong"])
def test_a_bot_that_has_played_can_be_copied_and_goes_on_alike(name):
    bot, view = eldest.bot(name, seed=1, iterations=20), after("peneech", 2)
    bot.choose(view)
    bots = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot), bot]
    assert len({tuple(each.choose(view) for _ in range(3)) for each in bots}) == 1


def test_one_bot_can_play_several_games():
    bot = strong(iterations=10)
    for view in (after("don", 20), after("peneech", 2), after("don", 20, trump_order="natural")):
        assert bot.choose(view) in view.legal_moves()


@pytest.mark.parametrize("name", ["random", "casual", "instinct", "strong"])
def test_a_bot_wants_the_view_of_the_seat_to_move(name):
    match = eldest.new("don", seed=1)
    with pytest.raises(eldest.IllegalMove, match="whose turn"):
        eldest.bot(name).choose(match.view(match.dealer))
    with pytest.raises(eldest.BadOption, match="must be given a view"):
        eldest.bot(name).choose(match)


@pytest.mark.parametrize(
    "budget",
    [{"iterations": bad} for bad in (0, -1, 1.5, "9", True, 10**13)]
    + [{"seconds": bad} for bad in (0, -1, float("nan"), float("inf"), "1", True, 10**400)]
    + [{"iterations": 5, "seconds": 1}],
)
def test_a_budget_that_makes_no_sense_is_refused(budget):
    with pytest.raises(eldest.BadOption, match=next(iter(budget))):
        eldest.bot("strong", **budget)


ANALYSES = """
import eldest
for game, moves in (("don", 16), ("oh-hell", 21), ("peneech", 3), ("cinch", 0), ("butifarra", 9), ("ottocento", 50)):
    match, casual = eldest.new(game, seed=3), eldest.bot("casual", seed=3)
    for _ in range(moves):
        match.play(casual.choose(match.view(match.turn)))
    bot, view = eldest.bot("strong", seed=3, iterations=24), match.view(match.turn)
    print(bot.choose(view), bot.analyse(view))
"""


@pytest.mark.slow
def test_the_plain_source_in_another_process_thinks_exactly_as_this_build_does(capsys):
    plain = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2] / "src")}
    theirs = subprocess.run(
        [sys.executable, "-c", ANALYSES], env=plain, check=True, capture_output=True, text=True
    )
    exec(ANALYSES)
    assert capsys.readouterr().out == theirs.stdout
