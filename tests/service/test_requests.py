"""Requests that are sent twice, or are not of the right form."""

import json
import subprocess
import sys

import pytest

from eldest.messages import Message
from eldest.service.refusals import Forbidden
from eldest.service.tables.tables import Tables
from tests.server.running import Player

FOUR = ["human"] * 4
TABLE = {"game": "don", "name": "Ann", "seats": FOUR}
SHEET = {"game": "don", "names": list("ABCD")}


def send(local, method, path, body=None, token=None, key="k" * 32):
    headers = {"Idempotency-Key": key} | ({"Authorization": f"Bearer {token}"} if token else {})
    return local.http.request(method, path, json=body, headers=headers)


def twice(local, *request, **how):
    """The first answer, having seen that a repeat after a restart succeeds and stores nothing."""
    first = send(local, *request, **how)
    assert first.is_success, first.text
    stored = repr(local.store.documents)
    local.restart()
    second = send(local, *request, **how)
    assert (second.status_code, second.json()) == (first.status_code, first.json())
    assert repr(local.store.documents) == stored
    return first.json()


@pytest.mark.parametrize(("path", "body"), [("/api/tables", TABLE), ("/api/sheets", SHEET)])
def test_making_something_twice_makes_one_and_stores_neither_key_nor_token(local, path, body):
    made = twice(local, "POST", path, body)
    other = send(local, "POST", path, body, key="j" * 32).json()
    assert other["id"] != made["id"]
    assert other["token"] != made["token"]
    assert made["token"] not in repr(local.store.documents)
    assert "k" * 32 not in repr(local.store.documents)


def test_someone_whose_answer_was_lost_gets_the_seat_that_they_took(local):
    (ann,) = local.table("don", ["human", "human", "random", "random"], join=False)
    seats = f"/api/tables/{ann.id}/seats"
    seated = twice(local, "POST", seats, {"name": "Raj"})
    assert send(local, "POST", seats, {"name": "Rajesh"}).json() == seated
    assert Player(local, ann.id, **seated).state()["seat"] == 1
    ann.do("DELETE", "/seats/1")
    assert send(local, "POST", seats, {"name": "Raj"}).status_code == 401


def test_every_change_to_a_table_is_made_once(local):
    players = local.table("oh-hell", FOUR, hold=True)
    host = players[0]

    def once(player, method, path, **body):
        return twice(local, method, f"/api/tables/{host.id}{path}", body or None, player.token)

    once(host, "POST", "/chat", text="Hello")
    once(host, "POST", "/swap", seats=[2, 3])
    state = once(host, "POST", "/start")
    mover = next(player for player in players if player.state()["legal_moves"])
    state = once(mover, "POST", "/moves", version=state["version"], move=mover.state()["legal_moves"][0])
    once(mover, "POST", "/take-back", version=state["version"])
    once(mover, "POST", "/take-back/answer", agree=False)
    once(host, "POST", "/seats/0/stand-in")
    once(host, "DELETE", "/seats/0/stand-in")
    once(host, "DELETE", "/seats/3")
    once(host, "PUT", "/seats/3", bot="random")
    once(host, "PUT", "/host", seat=1)
    once(host, "DELETE", "/seats/0")


def test_a_late_repeat_does_not_undo_what_has_happened_since(local):
    ann, *_ = local.table("don", FOUR, hold=True)
    freeing = ("DELETE", f"/api/tables/{ann.id}/seats/1", None, ann.token)
    send(local, *freeing)
    ann.invite("Zoe")
    assert send(local, *freeing).json()["seats"][1]["name"] == "Zoe"


def test_a_key_that_could_be_guessed_is_refused(local):
    assert send(local, "POST", "/api/tables", TABLE, key="1").status_code == 422


@pytest.mark.parametrize(
    ("path", "body", "field", "detail"),
    [
        ("/sheets", SHEET | {"legs": "two"}, "legs", "“legs” must be a whole number."),
        ("/sheets", SHEET | {"legs": True}, "legs", "“legs” must be a whole number."),
        ("/sheets", SHEET | {"names": ["A", " "]}, "names.1", "A name cannot be blank."),
        ("/sheets", {"game": "don"}, "names", "“names” is missing."),
        ("/tables", TABLE | {"timer": 0}, "timer", "“timer” must be at least 1."),
        ("/tables", TABLE | {"seats": FOUR * 5}, "seats", "“seats” may have at most 16 items."),
        ("/tables", TABLE | {"players": 10**200}, "players", "“players” is far too large a number."),
        ("/sheets/x/edits", {"id": "a", "do": ["add"]}, "do", "“do” must be add, change"),
        ("/options", {"gmae": "don"}, "gmae", "“gmae” is not known here. The fields are game, players and"),
        ("/check", {"record": "\ud800"}, "record", "“record” holds a broken character."),
    ],
)
def test_a_request_of_the_wrong_form_is_told_what_is_wrong_in_a_plain_sentence(
    local, path, body, field, detail
):
    answer = local.http.post(f"/api{path}", content=json.dumps(body))
    refusal = answer.json()
    assert (answer.status_code, refusal["field"], refusal["detail"][: len(detail)]) == (422, field, detail)
    assert str(Message.from_dict(refusal["detail_message"])) == refusal["detail"]


def spoilt(value, odd):
    """The value with each of its parts in turn replaced."""
    yield odd
    if isinstance(value, dict):
        yield {**value, str(odd): 1}
        for key, part in value.items():
            yield from ({**value, key: each} for each in spoilt(part, odd))
    elif isinstance(value, list):
        yield from ([each, *value[1:]] for each in spoilt(value[0], odd))


@pytest.mark.parametrize("odd", ["\ud800", "\0", 10**90, -(10**90), float("nan"), None], ids=ascii)
def test_no_odd_text_or_number_anywhere_in_a_request_is_a_fault_of_the_service(local, odd):
    ann, *_ = local.table("don", FOUR)
    record = {"record": local.service.documents(Tables).read(ann.id).document.match.record(), "deal": 1}
    for path, body in {
        "/tables": TABLE
        | {"options": {"target": 61}, "scores": [1] * 4, "players": 4, "seat": 0, "seed": "a"},
        f"/tables/{ann.id}/moves": {"version": 4, "move": "AS"},
        f"/tables/{ann.id}/swap": {"seats": [0, 1]},
        f"/tables/{ann.id}/seats": {"name": "Zoe", "seat": 1},
        "/sheets": SHEET | {"options": {"target": 61}, "dealer": 0, "scores": [1] * 4, "legs": 1},
        "/options": {"game": "don", "players": 4, "options": {"target": 61}},
        "/count": {"game": "don", "cards": "5H", "trump": "H", "players": 4},
        "/summaries": {"tables": [{"id": ann.id, "token": "a"}]},
        "/check": {"record": "a"},
        "/review/judgements": record | {"seat": 0, "first": 1},
        "/review/position": record | {"moves": 0},
    }.items():
        for each in spoilt(body, odd):
            headers = {"Authorization": f"Bearer {ann.token}"}
            answer = local.http.post(f"/api{path}", content=json.dumps(each), headers=headers)
            assert answer.is_success or answer.json()["detail"].encode()


def test_a_guard_covers_every_way_to_a_table(local):
    (ann,) = local.table()

    def refuse(opened, key, route):
        raise Forbidden("Not yet.")

    local.service.documents(Tables).guards.append(refuse)
    encoded = f"%{ord(ann.id[0]):x}{ann.id[1:]}"
    for path in (ann.id, encoded, f"{ann.id}/record", f"{ann.id}/combinations"):
        assert local.http.get(f"/api/tables/{path}").status_code == 403
    assert local.http.post("/api/review/steps", json={"table": ann.id, "deal": 1}).status_code == 403
    assert local.http.post("/api/summaries", json={"tables": [{"id": ann.id}]}).json() == {"tables": []}
    with pytest.raises(Forbidden), local.connected(ann):
        pass


def test_making_a_table_loads_nothing_that_a_browser_lacks_or_would_wait_for():
    program = (
        "import sys; from eldest.service import api, platform, requests, store\n"
        "service = api.Service(platform.Platform(store.MemoryStore()))\n"
        f"made = service.handle(requests.Request('POST', '/api/tables', body={json.dumps(TABLE)!r}))\n"
        "print(made.status, {'asyncio', 'jinja2', 'pydantic', 'sqlalchemy', 'starlette'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "201 set()"
