from copy import copy

import pytest

from tests.server.running import Server
from tests.server.scorer import Scorer

FIVE = {"do": "add", "form": "peg", "facts": {"side": 0, "counter": "plain_five"}}


@pytest.mark.slow
def test_an_edit_that_is_sent_again_is_made_once_even_after_a_crash(tmp_path, db):
    with Server(tmp_path, db=db) as server:
        scorer = Scorer(server)
        assert [scorer.edit(id="a", **FIVE).json()["scores"][0] for _ in range(2)] == [5, 5]
        scorer.edit(id="b", **FIVE)
        scorer.edit(id="c", do="remove", entry="b")
        before = scorer.state()
        server.restart()
        assert scorer.edit(id="b", **FIVE).json() == before


@pytest.mark.slow
def test_a_sheet_kept_on_one_server_is_followed_on_another(tmp_path, db):
    with Server(tmp_path / "1", db=db) as one, Server(tmp_path / "2", db=db) as two:
        scorer = Scorer(one, names=["Zoë", "=1+1", "<b>x</b>", "'; --"])
        follower = copy(scorer)
        follower.server = two
        with follower.follow() as pushes:
            pushes.state()
            state = scorer.edit(**FIVE).json()
            assert pushes.state(lambda pushed: pushed["revision"]) == state
        assert follower.edit(**FIVE).json()["scores"] == scorer.state()["scores"] == [10, 0, 10, 0]


def test_only_the_token_changes_a_sheet_and_a_follower_sees_each_change(server):
    scorer = Scorer(server)
    with scorer.follow() as pushes:
        for token in (None, Scorer(server).token):
            assert scorer.edit(token=token, **FIVE).status_code == 401
        assert pushes.state()["scores"] == [0, 0, 0, 0]
        scorer.edit(**FIVE)
        assert pushes.state(lambda state: state["revision"])["scores"] == [5, 0, 5, 0]
    assert "key" not in scorer.state()


def test_a_refusal_names_the_field_and_stores_nothing(server):
    scorer = Scorer(server, "manille")
    answer = scorer.edit(do="add", form="deal", facts={"points": [40, 40]})
    assert (answer.status_code, answer.json()["code"], answer.json()["field"]) == (
        422,
        "impossible",
        "points",
    )
    assert scorer.state()["revision"] == 0


def test_a_new_heading_adds_the_sheet_up_again_but_cannot_change_the_game(server):
    scorer = Scorer(server)
    heading = scorer.edit(**FIVE).json()["heading"]
    state = scorer.edit(
        do="heading", heading=heading | {"names": list("WXYZ"), "options": {"target": 5}}
    ).json()
    assert (state["winners"], state["deals"][0]["entries"][0]["text"]) == ([0, 2], "Plain Five to W & Y")
    assert "keeps its game" in scorer.edit(do="heading", heading=heading | {"game": "phat"}).json()["detail"]


def test_a_bad_heading_is_refused_with_the_reason(server):
    for heading, reason in (
        ({"names": list("ABC")}, "Don is for 4 players"),
        ({"names": list("ABCA")}, "Two players are called A"),
        ({"scores": [1, 2, 3, 2]}, "A and C are partners"),
        ({"game": "cinch", "legs": 3}, "are for Don, Welsh Don, Phat and Irish Don"),
        ({"game": "dno"}, "Did you mean 'don'"),
    ):
        answer = server.http.post("/api/sheets", json={"game": "don", "names": list("ABCD")} | heading)
        assert (answer.status_code, reason in answer.json()["detail"]) == (422, True), answer.text


def test_a_table_is_not_a_sheet(server):
    (ann,) = server.table()
    assert server.http.get(f"/api/sheets/{ann.id}").status_code == 404


def test_the_counter_refuses_bad_cards_unless_they_are_still_being_entered(server):
    assert (
        server.http.post("/api/count", json={"game": "scarto", "cards": "angel, ns 10c"}).json()["total"] == 7
    )
    pile = {"game": "pan", "cards": "3S 3S"}
    assert server.http.post("/api/count", json=pile).status_code == 422
    draft = server.http.post("/api/count", json=pile | {"draft": True}).json()
    assert (draft["total"], "at least three cards" in draft["warnings"][0]) == (None, True)


def test_an_edit_that_is_sent_twice_is_made_once(server):
    scorer = Scorer(server)
    assert [scorer.edit(id=id, **FIVE).json()["scores"][0] for id in "aaba"] == [5, 5, 10, 10]
