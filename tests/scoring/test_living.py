"""What only real cards allow in the living games, and their options on a sheet."""

import pytest

from eldest.scoring.export import to_csv
from eldest.scoring.fields import Impossible
from tests.scoring.paper import Paper

ALL_TO_US = dict.fromkeys(["high", "low", "jack", "game", "pedro", "off_five"], 0)


@pytest.mark.parametrize(
    ("game", "contract", "scored"),
    [
        ("butifarra", {}, 36),
        ("butifarra", {"trumps": "none", "doubles": 1}, 144),
        ("manillen", {"doubles": 2}, 120),
    ],
)
def test_a_revoke_gives_the_other_side_the_whole_deal_with_the_doubles_that_stood(game, contract, scored):
    sheet = Paper(game, options={"target": 999})
    sheet.write("revoke", side=0, **contract)
    assert (sheet.scores[:2], sheet.deals[-1].start.dealer) == ((0, scored), 1)


def test_a_revoke_loses_a_match_of_malilla():
    sheet = Paper("malilla", scores=[30, 0, None, None])
    sheet.write("revoke", side=0)
    assert (sheet.scores[:2], sheet.winners) == ((30, 0), (1, 3))


def test_a_revoked_deal_of_don_is_not_one_of_the_agreed_number():
    sheet = Paper("don", options={"deals": 1}, league=True)
    sheet.write("revoke", side=0)
    assert (sheet.finished, sheet.deals[-1].start.number) == (False, 1)
    sheet.write("game", side=0)
    assert (sheet.scores[:2], sheet.winners) == ((-44, 0), (1, 3))
    with pytest.raises(Impossible, match="already been won"):
        sheet.write("peg", side=1, counter="trump_ace")


def test_high_low_and_jack_are_pegged_in_order_and_a_side_can_win_on_the_way():
    sheet = Paper("don", options={"after_play": "high_low_jack"}, scores=[89, 90, None, None])
    sheet.write("game", high=0, low=1, jack=0, side=0)
    assert (sheet.scores[:2], sheet.winners) == ((90, 91), (1, 3))
    assert str(sheet.deals[0].lines[0].text) == "High to Ann & Cass, Low to Bert & Dai"


def test_a_drawn_leg_counts_for_nobody_and_a_draw_is_called_one():
    sheet = Paper("don", options={"deals": 1}, legs=2)
    sheet.write("game", side="level")
    with pytest.raises(Impossible, match="it was a draw"):
        sheet.write("game", side=0)
    assert to_csv(sheet).rstrip().endswith(",A draw")
    sheet.write("leg")
    sheet.write("game", side=1)
    assert (sheet.legs_won, sheet.winners) == ([0, 1], (1, 3))


def test_the_bidder_goes_out_though_behind_when_both_sides_began_near_the_target():
    sheet = Paper("louisiana-pedro", scores=[55, 61, None, None])
    sheet.write("deal", bidder=0, bid=7, **ALL_TO_US | {"pedro": 1, "high": 1})
    assert (sheet.scores[:2], sheet.winners) == ((63, 67), (0, 2))


@pytest.mark.parametrize(
    ("game", "options", "facts", "reason"),
    [
        ("cinch", {"least_bid": 5}, {"bidder": 0, "bid": 4, **ALL_TO_US}, "from 5 to 14"),
        ("pidro", {}, {"bidder": 0, "bid": 5, **ALL_TO_US}, "from 6 to 14"),
        ("butifarra", {"most_doubles": 1}, {"doubles": 2, "points": [40, None]}, "must be 0 or 1"),
        ("manillen", {}, {"points": [40, 28]}, "a deal has 60"),
        ("malilla", {}, {"points": [40, None]}, "turned for trumps: this needs an answer"),
    ],
)
def test_what_the_house_rules_forbid_is_refused(game, options, facts, reason):
    with pytest.raises(Impossible, match=reason):
        Paper(game, options=options).write("deal", **facts)
