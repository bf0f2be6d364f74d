import base64
import json
import zlib

import pytest

import eldest
from eldest.review import daily, explaining, puzzles, solving
from eldest.review.deals import played_deals
from eldest.review.sharing import LONGEST_CODE, SharedDeal, code_for, read_code
from tests.review.test_judging import BLUNDER, finished_deal
from tests.service.local import Local

DAY = 86_400
GAME = "sancho-pedro"


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    monkeypatch.setattr(daily, "PLAYOUTS", 4)
    monkeypatch.setattr(daily, "DEALS", 2)
    monkeypatch.setattr(explaining, "DEALS", 10)


def post(local, path, **body):
    answer = local.http.post(f"/api/{path}", json=body)
    assert answer.is_success, answer.text
    return answer.json()


class Guest:
    def __init__(self, local, path, **body):
        self.local, self.place = local, post(local, path, name="Ann", **body)
        self.made = []

    def ask(self, method, path="", **body):
        headers = {"authorization": f"Bearer {self.place['token']}"}
        url = f"/api/tables/{self.place['id']}{path}"
        return self.local.http.request(method, url, headers=headers, json=body or None)

    def state(self):
        self.local.catch_up()
        return self.ask("GET").json()

    def play(self, choose=lambda state: state["legal_moves"][0], most=1000):
        while (state := self.state())["status"] == "playing" and len(self.made) < most:
            self.made.append(choose(state))
            assert self.ask("POST", "/moves", version=state["version"], move=self.made[-1]).is_success
        return state

    def record(self):
        return self.ask("GET", "/record").text


@pytest.mark.slow
def test_two_devices_get_the_same_deals_and_replies_whatever_their_speed_and_across_midnight():
    one, other = Local(seed=1), Local(seed=None)
    other.service.platform.think_seconds = 50
    other.time += 3600
    first, second = Guest(one, "daily", game=GAME), Guest(other, "daily", game=GAME)
    first.play()
    before = second.play(most=2)
    other.time += DAY
    other.restart()
    assert second.state()["view"] == before["view"]
    end = second.play()
    assert (end["status"], end["practice"]["day"], end["legal_moves"]) == ("over", "1970-01-12", [])
    assert first.record() == second.record()
    assert first.record().count("[[deal]]") == 2
    assert (
        Guest(other, "daily", game=GAME).state()["view"]["hand"]
        != Guest(one, "daily", game=GAME).state()["view"]["hand"]
    )


def test_a_steady_bot_replies_alike_however_the_hidden_cards_lie():
    match = daily.match_for(GAME, "2026-12-25")
    view = match.view(match.turn)
    replies = {daily.steady_move(view.sample(seed).view(view.seat), "strong") for seed in range(4)}
    assert replies == {daily.steady_move(view, "strong")}


@pytest.mark.slow
def test_whoever_plays_as_the_strong_bot_does_scores_par(local):
    par = {"moves": [], "deals": None}
    while par["deals"] is None:
        par = post(local, "daily/par", game=GAME, moves=par["moves"])
    match, own = daily.match_for(GAME, "1970-01-12"), []
    for move in par["moves"]:
        own += [move] * (match.turn == 0)
        match.play(move)
    guest = Guest(local, "daily", game=GAME)
    guest.play(lambda state: own.pop(0))
    assert guest.ask("GET", "/outcome").json()["deals"] == par["deals"]
    assert [deal["own"] for deal in par["deals"]] == [result.change[0] for result in match.results]


def test_the_days_deals_have_no_hints_no_taking_back_and_no_early_outcome(local):
    guest = Guest(local, "daily", game=GAME)
    state = guest.play(most=1)
    assert (state["hints"], state["can_take_back"]) == (False, False)
    assert (guest.ask("GET", "/hint").status_code, guest.ask("GET", "/outcome").status_code) == (403, 409)


@pytest.mark.parametrize("day", ["1970-01-14", "yesterday", ""])
def test_a_day_that_is_none_or_is_yet_to_come_is_refused(local, day):
    answer = local.http.post("/api/daily", json={"game": GAME, "name": "Ann", "day": day})
    assert (answer.status_code, answer.json()["field"]) == (422, "day")


def blunder_code(name="<b>Cora</b>"):
    (played,) = played_deals(eldest.load(BLUNDER, seed=0))
    return code_for(SharedDeal(played, 2, name, ("casual",) * 3))


def test_a_challenge_from_a_later_deal_is_played_on_a_device_that_never_saw_the_table(local):
    (sender,) = local.table("oh-hell", ["human", "casual", "casual"], options={"tricks": 2})
    local.play([sender], lambda state: state["deal_number"] == 3)
    code = post(local, "challenges", table=sender.id, deal=2, seat=0, name="<b>Bo</b>")["code"]
    elsewhere = Local()
    assert post(elsewhere, "challenges/read", code=code) == {"game": "oh-hell", "name": "<b>Bo</b>"}
    friend = Guest(elsewhere, "challenges/accept", code=code)
    theirs = sender.do("GET", "/deals/2")
    assert sorted(friend.state()["view"]["hand"]) == sorted(theirs["view"]["dealt"]["hands"][0])
    friend.play(lambda state: state["legal_moves"][-1])
    own, other = friend.ask("GET", "/outcome").json()["plays"]
    assert [turn["move"] for turn in own["moves"] if turn["seat"] == 0] == friend.made
    assert (other["name"], other["score"]["own"]) == ("<b>Bo</b>", theirs["result"]["change"][0])
    assert [turn["trick"] for turn in other["moves"]] == [0] * 6 + [1] * 3


@pytest.mark.slow
@pytest.mark.parametrize("game", [game.name for game in eldest.catalog()])
def test_a_deal_of_any_game_comes_back_whole_from_its_code(game):
    played = played_deals(finished_deal(game), finished=True)[0]
    back = read_code(code_for(SharedDeal(played, 1, "Ünal", ("strong",) * played.setup.players)))
    assert (back.played.start, back.played.moves, back.name) == (played.start, played.moves, "Ünal")
    assert {played.bid_made(seat) for seat in range(played.setup.players)} <= {True, False, None}


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


def altered(**changes):
    fields = json.loads(zlib.decompress(base64.urlsafe_b64decode(blunder_code() + "==")))
    return packed(json.dumps(fields | changes).encode())


def test_a_damaged_or_oversized_code_is_refused_with_the_cause(local):
    code = blunder_code()
    damaged = ["", "é", code[:-6], code[:40] + code[41:], packed(b"[]"), packed(b" " * 1_000_000)]
    damaged += [altered(seat=3), altered(deck="AH"), altered(moves="AH"), altered(moves="bid 1")]
    damaged += [altered(game="snap"), altered(carry=-1), altered(name=7), altered(name="x" * 31)]
    assert post(local, "challenges/read", code=altered())["game"] == "oh-hell"
    for bad, why in [*((each, "damaged") for each in damaged), ("A" * (LONGEST_CODE + 1), "too long")]:
        answer = local.http.post("/api/challenges/accept", json={"code": bad, "name": "Ann"})
        assert (answer.status_code, why in answer.json()["detail"]) == (422, True), bad


def test_a_puzzle_shows_only_the_seats_view_and_is_explained_once_answered(local, monkeypatch):
    match = eldest.new("manille", seed=5)
    view = match.view(match.turn)
    best, tempting, wrong = (move.text for move in view.legal[:3])
    puzzle = puzzles.Puzzle("manille", 5, "", (best,), tempting, 1.0, 5.0, "lead", 1)
    monkeypatch.setattr(solving, "puzzles_for", lambda game: (puzzle,))
    which = {"game": "manille", "id": puzzle.id}
    assert post(local, "puzzle", **which) == json.loads(json.dumps({"view": view.to_dict(), "theme": "lead"}))
    for move, expected in ((best, (True, tempting, best)), (wrong, (False, wrong, best))):
        marked = post(local, "puzzle/answer", move=move, **which)
        assert (marked["right"], marked["played"], marked["best"]) == expected
        assert marked["explanation"]["luck"] is None
    assert local.http.post("/api/puzzle", json=which | {"id": "none"}).status_code == 422


def test_ones_own_mistake_is_set_again_as_a_puzzle(local):
    which = {"game": "oh-hell", "own": {"code": blunder_code(), "move": 6, "best": "2H"}}
    view = post(local, "puzzle", **which)["view"]
    assert (view["seat"], sorted(view["hand"]), view["dealt"]) == (2, ["2H", "AH"], None)
    assert [post(local, "puzzle/answer", move=move, **which)["right"] for move in ("AH", "2H")] == [
        False,
        True,
    ]


def test_a_bid_counts_as_made_only_if_it_was():
    (played,) = played_deals(eldest.load(BLUNDER, seed=0))
    assert [played.bid_made(seat) for seat in range(3)] == [False, True, False]
