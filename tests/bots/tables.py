"""The tables at which the bots are tried."""

import pytest

import eldest
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.policies import best_for
from eldest.engine.registry import find

TRAINED = [
    game.name for game in eldest.catalog() if isinstance(best_for(game.setup().new_deal()), ModelPolicy)
]
PITCHES = ["sancho-pedro", "dom-pedro", "snoozer", "pedro-sancho", "cinch", "blind-cinch", "widow-cinch"]
PITCHES += ["louisiana-pedro", "pidro"]
AUCTIONS = [*PITCHES, "auction-manille-1", "auction-manille-2", "auction-manille-3"]
GAMES = [*AUCTIONS, "manille", "manille-parlee", "butifarra", "manillen", "malilla"]
HOUSE_RULES = [
    ("sancho-pedro", 4, {"teams": True}),
    ("sancho-pedro", 2, {"hand_size": 26}),
    ("dom-pedro", 5, {"hand_size": 9}),
    ("snoozer", 4, {"dom": False, "hand_size": 13}),
    ("pedro-sancho", 4, {"full_deal": True, "teams": True}),
    ("pedro-sancho", 7, {"full_deal": True, "set_back": "bid"}),
    ("cinch", 4, {"teams": False, "low": "holder"}),
    ("cinch", 4, {"scoring": "set_back"}),
    ("blind-cinch", 4, {"teams": True}),
    ("widow-cinch", 6, {"teams": True}),
    ("auction-manille-1", 7, {"tariff": "10-6-3-1"}),
    ("auction-manille-3", 4, {"doubles": True}),
    ("manille-parlee", 4, {"scoring": "excess"}),
    ("butifarra", 4, {"style": "western"}),
]


def tables(games, quick=None, more=()):
    """Every number of players and some house rules. All but the usual tables of the `quick` games are slow."""
    every = [(game, players, {}) for game in games for players in find(game).players]
    every += [table for table in (*HOUSE_RULES, *more) if table[0] in games]
    usual = [(game, find(game).default_players, {}) for game in quick or games]
    marks = [[] if table in usual else [pytest.mark.slow] for table in every]
    params = [
        pytest.param(*table, marks=mark, id=str(table)) for table, mark in zip(every, marks, strict=True)
    ]
    return pytest.mark.parametrize(("game", "players", "options"), params)
