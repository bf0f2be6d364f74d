import pytest

from tests.bots.blunders import position

HAND = "Angel T5 Begato T7 T9 KS QS 6B 7B 8B 6D 7D 8D 9D QC"


@pytest.fixture
def players(server):
    view = position("ottocento", [HAND, "", "", ""], "discard 9S, discard 9B", stock="9S 9B")
    return server.table(None, ["human"] * 4, record=view.sample(0).record())


def test_a_declaration_is_scored_without_being_made(players):
    before = players[0].state()["version"]
    best = players[0].do("POST", "/declaration", cards=None)
    assert [line.pop("name_message")["id"] for line in best["lines"]] == ["tarot-sequence-suit"]
    assert best["lines"] == [{"name": "Sequence in swords", "points": 10, "cards": ["KS", "QS", "Begato"]}]
    assert players[0].state()["version"] == before
    for move in best["moves"]:
        players[0].move(move)
    assert players[0].state()["view"]["scores"][0] == 10


def test_nobody_else_can_ask_what_the_hand_would_declare(players):
    for other in (players[2], players[0].watcher):
        answer = other.request("POST", "/declaration", cards=None)
        assert answer.status_code == 422
        assert "only in the first trick" in answer.json()["detail"]


@pytest.mark.parametrize("cards", [["KB"], ["nonsense"], ["KS"] * 16])
def test_cards_that_are_not_in_the_hand_are_refused(players, cards):
    assert players[0].request("POST", "/declaration", cards=cards).status_code == 422


def test_open_combinations_go_by_the_callers_own_cards(players):
    lost = [one.do("GET", "/combinations")["sides"][1]["lost"] for one in (*players, players[0].watcher)]
    assert lost == [["Grande"], [], [], [], []]


def test_other_games_have_no_combinations(server):
    (player,) = server.table("scarto", ["human", "casual", "casual"])
    assert player.request("GET", "/combinations").json()["detail"] == "Scarto has no combinations."
