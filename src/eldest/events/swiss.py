"""Pairs by standing and never twice, by a maximum-weight matching."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, islice

from eldest.events.rounds import Pair, meeting

BYE = -1
"""Stands for an opponent, so that a second bye is a rematch like any other."""

_NEIGHBOURS = 6
_OTHER_TRIES = 8
_STEPS_FOR_A_MATCH = 300


def _cost(won: Mapping[int, float], rank: Mapping[int, int], a: int, b: int) -> int:
    """Level wins come before all else, and then nearness in the standings."""
    return round(2 * (won[a] - won[b])) ** 2 * len(rank) ** 3 + (rank[a] - rank[b]) ** 2


def _matching(order: Sequence[int], won: Mapping[int, float], met: Collection[Pair]) -> list[Pair] | None:
    """The best pairing of them all, if there is one. Only near neighbours are offered, until that fails."""
    import networkx  # It takes a quarter of a second to import.

    rank, reach = {entrant: place for place, entrant in enumerate(order)}, _NEIGHBOURS
    if len(order) <= 32:
        reach = len(order)
    while True:
        graph = networkx.Graph()
        for place, a in enumerate(order):
            for b in islice((b for b in order[place + 1 :] if meeting(a, b) not in met), reach):
                graph.add_edge(a, b, weight=-_cost(won, rank, a, b))
        pairs = networkx.max_weight_matching(graph, maxcardinality=True)
        if 2 * len(pairs) == len(order):
            return sorted(meeting(a, b) for a, b in pairs)
        if reach >= len(order):
            return None
        reach *= 3


def _later_rounds(field: Sequence[int], met: Collection[Pair], rounds: int) -> list[list[Pair]] | None:
    """Some way to fill so many more rounds, by Dinitz and Stinson's hill-climbing. The same question gets the
    same answer, so a way that was seen when pairing one round is found again for the next."""
    dice, field = random.Random(0), sorted(field)
    unmet = {a: [b for b in field if b != a and meeting(a, b) not in met] for a in field}
    if any(len(others) < rounds for others in unmet.values()):
        return None
    opponents: list[dict[int, int]] = [{} for _ in range(rounds)]
    planned: dict[Pair, int] = {}

    def unplan(round: int, a: int) -> None:
        b = opponents[round].pop(a)
        del opponents[round][b], planned[meeting(a, b)]

    for _ in range(_STEPS_FOR_A_MATCH * rounds * len(field) // 2):
        short = [round for round in range(rounds) if len(opponents[round]) < len(field)]
        if not short:
            return [[pair for pair in planned if planned[pair] == round] for round in range(rounds)]
        round = dice.choice(short)
        a = dice.choice([a for a in field if a not in opponents[round]])
        # One step in a few may lose ground, or the climb could stick.
        gentle = [b for b in unmet[a] if b not in opponents[round] or meeting(a, b) not in planned]
        b = dice.choice(gentle if gentle and dice.random() < 0.99 else unmet[a])
        if b in opponents[round]:
            unplan(round, b)
        if meeting(a, b) in planned:
            unplan(planned[meeting(a, b)], a)
        opponents[round] |= {a: b, b: a}
        planned[meeting(a, b)] = round
    return None


def _leaves_room(field: Sequence[int], met: set[Pair], rounds: int) -> bool:
    present = set(field)
    opponents = dict.fromkeys(field, 0)
    for pair in met:
        if present.issuperset(pair):
            for entrant in pair:
                opponents[entrant] += 1
    # By Dirac's theorem a round can always be paired while everyone has yet to meet half of the field.
    if not rounds or max(opponents.values()) + rounds <= len(field) // 2:
        return True
    return _later_rounds(field, met, rounds) is not None


def _best(order: Sequence[int], won: Mapping[int, float], met: set[Pair]) -> list[Pair] | None:
    if len(order) % 2 == 0:
        return _matching(order, won, met)
    for bye in reversed(order):
        if (BYE, bye) not in met and (
            pairs := _matching([e for e in order if e != bye], won, met)
        ) is not None:
            return [*pairs, (BYE, bye)]
    return None


def _candidates(
    best: list[Pair], order: Sequence[int], won: Mapping[int, float], met: set[Pair]
) -> Iterator[list[Pair]]:
    """The best pairing, then the best without each of its lowest tables. All give the same bye."""
    yield best
    bye = [pair for pair in best if BYE in pair]
    playing = [entrant for entrant in order if (BYE, entrant) not in bye]
    tables = sorted(set(best) - set(bye), key=lambda pair: -order.index(pair[0]))
    bans = [*combinations(tables, 1), *combinations(tables[:4], 2)]
    for banned in bans[:_OTHER_TRIES]:
        if pairs := _matching(playing, won, met.union(banned)):
            yield pairs + bye


def pair_by_standing(
    order: Sequence[int], won: Mapping[int, float], met: set[Pair], later: int
) -> list[Pair] | None:
    """The pairs for a round, one of them with `BYE` if the number is odd. None if some must meet again.

    `order` has the leader first. With few entrants the nearest pairing can leave no way to fill the `later`
    rounds, and then the nearest that does is taken.
    """
    best = _best(order, won, met)
    if best is None:
        return None
    field = [*order, BYE] if len(order) % 2 else order
    for pairs in _candidates(best, order, won, met):
        if _leaves_room(field, met.union(pairs), later):
            return pairs
    rank = {entrant: place for place, entrant in enumerate(order)}

    def badness(pairs: list[Pair]) -> tuple[int, int]:
        bye = sum(rank[b] for a, b in pairs if a == BYE)
        return -bye, sum(_cost(won, rank, a, b) for a, b in pairs if a != BYE)

    return min(_later_rounds(field, met, later + 1) or [best], key=badness)
