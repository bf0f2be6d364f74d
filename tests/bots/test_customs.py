"""The customs of partners. Seat 0 is eldest, and in Manille spades are trumps."""

import pytest

from eldest.bots import customs
from eldest.bots.policies import best_for
from eldest.engine.bits import places
from eldest.engine.rng import Rng
from eldest.games.pedro.model import cinch_the_trick
from tests.bots.blunders import position
from tests.bots.test_pitch import CINCH_HANDS, blind_cinch


def policy_at(view):
    policy = best_for(view.setup.new_deal())
    policy.sample(view.sampler(), Rng(1))
    return policy


def keeping(custom, view):
    deal = policy_at(view).deal
    return set(deal.pack.texts(places(customs.chances(deal).get(custom, 0))))


RETURNING = ["7H", "8H", "TH QH 7D 8D 9D 7C 8C 9C", "9H 7S"], "7H, 8H, TH, 9H"


@pytest.mark.parametrize(
    ("custom", "hands", "moves", "cards"),
    [
        (customs.return_partners_lead, *RETURNING, "QH"),
        (
            customs.return_partners_lead,
            ["7H", "TH QH 7D 8D 9D 7C 8C 9C", "8H", "9H 7S"],
            "7H, TH, 8H, 9H",
            "",
        ),
        (customs.load_partners_trick, ["8H", "TH", "9H", "KH 7H 8D 9D JD 8C 9C 7S"], "8H, TH, 9H", "KH"),
        (customs.load_partners_trick, ["TH", "8H", "9H", "KH 7H 8D 9D JD 8C 9C 7S"], "TH, 8H, 9H", ""),
        (customs.draw_trumps, ["7H", "TH TS 8S 8D 9D 7C 8C 9C", "8H", "9H 7S"], "7H, TH, 8H, 9H", "TS 8S"),
        (customs.draw_trumps, ["TH TS 8S 8D 9D 7C 8C 9C", "", "", "7S"], "", ""),
        (
            customs.discard_first_from_weakness,
            ["TH", "8H", "TD 7D 8D 9D JD 7C 8C 9C", "7S"],
            "TH, 8H",
            "7C 8C 9C",
        ),
    ],
)
def test_a_custom_names_the_cards_that_keep_it_only_where_it_arises(custom, hands, moves, cards):
    assert keeping(custom, position("manille", hands, moves)) == set(cards.split())


def test_third_hand_cinches_with_a_trump_above_the_fives():
    assert keeping(cinch_the_trick, blind_cinch(CINCH_HANDS, "3H, 4H")) == {"9H", "7H"}


def test_of_moves_that_are_as_good_the_customary_one_is_made_and_otherwise_the_first():
    policy = policy_at(position("manille", *RETURNING))
    diamond, club, heart = policy.deal.pack.codes("7D 7C QH")
    assert customs.most_customary(policy, [diamond, heart, club]) == heart
    assert customs.most_customary(policy, [club, diamond]) == club
