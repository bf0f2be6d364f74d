"""Crashes, lost databases, failing bots, and several servers at once."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from sqlalchemy import create_engine, make_url

import eldest
from tests.server.running import Server, until

pytestmark = pytest.mark.slow

FOUR = ["human"] * 4


def stored(state):
    """Without what depends on who is connected, or on the time."""
    return {
        key: value
        for key, value in state.items()
        if key not in ("seconds_left", "take_back_seconds_left", "watchers")
    }


def test_after_a_kill_every_table_resumes_with_its_bots_and_timers_unasked(tmp_path, db, monkeypatch):
    monkeypatch.setenv("ELDEST_TEST_GATE", str(tmp_path / "gate"))
    with Server(tmp_path, db=db, bots={"slow": "tests.server.bots:Waits"}) as server:
        people = server.table("oh-hell", FOUR)
        mover = people[people[0].state()["turn"]]
        mover.do("POST", "/chat", text="Back in a minute")
        asked = mover.do("POST", "/take-back", version=mover.move()["version"])
        (ann,) = server.table("don", ["human", "slow", "slow", "slow"])
        if ann.state()["turn"] == 0:
            ann.move()
        timed = server.table("don", FOUR, timer=1)[0]
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        until(lambda: all(has_ended(worker) for worker in workers))

        engine = create_engine(db.replace("postgresql:", "postgresql+psycopg:"))
        before = revisions(engine)
        (tmp_path / "gate").touch()
        server.start()
        until(lambda: all(revisions(engine)[id] > before[id] for id in (ann.id, timed.id)))
        engine.dispose()
        assert stored(mover.state()) == stored(asked)
        assert mover.do("GET", "/chat")["messages"][0]["text"] == "Back in a minute"
        assert ann.await_turn()["turn"] == 0


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def revisions(engine):
    with engine.connect() as connection:
        return dict(connection.exec_driver_sql("SELECT id, revision FROM documents").all())


def test_two_servers_share_their_tables_and_of_two_racing_moves_exactly_one_wins(tmp_path, db):
    with Server(tmp_path / "1", db=db) as one, Server(tmp_path / "2", db=db) as two:
        players = one.table("don", FOUR)
        with players[0].on(two).watcher.follow() as pushes, ThreadPoolExecutor(2) as threads:
            pushes.state()
            for _ in range(20):
                mover = players[players[0].state()["turn"]]
                state = mover.on(two).state()
                racers = [(mover, state["legal_moves"][0]), (mover.on(two), state["legal_moves"][-1])]
                racing = [
                    threads.submit(racer.request, "POST", "/moves", version=state["version"], move=move)
                    for racer, move in racers
                ]
                won, lost = sorted((race.result() for race in racing), key=lambda answer: answer.status_code)
                assert (won.status_code, lost.status_code) == (200, 409)
                assert stored(mover.state()) == stored(mover.on(two).state()) == stored(won.json())
            last = players[players[0].state()["turn"]].move()
            pushes.state(lambda state: state["version"] == last["version"])


def test_one_server_sees_who_is_on_another_and_takes_over_when_it_dies(tmp_path, postgres, monkeypatch):
    settings = {"db": postgres, "sweep_seconds": 0.3, "bots": {"slow": "tests.server.bots:Waits"}}
    monkeypatch.setenv("ELDEST_TEST_GATE", str(tmp_path / "never"))
    with Server(tmp_path / "1", **settings) as one:
        monkeypatch.setenv("ELDEST_TEST_GATE", str(tmp_path))
        with Server(tmp_path / "2", **settings) as two:
            ann, raj = one.table("don", ["human", "slow", "human", "slow"])
            with ann.follow() as hers, raj.on(two).follow() as his:
                hers.state(lambda state: state["seats"][2]["presence"] == "here")
                his.state(lambda state: state["seats"][0]["presence"] == "here")
                ann.do("POST", "/chat", text="Hello")
                assert his.next("chat")["messages"][0]["text"] == "Hello"
                (alone,) = one.table("don", ["human", "slow", "slow", "slow"])
                if alone.state()["turn"] == 0:
                    alone.move()
                one.kill()
                his.state(lambda state: state["seats"][0]["presence"] == "away")
            assert alone.on(two).await_turn()["turn"] == 0


def test_a_lost_database_gives_an_error_and_play_goes_on_when_it_is_back(tmp_path, postgres):
    url = make_url(postgres).set(drivername="postgresql+psycopg")
    admin = create_engine(url.set(database="postgres"), isolation_level="AUTOCOMMIT")
    with Server(tmp_path, db=postgres) as server, admin.connect() as connection:
        players = server.table("don", FOUR)
        mover = players[players[0].state()["turn"]]
        before = mover.state()
        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS false")
        connection.exec_driver_sql(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{url.database}'"
        )
        lost = mover.request("POST", "/moves", version=before["version"], move=before["legal_moves"][0])
        assert (lost.status_code, lost.json()["code"]) == (503, "unavailable")
        assert server.http.get("/healthz").status_code == 503

        connection.exec_driver_sql(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS true")
        assert mover.state() == before
        assert mover.move()["version"] == before["version"] + 1
    admin.dispose()
    assert "The database failed" in server.log
    assert "Traceback" not in server.log


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    bots = {name.lower(): f"tests.server.bots:{name}" for name in ["LastMove", "Raises", "Cheats", "Dies"]}
    with Server(tmp_path_factory.mktemp("club"), bots=bots) as running:
        yield running


def test_a_bot_that_the_host_offers_is_listed_and_plays(club):
    assert "lastmove" in [bot["name"] for bot in club.http.get("/api/bots").json()]
    match = eldest.new("don", seed=1)
    seats = ["lastmove"] * 4
    seats[match.turn - 1] = "human"
    (ann,) = club.table(None, seats, record=match.record())
    for _ in range(3):
        match.play(match.legal_moves()[-1])
    assert ann.await_turn()["view"]["history"] == match.view(ann.seat).to_dict()["history"]


@pytest.mark.parametrize("bot", ["raises", "cheats", "dies"])
def test_a_bot_that_fails_does_not_stall_the_table(club, bot):
    match = eldest.new("don", seed=1)
    seats = ["human"] * 4
    seats[match.turn] = bot
    ann, *_ = club.table(None, seats, record=match.record())
    ann.await_state(lambda state: state["turn"] != match.turn)
    assert f"The bot '{bot}' failed" in club.log


def test_deals_differ_from_table_to_table(club):
    assert len({tuple(club.table("oh-hell", FOUR)[0].state()["view"]["hand"]) for _ in range(3)}) == 3
