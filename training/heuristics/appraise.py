"""Fit the bots' appraisals of hands to self-play, and write them to the family's weights/appraisal-NAME.json.

    python -m training.heuristics.appraise pedro cinch --deals 60000

Run it from the top of the repository with the compiled build, after `tune.py` has changed how the games are
played. It needs NumPy. The deals are bid with the appraisals as they are, so a new one should be fitted twice.
"""

import argparse
import json
import random
from collections.abc import Iterator
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.heuristics.appraisal import GOAL, INPUTS, MEAN, OUTPUTS, RISKS, UNITS, weights_of
from eldest.bots.model.practice import deal_at_random
from eldest.bots.policies import heuristic_for
from eldest.engine.bits import places
from eldest.engine.deal import NOBODY
from eldest.engine.moves import BID, PASS, TRUMP
from eldest.engine.phases.auction import BIDDING
from eldest.engine.phases.discard import DISCARDING
from eldest.engine.phases.trumps import ANY_SUIT_OR_NONE, DELEGATE, NAMING
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille.alone import DRAW, EXCHANGE, KEEP
from eldest.games.manille.alone_policy import WHOLE_WIDOW, AuctionManillePolicy, DeclaringPolicy
from eldest.games.manille.doubling_policy import ButifarraPolicy
from training.heuristics.arguments import folder_for, parse

WHIM = 0.2
"""How often trumps are chosen at random, so that the worse choices are learnt too."""
STACKED = 0.15
"""How often the bidder is given a great hand, which would otherwise be too rare to learn from."""
EPOCHS, BATCH, RATE, DECAY = 14, 512, 0.02, 2e-4

Table = tuple[str, int, dict[str, object]]
Row = tuple[list[int], int, bool]
"""A hand's inputs, the points that it took, and whether it reached the game's goal."""


def pedro_tables(game: str, **options: object) -> list[Table]:
    """A table is listed as often as it should be played."""
    usual: list[Table] = [(game, players, options) for players in (2, 3, 4, 4, 4, 4, 5, 6, 7)] * 3
    usual += [(game, 4, options | {"teams": True})] * 4
    sizes = [
        (players, size) for players in range(2, 8) for size in (7, 9, 13, 17, 26) if players * size <= 52
    ]
    return usual + [(game, players, options | {"hand_size": size}) for players, size in sizes]


TABLES: dict[str, list[Table]] = {
    "pedro": pedro_tables("sancho-pedro")
    + [
        ("pedro-sancho", players, {"full_deal": full, "teams": teams})
        for players, teams in [*[(4, False)] * 3, (4, True), (5, False), (6, False), (7, False)]
        for full in (False, False, True)
    ],
    "dom": pedro_tables("dom-pedro"),
    "snoozer": pedro_tables("snoozer") * 3 + pedro_tables("snoozer", dom=False),
    "cinch": [
        (game, players, {"teams": teams, "low": low})
        for game, players in (("cinch", 4), ("blind-cinch", 4), ("widow-cinch", 6))
        for teams in (True, False, game == "cinch")
        for low in ("capturer", "capturer", "holder")
    ],
    **{f"manille-{n}": [(f"auction-manille-{version}", n, {}) for version in (1, 2, 3)] for n in range(3, 8)},
    "butifarra": [("butifarra", 4, {"style": style}) for style in ("eastern", "eastern", "western")],
}


def whim(policy: Any, choices: int, luck: random.Random) -> int:
    trump = luck.choice(places(policy.appraisal.plausible(choices)))
    policy.appraisal.judge(trump)
    return trump


def stack(deal: Any, seat: int, luck: random.Random) -> None:
    """Deal again, with a seat's cards leaning to the high ones and to one suit."""
    ranking, size = deal.rankings[luck.randrange(4)], deal.hand_size
    lean = luck.uniform(0.1, 1.0)
    merit = {card: ranking.strength[card] + 2.5 * (ranking.suit[card] == ranking.trump) for card in deal.deck}
    cards = sorted(deal.deck, key=lambda card: lean * merit[card] + luck.gauss(0, 1), reverse=True)
    rest = luck.sample(cards[size:], len(cards) - size)
    deal.start(deal.dealer, vec[i64](rest[: seat * size] + cards[:size] + rest[seat * size :]), 0)


def contract(policy: Any, rng: Rng, luck: random.Random) -> Iterator[Row]:
    """Play a deal with a bidder: half the time the one who wins the auction, and otherwise anyone."""
    deal, appraisal = policy.deal, policy.appraisal
    bidder = luck.randrange(deal.players)
    if luck.random() < STACKED:
        stack(deal, bidder, luck)
    elif luck.random() < 0.5:
        while deal.decision is BIDDING:
            deal.apply(policy.choose(rng))
        bidder = bidder if deal.bidder == NOBODY else deal.bidder
        deal.start(deal.dealer, deal.deck, 0)
    while deal.turn != bidder:
        deal.apply(PASS)
    manille, widow = isinstance(policy, AuctionManillePolicy), None
    if isinstance(policy, DeclaringPolicy) and policy.widow:
        cards = luck.randint(0, policy.widow)
        trump, widow = policy.appraise(cards), DRAW + cards
    elif manille and policy.widow:
        widow = luck.choice((KEEP, EXCHANGE, EXCHANGE))
        trump = policy.appraise(0 if widow == KEEP else WHOLE_WIDOW)
    else:
        trump = policy.appraise(0) if manille else policy.appraise()
    whimsical = luck.random() < WHIM
    if whimsical:
        trump = whim(policy, policy.nameable if manille else policy.choices(), luck)
    inputs = appraisal.inputs.to_list()
    deal.apply(BID + 1)
    while deal.decision is BIDDING:
        deal.apply(PASS)
    if widow is not None:
        deal.apply(widow)
    while deal.decision is DISCARDING:
        deal.apply(policy.choose(rng))
    if whimsical and deal.decision is NAMING:
        deal.apply(TRUMP + trump)
    elif whimsical:
        policy.look()
        deal.apply(
            max(places(deal.tricks.hands[bidder] & deal.tricks.ranking.members[trump]), key=policy.rated)
        )
    policy.play_out(rng)
    goal = (
        deal.facts()["made"]
        if isinstance(policy, DeclaringPolicy)
        else deal.tricks_of(deal.side(bidder)) == deal.hand_size
    )
    yield inputs, deal.captured(deal.side(bidder)), goal


def butifarra(policy: Any, rng: Rng, luck: random.Random) -> Iterator[Row]:
    """Play a deal, and learn from all four hands; but only from the maker's if he chose on a whim."""
    deal, seats = policy.deal, range(4)
    if luck.random() < 2 * WHIM:
        if luck.random() < 0.3:
            deal.apply(DELEGATE)
        policy.hold(deal.turn)
        deal.apply(TRUMP + whim(policy, ANY_SUIT_OR_NONE, luck))
        seats = range(deal.maker, deal.maker + 1)
    while deal.decision is not PLAYING:
        deal.apply(policy.choose(rng))
    hands = []
    for seat in seats:
        policy.hold(seat)
        policy.appraisal.judge(deal.trump)
        hands.append(policy.appraisal.inputs.to_list())
    policy.play_out(rng)
    for seat, inputs in zip(seats, hands, strict=True):
        yield inputs, deal.captured(deal.side(seat)), False


def play(tables: list[Table], deals: int, seed: int) -> list[Row]:
    policies = [
        heuristic_for(find(game).setup(players, options).new_deal()) for game, players, options in tables
    ]
    rng, luck, rows = Rng(seed), random.Random(seed), list[Row]()
    for policy in policies:
        deck = vec[i64](policy.deal.pack.deck)
        for _ in range(deals // len(policies)):
            deal_at_random(policy.deal, deck, rng)
            rows += (butifarra if isinstance(policy, ButifarraPolicy) else contract)(policy, rng, luck)
    return rows


def fit(rows: list[Row], seed: int) -> tuple[Any, Any]:
    """Adam on squared error for the mean, log loss for the goal, and pinball loss for the bids."""
    luck = np.random.default_rng(seed)
    hands = np.zeros((len(rows), INPUTS), np.float32)
    at = [number for number, (inputs, _, _) in enumerate(rows) for _ in inputs]
    np.add.at(hands, (at, [index for inputs, _, _ in rows for index in inputs]), 1)
    points, goals = (np.array([row[column] for row in rows], np.float32) for column in (1, 2))
    middle, spread = points.mean(), points.std()
    # Points are whole, so a bid of n is made by anything above n - ½.
    points = (points + luck.uniform(-0.5, 0.5, len(rows)) - middle) / spread
    first = luck.normal(0.03, 0.1, (INPUTS, UNITS)) * (hands.max(axis=0) > 0)[:, None]
    weights = [first, luck.normal(0, 0.2, (UNITS, OUTPUTS)), np.zeros(OUTPUTS)]
    drifts, powers = ([np.zeros_like(layer) for layer in weights] for _ in range(2))
    steps = EPOCHS * len(rows) // BATCH
    for step in range(1, steps + 1):
        batch = luck.integers(len(rows), size=BATCH)
        units = np.maximum(hands[batch] @ weights[0].astype(np.float32), 0)
        outputs = units @ weights[1] + weights[2]
        slopes = np.empty_like(outputs)
        slopes[:, MEAN] = outputs[:, MEAN] - points[batch]
        slopes[:, GOAL] = 0.5 + 0.5 * np.tanh(outputs[:, GOAL] / 2) - goals[batch]
        slopes[:, -len(RISKS) :] = (outputs[:, -len(RISKS) :] > points[batch, None]) - np.array(RISKS)
        slopes /= BATCH
        back = ((slopes @ weights[1].T) * (units > 0)).astype(np.float32)
        gradients = hands[batch].T @ back, units.T @ slopes, slopes.sum(axis=0)
        for layer, gradient, drift, power in zip(weights, gradients, drifts, powers, strict=True):
            slope = gradient + DECAY * layer
            drift += 0.1 * (slope - drift)
            power += (slope * slope - power) / min(step, 200)
            layer -= RATE * (1 - step / steps) * drift / (np.sqrt(power) + 1e-8)
    last = np.vstack([weights[1], weights[2]]).T
    for output in set(range(OUTPUTS)) - {GOAL}:
        last[output] *= spread
        last[output, -1] += middle
    return weights[0], last


def appraise(name: str, args: argparse.Namespace) -> None:
    first, last = fit(rows := play(TABLES[name], args.deals, args.seed), args.seed)
    table = [[round(100 * weight) for weight in row] for row in [*first, *last]]
    game = find(TABLES[name][0][0])
    weights = weights_of(game, name)
    for index, weight in enumerate(weight for row in table for weight in row):
        weights[index] = weight / 100
    lines = [json.dumps(row if any(row) else [], separators=(",", ":")) for row in table]
    path = folder_for(game, args) / f"appraisal-{name}.json"
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8", newline="\n")
    print(f"{name}: fitted to {len(rows)} hands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="+", metavar="NAME", choices=TABLES, help=", ".join(TABLES))
    parser.add_argument("--deals", type=int, default=60_000)
    args = parse(parser)
    for name in args.names:
        appraise(name, args)


if __name__ == "__main__":
    main()
