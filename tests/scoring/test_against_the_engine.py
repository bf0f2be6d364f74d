"""The sheet and the counter, fed the facts of random engine deals."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eldest
from eldest.engine.history import replay
from eldest.engine.match import deals_of
from eldest.games import GAMES
from eldest.scoring.counter import count
from eldest.scoring.fields import Impossible
from tests.scoring import onlooker
from tests.scoring.paper import Paper

MOST_DEALS = 3


def random_match(game, rng):
    """Any house rules, and a score near the target, where who goes out first matters."""
    while True:
        options = {}
        for option in game.house_rules:
            if isinstance(option.default, bool):
                options[option.name] = rng.random() < 0.5
            elif option.choices:
                options[option.name] = rng.choice(option.choices)
        short = {"packs": 5, "hand_size": rng.choice([6, 7, 13]), "tricks": rng.randint(1, 10)}
        short |= {
            "deals": rng.choice([0, 2]),
            "most_doubles": rng.randint(0, 3),
            "least_bid": rng.randint(1, 8),
        }
        options |= {name: value for name, value in short.items() if name in game.options}
        try:
            setup = game.setup(rng.choice(game.players), options)
            break
        except eldest.BadOption:
            continue
    target = setup.blank.target
    reach = max(1, target // rng.choice([1, 3, 12]))
    scores = setup.by_seat([target - rng.randint(1, reach) if target else 0 for _ in setup.sides])
    return eldest.new(game.name, setup.players, seed=rng.getrandbits(32), scores=scores, **options), setup


def choose(match, rng):
    """At random, but with bids that can be made and declarations that are finished."""
    moves = match.legal_moves()
    if any(str(move).startswith("bid") for move in moves) and rng.random() < 0.9:
        return rng.choice(moves[:3])
    return rng.choice([move for move in moves if str(move).startswith(("show", "meld"))] or moves)


def played(game, seed):
    rng = random.Random(seed)
    match, setup = random_match(game, rng)
    while not match.is_over and match.deal_number <= (setup.blank.length or MOST_DEALS):
        match.play(choose(match, rng))
    deals = deals_of(match)[: len(match.results)]
    return match, [replay(setup.new_deal(), start, moves, logged=True) for start, moves in deals]


def agree(game, seed):
    match, deals = played(game, seed)
    start = deals[0].setup.by_seat(list(deals[0].scores_before))
    sheet = Paper(game.name, match.players, options=match.options, dealer=deals[0].dealer, scores=start)
    for deal, result in zip(deals, match.results, strict=True):
        assert sheet.deals[-1].start.dealer == deal.dealer
        for form, facts in onlooker.entries_of(deal, sheet.forms):
            order, refusal = facts.pop("order", None), None
            try:
                sheet.write(form, **facts)
            except Impossible as error:
                refusal = error
            if refusal:
                assert refusal.field == "order", refusal
                sheet.write(form, order=order, **facts)
        assert sheet.scores == result.scores
    assert (sheet.finished, sheet.winners) == (match.is_over, match.winners)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
@settings(max_examples=3, derandomize=True, deadline=None, database=None)
@given(seed=st.integers(0, 2**32))
def test_the_facts_of_a_match_give_its_scores_dealers_and_winners(game, seed):
    agree(game, seed)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_so_do_the_facts_of_many_more(game):
    for seed in range(150):
        agree(game, seed)


def game_called(name):
    return next(game for game in GAMES if game.name == name)


def texts(deal, side):
    return " ".join(deal.pack.texts(deal.pile_cards(side)))


@pytest.mark.parametrize("seed", range(6))
def test_one_pile_of_ottocento_gives_what_the_engine_scored_for_both(seed):
    match, deals = played(game_called("ottocento"), seed)
    for deal, result in zip(deals, match.results, strict=True):
        if deal.tricks.finished == 15:
            items = [item for item in result.items if not item.text.startswith("Declared")]
            scored = [sum(item.points for item in items if side in item.seats) for side in (0, 1)]
            counted = count(deal.setup, texts(deal, 0), last_trick=deal.tricks.takers[14] % 2 == 0)
            assert [counted.total, counted.other.total, counted.warnings] == [*scored, []]


BY_TRUMPS = ["don", "phat", "irish-don", "louisiana-pedro", "pidro"]


@pytest.mark.parametrize(
    "name", ["scarto", "manille", "auction-manille-3", "butifarra", "manillen", "malilla", *BY_TRUMPS]
)
def test_a_real_pile_counts_what_the_engine_made_it_and_draws_no_warning(name):
    for deal in (deal for seed in range(3) for deal in played(game_called(name), seed)[1]):
        for side in range(deal.sides):
            trump = "SHDC"[deal.trump] if name in BY_TRUMPS else None
            counted = count(deal.setup, texts(deal, side), trump)
            assert counted.total == (deal.change(side) + 26 if name == "scarto" else deal.captured(side))
            assert not counted.warnings
