import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.running import play

FOUR = ["human"] * 4


def presence(state):
    return [seat["presence"] for seat in state["seats"]]


def test_no_card_is_seen_until_every_seat_is_filled(server):
    (ann,) = server.table("don", ["casual", "human", "human", "human"], join=False)
    lobby = ann.state()
    assert (ann.seat, lobby["status"], lobby["turn"], lobby["view"]) == (1, "lobby", None, None)
    assert ann.request("POST", "/moves", version=lobby["version"], move="AS").status_code == 409
    assert ann.watcher.request("POST", "/seats", name="Raj", seat=1).status_code == 409
    assert ann.watcher.request("POST", "/seats", name="Raj", seat=-1).status_code == 404
    assert ann.invite("Raj", seat=3).seat == 3
    assert ann.state()["version"] > lobby["version"]
    assert ann.do("PUT", "/seats/2", bot="random")["status"] == "playing"
    assert ann.watcher.request("POST", "/seats", name="Late").status_code == 409


def test_the_host_can_swap_partners_until_the_cards_are_dealt(server):
    ann, raj, *_ = server.table("don", FOUR, hold=True)
    assert raj.request("POST", "/swap", seats=[0, 1]).status_code == 403
    assert raj.request("POST", "/start").status_code == 403
    with raj.follow() as pushes:
        swapped = ann.do("POST", "/swap", seats=[0, 1])
        assert (swapped["seat"], swapped["host"], swapped["view"]) == (1, 1, None)
        ann.do("POST", "/start")
        state = pushes.state(lambda state: state["status"] == "playing")
    assert state["seat"] == state["view"]["seat"] == 0
    assert presence(state)[:2] == ["here", "unknown"]
    assert ann.request("POST", "/swap", seats=[0, 1]).status_code == 409


def test_handing_on_a_seat_cancels_its_token_and_closes_its_socket(server):
    ann, raj, mo, _ = server.table("oh-hell", FOUR)
    hand = raj.state()["view"]["hand"]
    assert hand
    assert mo.request("DELETE", "/seats/1").status_code == 403
    with raj.follow() as pushes:
        pushes.state()
        ann.do("DELETE", "/seats/1")
        assert pushes.next("error")["code"] == "token"
        with pytest.raises(ConnectionClosed, match="4401"):
            pushes.state()
    assert raj.request("GET").status_code == 401
    assert ann.invite("Zoe").state()["view"]["hand"] == hand


def test_when_the_host_leaves_another_person_is_host(server):
    ann, raj, *_ = server.table("don", FOUR)
    assert ann.do("DELETE", "/seats/0")["seat"] is None
    assert raj.state()["host"] == 1


def test_everyone_sees_who_is_connected_and_the_version_stands(server):
    ann, raj, *_ = server.table("don", FOUR)
    version = ann.state()["version"]
    with ann.follow() as pushes:
        with raj.follow(), ann.watcher.follow():
            pushes.state(lambda state: presence(state)[1] == "here" and state["watchers"] == 1)
            raj.await_state(lambda state: state["revision"] == version + 2)
        state = pushes.state(lambda state: presence(state)[1] == "away" and state["watchers"] == 0)
    assert presence(state) == ["here", "away", "unknown", "unknown"]
    assert state["version"] == version


def test_a_bot_stands_in_only_for_someone_who_has_left_and_until_they_return(server):
    players = server.table("don", FOUR)
    raj = players[players[0].state()["turn"]]
    ann = players[(raj.seat + 1) % 4]
    stand_in = f"/seats/{raj.seat}/stand-in"
    assert ann.request("POST", stand_in).status_code == 409, "Plain requests never count as leaving."
    with raj.follow() as pushes:
        pushes.state()
        assert ann.request("POST", stand_in).status_code == 409
    waiting = ann.await_state(lambda state: presence(state)[raj.seat] == "away")
    assert waiting["turn"] == raj.seat
    assert ann.watcher.request("POST", stand_in).status_code == 401

    ann.do("POST", stand_in)
    assert ann.await_turn()["seats"][raj.seat]["stand_in"]
    assert ann.request("DELETE", stand_in).status_code == 403
    with raj.follow() as pushes:
        pushes.state(lambda state: not state["seats"][raj.seat]["stand_in"])


def test_a_bot_stands_in_when_the_timer_runs_out_and_stops_after_the_deal_if_no_one_is_left(server):
    (ann,) = server.table(timer=1)
    state = ann.await_state(lambda state: state["deal_number"] == 2)
    assert state["seats"][0]["stand_in"]
    back = ann.do("DELETE", "/seats/0/stand-in")
    assert back["version"] == state["version"] + 1
    assert not back["seats"][0]["stand_in"]


def test_the_timer_shows_what_is_left_of_it(server):
    (ann,) = server.table(timer=1000)
    assert 900 < ann.await_turn()["seconds_left"] <= 1000


def test_hints_are_off_between_people_unless_the_table_allows_them(server):
    assert server.table()[0].state()["hints"]
    assert not server.table("don", FOUR)[0].state()["hints"]
    assert server.table("don", FOUR, hints=True)[0].state()["hints"]


def take_back(player):
    return player.request("POST", "/take-back", version=player.state()["version"])


def test_one_person_among_bots_takes_a_move_back_at_once(server):
    (ann,) = server.table()
    before = ann.await_turn()
    assert not before["can_take_back"]
    while len(before["legal_moves"]) == 1:
        ann.move()
        before = ann.await_turn()
    ann.move()
    assert ann.await_turn()["can_take_back"]
    after = take_back(ann).json()
    assert (after["view"], after["taken_back"]) == (before["view"], 1)
    assert after["version"] > before["version"]


def second_to_play(server):
    """A table at which someone has just made a free choice that revealed nothing, and the state before it."""
    players = server.table("oh-hell", FOUR)
    mover = players[players[0].state()["turn"]]
    before = mover.state()
    mover.move()
    return mover, [player for player in players if player is not mover], before


def test_a_take_back_between_people_needs_everyone_to_agree(server):
    mover, others, before = second_to_play(server)
    asked = take_back(mover).json()
    assert asked["take_back"] == {"seat": mover.seat, "moves": 1, "waiting": [other.seat for other in others]}
    assert mover.do("POST", "/take-back/answer", agree=True)["take_back"] == asked["take_back"]
    for other in others:
        assert mover.state()["view"] == asked["view"]
        other.do("POST", "/take-back/answer", agree=True)
    assert mover.state()["view"] == before["view"]
    assert mover.state()["take_back"] is None


def test_one_refusal_ends_a_take_back_and_it_cannot_be_asked_again(server):
    mover, others, _ = second_to_play(server)
    take_back(mover)
    assert others[0].do("POST", "/take-back/answer", agree=False)["take_back"] is None
    assert others[1].request("POST", "/take-back/answer", agree=True).status_code == 409
    assert "already asked" in take_back(mover).json()["detail"]


def test_playing_on_ends_a_take_back(server):
    mover, others, _ = second_to_play(server)
    turn = take_back(mover).json()["turn"]
    assert next(other for other in others if other.seat == turn).move()["take_back"] is None


def test_no_one_takes_a_move_back_into_a_finished_deal(server):
    (ann,) = server.table()
    play([ann], lambda state: state["deal_number"] == 2)
    ann.await_turn()
    assert take_back(ann).status_code == 409
