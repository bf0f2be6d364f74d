"""A server that stops in mid-transaction, and links to the database that take everything and pass nothing on."""

import select
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from sqlalchemy import create_engine, make_url

from tests.server.running import Server, until

pytestmark = pytest.mark.slow

FOUR = ["human"] * 4


class Link:
    """A relay to the test's database. It swallows what is sent on a connection for which `is_frozen` holds."""

    def __init__(self, db):
        url = make_url(db)
        self._database = (url.host, url.port or 5432)
        self._listener = socket.create_server(("127.0.0.1", 0))
        relayed = url.set(
            host="127.0.0.1", port=self._listener.getsockname()[1], query={"sslmode": "disable"}
        )
        self.url = relayed.render_as_string(hide_password=False)
        self.is_frozen = lambda listens: False
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=(self._listener.accept()[0],), daemon=True).start()

    def _relay(self, near):
        listens = frozen = False
        with near, socket.create_connection(self._database) as far, suppress(OSError):
            while data := (source := select.select([near, far], [], [])[0][0]).recv(65536):
                listens = listens or b"LISTEN" in data
                frozen = frozen or self.is_frozen(listens)
                if not frozen:
                    (far if source is near else near).sendall(data)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


@pytest.fixture
def link(postgres):
    link = Link(postgres)
    yield link
    link.close()


def next_move(players):
    """The player to move, and the request that moves."""
    mover = players[players[0].state()["turn"]]
    state = mover.state()
    return mover, {"version": state["version"], "move": state["legal_moves"][0]}


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot stop a process.")
def test_a_server_that_is_stopped_in_a_transaction_holds_up_no_other(tmp_path, postgres):
    engine = create_engine(postgres.replace("postgresql:", "postgresql+psycopg:"))
    patient = make_url(postgres).update_query_dict({"options": "-c lock_timeout=0 -c statement_timeout=0"})
    with (
        Server(tmp_path / "1", db=patient.render_as_string(hide_password=False)) as one,
        Server(tmp_path / "2", db=postgres) as two,
        ThreadPoolExecutor() as threads,
    ):
        mover, move = next_move(two.table("don", FOUR))
        other, other_move = next_move(two.table("don", FOUR))
        with engine.connect() as connection:
            # The first server claims the table, and then has to wait here.
            connection.exec_driver_sql("LOCK entries IN SHARE MODE")
            stopped = threads.submit(mover.on(one).request, "POST", "/moves", **move)
            waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation = 'entries'::regclass"
            until(lambda: connection.exec_driver_sql(waiting).scalar())
            one.process.send_signal(signal.SIGSTOP)
        try:
            retried = threads.submit(until, lambda: mover.request("POST", "/moves", **move).is_success)
            assert other.do("POST", "/moves", **other_move)["version"] == other_move["version"] + 1
            assert two.http.get("/healthz").status_code == 200
            retried.result()
        finally:
            one.process.send_signal(signal.SIGCONT)
        assert stopped.result().status_code in (409, 503)
        assert mover.on(one).state()["version"] == mover.state()["version"] == move["version"] + 1
    engine.dispose()


def test_behind_a_frozen_link_requests_are_refused_and_nothing_is_lost(tmp_path, link):
    with Server(tmp_path, db=link.url, database_seconds=3) as server, ThreadPoolExecutor(8) as threads:
        players = server.table("don", FOUR)
        players[players[0].state()["turn"]].move()
        mover, move = next_move(players)
        before = mover.state()
        link.is_frozen = lambda listens: True
        asked = [threads.submit(mover.request, "POST", "/moves", **move) for _ in range(5)]
        asked += [threads.submit(mover.request, "GET"), threads.submit(server.http.get, "/healthz")]
        assert {(each.result().status_code, each.result().json()["code"]) for each in asked} == {
            (503, "unavailable")
        }

        link.is_frozen = lambda listens: False
        until(lambda: server.http.get("/healthz").is_success and mover.request("GET").is_success)
        assert mover.state()["view"] == before["view"]
        until(lambda: mover.request("POST", "/moves", **move).status_code != 503)
        assert mover.state()["version"] == before["version"] + 1
    assert "The database failed" in server.log
    assert "Traceback" not in server.log


def test_a_server_that_has_gone_deaf_does_not_give_a_connected_players_seat_to_a_bot(
    tmp_path, postgres, link
):
    with (
        Server(tmp_path / "1", db=link.url, sweep_seconds=1) as one,
        Server(tmp_path / "2", db=postgres, sweep_seconds=0.2) as two,
    ):
        ann, raj, *_ = one.table("don", FOUR)
        with ann.follow() as hers, raj.on(two).follow():
            hers.state(lambda state: state["seats"][1]["presence"] == "here")
            link.is_frozen = lambda listens: listens
            assert ann.request("POST", "/seats/1/stand-in").status_code == 503
            until(lambda: "listening again" in one.log)
            assert ann.state()["seats"][1]["presence"] == "here"

            link.is_frozen = lambda listens: False
            until(lambda: ann.request("POST", "/seats/1/stand-in").status_code == 409)
        hers_now = ann.await_state(lambda state: state["seats"][1]["presence"] == "away")
        assert not hers_now["seats"][1]["stand_in"]
        assert ann.do("POST", "/seats/1/stand-in")["seats"][1]["stand_in"]


def test_a_server_that_can_read_but_not_write_is_not_healthy(tmp_path):
    with Server(tmp_path, database_seconds=2) as server:
        engine = create_engine(server.settings["db"])
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            assert server.http.get("/healthz").status_code == 503
        engine.dispose()
        until(lambda: server.http.get("/healthz").is_success)
