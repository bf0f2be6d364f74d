"""The bracket that follows the groups."""

from eldest.events.event import Event
from eldest.events.rounds import Pair
from eldest.events.standings import group_standings

Bracket = list[int | None]


def meetings_in(bracket: Bracket) -> list[Pair]:
    return [
        (a, b) for a, b in zip(bracket[::2], bracket[1::2], strict=False) if a is not None and b is not None
    ]


def qualifiers(event: Event) -> list[int]:
    """The groups' winners by their records, then the seconds, and so on."""
    ranked = []
    for group in group_standings(event):
        present = [line for line in group if not event.entrants[line.entrant].withdrawn]
        ranked += list(enumerate(present[: event.settings.advance]))
    ranked.sort(key=lambda placed: (-placed[0], placed[1].merit), reverse=True)
    return [line.entrant for _, line in ranked]


def _seeded(event: Event) -> Bracket:
    """The best meet the worst or have the byes, and are kept apart for longest. So are two of one group."""
    seeds, places = qualifiers(event), [0]
    while len(places) < len(seeds):
        places = [seed for place in places for seed in (place, 2 * len(places) - 1 - place)]
    bracket = [seeds[place] if place < len(seeds) else None for place in places]

    def group(place: int) -> int | None:
        entrant = bracket[place]
        return None if entrant is None else event.entrants[entrant].group

    lower = [place for place in range(1, len(bracket), 2) if bracket[place] is not None]
    for place in lower:
        if group(place) == group(place - 1):
            fits = [p for p in lower if group(p) != group(place) and group(p - 1) != group(place)]
            other = min(fits, key=lambda p: abs(places[p] - places[place]), default=place)
            bracket[place], bracket[other] = bracket[other], bracket[place]
    return bracket


def _halved(bracket: Bracket, beaten: set[int]) -> Bracket:
    left = [None if entrant in beaten else entrant for entrant in bracket]
    return [b if a is None else a for a, b in zip(left[::2], left[1::2], strict=True)]


def next_bracket(event: Event) -> Bracket:
    """The places in the next round that has a match to play, or none at the end. It needs every result."""
    if not event.knockout:
        bracket = _seeded(event)
    else:
        last = event.rounds[-1]
        out = {entrant for table in last.tables for entrant in table.entrants if entrant != table.winner}
        bracket = _halved(last.bracket, out | set(range(len(event.entrants))).difference(event.active))
    while len(bracket) > 1 and not meetings_in(bracket):
        bracket = _halved(bracket, set())
    return bracket if len(bracket) > 1 else []
