"""Pan deals set up card by card. Seat 0 is eldest, and hands are made up to ten with cards that never meld."""

import json

import eldest

FILLER = "2H 2D 4H 4D 6H 6D JC QD KC AD".split()  # noqa: SIM905


def hand(cards):
    """No filler is added that shares a rank with the given cards, while there is any other."""
    given = cards.split()
    spare = sorted(FILLER, key=lambda card: card[0] in {held[0] for held in given})
    return " ".join([*given, *spare[: 10 - len(given)]])


def record(*hands, stock="", moves=(), players=None, **options):
    """`stock` starts with the first upcard."""
    players = players or max(len(hands), 2)
    hands = [hand(cards) for cards in (*hands, *[""] * (players - len(hands)))]
    lines = ['game = "panguingue"', f"players = {players}", "[options]"]
    lines += [f"{name} = {json.dumps(value)}" for name, value in options.items()]
    lines += ["[[deal]]", f"dealer = {players - 1}", f"hands = {json.dumps(hands)}", f'stock = "{stock}"']
    return "\n".join([*lines, f"moves = {json.dumps(list(moves))}", ""])


def dealt(*hands, **rest):
    return eldest.load(record(*hands, **rest), seed=1)


def staying(*hands, moves="", **rest):
    """Everyone has stayed, and then made `moves`, which have commas between them."""
    match = dealt(*hands, **rest)
    for move in ["stay"] * match.players + [move for move in moves.split(",") if move]:
        match.play(move)
    return match


def legal(match):
    return {str(move) for move in match.legal_moves()}


def table(match, seat=None):
    return match.view(seat).to_dict()["table"]
