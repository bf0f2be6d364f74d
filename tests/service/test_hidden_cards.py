import re

import pytest

import eldest
from tests.service.local import Local

FOUR = ["human"] * 4


def hands(players):
    return [player.state()["view"]["hand"] for player in players]


def test_the_deal_after_a_record_is_different_at_every_table():
    match = eldest.new("don", seed=3)
    while match.deal_number == 1:
        match.play(match.legal_moves()[0])
    record, local = match.record(finished=True), Local(seed=None)
    one, two = (hands(local.table(None, FOUR, record=record)) for _ in range(2))
    known = eldest.load(record, seed=0)
    assert one != two
    assert [list(map(str, known.view(seat).hand)) for seat in range(4)] not in (one, two)


@pytest.mark.parametrize("through_review", [False, True])
def test_a_stock_that_a_record_leaves_out_is_different_at_every_table(through_review):
    match = eldest.new("cinch", seed=3)
    match.play(match.legal_moves()[-1])
    record, local = re.sub("stock = .*", "", match.record()), Local(seed=None)
    if through_review:
        point = {"record": record, "deal": 1, "moves": 1}
        record = local.http.post("/api/review/position", json=point).json()["record"]

    def dealt():
        players = local.table(None, FOUR, record=record)
        local.play(players, lambda state: state["deal_number"] == 2 or state["over"])
        return players[0].do("GET", "/deals/1")["view"]["dealt"]

    one, two = dealt(), dealt()
    assert one["hands"] == two["hands"]
    assert one["stock"] != two["stock"]


def test_a_position_keeps_the_stock_that_its_record_lists(local):
    match = eldest.new("cinch", seed=3)
    match.play(match.legal_moves()[-1])
    point = {"record": match.record(), "deal": 1, "moves": 1}
    assert local.http.post("/api/review/position", json=point).json()["record"] == match.record()


def test_tables_with_one_seed_get_the_same_deals_and_say_so():
    local = Local(seed=None)
    one, two, other = (local.table("don", FOUR, seed=seed) for seed in ("monday", "monday", "tuesday"))
    assert hands(one) == hands(two) != hands(other)
    assert one[1].state()["shared_deals"]
    assert not local.table("don", FOUR)[1].state()["shared_deals"]


def test_a_bots_seat_passes_to_a_person_only_with_the_next_deal(local):
    ann, raj = local.table("don", ["human", "random", "human", "random"], hints=True)
    ann.do("DELETE", "/seats/1")
    spy = ann.invite("Spy")
    state = spy.state()
    assert (state["seat"], state["seats"][1]["from_deal"], state["seats"][1]["bot"]) == (1, 2, "random")
    assert (state["view"], state["legal_moves"]) == (ann.watcher.state()["view"], [])
    assert raj.state()["notices"][-1]["text"] == "Spy takes the place of Bert from the next deal."

    while ann.state()["turn"] != 1:
        next((player.move for player in (ann, raj) if player.state()["legal_moves"]), local.service.do_due)()
    assert spy.request("GET", "/hint").status_code == 403
    for card in ("AS", "2H", "7C", "JD"):
        assert spy.request("POST", "/moves", version=spy.state()["version"], move=card).status_code == 403

    local.restart()
    with local.connected(spy) as pushed:
        local.play([ann, raj], lambda state: state["deal_number"] == 2)
    states = [message["state"] for message in pushed]
    assert {(state["deal_number"], bool(state["view"]["hand"])) for state in states} == {
        (1, False),
        (2, True),
    }
    assert (states[-1]["seats"][1]["from_deal"], states[-1]["seats"][1]["bot"]) == (None, None)


def test_leaving_and_sitting_again_does_not_uncover_a_bots_hand(local):
    (ann,) = local.table("ottocento", ["human", "random", "random", "random"])
    for _ in range(2):
        ann.do("DELETE", "/seats/1")
        spy = ann.invite("Spy")
        assert spy.state()["view"]["hand"] == []
        assert spy.do("GET", "/combinations") == ann.watcher.do("GET", "/combinations")


def test_everyone_has_a_lasting_notice_of_a_hand_that_changes_owner(local):
    ann, _, mo, _ = local.table("don", FOUR)
    ann.do("DELETE", "/seats/1")
    ann.invite("Spy").do("DELETE", "/seats/1")
    ann.do("PUT", "/seats/1", bot="random")
    local.restart()
    assert [notice["text"] for notice in mo.state()["notices"]] == [
        "The host freed the seat of Guest 1.",
        "Spy took over a hand during deal 1.",
        "Spy left the table.",
        "Bert, a bot, took over a hand during deal 1.",
    ]


def test_a_stored_table_at_which_a_person_took_a_bots_hand_replays_as_it_did(local):
    (ann,) = local.table()
    ann.do("DELETE", "/seats/1")
    raj = ann.invite("Raj")
    del local.store.documents[ann.id].entries[-1]["next_deal"]
    local.restart()
    assert raj.state()["view"]["hand"] == list(map(str, eldest.new("don", seed=7).view(1).hand))
