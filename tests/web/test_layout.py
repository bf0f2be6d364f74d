"""On a phone, nothing at the table covers an index, a name, a call or a button."""

import os
from pathlib import Path

import pytest

import eldest
from tests.web.driver import sit_down
from tests.web.sight import SIZES, hidden, resize

EVERY_SIZE = {**SIZES, "tall": (360, 740), "desktop": (1280, 800)}


@pytest.fixture
def phone(same_phone):
    return same_phone


@pytest.fixture
def look(phone, request):
    """Checks the table at each size. With ELDEST_SCREENSHOTS set to a folder, it also saves what it saw there."""

    def check(measure=lambda size: None):
        faults = {}
        for size, (width, height) in EVERY_SIZE.items():
            resize(phone, width, height)
            if found := hidden(phone):
                faults[size] = found
            if folder := os.environ.get("ELDEST_SCREENSHOTS"):
                phone.screenshot(path=Path(folder) / f"{request.node.name}.{size}.png")
            if size in SIZES:
                measure(size)
        assert faults == {}

    return check


def played_until(game, players, condition, **options):
    """The record of a match of casual bots, stopped where it is seat 0's turn and its view meets the condition."""
    for seed in range(200):
        match, bot = eldest.new(game, players=players, seed=seed, **options), eldest.bot("casual", seed=0)
        while match.deal_number == 1 and not match.is_over:
            view = match.view(match.turn)
            if match.turn == 0 and condition(view):
                return match.record()
            match.play(bot.choose(view))
    raise AssertionError


def last_to_play(view):
    return view.phase == "play" and len(view.facts["trick"]) == view.players - 1


def width_of(page, selector):
    return page.eval_on_selector(selector, "card => card.offsetWidth")


@pytest.mark.parametrize(
    ("game", "players", "tricks", "least"),
    [
        ("don", 4, 2, 64),
    ],
)
def test_a_full_trick_and_a_raised_card_are_in_sight(phone, server, look, game, players, tricks, least):
    record = played_until(
        game, players, lambda view: last_to_play(view) and sum(view.facts["tricks"]) >= tricks
    )
    sitter = sit_down(phone, server, game, players, record=record)
    sitter.wait()
    sitter.tap(sitter.cards(".legal")[-1])
    narrow = []
    look(lambda size: width_of(phone, ".trick .card") < least and narrow.append(size))
    assert narrow == []
