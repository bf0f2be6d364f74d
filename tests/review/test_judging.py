import json
import pickle
import random
from dataclasses import replace
from statistics import mean

import pytest

import eldest
from eldest.bots import StrongBot
from eldest.cli.app import run
from eldest.review import judging
from eldest.review.deals import played_deals, record_until
from eldest.review.judging import judge, judgements

# Cora has bid no tricks, and at move 6 takes one that she could duck.
BLUNDER = """game = "oh-hell"
players = 3
names = ["Ann", "Bert", "<b>Cora</b>"]
options = { tricks = 2 }
[[deal]]
dealer = 2
hands = ["KH 3C", "QH 4C", "AH 2H"]
stock = "5S"
moves = ["bid 1", "bid 0", "bid 0", "KH", "QH", "AH", "2H", "3C", "4C"]
"""


def finished_deal(game, seed=1):
    match, bot = eldest.new(game, seed=seed), eldest.bot("casual", seed=seed)
    while not match.results:
        match.play(bot.choose(match.view(match.turn)))
    return match


def test_taking_a_trick_after_bidding_none_is_a_mistake_and_ducking_is_the_better_move():
    (deal,) = played_deals(eldest.load(BLUNDER))
    forced, blunder = judgements(deal, {5, 6}, iterations=120)
    assert (forced.forced, forced.mistake, forced.cost) == (True, False, 0)
    assert (blunder.seat, blunder.played, blunder.best, blunder.mistake) == (2, "AH", "2H", True)
    assert blunder.cost > 3 * blunder.error


def test_a_judgement_does_not_depend_on_cards_that_the_player_could_not_see():
    other = BLUNDER.replace('"KH 3C", "QH 4C"', '"KH 9D", "QH AS"').replace(', "2H", "3C", "4C"', "")
    one, two = (list(judgements(played_deals(eldest.load(text))[0], {3, 6}, 40)) for text in (BLUNDER, other))
    assert one == two


class Noise:
    """A bot to which all moves are truly equal, and whose estimates are off by a standard error."""

    def __init__(self, seed, iterations, clock):
        self.random = random.Random(seed)

    def analyse(self, view):
        noisy = [eldest.bots.Estimate(move, self.random.gauss(0, 10), 10 * 2**0.5, 0) for move in view.legal]
        return sorted(noisy, key=lambda estimate: -estimate.worth)


def test_the_luckiest_of_many_equal_moves_is_not_taken_for_a_better_one(monkeypatch):
    monkeypatch.setattr(judging, "StrongBot", Noise)
    match = eldest.new("scarto", seed=1)
    view = match.view(match.turn)
    assert len(view.legal) > 15
    judged = [judge(view, view.legal[0], 1, 1, seed) for seed in range(1000)]
    # Taken at its word, the first trial would put the mean cost near 20 and find some 15 mistakes.
    assert mean(one.cost for one in judged) < 7
    assert sum(one.mistake for one in judged) <= 4


def test_the_order_of_discards_that_are_made_together_is_never_faulted(monkeypatch):
    monkeypatch.setattr(judging, "StrongBot", Noise)
    (deal,) = played_deals(finished_deal("cinch"))
    moves = [str(deal.setup.blank.move(code)) for code in deal.moves]
    discards = [one for one in judgements(deal, range(99)) if one.played.startswith("discard")]
    assert any(one.best != one.played for one in discards)
    for one in discards:
        assert one.best == "done" or one.best not in moves[one.move :]


def test_a_search_by_playouts_stops_short_when_its_patience_runs_out():
    match, bot = eldest.new("don", seed=1), StrongBot(1, 10**9)
    bot.patience = 0
    assert len(bot.analyse(match.view(match.turn))) == 9


def test_a_view_narrowed_to_two_moves_spends_all_its_playouts_on_them():
    match = eldest.new("don", seed=1)
    view = match.view(match.turn)
    race, _ = StrongBot(1, 10)._search(replace(view, legal=view.legal[::8]), every_move=True)
    assert (race.moves.size, race.board.rounds) == (2, 5)


@pytest.mark.parametrize("game", ["blind-cinch", "don", "ottocento", "peneech", "panguingue"])
def test_the_steps_show_each_position_as_its_players_had_it(game):
    match = finished_deal(game)
    (deal,) = played_deals(match)
    listed = json.loads(json.dumps(pickle.loads(pickle.dumps(deal)).steps()))
    again, history = eldest.load(record_until([deal], 0)), []
    for step, following in zip(listed["steps"], listed["steps"][1:], strict=False):
        history += step["view"]["history"]
        assert step["view"] | {"history": history} == again.view(None).to_dict()
        assert step["hands"][again.turn] == list(again.view(again.turn).hand)
        assert following["made"]["seat"] == again.turn
        again.play(following["made"]["move"])
    assert len(history + following["view"]["history"]) == len(match.view(None, 1).to_dict()["history"])
    assert listed["result"] == match.results[0].to_dict()


@pytest.fixture
def review(tmp_path, capsys):
    def command(*words, record=BLUNDER):
        (tmp_path / "game.toml").write_text(record, encoding="utf-8")
        status = run(["review", str(tmp_path / "game.toml"), "--jobs", "1", "--iterations", "60", *words])
        return status, *capsys.readouterr()

    return command


def test_the_command_lists_each_choice_and_names_the_mistake(review):
    status, out, _ = review()
    (line,) = [line for line in out.splitlines() if line.split()[:1] == ["6"]]
    assert status == 0
    assert line.split()[1:4] == ["<b>Cora</b>", "A♥", "2♥"]
    assert "mistake" in line
    assert "Move 6: " in out
    assert "deals after the A♥" in " ".join(out.split())


def test_the_commands_json_leaves_out_forced_moves_and_is_the_same_for_one_seat_as_for_all(review):
    (deal,) = json.loads(review("--json")[1])["deals"]
    assert [choice["move"] for choice in deal["choices"]] == [1, 2, 3, 4, 6]
    (alone,) = json.loads(review("--json", "--seat", "2", "--deal", "1")[1])["deals"]
    assert alone["choices"] == [choice for choice in deal["choices"] if choice["seat"] == 2] != []


@pytest.mark.parametrize(
    ("words", "cause"),
    [(("--deal", "2"), "no deal 2"), (("--seat", "3"), "from 0 to 2"), (("--iterations", "0"), "iterations")],
)
def test_the_command_names_the_cause_of_bad_input(review, words, cause):
    status, _, error = review(*words)
    assert (status, cause in error) == (1, True)


def test_a_record_with_no_moves_has_nothing_to_review(review):
    assert "nothing to review" in review(record=BLUNDER.partition("moves")[0])[1]
