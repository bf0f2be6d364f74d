"""Whole events in every format, with whatever an evening can bring."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eldest import EldestError
from eldest.events import changes, league, pairing
from eldest.events.errors import NotNow
from eldest.events.event import Event
from eldest.events.standings import group_standings, standings
from tests.events.evening import Evening

FORMATS = ["swiss", "league", "groups", "duplicate"]


def at_random(dice):
    return lambda a, b: dice.sample(range(-5, 130), 2)


def counted_afresh(event):
    """Won, difference and points, from the tables alone."""
    cap, count = event.settings.cap or 10**9, {entrant: [0, 0, 0] for entrant in range(len(event.entrants))}
    for round_ in event.rounds:
        results = [table.result for table in round_.tables]
        if event.settings.format == "duplicate" and None in results:
            continue
        if round_.bye is not None:
            count[round_.bye][0] += 1
        for table in round_.tables:
            for side, entrant in enumerate(table.entrants if table.result else ()):
                if not table.result.scores:
                    count[entrant][0] += side not in table.result.forfeits
                    continue
                ours, theirs = table.result.scores[side], table.result.scores[1 - side]
                lead, ahead = min(ours, cap) - min(theirs, cap), ours - theirs
                if event.settings.format == "duplicate":
                    others = [r.scores for r in results if r.scores and r is not table.result]
                    leads = [min(scores[side], cap) - min(scores[1 - side], cap) for scores in others]
                    lead = ahead = round(lead - sum(leads) / len(leads)) if leads else lead
                count[entrant][0] += 1 if ahead > 0 else 0.5 if ahead == 0 else 0
                count[entrant][1] += lead
                count[entrant][2] += min(ours, cap)
    return count


def check(event):
    met = Counter(frozenset(t.entrants) for r in event.rounds if not r.bracket for t in r.tables)
    assert max(met.values(), default=0) <= event.settings.meetings
    byes = [round_.bye for round_ in event.rounds if round_.bye is not None]
    assert len(byes) == len(set(byes))
    for round_ in event.rounds:
        assert len(round_.seated) == 2 * len(round_.tables) > 0
        assert round_.bye not in round_.seated
    lines = standings(event)
    assert {line.entrant: [line.won, line.difference, line.points] for line in lines} == counted_afresh(event)
    if not event.knockout:
        merits = [(line.won, line.difference, line.points) for line in lines]
        assert merits == sorted(merits, reverse=True)


def mishap(event, dice):
    entrant, other = dice.sample(range(len(event.entrants)), 2)
    latest = len(event.rounds)
    number = dice.randint(1, latest)
    table = dice.randint(1, len(event.round(number).tables))
    event.do(
        *dice.choice(
            [
                (changes.withdraw, entrant, dice.random() < 0.5),
                (changes.add, [f"Late {len(event.entries)}"]),
                (changes.score, number, table, [dice.randrange(130), dice.randrange(130)]),
                (changes.score, number, table, [70, 70]),
                (changes.forfeit, number, table, dice.choice([[0], [1], [0, 1]])),
                (changes.clear, number, table),
                (changes.swap, latest, [entrant, other]),
                (changes.seat, latest, [entrant, other]),
                (changes.undo, latest),
            ]
        )
    )


def untidy_evening(format, entrants, seed, cap, twice):
    dice = random.Random(seed)
    event = Evening(format, entrants, cap=cap, home_and_away=twice)
    while not pairing.is_over(event):
        try:
            event.pair()
        except NotNow as refusal:
            if refusal.message.id not in ("event-too-few-left", "event-no-pairing-left"):
                raise
            break
        assert event.rounds[-1].seated <= set(event.active)
        for _ in range(dice.randrange(5) if len(event.entries) < 60 else 0):
            with suppress(EldestError):
                if event.rounds:
                    mishap(event, dice)
            check(event)
        event.play(at_random(dice))
        check(event)
    if format == "league":
        met = event.meetings()
        assert all(met[pair] == 1 + twice for pair in combinations(event.active, 2))
    again = Event(event.header)
    for entry in event.entries:
        again.apply(entry)
    assert (again.rounds, again.entrants) == (event.rounds, event.entrants)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("examples", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_no_mishap_brings_a_rematch_a_second_bye_or_a_miscount(format, examples):
    @settings(max_examples=examples, deadline=None, derandomize=True, database=None)
    @given(st.integers(4, 13), st.integers(0, 10**6), st.sampled_from([None, 101]), st.booleans())
    def holds(entrants, seed, cap, twice):
        untidy_evening(format, entrants, seed, cap, twice)

    holds()


@pytest.mark.parametrize(
    "entrants", [*range(2, 11), *(pytest.param(n, marks=pytest.mark.slow) for n in (13, 16, 20))]
)
def test_a_swiss_event_that_is_accepted_can_be_paired_to_its_end(entrants):
    most = entrants - 1 + entrants % 2
    for rounds in {most, max(1, most - 1), min(most, entrants // 2 + 1)}:
        for seed in range(3):
            event = Evening("swiss", entrants, rounds=rounds)
            event.play_out(at_random(random.Random(seed)))
            check(event)
            assert len(event.rounds) == rounds
    with pytest.raises(EldestError, match="or some would meet twice"):
        Evening("swiss", entrants, rounds=most + 1)


@pytest.mark.parametrize("seed", range(5))
def test_the_bye_goes_to_the_lowest_who_has_not_had_one(seed):
    event, had = Evening("swiss", 9, rounds=5), set()
    for _ in range(5):
        lowest = [line.entrant for line in standings(event) if line.entrant not in had][-1]
        event.pair()
        assert event.rounds[-1].bye == lowest
        had.add(lowest)
        event.play(at_random(random.Random(seed)))


def test_winners_meet_winners_with_the_leaders_at_the_first_table():
    event, dice = Evening("swiss", 64, rounds=6), random.Random(1)
    for _ in range(6):
        lines = standings(event)
        won, tables = {line.entrant: line.won for line in lines}, event.pair()
        assert all(won[a] == won[b] for a, b in tables)
        assert lines[0].entrant in tables[0]
        event.play(at_random(dice))


@pytest.mark.parametrize("entrants", [2, 5, 8, 11])
def test_a_league_has_everyone_at_home_once_to_each_in_the_fewest_rounds(entrants):
    event = Evening("league", entrants, home_and_away=True, start="2027-01-05")
    planned = league.fixtures(event)
    event.play_out()
    played = [[table.entrants for table in round_.tables] for round_ in event.rounds]
    assert played == planned
    assert len(played) == 2 * (entrants - 1 + entrants % 2)
    assert len({pair for pairs in played for pair in pairs}) == entrants * (entrants - 1)
    hosts = Counter(host for pairs in played[: len(played) // 2] for host, _ in pairs)
    assert all(abs(2 * hosts[entrant] - (entrants - 1)) <= 1 for entrant in range(entrants))
    assert event.date_of(2) == "2027-01-12"


def test_a_withdrawal_or_a_latecomer_moves_no_other_fixture():
    event = Evening("league", 8)
    event.pair()
    before = league.fixtures(event)
    event.do(changes.withdraw, 3)
    event.do(changes.add, ["Late"])
    after = [[pair for pair in pairs if 8 not in pair] for pairs in league.fixtures(event)]
    assert after[: len(before)] == [[pair for pair in pairs if 3 not in pair] for pairs in before]


@pytest.mark.parametrize(("entrants", "places"), [(3, 2), (8, 4), (12, 8), (16, 8), (21, 16)])
def test_the_best_of_the_groups_meet_in_a_knockout_that_leaves_one_winner(entrants, places):
    event = Evening("groups", entrants)
    event.play_out(at_random(random.Random(entrants)))
    first, final = event.knockout[0], event.rounds[-1]
    assert len(first.bracket) == places
    assert set(first.bracket) - {None} == {
        line.entrant for group in group_standings(event) for line in group[:2]
    }
    if event.settings.groups > 1:
        assert all(len({event.entrants[e].group for e in table.entrants}) == 2 for table in first.tables)
    assert len(final.bracket) == 2
    winner, second = (line.entrant for line in standings(event)[:2])
    assert (winner, {winner, second}) == (final.tables[0].winner, set(final.bracket))


def test_duplicate_compares_a_pair_with_those_in_its_seats_on_the_deals_that_they_share():
    event = Evening("duplicate", 6)
    tables = event.pair()
    for number, deals in enumerate([(30, 10), (20, -10, 50), (10, 0, 20)], 1):
        result = changes.Result("online", (sum(deals), 0), 0, deals)
        event.do(changes.report, 1, number, result, "online")
    lines = {line.entrant: (line.won, line.difference) for line in standings(event)}
    assert [lines[first] for first, _ in tables] == [(1, 30), (1, 15), (0, -45)]
    assert [lines[second] for _, second in tables] == [(0, -30), (0, -15), (1, 45)]
