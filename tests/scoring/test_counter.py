"""The counter, through `eldest count`."""

import json
import shlex
import subprocess
import sys

import pytest

from eldest.cli.app import run


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("scarto Angel 'knight of cups' 10s", 7),
        ("scarto KS QS Fool 2S", 12),
        ("scarto KS QS", 8),
        ("scarto '1. KS\n2. QS'", 8),
        ("scarto '1 2 3 of cups'", 1),
        ("ottocento KS QS NS Bègato --hand", 15),
        ("ottocento KS QS 6S 7S", 9),
        ("ottocento KS QS 6S 7S --last-trick", 15),
        ("ottocento KS QS 6S 7S Matto", 10 + 13),
        ("pan 3s 3s 3s 3s / ah,2h,3h / kd kd kc", 7),
        ("panguingue 8s 9s 10s -o pips=true", 2),
        ("don ♥5 9h 5s 10c --trump hearts", 24),
        ("phat 9H 9S 5C AS --trump H", 32),
        ("manille 10h AH 7H 8H", 10),
        ("auction-manille-2 TH AH KH QH JH --players 5", 16),
        ("manillen 10h AH 7H 8H", 9),
        ("malilla 7D AD 12D 2D", 13),
        ("irish-don 9H 9S 5H AS --trump H", 37),
        ("pidro 5H 5D 5S 2H KH --trump H", 11),
        ("louisiana-pedro AS JS 10S AH --trump spades", 3),
        ("botifarra 9D 1D 12D 2D --trump none", 13),
    ],
)
def test_cards_count_as_the_rules_say_and_the_items_add_up(line, total, capsys):
    assert run(["count", *shlex.split(line), "--json"]) == 0
    printed = capsys.readouterr()
    counted = json.loads(printed.out)
    assert counted["total"] == sum(item["points"] for item in counted["items"]) == total
    assert not printed.err


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("scarto KS KS QS", "King of swords is listed twice"),
        ("ottocento Moor Moor Moor Moor Moor", "listed 5 times, and the pack has only 4"),
        ("ottocento Angle", "Did you mean 'Angel'?"),
        ("ottocento KS --hand --last-trick", "cannot have the last trick"),
        ("manille 2H", "which has 32 cards"),
        ("manille AH --hand", "no declarations"),
        ("don 5H", "--trump"),
        ("don 5H --trump X", "Trumps must be S (spades)"),
        ("pan 3S 3S 3H", "is not a meld"),
        ("cinch AH", "use a score sheet"),
        ("scarto " + "KS " * 2000, "at most 4,000 characters"),
    ],
    ids=lambda text: text[:40],
)
def test_what_cannot_be_counted_is_refused_with_the_reason(line, reason, capsys):
    assert run(["count", *shlex.split(line)]) == 1
    printed = capsys.readouterr()
    assert reason in printed.err
    assert not printed.out


@pytest.mark.parametrize("line", ["manille TH AH", "scarto KS", "scarto KS QS Fool", "ottocento KS QS"])
def test_a_pile_of_an_impossible_size_is_counted_with_a_warning(line, capsys):
    assert run(["count", *line.split()]) == 0
    assert "warning" in capsys.readouterr().err


def test_the_working_of_both_sides_is_printed_without_loading_anything_slow():
    program = (
        "import sys; from eldest.cli.app import run; run('count ottocento KS QS NS JS'.split());"
        "print({'rich.console', 'starlette', 'pydantic', 'sqlalchemy'} & set(sys.modules))"
    )
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8", check=True)
    lines = ran.stdout.splitlines()
    assert lines[:3] == ["   15  Sequence in swords: KS QS NS JS", "   12  Card points", "   27  Total"]
    assert lines[-2].endswith("The other side")
    assert lines[-1] == "set()"


@pytest.mark.parametrize(
    "line", ["don --trump h 5H --json 5S", "ottocento --hand KS QS NS", "ottocento KS QS NS JS --last-trick"]
)
def test_the_shortcut_reads_a_line_as_typer_does(line, capsys):
    assert run(["count", *line.split()]) == 0
    quickly = capsys.readouterr().out
    assert run(["count", *line.split(), "--players", "4"]) == 0
    assert capsys.readouterr().out == quickly


@pytest.mark.parametrize("line", ["", "scarto", "don 5H --trump", "scarto KS --jsno"])
def test_bad_usage_is_status_2(line):
    assert run(["count", *line.split()]) == 2
