import multiprocessing
import statistics
import sys
from functools import partial

import pytest

import eldest
from eldest.arena import BotFault, compare
from eldest.arena.executor import WorkerLost, Workers
from eldest.arena.report import t95

OURS = "tests.arena.entrants"


@pytest.fixture(autouse=True)
def _workers_can_import_the_entrants(monkeypatch, pytestconfig):
    monkeypatch.syspath_prepend(pytestconfig.rootpath)


@pytest.mark.parametrize(("game", "players"), [("cinch", 4), ("sancho-pedro", 3)])
def test_the_figures_are_those_of_the_records(game, players, tmp_path):
    report = compare(game, f"{OURS}:First", "random", 8, seed=1, players=players, records=tmp_path)
    margins, made = [], 0
    for deal in range(1, 9):
        matches = [eldest.load(path.read_bytes()) for path in sorted(tmp_path.glob(f"*-deal-{deal}-*"))]
        assert len({str(match.view(None, 1).to_dict()["dealt"]) for match in matches}) == 1
        playings = []
        for side, match in zip(matches[0].sides, matches, strict=True):
            assert tuple(seat for seat, name in enumerate(match.names) if name != "random") == side
            result = match.results[0]
            others = [result.change[seats[0]] for seats in match.sides if seats != side]
            playings.append(result.change[side[0]] - statistics.mean(others))
            made += result.table["made"] and result.table["bidder"] not in side
        margins.append(statistics.mean(playings))
    reach = 2.3646 * statistics.stdev(margins) / 8**0.5
    assert report.margin == pytest.approx(statistics.mean(margins))
    assert report.ci95 == pytest.approx((report.margin - reach, report.margin + reach), abs=0.01)
    assert (report.won, report.lost) == (sum(m > 0 for m in margins), sum(m < 0 for m in margins))
    assert report.contracts[1].made + report.contracts[1].forced_made == made
    assert sum(each.bid + each.forced for each in report.contracts) == 8 * len(matches)


@pytest.mark.parametrize(
    ("freedom", "point"), [(1, 12.706), (6, 2.447), (10, 2.228), (30, 2.042), (999, 1.962)]
)
def test_the_interval_uses_students_t(freedom, point):
    assert t95(freedom) == pytest.approx(point, abs=0.001)


def test_a_bot_against_itself_is_level_on_every_deal():
    report = compare("oh-hell", "random", "random", 5, seed=1, options={"tricks": 3})
    assert (report.margin, report.ci95, report.drawn) == (0, (0, 0), 5)


def test_one_deal_gives_no_interval():
    assert compare("peneech", "random", "casual", 1, seed=1).to_dict()["ci95"] == [None, None]


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_number_of_jobs():
    run = partial(compare, "peneech", "strong:iterations=5", "random", 6)
    assert run(seed=1) == run(seed=1, jobs=2) != run(seed=2)
    assert not multiprocessing.active_children()


def test_a_run_with_no_seed_reports_one_that_repeats_it():
    report = compare("peneech", "random", "casual", 3)
    assert compare("peneech", "random", "casual", 3, seed=report.seed) == report


@pytest.mark.parametrize(("count", "jobs"), [(1, 1), (7, 2), (1000, 3), (12_345, 64)])
def test_batches_cover_every_deal_once(count, jobs):
    assert [deal for batch in Workers(jobs).batches(count) for deal in batch] == list(range(count))


@pytest.mark.parametrize(
    ("bot", "jobs", "message"),
    [
        ("Raising", 2, r"raised ZeroDivisionError.*entrants.py, line \d+"),
        ("Cheating", 1, "illegal move, 'bid 99'"),
    ],
)
@pytest.mark.slow
def test_a_bot_at_fault_is_reported_with_the_record(bot, jobs, message):
    with pytest.raises(BotFault, match=f"deal 1, move .*{bot} in seat .*{message}") as caught:
        compare("don", f"{OURS}:{bot}", "random", 4, seed=1, jobs=jobs)
    match = eldest.load(caught.value.record)
    assert match.names[match.turn] == f"{OURS}:{bot}"


@pytest.mark.slow
def test_a_worker_that_dies_ends_the_run_with_a_message():
    with pytest.raises(WorkerLost, match="A worker process died"):
        compare("don", f"{OURS}:Dying", "random", 4, seed=1, jobs=2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"deals": 0}, "number of deals"),
        ({"jobs": 0}, "number of jobs"),
        ({"seed": "x"}, "A seed must be"),
        ({"first": "causal"}, "Did you mean 'casual'"),
        ({"first": eldest.bot("random")}, "a factory that takes seed="),
    ],
)
def test_a_bad_setting_is_refused(change, message):
    with pytest.raises(eldest.BadOption, match=message):
        compare(**{"game": "don", "first": "random", "second": "random", "deals": 2} | change)


def test_a_scheduler_without_dask_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(eldest.BadOption, match=r"\.\[dask\]"):
        compare("don", "random", "random", 2, scheduler="127.0.0.1:8786")
