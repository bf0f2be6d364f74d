"""All play all: the fixtures that are still to come."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, count, zip_longest

from eldest.events.event import Event
from eldest.events.rounds import Pair, meeting


def _circle(entrants: Sequence[int]) -> Iterator[list[Pair]]:
    """Berger's tables, in which everyone is at home and away by turns as far as can be."""
    size = len(entrants) + len(entrants) % 2
    turning = size - 1
    for round in range(turning):
        pairs = [(round, turning) if round % 2 else (turning, round)]
        for step in range(1, size // 2):
            a, b = (round + step) % turning, (round - step) % turning
            pairs.append((b, a) if step % 2 == 0 else (a, b))
        yield [(entrants[a], entrants[b]) for a, b in pairs if max(a, b) < len(entrants)]


def _fixtures(
    event: Event, members: Sequence[int], met: Counter[Pair], hosts: dict[Pair, int]
) -> list[list[Pair]]:
    """The founders keep their rounds, so no date moves. What else is owed goes wherever both are free."""
    founders = [entrant for entrant in members if entrant < event.founders]
    late = [(a, b) if (a + b) % 2 else (b, a) for b in members for a in members if a < b >= event.founders]
    circle, paired, active = list(_circle(founders)), len(event.rounds), set(event.active)
    rounds: list[list[Pair]] = [[] for _ in range(len(circle) * event.settings.meetings - paired)]
    owed: list[Pair] = []
    for leg in range(event.settings.meetings):
        for due, pairs in chain(enumerate(circle, leg * len(circle) - paired), [(-1, late)]):
            for a, b in pairs:
                if a in active and b in active and met[meeting(a, b)] <= leg:
                    returned = leg and hosts.get(meeting(a, b), a) == a
                    (rounds[due] if due >= 0 else owed).append((b, a) if returned else (a, b))
    busy = [set(chain.from_iterable(pairs)) for pairs in rounds]
    for pair in owed:
        free = next(place for place in count() if place == len(busy) or busy[place].isdisjoint(pair))
        if free == len(busy):
            rounds.append([])
            busy.append(set())
        rounds[free].append(pair)
        busy[free].update(pair)
    return [pairs for pairs in rounds if pairs]


def fixtures(event: Event) -> list[list[Pair]]:
    """The rounds of a league, or of all the groups together, that have not been paired. The host is first."""
    if event.settings.by_standing or event.knockout:
        return []
    met = event.meetings()
    hosts = {meeting(*table.entrants): table.entrants[0] for round in event.rounds for table in round.tables}
    groups = range(event.settings.groups) if event.settings.groups else [None]
    by_group = [_fixtures(event, event.members(group), met, hosts) for group in groups]
    return [list(chain.from_iterable(round)) for round in zip_longest(*by_group, fillvalue=[])]
