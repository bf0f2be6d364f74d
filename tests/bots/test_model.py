"""The trained model: what it may see, its sums, and its files."""

import statistics

import pytest
from librt.vecs import vec
from mypy_extensions import i64

import eldest
from eldest.bots.model import inputs
from eldest.bots.model.network import Network, packed
from eldest.bots.model.practice import duel
from eldest.bots.model.weights import decoded, encoded
from eldest.bots.policies import best_for, heuristic_for
from eldest.engine.moves import Moves
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.games import FAMILIES
from tests.bots.blunders import position
from tests.bots.tables import TRAINED, tables

MORE_RULES = [
    ("don", 4, {"after_play": "high_low_jack"}),
    ("butifarra", 4, {"style": "western", "most_doubles": 0}),
    ("manille", 4, {"scoring": "points"}),
    ("manillen", 4, {"delegate": True}),
    ("cinch", 4, {"least_bid": 14}),
    ("louisiana-pedro", 4, {"following": "free"}),
    ("ottocento", 4, {"signals": False}),
    ("oh-hell", 3, {"tricks": 1}),
    ("oh-hell", 5, {"tricks": 2}),
]


def values(view, seed=1):
    policy = best_for(view.setup.new_deal())
    policy.sample(view.sampler(), Rng(seed))
    return dict(zip(map(str, view.legal), policy.priors([move.code for move in view.legal]), strict=True))


@tables(TRAINED, ["pidro", "auction-manille-3"], MORE_RULES)
def test_the_model_offers_legal_moves_and_thinks_alike_wherever_the_hidden_cards_lie(game, players, options):
    match, rng = eldest.new(game, players, seed=3, **options), Rng(3)
    policy = best_for(match.view(0).setup.new_deal())
    while not match.results:
        view, opinions = match.view(match.turn), []
        for _ in range(2):
            policy.sample(sampler := view.sampler(), rng)
            policy.candidates(listed := Moves(), rng)
            priors = policy.priors([move.code for move in view.legal])
            opinions.append(
                ([policy.choose(rng), *listed.to_list()], priors, list(policy.whereabouts(sampler.hidden)))
            )
        assert opinions[0] == opinions[1]
        assert set(opinions[0][0]) <= {move.code for move in view.legal}
        # Now and then a move that only a person would make.
        move = policy.deal.random_move(rng) if rng.below(4) == 0 else opinions[0][0][0]
        assert policy.likelihood(move, rng) > 0
        match.play(policy.deal.move(move))


@pytest.mark.parametrize(
    ("game", "hands", "moves", "more", "distinct"),
    [
        ("welsh-don", ["AH 4S 9S KH QH TC 2C AD 7D", "2H", "3H", "4H"], "AH, 2H, 3H, 4H", {}, 5),
        (
            "oh-hell",
            ["KS 9C", "3S 2C", "4S KC", "AS QS 2S JH 7D 8D"],
            "bid 2, bid 1, bid 0, bid 2, KS, 3S, 4S",
            {"stock": "2H", "tricks": 6},
            3,
        ),
    ],
)
def test_the_names_of_the_suits_mean_nothing_to_the_model(game, hands, moves, more, distinct):
    swap = str.maketrans("SHDC", "DSCH")
    swapped = {name: value.translate(swap) if name == "stock" else value for name, value in more.items()}
    one = values(position(game, hands, moves, **more))
    other = position(game, [hand.translate(swap) for hand in hands], moves.translate(swap), **swapped)
    assert values(other) == {card.translate(swap): value for card, value in one.items()}
    assert len(set(one.values())) >= distinct


def test_units_that_share_a_word_come_to_what_they_would_apart():
    rng, units = Rng(1), 64
    rows = [[rng.below(1401) - 700 for _ in range(units)] for _ in range(12)]
    weights = [weight for row in rows for weight in row]
    network, description = Network(packed(decoded(encoded(weights))), 1.0), inputs.Description()
    parts = [(inputs.POSITION, [0, 1, 2]), (inputs.GROUP, [3]), (inputs.MOVE, [4, 5]), (inputs.MOVE, [6])]
    for level, numbers in [*parts, (inputs.GROUP, [7, 8]), (inputs.MOVE, [9, 9])]:
        for number in numbers:
            description.add(number)
        description.end(level)
    network.evaluate(description, vec[i64]([0] * 16), found := vec[i64]([0] * 3))
    expected = [
        sum((-1) ** unit * max(0, sum(rows[number][unit] for number in on)) for unit in range(units))
        for on in ([0, 1, 2, 3, 4, 5], [0, 1, 2, 3, 6], [0, 1, 2, 7, 8, 9, 9])
    ]
    assert list(found) == expected
    fired = list(network.units(description))
    assert [
        sum(fired[at : at + units : 2]) - sum(fired[at + 1 : at + units : 2]) for at in (0, 64, 128)
    ] == expected


def test_each_quick_network_of_a_game_of_tricks_has_its_expert():
    files = {path.name for family in FAMILIES for path in family.folder.glob("weights/*.expert")}
    offered = [
        each for family in FAMILIES if "model" in family.offers for each in family.part("model").WEIGHTS
    ]
    assert files == {f"{weights.name}.expert" for weights in offered if weights.has_expert}


def test_all_the_weights_take_under_four_megabytes():
    assert (
        0 < sum(path.stat().st_size for family in FAMILIES for path in family.folder.glob("weights/*")) < 4e6
    )


@pytest.mark.slow
@pytest.mark.skipif(not eldest.COMPILED, reason="It takes hundreds of deals.")
@pytest.mark.parametrize("game", TRAINED)
def test_the_model_beats_the_general_heuristic_with_no_search(game):
    deal = find(game).setup().new_deal()
    margins = duel(best_for(deal), heuristic_for(deal), 500, 1)
    assert statistics.fmean(margins) > 2 * statistics.stdev(margins) / len(margins) ** 0.5
