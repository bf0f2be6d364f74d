import base64

import pytest

import eldest
from tests.review.test_judging import BLUNDER
from tests.server.running import Server, play

QUICK = {"options": {"tricks": 2}}


def post(server, path, status=200, **body):
    answer = server.http.post(f"/api{path}", json=body)
    assert answer.status_code == status, answer.text
    return answer.json()


def test_one_person_among_bots_gets_a_legal_hint_with_a_reason(server):
    (ann,) = server.table("oh-hell", ["human", "casual", "casual"], **QUICK)
    state, hint = ann.await_turn(), ann.do("GET", "/hint")
    assert (hint["version"], hint["moves"][0] in state["legal_moves"]) == (state["version"], True)
    assert "trump" in hint["reason"]
    assert ann.watcher.request("GET", "/hint").status_code == 401


@pytest.mark.parametrize(("allowed", "statuses"), [(False, [403, 403]), (True, [200, 403])])
def test_between_people_a_hint_needs_the_tables_leave_and_ones_own_turn(server, allowed, statuses):
    players = server.table("peneech", ["human", "human"], hints=allowed)
    assert sorted(player.request("GET", "/hint").status_code for player in players) == statuses


def test_a_table_gives_up_its_finished_deals_and_nothing_of_the_one_in_progress(server):
    (ann,) = server.table("oh-hell", ["human", "casual", "casual"], **QUICK)
    asks = {"steps": {}, "judgements": {"seat": 1}, "position": {"moves": 0}}
    for path, more in asks.items():
        post(server, f"/review/{path}", 404, table=ann.id, deal=1, **more)
    play([ann], lambda state: state["deal_number"] == 2 and state["turn"] == 0)
    ann.move()
    for path, more in asks.items():
        post(server, f"/review/{path}", table=ann.id, deal=1, **more)
        post(server, f"/review/{path}", 404, table=ann.id, deal=2, **more)
    record = post(server, "/review/position", table=ann.id, deal=1, moves=9)["record"]
    assert record.count("[[deal]]") == 1


def test_a_seats_moves_are_judged_a_few_at_a_time_until_none_is_left(server):
    judged, first = [], 1
    while first:
        answer = post(server, "/review/judgements", record=BLUNDER, deal=1, seat=2, first=first)
        judged, first = judged + answer["judgements"], answer["next"]
    assert [(one["move"], one["mistake"]) for one in judged][1:] == [(6, True), (7, False)]


def test_a_table_goes_on_from_any_point_with_the_same_cards(server):
    record = post(server, "/review/position", record=BLUNDER, deal=1, moves=5)["record"]
    (cora,) = server.table(None, ["casual", "casual", "human"], record=record)
    assert sorted(cora.await_turn()["legal_moves"]) == ["2H", "AH"]


def test_a_file_is_checked_in_whatever_encoding_it_was_saved(server):
    verdict = post(server, "/check", file=base64.b64encode(BLUNDER.encode("utf-16")).decode())
    assert (verdict["ok"], verdict["scores"]) == (True, list(eldest.load(BLUNDER).scores))
    assert eldest.load(verdict["record"]).names == ("Ann", "Bert", "<b>Cora</b>")
    assert "PDF" in post(server, "/check", record="%PDF-1.4")["fault"]["message"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/check", {}, 422, "either"),
        ("/check", {"file": "é!"}, 422, "Base64"),
        ("/check", {"record": "#" * 200_001}, 413, "200 kB"),
        ("/review/steps", {"record": "#" * 200_001, "deal": 1}, 413, "200 kB"),
        ("/review/steps", {"deal": 1}, 422, "either"),
        ("/review/steps", {"record": 'game = "cinhc"', "deal": 1}, 422, "cinch"),
        ("/review/steps", {"record": BLUNDER, "deal": 2}, 422, "no deal 2"),
        ("/review/judgements", {"record": BLUNDER, "deal": 1, "seat": 3}, 422, "from 0 to 2"),
        ("/review/position", {"record": BLUNDER, "deal": 1, "moves": 10}, 422, "only 9 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_with_its_cause(server, path, body, status, cause):
    assert cause in post(server, path, status, **body)["detail"]


@pytest.mark.slow
def test_reviews_are_limited_in_rate(tmp_path):
    with Server(tmp_path, limits={"costly_per_minute": 1}) as server:
        statuses = [server.http.post("/api/review/steps", json={"deal": 1}).status_code for _ in range(15)]
    assert (statuses[0], statuses[-1]) == (422, 429)
