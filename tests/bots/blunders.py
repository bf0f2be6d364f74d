"""Positions for blunder tests.

    @every_seed
    def test_a_counter_is_not_thrown_to_the_opponents(seed):
        view = position("don", ["AH AS", "5S 2S", "3H", "4H"], "AH, ...")
        assert strong(view, seed) != "5S"

The first seed runs in `make test`, and all twenty with the slow tests.
"""

import random

import pytest
import tomli_w

import eldest
from eldest.engine.registry import find

every_seed = pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=[pytest.mark.slow] if seed >= 1 else []) for seed in range(20)]
)


def position(game, hands, moves="", *, stock="", dealer=None, scores=None, **options):
    """The view of the seat to move after `moves`, which have commas between them. Seat 0 is eldest.

    A hand or the stock may be short: it is filled with other cards that make the moves legal. So list every
    card that is played, and the whole hand of the seat under test.
    """
    setup = find(game).setup(len(hands), options)
    pack, size = setup.pack, setup.blank.hand_size
    spare = pack.texts(pack.deck)
    for card in " ".join([*hands, stock]).split():
        spare.remove(card)
    record = {"format": 1, "game": game, "players": len(hands), "options": options}
    record["scores"] = list(scores or [0] * len(hands))
    shuffler = random.Random(0)
    for tries_left in reversed(range(2000)):
        rest = iter(shuffler.sample(spare, len(spare)))
        deal = {
            "dealer": len(hands) - 1 if dealer is None else dealer,
            "hands": [" ".join([*(next(rest) for _ in range(size - len(h.split()))), h]) for h in hands],
            "stock": " ".join([stock, *rest]),
            "moves": [move.strip() for move in moves.split(",") if move.strip()],
        }
        try:
            match = eldest.load(tomli_w.dumps(record | {"deal": [deal]}), seed=0)
            break
        except eldest.BadRecord:
            if not tries_left:
                raise
    view = match.view(match.turn)
    assert len(view.legal_moves()) > 1, "The seat to move has no choice to get wrong."
    return view


def strong(view, seed, iterations=100):
    """The strong bot's move, as text."""
    return str(eldest.bot("strong", seed=seed, iterations=iterations).choose(view))


def casual(view, seed=0):
    return str(eldest.bot("casual", seed=seed).choose(view))


def instinct(view, seed=0):
    return str(eldest.bot("instinct", seed=seed).choose(view))


def both(view, seed):
    """The set of the casual bot's move and the strong bot's, after only a short search."""
    return {casual(view, seed), strong(view, seed, 24)}
