import pytest

import eldest
from tests.server.running import Player

FOUR = ["human"] * 4
DAY = 86_400


def test_the_host_can_hand_the_role_to_a_person_and_no_one_else_can(local):
    ann, raj, mo = local.table("don", ["human", "human", "human", "random"], hold=True)
    assert raj.request("PUT", "/host", seat=2).status_code == 403
    assert ann.request("PUT", "/host", seat=3).status_code == 409
    assert ann.do("PUT", "/host", seat=2)["host"] == 2
    assert raj.state()["notices"][-1]["text"] == "Guest 2 is now the host."
    assert ann.request("POST", "/start").status_code == 403
    assert mo.do("POST", "/start")["status"] == "playing"


@pytest.mark.parametrize(("timer", "wait"), [(None, 120), (DAY, DAY)])
def test_the_role_can_be_taken_from_a_host_who_is_long_away(local, timer, wait):
    ann, raj, *_ = local.table("don", FOUR, hold=True, timer=timer)
    with local.connected(ann):
        local.time += 10 * DAY
        assert raj.state()["host_claim_in"] is None
        assert raj.request("PUT", "/host", seat=1).status_code == 409
    local.time += wait - 1
    assert raj.state()["host_claim_in"] == 1
    assert raj.request("PUT", "/host", seat=1).status_code == 409
    local.time += 1
    assert ann.watcher.request("PUT", "/host", seat=1).status_code == 401
    assert raj.do("PUT", "/host", seat=1)["host"] == 1


def test_a_host_who_plays_by_requests_alone_is_away_only_when_they_stop(local):
    ann, raj, *_ = local.table("don", FOUR, hold=True)
    for _ in range(3):
        local.time += 100
        assert raj.request("PUT", "/host", seat=1).status_code == 409
        ann.state()
    local.time += 120
    assert raj.state()["host_claim_in"] == 0


def test_a_restart_does_not_make_a_host_seem_long_away(local):
    ann, raj, *_ = local.table("don", FOUR, hold=True)
    with local.connected(ann):
        local.time += DAY
    local.restart()
    assert raj.state()["host_claim_in"] == 120


def test_a_host_who_leaves_passes_the_role_to_someone_who_is_there(local):
    ann, _, mo, _ = local.table("don", FOUR)
    with local.connected(mo):
        assert ann.do("DELETE", "/seats/0")["host"] == 2


def test_a_stand_in_that_was_asked_for_outlasts_a_reconnection(local):
    ann, *_ = local.table("don", FOUR)
    ann.do("POST", "/seats/0/stand-in")
    with local.connected(ann) as pushed:
        assert pushed[-1]["state"]["seats"][0]["stand_in_reason"] == "asked"
        assert not ann.do("DELETE", "/seats/0/stand-in")["seats"][0]["stand_in"]


def test_two_guests_with_one_name_are_told_apart(local):
    (ann,) = local.table("don", FOUR, join=False)
    for name in ("ann", "x" * 30, "x" * 30):
        ann.invite(name)
    assert [seat["name"] for seat in ann.state()["seats"]] == ["Ann", "ann 2", "x" * 30, "x" * 28 + " 2"]


def finished(local):
    players = local.table(
        "oh-hell", ["human", "human", "random"], options={"tricks": 1, "rounds": 1}, timer=10
    )
    local.play(players, lambda state: state["over"])
    return players


def test_a_rematch_waits_for_everyone_and_is_in_their_lists(local):
    ann, raj = finished(local)
    again = ann.do("POST", "/rematch")["id"]
    local.catch_up(DAY)
    waiting = Player(local, again, token=raj.token).state()
    assert (waiting["status"], waiting["seat"], waiting["previous"]) == ("lobby", 1, raj.id)
    assert [seat["ready"] for seat in waiting["seats"]] == [True, False, True]
    (line,) = local.http.post("/api/summaries", json={"tables": [{"id": raj.id}]}).json()["tables"]
    assert line["rematch"] == again
    assert raj.do("POST", "/rematch") == {"id": again, "seat": 1}
    assert Player(local, again).state()["status"] == "playing"


def test_opening_a_rematch_or_waiting_at_it_counts_as_asking_for_it(local):
    for by_socket in (True, False):
        ann, raj = finished(local)
        there = Player(local, ann.do("POST", "/rematch")["id"], token=raj.token)
        if by_socket:
            with local.connected(there):
                pass
        else:
            there.do("GET", "?after=0")
        assert there.state()["status"] == "playing"


def test_a_rematch_that_was_deleted_can_be_asked_for_again(local):
    ann, raj = finished(local)
    first = Player(local, ann.do("POST", "/rematch")["id"], token=ann.token)
    first.request("DELETE")
    assert raj.do("POST", "/rematch")["id"] == ann.state()["rematch"] != first.id


def test_going_on_from_a_record_puts_people_back_with_their_scores(local):
    match = eldest.new("don", seed=1, scores=[3, 50, 3, 50], target=61)
    match.names = ["Mo", "ANN", "Zoë", "Raj"]
    (ann,) = local.table(None, FOUR, join=False, record=match.record())
    assert [ann.seat, ann.invite("Raj").seat, ann.invite("Newcomer").seat] == [1, 3, 0]
    lobby = ann.state()
    assert (lobby["status"], lobby["scores"]) == ("lobby", [3, 50, 3, 50])
    assert (lobby["former_names"], lobby["house_rules"]) == (["Mo", "ANN", "Zoë", "Raj"], {"target": 61})
    assert local.table(None, FOUR, join=False, record=match.record(), seat=2)[0].seat == 2


def test_a_record_of_another_game_is_refused_by_name(local):
    wish = {"game": "don", "name": "Ann", "seats": FOUR, "record": eldest.new("butifarra", seed=1).record()}
    assert (
        local.http.post("/api/tables", json=wish).json()["detail"]
        == "That record is of Butifarra for 4 players."
    )


def asking(local, **more):
    players = local.table("oh-hell", FOUR, **more)
    asker = players.pop(players[0].state()["turn"])
    asker.do("POST", "/take-back", version=asker.move()["version"])
    return asker, players


@pytest.mark.parametrize("outcome", ["agreed", "refused", "withdrawn", "lapsed", "overtaken"])
def test_the_asker_is_told_how_a_take_back_ended(local, outcome):
    asker, others = asking(local)
    assert asker.state()["take_back_ended"] is None
    answers = {"agreed": others, "refused": others[:1], "withdrawn": [asker]}
    for player in answers.get(outcome, []):
        player.do("POST", "/take-back/answer", agree=outcome == "agreed")
    if outcome == "overtaken":
        next(other for other in others if other.state()["legal_moves"]).move()
    local.catch_up(30)
    ended = asker.state()["take_back_ended"]
    by = {"refused": others[0].seat, "withdrawn": asker.seat}.get(outcome)
    assert (ended["seat"], ended["outcome"], ended["by"]) == (asker.seat, outcome, by)


def test_with_a_day_for_each_move_there_is_a_day_to_answer_a_take_back(local):
    asker, _ = asking(local, timer=DAY)
    local.catch_up(DAY - 5)
    assert asker.state()["take_back_seconds_left"] == 5
    local.catch_up(5)
    assert asker.state()["take_back"] is None


def test_a_line_in_the_list_tells_a_draw_from_a_win(local):
    seen = set()
    for seed in range(12):
        players = local.table("oh-hell", ["human"] * 3, options={"tricks": 1, "rounds": 1}, seed=str(seed))
        local.play(players, lambda state: state["over"])
        (line,) = local.http.post("/api/summaries", json={"tables": [{"id": players[0].id}]}).json()["tables"]
        assert line["drawn"] == (len(line["winners"]) > 1)
        seen.add(line["drawn"])
    assert seen == {True, False}
