import copy
import hashlib
import pickle
import random

import numpy as np
import pytest

import eldest
from eldest.engine.bits import count, first, nth, places
from eldest.engine.rng import Rng
from tests.games.support import deal, finish


def test_the_catalogue_has_26_games_with_their_players_and_options():
    games = {game.name: game for game in eldest.catalog()}
    assert len(games) == 26
    assert (games["scarto"].title, games["scarto"].players) == ("Scarto", (3,))
    assert set(games["don"].options) == {"target", "trump_order", "after_play", "deals"}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Botifarra", "butifarra"),
        ("Nine-Five", "pedro-sancho"),
        (" PAN", "panguingue"),
        ("Manille Parlée", "manille-parlee"),
    ],
)
def test_a_game_is_found_by_any_of_its_names(typed, name):
    assert eldest.new(typed).game.name == name


@pytest.mark.parametrize(
    ("game", "arguments", "message"),
    [
        ("dno", {}, "Did you mean 'don'"),
        (None, {}, "no game called None"),
        ("don", {"players": 3}, "Don is for 4 players, not 3"),
        ("oh-hell", {"players": True}, "for 3 to 5 players"),
        ("don", {"trump_ordre": "natural"}, "Did you mean 'trump_order'"),
        ("don", {"trump_order": "natrual"}, "'five_nine' or 'natural'"),
        ("don", {"target": 0}, "a whole number from 1"),
        ("don", {"target": 9.5}, "a whole number from 1"),
        ("don", {"target": 10**5000}, "a whole number from 1"),
        ("phat", {"carry": 1}, "true or false"),
        ("don", {"scores": [1, 2, 3, 4]}, "partners"),
        ("don", {"scores": [91, 0, 91, 0]}, "below the target"),
        ("don", {"scores": [1, 2]}, "4 whole numbers"),
        ("don", {"scores": "1212"}, "4 whole numbers"),
        ("don", {"seed": "x"}, "seed must be a whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_or_option_is_refused_with_the_cure(game, arguments, message):
    with pytest.raises(eldest.BadOption, match=message):
        eldest.new(game, **arguments)


def test_the_errors_are_value_errors():
    assert all(
        issubclass(e, eldest.EldestError) for e in (eldest.IllegalMove, eldest.BadOption, eldest.BadRecord)
    )
    assert issubclass(eldest.EldestError, ValueError)


LIVING = {"irish-don", "louisiana-pedro", "malilla", "manillen", "pidro"}


@pytest.mark.parametrize(("living", "digest"), [(False, "d87a892143550119"), (True, "a9378ee52d68266d")])
def test_a_seed_gives_the_deals_that_it_always_has(living, digest):
    """Stored tables are replayed from their seeds."""
    hands = []
    for game in (game for game in eldest.catalog() if (game.name in LIVING) == living):
        match = eldest.new(game.name, seed=2**200 + 7)
        hands.append(f"{game.name} {match.dealer} {sorted(map(str, match.view(match.turn).hand))}")
    assert hashlib.sha256("\n".join(sorted(hands)).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    "use",
    [
        lambda match, seed: eldest.new("don", seed=seed).record(),
        lambda match, seed: match.playouts(3, seed=seed),
        lambda match, seed: match.view(0).sample(seed).record(),
        lambda match, seed: eldest.bot("random", seed=seed).choose(match.view(match.turn)),
    ],
    ids=["new", "playouts", "sample", "bot"],
)
def test_a_seed_may_be_any_kind_of_whole_number_and_nothing_else(use):
    match = eldest.new("don", seed=1)
    assert use(match, np.int64(5)) == use(match, 5)
    with pytest.raises(eldest.BadOption, match="whole number"):
        use(match, 5.0)


def test_a_title_or_date_of_the_wrong_kind_is_refused():
    for name in ("title", "date", "names"):
        with pytest.raises(eldest.BadOption, match=name):
            setattr(eldest.new("don"), name, 5)


def test_without_a_seed_the_deals_differ():
    assert eldest.new("don").record() != eldest.new("don").record()


def test_later_deals_do_not_depend_on_the_play():
    one, other = finish(eldest.new("don", seed=1)), eldest.new("don", seed=1)
    while other.deal_number == 1:
        other.play(other.legal_moves()[-1])
    assert one.view(one.turn).hand == other.view(other.turn).hand


def test_undo_goes_back_into_the_deal_before_and_keeps_a_records_next_deal():
    match = eldest.load(finish(eldest.new("don", seed=1)).record(), seed=99)
    record, move = match.record(), match.undo()
    assert (match.deal_number, match.results) == (1, ())
    match.play(move)
    assert match.record() == record


def test_there_is_nothing_to_undo_at_the_start_and_nothing_to_play_at_the_end():
    match = eldest.new("don", seed=1, target=1)
    with pytest.raises(eldest.IllegalMove, match="no move to take back"):
        match.undo()
    finish(match)
    assert (match.turn, match.legal_moves(), len(match.results)) == (None, [], 1)
    with pytest.raises(eldest.IllegalMove, match="over"):
        match.play("AS")


def test_a_copy_goes_its_own_way():
    match = eldest.new("cinch", seed=1)
    before = match.record()
    for twin in (match.copy(), copy.copy(match), copy.deepcopy(match), pickle.loads(pickle.dumps(match))):
        finish(twin)
    assert match.record() == before


def test_a_long_match_pickles():
    match = eldest.new("auction-manille-2", 3, seed=1, rounds=1000)
    for _ in range(6000):
        match.play("pass")
    assert pickle.loads(pickle.dumps(match)).deal_number == 2001


def test_a_move_from_another_match_is_read_by_its_text():
    match = eldest.new("oh-hell", seed=1)
    assert match.play(pickle.loads(pickle.dumps(match.legal_moves()[3]))) == "bid 3"
    with pytest.raises(eldest.IllegalMove, match="Move or its text"):
        match.play(3)


def test_playouts_give_each_seats_mean_change_and_leave_the_match_alone():
    match = eldest.new("scarto", seed=1)
    before, means = match.record(), match.playouts(20, seed=1)
    assert (match.record(), means) == (before, match.playouts(20, seed=1))
    assert sum(means) == pytest.approx(0)
    assert means != match.playouts(20, seed=2)
    with pytest.raises(eldest.BadOption):
        match.playouts(0)


def test_playouts_choose_evenly_among_the_legal_moves():
    # Seat 0 takes both tricks if he leads the Ace first, and otherwise one.
    match = deal("oh-hell", ["A2...", "K.2..", "..32."], "bid 0,bid 0,bid 0", stock="2C", tricks=2)
    assert match.playouts(2000, seed=1)[0] == pytest.approx((2 + 10) / 2, abs=0.3)


def test_a_move_that_draws_a_card_counts_as_revealing():
    match = eldest.new("blind-cinch", seed=1)
    revealed = []
    for move in ("bid 5", "pass", "pass", "pass"):
        match.play(move)
        revealed.append(match.last_move_revealed)
    assert revealed == [False, False, False, True]


def test_the_bit_tricks_agree_with_plain_counting():
    rng = random.Random(1)
    for bits in [1 << place for place in range(62)] + [rng.getrandbits(62) | 1 << 61 for _ in range(200)]:
        wanted = [place for place in range(62) if bits >> place & 1]
        assert (places(bits), count(bits), first(bits)) == (wanted, len(wanted), wanted[0])
        assert nth(bits, len(wanted) - 1) == wanted[-1]


def test_the_quick_generator_is_even():
    rng = Rng(1)
    draws = [rng.below(6) for _ in range(6000)]
    assert all(900 < draws.count(face) < 1100 for face in range(6))
