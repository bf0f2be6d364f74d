import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from eldest.server import rates
from eldest.server.header_limits import HEAD_BYTES
from eldest.server.static import WEB
from eldest.service.refusals import TooMany
from tests.server.running import Player, Server, until

TABLE = {"game": "don", "name": "Ann", "seats": ["human"] * 4}


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "elsewhere.example", "Origin": "http://elsewhere.example"},
        {"Host": "127.0.0.1.elsewhere.example"},
    ],
)
def test_another_sites_page_cannot_drive_the_server(server, headers):
    answer = server.http.post("/api/tables", json=TABLE, headers=headers)
    assert answer.status_code == 403
    assert "--public-url" in answer.json()["detail"]


def test_another_sites_page_cannot_follow_a_table(server):
    (ann,) = server.table()
    with pytest.raises(InvalidStatus, match="403"), ann.follow(origin="https://elsewhere.example"):
        pass
    with ann.follow(origin=server.url) as pushes:
        assert pushes.state()["seat"] == 0


@pytest.mark.parametrize("host", ["localhost:8521", "192.168.1.20:8521", "[::1]:8521", "LOCALHOST"])
def test_the_servers_own_page_is_let_in_by_any_of_its_addresses(server, host):
    answer = server.http.post("/api/tables", json=TABLE, headers={"Host": host, "Origin": f"http://{host}"})
    assert answer.status_code == 201


def test_every_answer_carries_a_strict_policy_and_the_api_is_never_cached(server):
    for path in ["/", "/missing", "/api/games", "/api/tables/none"]:
        headers = server.http.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'self';")
        assert "unsafe" not in headers["content-security-policy"]
        assert (headers["cache-control"] == "no-store") == path.startswith("/api/")


def test_the_pages_scripts_are_served_as_scripts_and_nothing_beside_the_page_is(server):
    script = next(WEB.rglob("*.js")).relative_to(WEB).as_posix()
    assert server.http.get(f"/{script}").headers["content-type"].startswith("text/javascript")
    for path in ["/%2e%2e/server/app.py", "/a%00b", "/" + "a" * 5000, "/api/nothing"]:
        assert server.http.get(path).status_code == 404


def test_a_folder_leads_to_its_page_whatever_the_servers_address(server):
    assert server.http.get("/rules?game=don").headers["location"] == "./rules/?game=don"
    assert server.http.get("/rules/").headers["content-type"].startswith("text/html")


def test_a_request_over_the_size_limit_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    chunks = (b" " * 65536 for _ in range(9))
    assert server.http.post("/api/tables", content=chunks).json()["code"] == "too_large"


def test_headers_without_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: ".ljust(HEAD_BYTES, b"x"))
        assert connection.recv(100).startswith(b"HTTP/1.1 431")


@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[" * 100_000, b"[]", b"1" * 10_000], ids=len)
def test_a_body_that_is_no_json_object_is_refused(server, body):
    answer = server.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert (answer.status_code in (400, 422), answer.json()["code"]) == (True, "invalid")


def test_a_socket_is_told_why_it_is_closed(server):
    (ann,) = server.table()
    for player, code in [(Player(server, "none"), "4404"), (Player(server, ann.id, token=5), "4422")]:
        with player.follow() as pushes:
            assert pushes.next("error")["detail"]
            with pytest.raises(ConnectionClosed, match=code):
                pushes.state()
    with ann.follow() as pushes:
        pushes.socket.send("ping")
        assert pushes.next("pong") == {"type": "pong"}


def test_tokens_reach_neither_the_database_nor_the_log(server):
    players = server.table("don", ["human"] * 4)
    with players[0].follow() as pushes:
        pushes.state()
    kept = b"".join(file.read_bytes() for file in server.file.parent.iterdir())
    assert players[0].id.encode() in kept
    assert not [player for player in players if player.token.encode() in kept]


def test_a_server_that_only_this_computer_can_reach_says_what_to_do(server):
    about = server.http.get("/api/server").json()
    assert (about["address"], about["reach"]) == (server.url, "computer")
    assert "--host 0.0.0.0" in about["advice"]
    image = server.http.post("/api/qr", json={"text": server.table()[0].link}).json()["image"]
    assert image.startswith("data:image/svg+xml")


@pytest.mark.slow
def test_each_limit_has_a_clear_refusal(tmp_path):
    limits = {"open_tables": 2, "connections": 3, "watchers_per_table": 1, "chat_per_minute": 1}
    limits |= {"changes_per_table": 12, "requests_per_second": 3, "costly_per_minute": 1}
    with Server(tmp_path, limits=limits) as server, ExitStack() as sockets:
        ann, raj, mo, _ = server.table("don", ["human"] * 4, hold=True)
        server.table()
        full = server.http.post("/api/tables", json=TABLE)
        assert (full.status_code, full.json()["detail"]) == (
            503,
            "The server is full: it takes 2 open tables.",
        )

        ann.do("POST", "/chat", text="one")
        hasty = ann.request("POST", "/chat", text="two")
        assert hasty.status_code == 429
        assert 0 < int(hasty.headers["retry-after"]) <= 60

        sockets.enter_context(ann.watcher.follow()).state()
        with ann.watcher.follow() as pushes:
            assert "1 watchers" in pushes.next("error")["detail"]
        sockets.enter_context(ann.follow()).state()
        sockets.enter_context(raj.follow()).state()
        with mo.follow() as pushes:
            assert "3 connections" in pushes.next("error")["detail"]

        swaps = [ann.request("POST", "/swap", seats=[2, 3]) for _ in range(8)]
        assert "12 changes" in swaps[-1].json()["detail"]

        codes = [server.http.post("/api/qr", json={"text": "x"}) for _ in range(20)]
        assert "1 a minute" in codes[-1].json()["detail"]

        flood = b"GET /api/bots HTTP/1.1\r\nHost: localhost\r\n\r\n" * 400
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.sendall(flood)
            assert until(lambda: json.dumps("too_many").encode() in connection.recv(1 << 20))


def test_a_rate_allows_a_burst_and_then_a_steady_flow_to_each_client(monkeypatch):
    now = 100.0
    monkeypatch.setattr(rates.time, "monotonic", lambda: now)
    rate = rates.Rate(3, 60, "Slow down.")
    for client in ["ann"] * 3 + ["raj"] * 3 + [rates.THIS_COMPUTER] * 30:
        rate.spend(client)
    with pytest.raises(TooMany) as refusal:
        rate.spend("ann")
    assert refusal.value.retry_after == 20
    now += 20
    rate.spend("ann")
    with pytest.raises(TooMany):
        rate.spend("ann")


def test_one_household_of_ipv6_addresses_is_one_client():
    def client(host):
        return rates.client_of({"client": (host, 1)})

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:0:1::1")
    assert client("::ffff:192.0.2.1") == client("192.0.2.1") != client("::ffff:192.0.2.2")
