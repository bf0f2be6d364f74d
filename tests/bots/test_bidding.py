"""The bidding of the Pedros, Cinches, Manilles and Butifarra, in self-play."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import eldest
from eldest.bots.policies import best_for
from eldest.engine.deal import NOBODY
from eldest.engine.match import position
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from tests.bots.tables import AUCTIONS, GAMES, tables


def self_play(game, players, options, deals):
    """First deals between casual bots, each played out."""
    bot = eldest.bot("casual", seed=1)
    for seed in range(deals):
        match = eldest.new(game, players, seed=seed, **options)
        deal = position(match)
        while not match.results:
            deal.apply(match.play(bot.choose(match.view(match.turn))).code)
        yield deal


@pytest.mark.slow
@tables(AUCTIONS)
def test_casual_bots_bid_often_and_make_most_of_their_free_bids(game, players, options):
    deals = 60
    free = [
        deal.facts()["made"]
        for deal in self_play(game, players, options, deals)
        if deal.bidder != NOBODY and not deal.facts()["forced"]
    ]
    assert len(free) > deals / (4 if find(game).setup().number("least_bid") > 1 else 2)
    assert sum(free) > len(free) / 2


@pytest.mark.slow
@pytest.mark.parametrize("game", AUCTIONS)
def test_casual_bots_fail_few_of_their_free_bids(game):
    facts = [deal.facts() for deal in self_play(game, None, {}, 400)]
    free = [each["made"] for each in facts if each["bidder"] is not None and not each["forced"]]
    assert free.count(False) < len(free) / (5 if find(game).setup().number("least_bid") > 1 else 7)


@pytest.mark.slow
def test_butifarras_makers_win_most_deals_and_so_do_those_who_double_them():
    won = {0: [], 1: []}
    for deal in self_play("butifarra", 4, {}, 400):
        if deal.doubles < 2:
            won[deal.doubles].append(deal.change(deal.side((deal.maker + deal.doubles) % 4)) > 0)
    assert all(sum(wins) > len(wins) / 2 for wins in won.values())


@pytest.mark.slow
@tables(GAMES)
def test_a_match_of_casual_bots_ends(game, players, options):
    match, bot = eldest.new(game, players, seed=2, **options), eldest.bot("casual", seed=2)
    while not match.is_over:
        assert match.deal_number < 150
        match.play(bot.choose(match.view(match.turn)))
    assert match.winners


def likelihood(game, hand, move):
    """Of eldest's first move, with a hand."""
    policy = best_for(find(game).setup().new_deal())
    deal = policy.deal
    cards = deal.pack.codes(hand)
    deal.start(deal.players - 1, vec[i64]([*cards, *sorted(set(deal.pack.deck) - set(cards))]), 0)
    policy.begin()
    return policy.likelihood(deal.read(move).code, Rng(0))


@pytest.mark.parametrize(
    ("game", "good", "poor", "bid"),
    [
        ("sancho-pedro", "AH KH 9H 3H 2C 4S", "7H 4H 8S 3S 6C 7D", "bid 11"),
        ("cinch", "AH KH JH 7H 3H 2C 4S 8S 9D", "7H 4H 8S 3S 6C 7D 8C 9D 3D", "bid 10"),
        ("auction-manille-2", "TH AH KH 9H 8H TS 7D 8C", "7H 8H 9S JS 7D 9D 8C QC", "bid 36"),
    ],
)
def test_a_high_bid_points_to_a_good_hand_and_a_pass_to_a_poor_one(game, good, poor, bid):
    assert likelihood(game, good, bid) > 4 * likelihood(game, poor, bid)
    assert likelihood(game, poor, "pass") > likelihood(game, good, "pass")
