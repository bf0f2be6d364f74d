import gc
import itertools
import pickle
import random
import types
from collections import Counter

import pytest

import eldest
from eldest.engine.deal import Deal
from eldest.engine.secret import secret_from
from tests.games.support import deal, finish, play

HANDS = ["A.2..", "K.3..", "..AK.", "2...2"]


def hands(match):
    return tuple(tuple(sorted(map(str, match.view(seat).hand))) for seat in range(match.players))


def test_a_view_has_no_path_to_the_match_its_secret_or_a_dealt_deal():
    view = finish(eldest.new("cinch", seed=5)).view(1)
    seen, waiting = set(), [view]
    while waiting:
        thing = waiting.pop()
        if id(thing) in seen or isinstance(thing, type | types.ModuleType | types.FunctionType):
            continue
        seen.add(id(thing))
        assert not isinstance(thing, eldest.Match | bytes)
        assert not isinstance(thing, Deal) or len(thing.deck) == 0
        waiting += gc.get_referents(thing)
    assert secret_from(5) not in pickle.dumps(view) + pickle.dumps(view.sample(5))


def test_look_alike_deals_pickle_alike_whatever_order_the_cards_came_in():
    one = deal("oh-hell", ["AS 2H", *HANDS[1:]], stock="9D", tricks=2)
    other = deal("oh-hell", ["2H AS", *HANDS[:0:-1]], stock="9D 5C", tricks=2)
    assert pickle.dumps(one.view(0)) == pickle.dumps(other.view(0))
    assert one.view(0).key() == other.view(0).key()
    assert one.view(1).key() != other.view(1).key()


def test_a_key_tells_apart_seats_scores_and_what_was_played():
    def key(seat=0, moves="", **more):
        return deal("oh-hell", HANDS, moves, stock="9D", tricks=2, **more).view(seat).key()

    assert (
        len({key(), key(None), key(1), key(moves="bid 0"), key(moves="bid 1"), key(scores=[1, 0, 0, 0])}) == 6
    )


def test_a_view_is_a_snapshot():
    match = eldest.new("don", seed=1)
    view = match.view(match.turn)
    before = view.to_dict()
    view.to_dict()["table"]["tricks"].append(1)
    finish(match)
    assert view.to_dict() == before


def test_a_spectator_sees_no_hand_and_only_the_mover_has_moves():
    match = eldest.new("manille", seed=1)
    assert (match.view(None).hand, match.view(None).legal_moves()) == ((), [])
    assert [bool(match.view(seat).legal_moves()) for seat in range(4)] == [
        seat == match.turn for seat in range(4)
    ]


@pytest.mark.parametrize("seat", [-1, 4, "0", True, 1.0])
def test_a_seat_that_does_not_exist_is_refused(seat):
    with pytest.raises(eldest.BadOption, match="from 0 to 3"):
        eldest.new("don").view(seat)


def test_when_a_deal_ends_all_of_it_is_public():
    match = finish(eldest.new("cinch", seed=1))
    end = match.view(None, deal=1).to_dict()
    assert [len(hand) for hand in end["dealt"]["hands"]] == [9] * 4
    assert "discard" not in [event.get("move") for event in end["history"]]
    assert match.view(None).to_dict()["dealt"] is None
    with pytest.raises(eldest.EldestError, match="no finished deal"):
        match.view(None, deal=2)


def test_a_sample_does_not_know_the_deals_to_come():
    match = eldest.new("don", seed=3)
    assert hands(finish(match.view(0).sample(3))) != hands(finish(match))


def late_position(game, seed, **options):
    """Two cards each are left, and every card has been in play."""
    match, rng = eldest.new(game, seed=seed, **options), random.Random(seed)
    while match.view(None).hand_sizes != (2, 2, 2, 2):
        match.play(rng.choice(match.legal_moves()))
    return match


def fitting_hands(match):
    """By brute force: every way to deal the other seats' last cards that seat 0 cannot tell from the truth."""
    record, true = match.record(), hands(match)
    before, cards = record.split("hands = [")
    dealt, after = cards.split("]", 1)
    hidden, fits = [card for hand in true[1:] for card in hand], set()
    for order in itertools.permutations(hidden):
        if order[0] < order[1] and order[2] < order[3] and order[4] < order[5]:
            swap = dict(zip(hidden, order, strict=True))
            text = '"'.join(
                " ".join(swap.get(word, word) for word in part.split(" ")) for part in dealt.split('"')
            )
            try:
                other = eldest.load(f"{before}hands = [{text}]{after}")
            except eldest.BadRecord:
                continue
            if other.view(0).key() == match.view(0).key():
                fits.add(hands(other))
    return fits


@pytest.mark.parametrize(
    ("game", "seed"), [("phat", 2), ("manille-parlee", 2), ("butifarra", 4), ("butifarra", 6)]
)
def test_samples_are_all_the_deals_that_fit_and_no_others(game, seed):
    match = late_position(game, seed)
    fits, view = fitting_hands(match), match.view(0)
    assert 1 < len(fits) < 90
    assert {hands(view.sample(seed)) for seed in range(12 * len(fits))} == fits


def test_a_sample_may_have_any_unseen_card_in_play():
    view = deal("oh-hell", HANDS, stock="9D", tricks=2).view(0)
    seen = Counter(card for seed in range(150) for hand in hands(view.sample(seed))[1:] for card in hand)
    assert len(seen) == 52 - 3


def test_a_sample_honours_half_a_declaration():
    trumps = "Angel World Sun Moon " + " ".join(f"T{number}" for number in range(6, 17))
    rest = [" ".join(rank + suit for rank in "A6789TJNQK") for suit in "SBC"]
    held = [
        trumps,
        rest[0] + " Moor Moor 6D 7D 8D",
        rest[1] + " Moor Begato T5 9D TD",
        rest[2] + " Moor Matto AD JD ND",
    ]
    match = play(deal("ottocento", held), "discard 6C,discard QD,show T6")
    assert match.view(1).sample(1).view(1).key() == match.view(1).key()


def test_refusals_say_why_each_other_card_cannot_be_played():
    match = deal("oh-hell", HANDS, "bid 0,bid 0,bid 0,bid 0,AS", stock="9D", tricks=2)
    assert match.view(1).refusals() == {"3H": "You must follow suit: you hold K♠."}
    assert match.view(2).refusals() == {}
