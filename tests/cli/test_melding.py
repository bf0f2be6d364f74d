import pytest

from eldest import IllegalMove
from eldest.cli.play.entry import choices, played
from eldest.cli.play.narration import narrate
from eldest.cli.scores import Seating
from tests.games.panguingue.tables import staying, table


def second_turn(drawn, hand="2C 3C 4C 5C 6C 7S 7H 7D"):
    moves = "draw, meld 2C 3C 4C 5C 6C, discard QS, draw, discard KH, draw"
    return staying(hand, stock=f"KH QS KH {drawn}", moves=moves)


def melds(match):
    return " / ".join(" ".join(meld["cards"]) for meld in table(match)["melds"][0])


@pytest.mark.parametrize(
    ("drawn", "line", "after"),
    [
        ("QS", "meld 7s 7h 7d", "2C 3C 4C 5C 6C / 7S 7H 7D"),
        ("QS", "7s 7h 7d", "2C 3C 4C 5C 6C / 7S 7H 7D"),
        ("AC", "lay off ac", "AC 2C 3C 4C 5C 6C"),
        ("AC", "meld ac 2c 3c 4c 5c 6c", "AC 2C 3C 4C 5C 6C"),
        ("AC", "meld 7s 7h 7d / ac", "AC 2C 3C 4C 5C 6C / 7S 7H 7D"),
        ("AC", "meld", "AC 2C 3C 4C 5C 6C / 7S 7H 7D"),
        ("4C", "lay 4c", "2C 3C 4C / 4C 5C 6C"),
        ("4C", "meld 4c 5c 6c / 2c 3c 4c", "2C 3C 4C / 4C 5C 6C"),
    ],
)
def test_only_what_is_new_need_be_typed(drawn, line, after):
    assert melds(played(second_turn(drawn), line)) == after


def test_a_card_is_borrowed_by_naming_the_meld_that_wants_it():
    assert melds(played(second_turn("6S", "2C 3C 4C 5C 6C 6H"), "meld 6s 6h 6c")) == "2C 3C 4C 5C / 6S 6H 6C"


def test_a_whole_turn_fits_on_one_line():
    after = played(staying("5S 5S", stock="5S"), "take, meld 5s 5s 5s, discard 2h")
    assert (melds(after), after.turn) == ("5S 5S 5S", 1)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("lay qs", "Q♠ fits none of your melds"),
        ("lay ac", "do not have the A♣"),
        ("meld 7s 7h 7h", "all of one suit or show at least three"),
        ("meld 7s 7h 7d discard jc", "must be your discard"),
    ],
)
def test_a_refusal_gives_the_rule(line, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(second_turn("QS"), line)


def test_the_choices_show_what_would_be_added_and_not_the_whole_table():
    assert choices(second_turn("AC").view(0)).plain.endswith("meld A♣ / 7♠ 7♥ 7♦  or  7♠ 7♥ 7♦  or  A♣")


def test_a_draw_and_a_payment_by_many_are_each_told_in_a_line():
    match = staying("5S 5S", players=3, stock="KH 5S", moves="draw, meld 5S 5S 5S")
    view = match.view(1)
    lines = [
        line.plain
        for line in narrate(Seating(view.setup, ("Ann", "Bob", "Cy"), 1), view.to_dict()["history"], 0)
    ]
    assert lines[-4:-2] == ["Ann draws 5♠", "Ann melds 5♠ 5♠ 5♠"]
    assert "Cy -4" in lines[-1]
