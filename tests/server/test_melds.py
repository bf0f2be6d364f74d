from tests.games.panguingue.tables import record

HAND = "3S 3H 3D 4C 5C 6C 5S 5S 5S 7C"


def seated(server, drawn="QS"):
    text = record(HAND, players=3, stock=f"KH {drawn}", moves=["stay", "stay", "stay", "draw"])
    return server.table(None, ["human", "human", "casual"], record=text)


def test_a_draft_is_judged_meld_by_meld_and_nothing_is_played(server):
    ann, _ = seated(server)
    version = ann.state()["version"]
    good = ann.request("POST", "/melds", melds=[["5s", "5s", "5s"], ["6C", "4C", "5C"]]).json()
    assert (good["move"], good["collects"], good["goes_out"]) == ("meld 4C 5C 6C / 5S 5S 5S", 8, False)
    assert [meld["value"] for meld in good["melds"]] == [4, 0]
    bad = ann.request("POST", "/melds", melds=[["5S", "5S", "5S"], ["3S", "3H"]]).json()
    assert bad["move"] is None
    assert [meld["fault"] for meld in bad["melds"]] == [None, "A meld needs at least three cards."]
    assert "do not have the A♠" in ann.request("POST", "/melds", melds=[["AS", "AS", "AS"]]).json()["fault"]
    assert ann.state()["version"] == version


def test_the_best_table_goes_out_if_it_can(server):
    best = seated(server, "3C")[0].request("GET", "/melds/best").json()
    assert (best["goes_out"], best["collects"]) == (True, 2 * (5 + 2 + 5))


def test_only_the_seat_to_move_at_a_pan_table_may_ask(server):
    ann, raj = seated(server)
    assert (
        raj.request("GET", "/melds/best").status_code
        == raj.request("POST", "/melds", melds=[]).status_code
        == 403
    )
    assert ann.request("POST", "/melds", melds=[["8S"]]).status_code == 422
    assert server.table("don")[0].request("GET", "/melds/best").status_code == 409
