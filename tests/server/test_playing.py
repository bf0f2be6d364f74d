import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import eldest
from tests.server.running import Player, play

FOUR = ["human"] * 4


def refusal(answer):
    return answer.status_code, answer.json()["code"]


def plain(data):
    return json.loads(json.dumps(data))


def test_each_seat_is_told_its_own_view_and_a_spectator_only_what_is_public(server):
    players = server.table("don", FOUR)
    match = eldest.new("don", players=4, seed=7)
    for _ in range(6):
        for reader in [*players, players[0].watcher]:
            state, view = reader.state(), match.view(reader.seat)
            assert state["view"] == plain(view.to_dict())
            assert state["legal_moves"] == [str(move) for move in view.legal_moves()]
            assert state["refusals"] == view.refusals()
            assert (state["turn"], state["scores"]) == (match.turn, list(match.scores))
        players[match.turn].move()
        match.play(match.legal_moves()[0])


@pytest.mark.parametrize("watching", [False, True])
@pytest.mark.parametrize("game", ["cinch", "butifarra", "ottocento", "auction-manille-3", "panguingue"])
def test_tables_that_differ_only_in_hidden_cards_tell_a_reader_exactly_the_same(server, game, watching):
    match = eldest.new(game, seed=7)
    chooser = random.Random(1)
    for _ in range(12):
        match.play(chooser.choice(match.legal_moves()))

    def all_that_is_told(match, seat):
        players = server.table(None, ["human"] * match.players, record=match.record())
        reader = players[0].watcher if seat is None else players[seat]
        told = [reader.request("GET", path).text for path in ["", "/record", "/deals"]]
        told.append(reader.request("GET", f"/deals/{match.deal_number}").text)
        told.append(reader.request("POST", "/moves", version=match.players, move="nonsense").text)
        with reader.follow() as pushes:
            told.append(json.dumps(pushes.state()))
        return [text.replace(reader.id, "") for text in told]

    seat = None if watching else match.turn
    alike = match.view(seat).sample(seed=1)
    assert alike.record() != match.record()
    assert all_that_is_told(alike, seat) == all_that_is_told(match, seat)


@pytest.mark.parametrize("game", eldest.catalog(), ids=lambda game: game.name)
def test_every_game_can_be_played_among_bots_with_its_most_players(server, game):
    (ann,) = server.table(game.name, ["human"] + ["casual"] * (max(game.players) - 1))
    assert ann.move()["view"]["game"] == game.name
    ann.await_turn()
    assert "failed to move" not in server.log


def test_a_move_needs_the_right_seat_the_current_version_and_the_rules(server):
    players = server.table("don", FOUR)
    mover = players[players[0].state()["turn"]]
    other = players[(mover.seat + 1) % 4]
    before = mover.state()
    good = {"version": before["version"], "move": before["legal_moves"][0]}
    stranger = Player(server, mover.id, token=server.table()[0].token)

    assert refusal(mover.watcher.request("POST", "/moves", **good)) == (401, "token")
    assert refusal(stranger.request("POST", "/moves", **good)) == (401, "token")
    assert refusal(stranger.request("GET")) == (401, "token")
    assert refusal(other.request("POST", "/moves", **good)) == (403, "forbidden")
    assert refusal(mover.request("POST", "/moves", **good | {"version": 0})) == (409, "stale")
    unheld = next(card for card in ("AS", "2H", "7C", "JD") if card not in before["view"]["hand"])
    illegal = mover.request("POST", "/moves", **good | {"move": unheld})
    assert refusal(illegal) == (422, "illegal")
    with pytest.raises(eldest.IllegalMove) as reason:
        eldest.new("don", seed=7).play(unheld)
    assert illegal.json()["detail"] == str(reason.value)
    assert mover.state() == before


def test_a_retried_move_is_played_once(server):
    players = server.table("don", FOUR)
    mover = players[players[0].state()["turn"]]
    state = mover.state()
    move = {"version": state["version"], "move": state["legal_moves"][0].lower()}
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda _: mover.request("POST", "/moves", **move), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert mover.state()["version"] == state["version"] + 1


def test_every_move_is_pushed_in_order(server):
    (ann,) = server.table("don", ["human", "strong", "casual", "random"])
    first = ann.await_turn()["version"]
    with ann.follow() as pushes:
        pushes.state()
        for _ in range(3):
            last = ann.move()["version"]
        pushes.state(lambda state: state["version"] == last)
    assert [push["state"]["version"] for push in pushes.received] == list(range(first, last + 1))


def test_a_request_can_wait_for_the_next_change(server):
    players = server.table("don", FOUR)
    state = players[0].state()
    with ThreadPoolExecutor(1) as thread:
        waiting = thread.submit(players[0].do, "GET", f"?after={state['version']}")
        players[state["turn"]].move()
        assert waiting.result()["version"] == state["version"] + 1


def test_a_match_ends_with_a_record_its_deals_and_a_rematch(server):
    ann, raj = server.table("don", ["human", "casual", "human", "random"], options={"target": 61})
    assert refusal(ann.request("POST", "/rematch")) == (409, "conflict")
    assert refusal(ann.request("GET", "/deals/1")) == (404, "missing")
    end = play([ann, raj], lambda state: state["over"])

    match = eldest.load(ann.watcher.request("GET", "/record").text)
    assert (list(match.scores), list(match.winners)) == (end["scores"], end["winners"])
    assert list(match.names) == ["Ann", "Bert (bot)", "Guest 1", "Dino (bot)"]
    assert ann.do("GET", "/deals")["results"] == plain([result.to_dict() for result in match.results])
    assert raj.do("GET", "/deals/1")["view"] == plain(match.view(2, deal=1).to_dict())
    assert refusal(ann.request("POST", "/moves", version=end["version"], move="AS")) == (409, "conflict")

    assert refusal(ann.watcher.request("POST", "/rematch")) == (401, "token")
    again = raj.do("POST", "/rematch")
    assert ann.do("POST", "/rematch") == {"id": again["id"], "seat": 0}
    assert ann.state()["rematch"] == again["id"]
    state = Player(server, again["id"], token=raj.token).state()
    assert (state["seat"], state["host"], state["status"]) == (2, 0, "playing")
    assert (state["seats"], state["options"]) == (end["seats"], end["options"])


def test_a_table_can_start_from_a_score(server):
    players = server.table("don", FOUR, scores=[50, 7, 50, 7])
    assert players[0].state()["scores"] == [50, 7, 50, 7]


def test_a_table_can_go_on_from_a_record(server):
    match = eldest.new("don", seed=3, target=91)
    for _ in range(5):
        match.play(match.legal_moves()[-1])
    players = server.table(None, FOUR, record=match.record())
    state = players[1].state()
    assert state["view"] == plain(match.view(1).to_dict())
    assert state["from_record"]


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"game": "dom"}, "don"),
        ({"game": None}, "Give a game"),
        ({"players": 3}, "4"),
        ({"players": 4, "seats": ["human"]}, "seats lists 1"),
        ({"seats": ["casual"] * 4}, "human"),
        ({"seats": ["human", "os:getpid", "casual", "casual"]}, "strong, casual, random"),
        ({"seats": ["human", "strong:seconds=99", "casual", "casual"]}, "no bot called"),
        ({"options": {"seed": 1}}, "not an option"),
        ({"options": {"target": 10**30}}, "100,000"),
        ({"options": {"targte": 61}}, "target"),
        ({"scores": [-(10**30)] * 4}, "100,000"),
        ({"seed": 1}, "seed"),
        ({"name": " \u200b"}, "blank"),
        ({"name": "x" * 31}, "30 characters"),
        ({"name": "a\0b"}, "control characters"),
        ({"name": "\ud800"}, ""),
        ({"game": "\ud800"}, ""),
        ({"timer": 0}, "timer"),
        ({"record": "game = "}, ""),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(server, wish, words):
    body = json.dumps({"game": "don", "name": "Ann", "seats": FOUR} | wish)
    answer = server.http.post("/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refusal(answer) == (422, "invalid")
    assert words in answer.json()["detail"]


def test_chat_is_pushed_and_kept_as_text_and_leaves_the_version_alone(server):
    ann, raj = server.table("don", ["human", "human", "casual", "casual"], hold=True)
    version = ann.state()["version"]
    text = "<b>x</b> '; DROP TABLE entries; ♥"
    with raj.follow() as pushes:
        pushes.state()
        said = ann.do("POST", "/chat", text=text)
        assert pushes.next("chat")["messages"] == [said]
    assert (said["name"], said["text"]) == ("Ann", text)
    with ann.watcher.follow() as latecomer:
        assert latecomer.next("chat")["messages"] == [said] == ann.do("GET", "/chat")["messages"]
    assert ann.state()["version"] == version
    assert refusal(ann.watcher.request("POST", "/chat", text="hello")) == (401, "token")
    assert refusal(ann.request("POST", "/chat", text="x" * 301)) == (422, "invalid")


def test_a_client_gets_a_line_about_each_table_that_it_remembers(server):
    (ann,) = server.table()
    remembered = [{"id": ann.id, "token": ann.token}, {"id": "gone"}, {"id": ann.id, "token": "cancelled"}]
    lines = server.http.post("/api/summaries", json={"tables": remembered}).json()["tables"]
    assert [(line["id"], line["seat"], line["names"][0]) for line in lines] == [
        (ann.id, 0, "Ann"),
        (ann.id, None, "Ann"),
    ]


def test_openapi_describes_the_state_that_is_sent(server):
    described = server.http.get("/openapi.json").json()["components"]["schemas"]["State"]
    assert set(server.table()[0].state()) == set(described["required"])
