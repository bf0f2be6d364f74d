"""Who is above whom, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from eldest.events.event import Event
from eldest.events.rounds import Pair, Result, Round
from eldest.messages import Message


@dataclass
class Standing:
    entrant: int
    played: int = 0
    won: float = 0
    """A draw is a half."""
    difference: int = 0
    points: int = 0
    reached: int = 0
    """How far into a knock-out."""
    place: int = 0
    """Those who are level on everything share one."""

    @property
    def merit(self) -> tuple[float, ...]:
        return self.reached, self.won, self.difference, self.points


def counted(scores: Pair, cap: int | None) -> Pair:
    return scores if cap is None else (min(scores[0], cap), min(scores[1], cap))


def _above_the_rest(own: int, total: int, count: int) -> Fraction:
    return own - Fraction(total - own, count - 1) if count > 1 else Fraction(0)


def comparisons(played_in: Round, cap: int | None) -> dict[int, int]:
    """By table: how much better the first side did than those in its seats at the other tables, on average.

    Where a match can end early, tables are compared on the deals that they share.
    """
    played: dict[int, tuple[Result, int]] = {}
    for number, table in played_in.numbered():
        if table.result and table.result.scores:
            ours, theirs = counted(table.result.scores, cap)
            played[number] = table.result, ours - theirs
    if len(played) == 1:
        return {number: net for number, (_, net) in played.items()}
    rows = {number: result.deals for number, (result, _) in played.items()}
    if not all(rows.values()) or len({len(row) for row in rows.values()}) == 1:
        rows = {number: (net,) for number, (_, net) in played.items()}
    longest = max(map(len, rows.values()), default=0)
    deals = [[row[deal] for row in rows.values() if deal < len(row)] for deal in range(longest)]
    totals = [(sum(nets), len(nets)) for nets in deals]
    return {
        number: round(sum(_above_the_rest(net, *total) for net, total in zip(row, totals, strict=False)))
        for number, row in rows.items()
    }


def _count(event: Event, round: Round, lines: dict[int, Standing]) -> None:
    duplicate, cap = event.settings.format == "duplicate", event.settings.cap
    if duplicate and not round.complete:
        return
    compared = comparisons(round, cap) if duplicate else {}
    if round.bye is not None:
        lines[round.bye].played += 1
        lines[round.bye].won += 1
    for number, table in round.numbered():
        if table.result is None:
            continue
        scores, winner = counted(table.result.scores or (0, 0), cap), table.result.winner
        lead = compared.get(number, scores[0] - scores[1])
        if number in compared:
            winner = None if lead == 0 else int(lead < 0)
        for side, entrant in enumerate(table.entrants):
            line = lines[entrant]
            line.played += 1
            line.won += 0.5 if winner is None and table.result.scores else int(winner == side)
            line.difference += -lead if side else lead
            line.points += scores[side]


def _ranked(lines: Iterable[Standing]) -> list[Standing]:
    ranked = sorted(lines, key=lambda line: line.merit, reverse=True)
    for index, line in enumerate(ranked):
        level = index and ranked[index - 1].merit == line.merit
        line.place = ranked[index - 1].place if level else index + 1
    return ranked


def _counted(event: Event, rounds: Iterable[Round]) -> dict[int, Standing]:
    lines = {entrant: Standing(entrant) for entrant in range(len(event.entrants))}
    for round in rounds:
        _count(event, round, lines)
    return lines


def standings(event: Event) -> list[Standing]:
    """The leader first. Those who are level on everything stay in their order of entry."""
    lines = _counted(event, event.rounds)
    for stage, round in enumerate(event.knockout, 1):
        beaten = {e for table in round.tables if table.result for e in table.entrants if e != table.winner}
        waiting = {e for table in round.tables if not table.result for e in table.entrants}
        # Whoever withdraws after a win does not go on.
        waiting |= lines.keys() - set(event.active)
        for entrant in round.bracket:
            if entrant is not None:
                lines[entrant].reached = 2 * stage + (
                    0 if entrant in beaten else 1 if entrant in waiting else 2
                )
    return _ranked(lines.values())


def group_standings(event: Event) -> list[list[Standing]]:
    """Each group's own table, which the knock-out does not change."""
    lines = _counted(event, (round for round in event.rounds if not round.bracket))
    groups = range(event.settings.groups or 0)
    return [_ranked(lines[entrant] for entrant in event.members(group)) for group in groups]


def reasons(event: Event, ranked: Sequence[Standing]) -> list[Message | None]:
    """For each line, why it is above the next."""

    def why(above: Standing, below: Standing) -> Message:
        names = {"above": event.entrants[above.entrant].name, "below": event.entrants[below.entrant].name}
        if above.reached != below.reached:
            return Message("event-why-further", **names)
        if above.won != below.won:
            return Message("event-why-won", more=above.won, fewer=below.won, **names)
        if above.difference != below.difference:
            return Message("event-why-difference", more=above.difference, fewer=below.difference, **names)
        if above.points != below.points:
            return Message("event-why-points", more=above.points, fewer=below.points, **names)
        return Message("event-why-level", **names)

    return [*map(why, ranked, ranked[1:]), None][: len(ranked)]
