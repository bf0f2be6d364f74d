"""What leaves memory, what leaves the database, and what a browser is helped to keep."""

import json

import httpx
import pytest
from sqlalchemy import create_engine
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed

from eldest.server import Settings, create_app
from eldest.service.tables.tables import Tables
from tests.server.running import Server, until
from tests.server.scorer import Scorer

FOUR = ["human"] * 4


def test_an_idle_table_leaves_memory_and_comes_back_unchanged(db):
    app = create_app(Settings(db=db, warm_up=False, idle_seconds=0.05, sweep_seconds=0.02))
    in_memory = app.state.runtime.service.documents(Tables).in_memory
    with TestClient(app, base_url="http://localhost") as client:
        wish = {"game": "don", "name": "Ann", "seats": ["human"] * 4}
        idle, followed = (client.post("/api/tables", json=wish).json()["id"] for _ in range(2))
        with client.websocket_connect(f"ws://localhost/api/tables/{followed}/live") as socket:
            socket.send_text("{}")
            assert json.loads(socket.receive_text())["type"] == "state"
            before = client.get(f"/api/tables/{idle}").json()
            until(lambda: idle not in in_memory)
            assert followed in in_memory
            assert client.get(f"/api/tables/{idle}").json() == before
        until(lambda: not in_memory)


def test_only_the_host_deletes_a_table_and_then_it_is_gone_for_everyone(server):
    ann, raj, *_ = server.table("don", FOUR)
    assert ann.watcher.request("DELETE").status_code == 401
    assert raj.request("DELETE").status_code == 403
    with raj.follow() as pushes:
        pushes.state()
        assert ann.request("DELETE").status_code == 204
        assert pushes.next("error")["code"] == "missing"
        with pytest.raises(ConnectionClosed, match="4404"):
            pushes.state()
    for method, path in [("GET", ""), ("GET", "/record"), ("GET", "/chat"), ("DELETE", "")]:
        assert ann.request(method, path).status_code == 404
    assert server.http.post("/api/summaries", json={"tables": [{"id": ann.id}]}).json() == {"tables": []}


def test_only_the_scorer_deletes_a_sheet(server):
    scorer = Scorer(server)
    for token, status in [(Scorer(server).token, 401), (scorer.token, 204), (scorer.token, 404)]:
        assert (
            server.http.delete(scorer.path, headers={"Authorization": f"Bearer {token}"}).status_code
            == status
        )
    assert server.http.get(scorer.path).status_code == 404


def rows(db, statement):
    engine = create_engine(db.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        found = set(result.scalars()) if result.returns_rows else None
    engine.dispose()
    return found


@pytest.mark.slow
def test_a_table_deleted_on_one_server_is_gone_on_another_with_all_its_entries(tmp_path, db):
    with Server(tmp_path / "1", db=db) as one, Server(tmp_path / "2", db=db) as two:
        ann, raj, *_ = one.table("don", FOUR)
        with raj.on(two).follow() as pushes:
            pushes.state()
            ann.request("DELETE")
            assert raj.on(two).request("GET").status_code == 404
            assert pushes.next("error")["code"] == "missing"
    assert rows(db, "SELECT document FROM entries") == set()


@pytest.mark.parametrize(("days", "status"), [(None, 200), ("30", 404)])
def test_what_is_long_idle_is_forgotten_only_if_the_host_asks(db, monkeypatch, days, status):
    if days:
        monkeypatch.setenv("ELDEST_FORGET_AFTER_DAYS", days)
    settings = Settings(db=db, warm_up=False, sweep_seconds=0.02)
    with TestClient(create_app(settings), base_url="http://localhost") as client:
        wish = {"game": "don", "name": "Ann", "seats": FOUR}
        old, recent = (client.post("/api/tables", json=wish).json()["id"] for _ in range(2))
    for id, idle in [(old, 31), (recent, 29)]:
        rows(
            db, f"UPDATE documents SET at_rest = false, updated = updated - {idle} * 86400 WHERE id = '{id}'"
        )
    with TestClient(create_app(settings), base_url="http://localhost") as client:
        until(lambda: recent in rows(db, "SELECT id FROM documents WHERE at_rest"))
        assert [client.get(f"/api/tables/{id}").status_code for id in (old, recent)] == [status, 200]


@pytest.fixture
def browser(server):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False) as client:
        yield client


def test_a_token_outlasts_the_pages_storage_in_a_cookie_that_proves_nothing_by_itself(server, browser):
    (ann,) = server.table()
    kept = browser.put(f"/api/kept/table/{ann.id}", json={"token": ann.token})
    assert {"HttpOnly", "SameSite=Strict", "Path=/api/kept"} < set(kept.headers["set-cookie"].split("; "))
    assert browser.get("/api/kept").json() == {"kept": [{"kind": "table", "id": ann.id, "token": ann.token}]}
    assert server.http.get("/api/kept").json() == {"kept": []}
    cookie = {"Cookie": kept.headers["set-cookie"].partition(";")[0]}
    assert server.http.get(f"/api/tables/{ann.id}", headers=cookie).json()["seat"] is None
    assert browser.put(f"/api/kept/table/{ann.id}", json={"token": "a; Path=/"}).status_code == 422
    browser.delete(f"/api/kept/table/{ann.id}")
    assert browser.get("/api/kept").json() == {"kept": []}


def test_a_browser_keeps_its_newest_fifty_tokens(browser):
    for number in range(100, 152):
        browser.put(f"/api/kept/sheet/{number}", json={"token": "t"})
    assert [int(each["id"]) for each in browser.get("/api/kept").json()["kept"]] == list(range(102, 152))
