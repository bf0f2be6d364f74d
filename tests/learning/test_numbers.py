import random

import numpy as np
import pytest

import eldest
from eldest import learning
from tests.games.support import deal
from tests.learning.games import every_game


@pytest.mark.parametrize("game", every_game())
def test_look_alike_deals_give_equal_observations_and_every_move_has_its_actions(game):
    numbers, match, rng = learning.encoding(game), eldest.new(game, seed=1), random.Random(1)
    for made in range(60):
        if match.is_over:
            break
        view = match.view(match.turn)
        if made % 7 == 0:
            for seat in (view.seat, (view.seat + 1) % match.players):
                seen = match.view(seat)
                assert np.array_equal(numbers.observe(seen), numbers.observe(seen.sample(made).view(seat)))
        move = rng.choice(view.legal_moves())
        assert numbers.to_move(view, numbers.to_actions(move)) == move
        assert set(np.flatnonzero(numbers.mask(view))) == {
            numbers.to_actions(m)[0] for m in view.legal_moves()
        }
        match.play(move)


def test_the_layout_is_as_documented():
    hands = ["A.2..", "K.3..", "..AK.", "2...2"]
    match = deal("oh-hell", hands, "bid 1,bid 0,bid 2,bid 0,AS,KS,KD,2S,AD", "9D", [5, 6, 7, 8], tricks=2)
    numbers = learning.encoding("oh-hell", tricks=2)
    parts = numbers.parts(numbers.observe(match.view(1)))

    def cards(plane):
        return [numbers.cards[index] for index in np.flatnonzero(plane)]

    assert (cards(parts["hand"]), cards(parts["upcard"]), cards(parts["table"][1])) == (
        ["3H"],
        ["9D"],
        ["AD"],
    )
    assert (cards(parts["given"][1]), cards(parts["won"][1])) == (["KD", "AD"], ["2S", "KS", "AS", "KD"])
    assert (parts["dealer"].argmax(), parts["turn"].argmax(), parts["trump"].argmax()) == (2, 2, 2)
    assert (parts["calls"].argmax(axis=1).tolist(), parts["scores"].tolist()) == ([0, 2, 0, 1], [6, 7, 8, 5])
    rows = [(int(who), int(what)) for who, what in parts["history"] if who]
    assert [(who, numbers.cards[what]) for who, what in rows[:3]] == [(5, "KS"), (5, "3H"), (6, "9D")]
    assert [(who, numbers.actions[what]) for who, what in rows[-3:]] == [(2, "KD"), (3, "2S"), (2, "AD")]


def test_the_order_of_play_is_kept():
    numbers = learning.encoding("don")
    hands = ["AK2.A2.A2.A2", "95Q.K3.K3.K3", "J43.5Q4.Q4.4", "T876.9J.5J.9"]
    tricks = ("AD,3D,4D,JD", "AC,3C,4C,9C")
    one, other = (deal("don", hands, ",".join(["AH,3H,4H,JH", *order])) for order in (tricks, tricks[::-1]))
    assert not np.array_equal(numbers.observe(one.view(0)), numbers.observe(other.view(0)))


def test_the_steps_of_a_meld_reach_every_legal_table_and_no_other():
    hands = ["3S 3S 3H 3D 4S 5S 6S KH KH KC", "AS AH 2S 2H 7S 7H JS JH QS QH"]
    view = deal("pan", hands, "stay,stay,draw", "QC 2S").view(0)
    numbers = learning.encoding("pan", 2)

    def moves(pending):
        for action in numbers.legal_actions(view, pending):
            move = numbers.to_move(view, [*pending, action])
            yield from moves([*pending, action]) if move is None else [move]

    assert sorted(moves([])) == sorted(view.legal_moves())
    assert len(view.legal_moves()) > 20
    assert len(numbers.actions) < 100


def test_an_illegal_action_is_refused_by_name():
    match = eldest.new("oh-hell", seed=1)
    for action, message in ((0, r"Action 0 \(2S\)"), (-1, "Action -1 is"), (999, "Action 999 is")):
        with pytest.raises(eldest.IllegalMove, match=message):
            learning.encoding("oh-hell").to_move(match.view(match.turn), [action])


def test_a_policy_plays_as_a_bot_melds_included():
    bot, match, verbs = (
        learning.PolicyBot(lambda _, mask: np.flatnonzero(mask)[-1]),
        eldest.new("pan", 2, seed=1),
        set(),
    )
    for move in ("stay", "stay"):
        match.play(move)
    while "meld" not in verbs:
        verbs.add(match.play(bot.choose(match.view(match.turn))).verb)
    assert "draw" in verbs
