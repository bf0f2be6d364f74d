"""Writes the release's matches and pickles."""

import base64
import pickle
import random

import eldest
from tests.release import transcript


def _other_values(option):
    if isinstance(option.default, bool):
        return [not option.default]
    if isinstance(option.default, int):
        return [number for number in (option.default + 1, option.default - 1) if option.least <= number][:1]
    return [choice for choice in option.choices if choice != option.default]


def _fits(game, players, options):
    try:
        eldest.new(game.name, players, **options)
    except eldest.BadOption:
        return False
    return True


def _variants(game):
    """Enough mixtures of players and options that each other value of each option is played."""
    dice = random.Random(game.name)
    counts = [count for count in game.players if count != game.default_players]
    counts = sorted({*counts[:2], *counts[-1:]})
    left = [(name, value) for name, option in game.options.items() for value in _other_values(option)]
    dice.shuffle(left)
    while counts or left:
        players, options = counts.pop() if counts else game.default_players, {}
        for name, value in list(left):
            if name not in options and len(options) < 3 and _fits(game, players, {**options, name: value}):
                options[name] = value
                left.remove((name, value))
        if not options and players == game.default_players:
            name, value = left.pop()
            players = next((n for n in game.players if _fits(game, n, {name: value})), None)
            options = {name: value}
        if players:
            yield players, options
    for options in game.presets.values():
        if options and _fits(game, game.default_players, options):
            yield game.default_players, dict(options)


def _plans(game):
    def plan(players, options, deals, stride, scores=None):
        return {"players": players, "options": options, "scores": scores, "deals": deals, "stride": stride}

    usual, long = game.default_players, game.name == "panguingue"
    plans = [plan(usual, {}, 1 if long else 3, 23 if long else 5)]
    if "target" in game.options:
        near = eldest.new(game.name).options["target"] - 2
        plans += [plan(usual, {}, 3, 19, [near] * usual), plan(usual, {"target": 5}, 4, 19)]
    else:
        plans.append(plan(game.players[0], {"deals": 2} if long else {}, 20, 37))
    plans += [
        plan(players, options, 1 if long else 2, 37 if long else 17) for players, options in _variants(game)
    ]
    return [{"game": game.name, "seed": seed, **plan} for seed, plan in enumerate(plans, 1)]


def pin_matches():
    for game in eldest.catalog():
        transcript.write(game, _plans(game))


def pickles():
    """For each game a pickled match in progress, and where its first legal moves lead."""
    pinned = {}
    for game in eldest.catalog():
        match = eldest.new(game.name, seed=5)
        match.title = "Friday"
        play_on(match, 70)
        data = base64.b64encode(pickle.dumps(match, protocol=4)).decode()
        pinned[game.name] = {"pickle": data, "then": play_on(match, 60)}
    return pinned


def play_on(match, moves):
    dice, made = random.Random(1), []
    while len(made) < moves and not match.is_over:
        legal = sorted(map(str, match.legal_moves()))
        made.append(str(match.play(legal[int(dice.random() * len(legal))])))
    return {"moves": ", ".join(made), "scores": list(match.scores), "title": match.title}
