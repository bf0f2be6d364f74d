"""Events through their routes."""

import json
import re

import pytest

from eldest.service.api import all_routes
from eldest.service.refusals import Refusal
from tests.events.organiser import Direct, Organiser, ok

FIVE = {"do": "add", "form": "peg", "facts": {"side": 1, "counter": "trump_five"}}


def test_an_event_answers_as_the_manual_says():
    event = Organiser(entrants=5, rounds=2, cap=101)
    event.pair()
    assert event.request("POST", "/rounds")[0] == 409
    event.do("PUT", "/rounds/1/tables/1", scores=[130, 60])
    state = event.do("PUT", "/rounds/1/tables/2", scores=[70, 70])
    [round] = state["rounds"]
    assert [(table["entrants"], table["scores"]) for table in round["tables"]] == [
        ([0, 1], [130, 60]),
        ([2, 3], [70, 70]),
    ]
    assert round["bye"] == 4
    lines = [[line[key] for key in ("entrant", "won", "difference", "points")] for line in state["standings"]]
    assert lines == [[0, 1, 41, 101], [4, 1, 0, 0], [2, 0.5, 0, 70], [3, 0.5, 0, 70], [1, 0, -41, 60]]
    event.pair()
    event.finish_round()
    assert event.public()["over"]
    assert event.request("POST", "/rounds")[0] == 409
    for missing in ("/rounds/3/tables/1", "/rounds/0/tables/1", "/rounds/1/tables/0", "/rounds/1/tables/3"):
        assert event.request("PUT", missing, scores=[1, 2])[0] == 404


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        ({"game": "scarto"}, "two sides"),
        ({"game": "panguingue"}, "two sides"),
        ({"rounds": 4}, "at most 3"),
        ({"legs": 3}, "Legs"),
        ({"options": {"target": 10**6}}, "at most"),
    ],
)
def test_an_event_that_could_not_be_played_is_refused_at_the_start(wish, reason):
    body = {"game": "butifarra", "title": "Friday", "format": "swiss", "entrants": list("ABCD"), **wish}
    status, refusal = Direct()("POST", "/api/events", body=body)
    assert (status, reason in refusal["detail"]) == (422, True)


def test_a_tables_token_changes_only_its_own_result_until_the_next_round():
    event = Organiser()
    first, _ = event.pair()
    strangers = [None, "wrong", Organiser(event.ask).token, Organiser(event.ask).pair()[0]]
    assert [event.request("PUT", "/rounds/1/tables/1", token, scores=[1, 2])[0] for token in strangers] == [
        401
    ] * 4
    assert event.request("PUT", "/rounds/1/tables/2", first, scores=[1, 2])[0] == 403
    assert event.scores() == [None, None]
    for scores in ([1, 2], [101, 2]):
        answer = event.do("PUT", "/rounds/1/tables/1", token=first, scores=scores)
        assert answer["rounds"][0]["tables"][0]["scores"] == scores
    assert '"token"' not in json.dumps([answer, event.public()])
    event.finish_round()
    event.pair()
    assert [event.request("PUT", f"/rounds/{r}/tables/1", first, scores=[0, 0])[0] for r in (1, 2)] == [
        403,
        403,
    ]
    assert event.do("PUT", "/rounds/1/tables/1", scores=[3, 4])


def test_every_other_change_is_the_organisers_alone():
    event = Organiser(entrants=5)
    token = event.pair()[0]
    bodies = {"swap": {"entrants": [0, 2]}, "tables": {"entrants": [0, 4]}, "regroup": {"entrants": [0, 1]}}
    bodies |= {"date": {"date": "2027-01-01"}, "clock": {"running": True}, "entrants": {"names": ["X"]}}
    bodies |= {"name": {"name": "X"}, "withdrawn": {"withdrawn": True}, "settings": {"title": "X"}}
    bodies |= {"forfeit": {"sides": [0]}, "seats": {"seat": 0}, "{table}": {"scores": [1, 2]}}
    routes = [r for r in all_routes(()) if r.path.startswith("/api/events/") and r.method != "GET"]
    assert len(routes) > 15
    for route in routes:
        path = re.sub(r"\{\w+\}", "1", route.path.removeprefix("/api/events/{id}").replace("{table}", "2"))
        body = bodies.get(route.path.rpartition("/")[2], {})
        assert [event.request(route.method, path, who, **body)[0] for who in (None, token)] == [401, 403], (
            path
        )
    assert event.public()["revision"] == 1


def test_a_swap_cancels_both_tables_links():
    event = Organiser(entrants=6)
    tokens = event.pair()
    event.do("POST", "/rounds/1/swap", entrants=[1, 2])
    assert [event.request("GET", token=token)[0] for token in tokens] == [401, 401, 200]


def test_a_change_that_is_sent_twice_is_made_once():
    event = Organiser()
    for number, (method, path, body) in enumerate(
        [
            ("POST", "/rounds", {}),
            ("POST", "/rounds/1/swap", {"entrants": [1, 2]}),
            ("POST", "/entrants", {"names": ["Late"]}),
            ("PUT", "/rounds/1/tables/1", {"scores": [1, 2]}),
            ("DELETE", "/rounds/1", {}),
        ],
        1,
    ):
        answers = [event.do(method, path, key=f"{number:032}", **body) for _ in range(2)]
        assert [answer["revision"] for answer in answers] == [number, number]
    assert [change["text"] for change in event.do("GET", "/changes", token=None)["changes"]] == [
        "Round 1 was undone.",
        "Round 1, table 1: Ann0 & Bo0 1, Ann2 & Bo2 2.",
        "Entered: Late.",
        "Ann1 & Bo1 and Ann2 & Bo2 changed places in round 1.",
        "Round 1 was paired.",
    ]


def sheet_of(event, token):
    sheet = event.do("POST", "/rounds/1/tables/1/sheet", token=token)
    path = f"/api/sheets/{sheet['id']}"
    return path, lambda **edit: ok(event.ask("POST", f"{path}/edits", sheet["token"], edit))


def test_a_tables_sheet_has_its_names_and_rules_and_reports_and_corrects_its_result():
    event = Organiser(game="don", options={"target": 10})
    token = event.pair()[0]
    path, edit = sheet_of(event, token)
    assert sheet_of(event, event.token)[0] == path
    heading = ok(event.ask("GET", path))["heading"]
    assert (heading["names"], heading["options"]["target"]) == (["Ann0", "Ann1", "Bo0", "Bo1"], 10)
    edit(id="a", **FIVE)
    assert event.scores() == [[0, 10], None]
    edit(id="b", do="remove", entry="a")
    assert event.scores() == [None, None]
    edit(id="c", do="heading", heading=heading | {"names": ["Ann1", "Ann0", "Bo1", "Bo0"]})
    edit(id="d", **FIVE)
    assert event.scores() == [[10, 0], None]
    event.finish_round()
    event.pair()
    edit(id="e", do="remove", entry="d")
    assert event.scores()[0] == [10, 0]


def test_a_result_that_a_stopped_server_had_not_passed_on_is_found_by_the_next():
    event = Organiser(game="don", options={"target": 10})
    _, edit = sheet_of(event, event.pair()[0])
    event.ask.service.kinds["sheet"].observers.clear()
    edit(id="a", **FIVE)
    event.ask = Direct(event.ask.store)
    assert event.scores() == [[0, 10], None]
    event.do("DELETE", "/rounds/1/tables/1")
    event.ask = Direct(event.ask.store)
    assert event.scores() == [None, None]


def test_an_online_table_reports_its_result_and_seats_no_stranger():
    event = Organiser(game="don", options={"target": 10})
    token = event.pair()[1]
    made = event.do("POST", "/rounds/1/tables/2/seats", token=token, seat=0)
    path = f"/api/tables/{made['id']}"
    assert event.ask("POST", f"{path}/seats", body={"name": "Eve"})[0] == 403
    assert event.ask("PUT", f"{path}/seats/1", made["token"], {"bot": "strong"})[0] == 403
    ok(event.ask("DELETE", f"{path}/seats/0", made["token"]))
    state = event.play(*event.sit(2, token))
    assert [seat["name"] for seat in state["seats"]] == ["Ann2", "Ann3", "Bo2", "Bo3"]
    assert event.scores() == [None, state["scores"][:2]]


def test_deleting_an_event_leaves_nothing_of_it():
    event = Organiser()
    tokens = event.pair()
    paths = [event.path, sheet_of(event, tokens[0])[0], event.sit(2, tokens[1])[0]]
    ended = []
    event.ask.service.follow(f"{event.path}/live", None, lambda text: None, ended.append)
    assert event.request("DELETE")[0] == 204
    assert [Direct(event.ask.store)("GET", path)[0] for path in paths] == [404] * 3
    assert [refusal.status for refusal in ended] == [404]


def test_a_room_is_told_of_each_change_once_and_not_of_each_newcomer():
    event, pushes = Organiser(), [[] for _ in range(300)]
    for received in pushes:
        event.ask.service.follow(f"{event.path}/live", None, received.append, received.append)
    event.pair()
    assert {tuple(json.loads(text)["state"]["revision"] for text in received) for received in pushes} == {
        (0, 1)
    }


def cards_in(answer):
    told = re.sub(r'"trump_order": \[.*?\]', "", json.dumps(answer[1]))
    return set(re.findall(r"\b[2-9TJQKA][SHDC]\b", told))


def everything_told(event, path, token):
    """The answer of each route that could tell of a table, and of a socket."""
    id = path.rpartition("/")[2]
    for route in all_routes(()):
        if route.method == "GET" and route.path.startswith("/api/tables/"):
            yield event.ask("GET", re.sub(r"\{\w+\}", "1", route.path.replace("{id}", id)), token)
    yield event.ask("POST", "/api/summaries", body={"tables": [{"id": id, "token": token}]})
    for part, more in (("steps", {}), ("position", {"moves": 0}), ("judgements", {"seat": 0})):
        yield event.ask("POST", f"/api/review/{part}", token, {"table": id, "deal": 1, **more})
    for more in ("", "/changes", "/csv?of=results"):
        yield event.request("GET", more, token)
    pushed = []
    try:
        event.ask.service.unfollow(
            event.ask.service.follow(f"{path}/live", token, pushed.append, pushed.append)
        )
    except Refusal:
        return
    yield 200, [json.loads(text) for text in pushed]


def test_in_duplicate_no_route_gives_away_a_deal_that_a_table_has_yet_to_play():
    event = Organiser(format="duplicate", game="don", options={"target": 1})
    links = event.pair()
    (early, players), (late, others) = (event.sit(number, link) for number, link in enumerate(links, 1))
    history = event.play(early, players)["view"]["history"]
    hands = [ok(event.ask("GET", early, token))["view"]["hand"] for token in players]
    played = {entry["move"] for entry in history if entry["type"] == "move"}
    assert len(played) < 30

    for token in (None, event.token, *links, others[0]):
        for answer in everything_told(event, early, token):
            assert not cards_in(answer), answer
    for hand, token in zip(hands, players, strict=True):
        assert set().union(*map(cards_in, everything_told(event, early, token))) == played | set(hand)
    assert event.request("POST", "/rounds/1/tables/1/seats", seat=0)[0] == 403
    assert event.request("POST", "/rounds/1/tables/2/seats", links[0], seat=0)[0] == 403
    assert event.ask("DELETE", f"{late}/seats/1", others[0])[0] == 403
    assert {line["played"] for line in event.public()["standings"]} == {0}

    event.play(late, others)
    assert hands == [ok(event.ask("GET", late, token))["view"]["hand"] for token in others]
    assert cards_in(event.ask("GET", f"{early}/record")) >= set().union(*hands)
    assert ok(event.ask("POST", "/api/review/steps", body={"table": early.rpartition("/")[2], "deal": 1}))
    assert {(line["won"], line["difference"]) for line in event.public()["standings"]} == {(0.5, 0)}


def test_cards_that_were_opened_by_a_forfeit_cannot_then_be_played():
    event = Organiser(format="duplicate", game="don", options={"target": 1})
    links = event.pair()
    event.play(*event.sit(1, links[0]))
    late, players = event.sit(2, links[1])
    event.do("PUT", "/rounds/1/tables/2/forfeit", sides=[0])
    event.do("DELETE", "/rounds/1/tables/2")
    state = ok(event.ask("GET", late))
    status, refusal = event.ask(
        "POST", f"{late}/moves", players[state["turn"]], {"version": state["version"], "move": "AS"}
    )
    assert (status, "its cards are open" in refusal["detail"]) == (409, True)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options"), ok(Direct()("GET", "/api/event-games"))["games"].items())
def test_every_game_on_offer_has_a_sheet_and_a_duplicate_table_for_its_event(game, options):
    event = Organiser(game=game, options=options)
    assert len(ok(event.ask("GET", sheet_of(event, event.pair()[0])[0]))["sides"]) == 2
    event = Organiser(game=game, options=options, format="duplicate")
    hands = []
    for number, link in enumerate(event.pair(), 1):
        seats = range(event.public()["players"])
        tokens = [
            event.do("POST", f"/rounds/1/tables/{number}/seats", token=link, seat=seat) for seat in seats
        ]
        path, tokens = f"/api/tables/{tokens[0]['id']}", [seat["token"] for seat in tokens]
        event.play(path, tokens, until=lambda state: state["deal_number"] > 1)
        hands.append([ok(event.ask("GET", f"{path}/deals/1", token))["view"] for token in tokens])
    assert hands[0] == hands[1]
    for view in hands[0]:
        others = [
            entry for entry in view["history"] if entry["type"] == "receive" and entry["seat"] != view["seat"]
        ]
        assert (view["dealt"], [entry for entry in others if entry["cards"]]) == (None, [])
