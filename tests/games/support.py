"""Two ways to meet a rule: set the cards by hand, or look through seeded random deals for where it applies."""

import json
import random
from dataclasses import dataclass
from functools import cache

import pytest

import eldest


def cards(hand):
    """`AK.Q..32` is the French spades, hearts, diamonds and clubs. Anything else is listed in full."""
    if "." not in hand:
        return hand
    suited, _, extra = hand.partition(" ")
    return " ".join(
        [r + suit for suit, ranks in zip("SHDC", suited.split("."), strict=True) for r in ranks] + [extra]
    )


def deal(game, hands, moves="", stock="", scores=None, **options):
    """A match in which seat 0 is eldest. Moves are separated by commas; unlisted cards end the stock."""
    hands = [cards(hand) for hand in hands]
    pack = eldest.new(game, len(hands), **options).view(None).setup.pack
    rest = pack.texts(pack.deck)
    for card in " ".join([*hands, stock]).split():
        rest.remove(card)
    lines = [
        f'game = "{game}"',
        f"players = {len(hands)}",
        f"scores = {scores or [0] * len(hands)}",
        "[options]",
    ]
    lines += [f"{name} = {json.dumps(value)}" for name, value in options.items()]
    lines += ["[[deal]]", f"dealer = {len(hands) - 1}", f"hands = {json.dumps(hands)}"]
    return play(
        eldest.load("\n".join([*lines, f'stock = "{" ".join([*stock.split(), *rest])}"']), seed=1), moves
    )


def play(match, moves):
    for move in filter(None, moves.split(",")):
        match.play(move)
    return match


def finish(match):
    """End the deal, each playing the first legal card."""
    number = match.deal_number
    while match.deal_number == number and not match.is_over:
        match.play(match.legal_moves()[0])
    return match


def legal(match):
    return {str(move) for move in match.legal_moves()}


def refusal(match, move):
    with pytest.raises(eldest.IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def table(match, seat=None):
    return match.view(seat).to_dict()["table"]


def some(cases):
    """The cases, of which there must be some, or the test would check nothing."""
    found = list(cases)
    assert found, "no deal shows this rule"
    return found


@dataclass
class Played:
    """A first deal, played at random. `turns` holds the mover's view and move at each turn."""

    match: eldest.Match
    turns: list
    end: dict

    @property
    def change(self):
        return self.match.results[0].change

    @property
    def table(self):
        return self.end["table"]

    @property
    def moves(self):
        return [move for _, move in self.turns]

    @property
    def tricks(self):
        return [(event["seat"], event["cards"]) for event in self.end["history"] if event["type"] == "trick"]

    def pile(self, *seats):
        return [card for seat, trick in self.tricks if seat in seats for card in trick]


@cache
def played(game, count=25, players=None, scores=None, **options):
    deals = []
    for seed in range(count):
        match, rng, turns = (
            eldest.new(game, players, seed=seed, scores=scores, **options),
            random.Random(seed),
            [],
        )
        while match.deal_number == 1 and not match.is_over:
            moves = [str(move) for move in match.legal_moves()]
            # Even chances would nearly always bid far too high, and never pass.
            move = "pass" if "pass" in moves and rng.random() < 0.5 else rng.choice(moves)
            move = rng.choice(moves[:5]) if move.startswith("bid") and rng.random() < 0.6 else move
            turns.append((match.view(match.turn).to_dict(), move))
            match.play(move)
        deals.append(Played(match, turns, match.view(None, deal=1).to_dict()))
    return deals


def turns(*args, **options):
    return [turn for one in played(*args, **options) for turn in one.turns]


def worth(pile, values):
    return sum(values.get(card[0], 0) for card in pile)
