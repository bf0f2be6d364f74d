"""How long a Swiss round takes to pair, beside the same library's matching of the whole graph."""

import random
import time
from collections.abc import Iterator
from itertools import combinations

import networkx

from eldest.events import changes, pairing
from eldest.events.event import Event, header_for
from eldest.events.settings import Settings
from eldest.events.standings import standings

ROUNDS = 9
GOAL_SECONDS = 2


def _whole_graph(event: Event) -> float:
    start, lines, met = time.process_time(), standings(event), event.meetings()
    graph = networkx.Graph()
    for a, b in combinations(sorted(lines, key=lambda line: line.entrant), 2):
        if (a.entrant, b.entrant) not in met:
            cost = round(2 * (a.won - b.won)) ** 2 * len(lines) ** 3 + (a.place - b.place) ** 2
            graph.add_edge(a.entrant, b.entrant, weight=-cost)
    networkx.max_weight_matching(graph, maxcardinality=True)
    return time.process_time() - start


def run() -> Iterator[str]:
    for entrants in (256, 512):
        names, dice, seconds = [f"Pair {number}" for number in range(entrants)], random.Random(1), []
        event = Event(header_for(Settings("butifarra", "Bench", "swiss", rounds=ROUNDS), names))
        for round in range(1, ROUNDS + 1):
            if round == ROUNDS:
                whole = _whole_graph(event)
            start = time.process_time()
            entry = pairing.pair(event)
            seconds.append(time.process_time() - start)
            event.apply({**entry, "at": 0})
            for table in range(1, entrants // 2 + 1):
                event.apply(
                    {**(changes.score(event, round, table, dice.sample(range(130), 2)) or {}), "at": 0}
                )
        goal = f"(goal {GOAL_SECONDS}{'' if max(seconds) <= GOAL_SECONDS else ': MISSED'})"
        slowest = f"the slowest of {ROUNDS} rounds {max(seconds):.2f} s {goal}"
        yield f"Swiss, {entrants} pairs: {slowest}; whole graph {whole:.1f} s"
