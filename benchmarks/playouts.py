"""Random playouts of every trick game from its first lead, scoring included."""

import itertools
import random
from collections.abc import Iterator

import eldest
from benchmarks import peers
from benchmarks.harness import Comparison, Work, compare
from eldest.engine.match import position
from eldest.engine.playouts import Playouts
from eldest.engine.trick_deal import TrickDeal


def at_first_lead(game: str, seed: int) -> eldest.Match:
    match, rng = eldest.new(game, seed=seed), random.Random(seed)
    while match.view(None).phase not in ("play", "talk"):
        match.play(rng.choice(match.legal_moves()))
    return match


def _cards_played(match: eldest.Match) -> int:
    """In the rest of the deal. That is not always every card in hand."""
    match, cards = match.view(0).sample(1), 0
    while not match.results:
        cards += match.play(match.legal_moves()[0]).verb == "play"
    return cards


def playouts_from(matches: list[eldest.Match], cards_only: bool = True) -> Work:
    """With `cards_only`, talk and declarations take their time but are not counted as work."""
    turns = itertools.cycle([Playouts(position(match), 1) for match in matches])
    cards, batch = _cards_played(matches[0]), 500

    def work() -> int:
        playouts = next(turns)
        before = playouts.moves
        playouts.run(batch)
        return batch * cards if cards_only else playouts.moves - before

    return work


def card_playouts(game: str) -> Work:
    return playouts_from([at_first_lead(game, seed) for seed in range(peers.POSITIONS)])


def run() -> Iterator[Comparison]:
    yield compare(
        "manille playouts", "cards", card_playouts("manille"), "Colver", peers.colver_playouts(), 0.6
    )
    openspiel = peers.openspiel_playouts(bids_made=True)
    for game in eldest.catalog():
        if isinstance(game.setup().blank, TrickDeal):
            yield compare(
                f"{game.name} playouts", "cards", card_playouts(game.name), "OpenSpiel", openspiel, 1.5
            )
