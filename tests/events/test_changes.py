"""An untidy evening, one mishap at a time."""

import csv
import io

import pytest

from eldest import EldestError
from eldest.events import changes, export, pairing
from eldest.events.names import players_by_seat
from eldest.events.rounds import Result
from eldest.events.standings import reasons, standings
from tests.events.evening import Evening


def refused(reason):
    return pytest.raises(EldestError, match=reason)


def line_of(event, entrant):
    return next(
        (line.won, line.difference, line.points) for line in standings(event) if line.entrant == entrant
    )


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"game": "scarto"}, "for games of two sides, and this game of Scarto has 3"),
        ({"game": "cinch", "options": {"teams": False}}, "has 4"),
        ({"game": "don", "options": {"targt": 5}}, "Did you mean"),
        ({"entrants": 513}, "up to 512 entrants"),
        ({"entrants": ["Ann", " ann"]}, "Two entrants are called ann"),
        ({"entrants": ["Ann", "\u200b"]}, "needs a name"),
        ({"format": "duplicate", "entrants": 3}, "at least 4"),
        ({"format": "league", "entrants": 200}, "19900 matches"),
        ({"format": "league", "start": "21/3/2027"}, "is not a date"),
        ({"format": "groups", "groups": 5}, "at most 4"),
        ({"format": "groups", "advance": 5}, "from 1 to 4"),
    ],
)
def test_an_event_that_cannot_be_is_refused_with_the_reason(settings, reason):
    with refused(reason):
        Evening(**settings)


def test_the_cap_limits_a_score_but_not_who_won_and_a_draw_is_a_half():
    event = Evening(entrants=4, cap=101)
    event.pair()
    event.do(changes.score, 1, 1, [150, 120])
    event.do(changes.score, 1, 2, [80, 80])
    assert [line_of(event, entrant) for entrant in range(3)] == [(1, 0, 101), (0, 0, 101), (0.5, 0, 80)]


def test_each_line_says_why_it_is_above_the_next():
    event = Evening(entrants=8)
    event.pair()
    for table, scores in enumerate([[110, 10], [110, 50], [105, 45], [105, 45]], 1):
        event.do(changes.score, 1, table, scores)
    assert [str(reason) for reason in reasons(event, standings(event))[:4]] == [
        "Pair 0 above Pair 2: level on matches won, with the better difference, 100 to 60.",
        "Pair 2 above Pair 4: level on matches won and difference, with more points, 110 to 105.",
        "Pair 4 and Pair 6 are level on everything, and are listed in their order of entry.",
        "Pair 6 above Pair 3: more matches won, 1 to 0.",
    ]
    assert [line.place for line in standings(event)[:5]] == [1, 2, 3, 3, 5]


def test_a_round_waits_for_its_results_but_a_league_goes_on_past_a_postponed_match():
    event = Evening("league", 4)
    event.pair()
    with refused("Round 1 still needs the results of tables 1 and 2"):
        event.pair()
    event.do(changes.score, 1, 1, [1, 0])
    event.do(changes.postpone, 1, 2)
    event.pair()
    assert not pairing.is_over(event)


def test_an_old_result_is_corrected_without_moving_anyone():
    event = Evening()
    for _ in range(3):
        tables = event.pair()
        event.play()
    event.do(changes.score, 1, 1, [50, 101])
    assert [table.entrants for table in event.rounds[-1].tables] == tables
    assert (
        event.told[-1]
        == "Round 1, table 1 was corrected: Pair 0 50, Pair 1 101. Before: Pair 0 101, Pair 1 50."
    )
    assert event.do(changes.score, 1, 1, [50, 101]) is None


def test_a_round_that_is_undone_and_paired_again_gets_its_results_back():
    event = Evening()
    event.pair()
    event.do(changes.score, 1, 2, [101, 7])
    event.do(changes.undo, 1)
    assert line_of(event, 2) == (0, 0, 0)
    event.pair()
    assert line_of(event, 2) == (1, 94, 101)


def test_a_duplicate_round_that_is_paired_again_has_other_cards():
    event = Evening("duplicate", 4)
    event.pair()
    seed = event.rounds[0].seed
    event.do(changes.undo, 1)
    event.pair()
    assert event.rounds[0].seed != seed


def test_a_withdrawal_forfeits_the_match_in_hand_until_the_pair_comes_back():
    event = Evening()
    event.pair()
    event.do(changes.withdraw, 0)
    assert line_of(event, 1) == (1, 0, 0)
    event.do(changes.withdraw, 0, False)
    assert event.table(1, 1).result is None


def test_a_latecomer_plays_the_pair_who_had_the_bye():
    event = Evening()
    event.pair()
    event.do(changes.add, ["Late"])
    event.do(changes.seat, 1, [8, 9])
    assert (event.rounds[0].bye, event.table(1, 5).entrants) == (None, (8, 9))


def test_a_swap_cannot_make_a_rematch_or_a_second_bye():
    event = Evening(entrants=5)
    event.pair()
    event.do(changes.swap, 1, [1, 4])
    assert (event.rounds[0].bye, event.table(1, 1).entrants) == (1, (0, 4))
    event.play()
    event.pair()
    round = event.rounds[1]
    with refused("second bye for Pair 1"):
        event.do(changes.swap, 2, [round.bye, 1])
    with refused("have met already"):
        event.do(changes.swap, 2, [sum(round.table_of(0).entrants), 4])


def test_a_knockout_needs_a_winner_who_cannot_be_changed_behind_a_later_round():
    event = Evening("groups", 8)
    event.play_out()
    semi = event.knockout[0].number
    a, b = event.table(semi, 1).result.scores
    with refused("needs a winner"):
        event.do(changes.score, semi + 1, 1, [9, 9])
    with refused(f"Undo round {semi + 1} first"):
        event.do(changes.score, semi, 1, [b, a])
    assert event.do(changes.score, semi, 1, [a + 1, b])


def test_a_sheet_corrects_its_own_result_but_not_the_organisers():
    event = Evening()
    event.pair()
    event.do(changes.report, 1, 1, Result("sheet", (60, 62), 0), "sheet")
    assert line_of(event, 0) == (1, -2, 60)
    event.do(changes.report, 1, 1, None, "sheet")
    assert event.table(1, 1).result is None
    event.do(changes.score, 1, 1, [1, 2])
    assert event.do(changes.report, 1, 1, Result("sheet", (60, 62), 0), "sheet") is None


def test_the_clock_stops_and_goes_on_where_it_was():
    event = Evening(minutes=40)
    event.pair()
    event.do(changes.set_clock, 1, True, None, 1000)
    assert changes.seconds_left(event, event.rounds[0], 1100) == 2300
    event.do(changes.set_clock, 1, False, None, 1100)
    assert changes.seconds_left(event, event.rounds[0], 9000) == 2300


def test_no_cell_of_a_csv_is_a_formula_a_number_or_a_date_that_was_a_name():
    event = Evening(entrants=["=1+1", "007", 'Zoë, "Z";=2', "@x", "-3"])
    event.pair()
    event.do(changes.score, 1, 1, [10, 101])
    event.do(changes.forfeit, 1, 2, [0])
    rows = list(csv.reader(io.StringIO(export.standings_csv(event).removeprefix("\ufeff"))))
    assert rows[1] == ["1", "“007”", "1", "1", "91", "101", ""]
    assert {row[1] for row in rows[1:]} == {"“=1+1”", "“007”", 'Zoë, "Z"; =2', "“@x”", "“-3”"}
    assert export.results_csv(event).splitlines()[1::2] == ["1,,1,“=1+1”,10,“007”,101,", "1,,,“-3”,,,,Bye"]


def test_the_players_are_found_in_their_sides_names():
    assert players_by_seat(["Puig i Serra & Vila", "Red Lion"], 4, 30) == [
        "Puig i Serra",
        "Red Lion 1",
        "Vila",
        "Red Lion 2",
    ]
    assert players_by_seat(["Joan i Pere", "Joan/Anna"], 4, 30) == ["Joan", "Joan 2", "Pere", "Anna"]
    assert players_by_seat(["Ann", "Bert"], 2, 30) == ["Ann", "Bert"]


def test_a_finalist_who_withdraws_leaves_the_other_the_winner():
    event = Evening("groups", 8)
    for _ in range(4):
        event.pair()
        event.play()
    best, other = (line.entrant for line in standings(event)[:2])
    event.do(changes.withdraw, best)
    assert pairing.is_over(event)
    assert [line.entrant for line in standings(event)[:2]] == [other, best]
