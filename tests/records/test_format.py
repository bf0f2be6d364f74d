"""The fixtures are format 1 as it was released. They must load for ever, so never edit them."""

import datetime
import random
import re

import pytest

import eldest
from tests.records.samples import DON, edited, fixture


def test_a_format_1_record_loads_with_its_heading_and_its_unfinished_deal():
    match = eldest.load(fixture("cinch"))
    assert (match.scores, match.deal_number, match.turn) == ((14, 40, 14, 40), 3, 1)
    assert [result.change for result in match.results] == [(2, 0, 2, 0), (0, 10, 0, 10)]
    assert match.names == ("Zoë", "O'Neill", "=1+1", "<b>x</b>")
    assert (match.title, match.date) == ("Friday at the Crown", datetime.date(2026, 3, 14))
    assert match.options["target"] == 61


@pytest.mark.parametrize(("game", "scores"), [("ottocento", (188, 196, 188, 196)), ("panguingue", (-2, 2))])
def test_format_1_records_of_declarations_and_melds_load(game, scores):
    assert eldest.load(fixture(game)).scores == scores


@pytest.mark.parametrize("game", eldest.catalog(), ids=lambda game: game.name)
def test_a_deal_typed_as_one_lower_case_text_is_the_same_deal(game):
    match, rng, moves = eldest.new(game.name, seed=1), random.Random(1), []
    while match.deal_number == 1 and not match.is_over:
        moves.append(str(match.play(rng.choice(match.legal_moves()))).lower())
    record = match.record(finished=True)
    for between in (" ", ", ", "\n"):
        typed = re.sub(r"moves = \[.*\]", f'moves = """{between.join(moves)}"""', record, flags=re.DOTALL)
        assert eldest.load(typed).record(finished=True) == record


@pytest.mark.parametrize(
    "name",
    [
        'say "hi"',
        "“Ace”",
        "back\\slash",
        "two\nlines",
        "\x1b[31m",
        "# [x], 'y'",
        " 007 ",
        "",
        "\u2028",
        '"""',
    ],
)
def test_any_name_or_title_survives_a_record(name):
    match = eldest.new("peneech", seed=1)
    match.names, match.title, match.date = [name, "Bob"], name, name
    loaded = eldest.load(match.record())
    assert (loaded.names, loaded.title, loaded.date) == ((name, "Bob"), name, name)


def test_a_record_may_have_no_deals():
    assert eldest.load('game = "phat"', seed=3).record() == eldest.new("phat", seed=3).record()


def test_later_dealers_may_be_left_out():
    text = edited(edited(fixture("cinch"), "dealer = 2\n", ""), "dealer = 3\n", "")
    assert eldest.load(text).record() == eldest.load(fixture("cinch")).record()


def test_unlisted_cards_are_shuffled_by_the_seed():
    text = re.sub("stock = .*", 'stock = "AC"', DON)
    first, again, other = (eldest.load(text, seed=seed).record() for seed in (1, 1, 2))
    assert first == again != other
    assert 'stock = "AC ' in other


def test_a_peneech_record_needs_only_the_turn_ups_of_the_tricks_that_it_has():
    match = eldest.new("peneech", seed=1)
    for _ in range(4):
        match.play(match.legal_moves()[0])
    short = re.sub(r'(stock = "\w+)[^"]*', r"\1", match.record())
    assert eldest.load(short).scores == match.scores
    move = str(match.play(match.legal_moves()[0]))
    with pytest.raises(eldest.BadRecord, match=r"move 5.*needs 2 cards of the stock"):
        eldest.load(short.rstrip("]\n") + f'"{move}"]')
