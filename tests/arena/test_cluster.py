"""The arena on a real Dask cluster, on loopback."""

import socket
from functools import partial

import pytest

import eldest
from eldest.arena import BotFault, compare, executor
from tests.arena.entrants import Raising, Tripwire

pytestmark = pytest.mark.slow


@pytest.fixture
def cluster(monkeypatch, pytestconfig, tmp_path):
    distributed = pytest.importorskip("distributed")
    monkeypatch.syspath_prepend(pytestconfig.rootpath)
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_port=0, local_directory=tmp_path, **settings
    ) as running:
        yield running


def test_a_cluster_that_loses_a_worker_gives_the_same_result_as_one_process(cluster, tmp_path):
    fuse, lit = tmp_path / "fuse", []
    before = set(cluster.scheduler.workers)

    def light_once(so_far):
        if so_far.deals >= 10 and not lit:
            fuse.touch()
            lit.append(so_far.deals)

    run = partial(compare, "don", partial(Tripwire, fuse), "casual", 100, seed=1)
    report = run(scheduler=cluster.scheduler_address, progress=light_once)
    assert lit
    assert not fuse.exists()
    assert len(before - set(cluster.scheduler.workers)) == 1
    assert report == run()
    with pytest.raises(BotFault, match="ZeroDivisionError") as caught:
        compare("don", Raising, "casual", 4, seed=1, scheduler=cluster.scheduler_address)
    assert eldest.load(caught.value.record).game.name == "don"


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(executor, "_CONNECT_SECONDS", 1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(eldest.BadOption, match="Cannot reach a Dask scheduler"):
            compare("don", "random", "random", 2, scheduler=f"127.0.0.1:{deaf.getsockname()[1]}")
