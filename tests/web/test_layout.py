"""On a phone, nothing at the table covers an index, a name, a call or a button."""

import os
from pathlib import Path

import pytest

from tests.web.driver import Sitter, arranged, played_until, sit_down
from tests.web.sight import SIZES, hidden, resize
from tests.web.test_tarot import to_declare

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


def last_to_play(view):
    return view.phase == "play" and len(view.facts["trick"]) == view.players - 1


def width_of(page, selector):
    return page.eval_on_selector(selector, "card => card.offsetWidth")


@pytest.mark.parametrize(
    ("game", "players", "tricks", "least"),
    [
        ("don", 4, 2, 64),
        pytest.param("phat", 4, 0, 56, marks=pytest.mark.slow),
        pytest.param("butifarra", 4, 1, 54, marks=pytest.mark.slow),
        pytest.param("sancho-pedro", 7, 3, 38, marks=pytest.mark.slow),
        pytest.param("oh-hell", 5, 0, 44, marks=pytest.mark.slow),
        pytest.param("peneech", 2, 1, 64, marks=pytest.mark.slow),
        pytest.param("scarto", 3, 0, 50, marks=pytest.mark.slow),
        pytest.param("ottocento", 4, 0, 44, marks=pytest.mark.slow),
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players"), [("sancho-pedro", 7), ("blind-cinch", 4), ("auction-manille-3", 7)]
)
def test_every_call_is_in_sight_of_the_last_to_bid(phone, server, look, game, players):
    def last_to_bid(view):
        return view.phase == "bid" and view.dealer == 0 and len(view.legal_moves()) > 4

    sitter = sit_down(phone, server, game, players, record=played_until(game, players, last_to_bid))
    sitter.wait()
    sitter.expect(".arena .speech:visible").to_have_count(players - 1)
    look()


@pytest.mark.slow
def test_each_of_28_cards_shows_a_strip_that_a_finger_can_find(phone, server, look):
    sitter = sit_down(phone, server, "scarto", 3, record=arranged("scarto", 3, dealer=0))
    sitter.wait()
    for card in sitter.cards(".legal")[-7::3]:
        sitter.tap(card)

    def measure(_):
        first, second = (phone.locator(".hand .card").nth(place).bounding_box()["x"] for place in (0, 1))
        assert second - first >= 30
        assert sitter.reachable(".hand .card") == 28

    look(measure)


@pytest.mark.slow
def test_a_refusal_covers_nothing(phone, server, look):
    record = played_until("butifarra", 4, lambda view: last_to_play(view) and view.refusals())
    sitter = sit_down(phone, server, "butifarra", record=record)
    sitter.wait()
    sitter.tap(sitter.cards(".barred")[0])
    # A copy stays for as long as the test takes.
    phone.eval_on_selector(".toast", "toast => toast.replaceWith(toast.cloneNode(true))")
    look()


@pytest.mark.slow
@pytest.mark.parametrize("game", ["cinch", "don", "scarto"])
def test_a_guided_deals_note_covers_nothing(phone, server, look, game):
    phone.goto(f"{server.url}/#game={game}")
    phone.get_by_role("button", name="Learn with a guided deal").click()
    sitter = Sitter(phone)
    sitter.button("Start", "dialog").click()
    sitter.wait()
    sitter.expect(".coach-note").to_be_visible()
    look()


@pytest.mark.slow
def test_a_hint_covers_nothing(phone, server, look):
    sitter = sit_down(phone, server, "manille", record=played_until("manille", 4, last_to_play))
    sitter.wait()
    sitter.button("Hint").click()
    sitter.expect(".coach-note .button").to_be_visible()
    look()


@pytest.mark.slow
def test_talk_is_composed_in_sight_of_the_table(phone, server, look):
    sitter = sit_down(phone, server, "manille-parlee", record=arranged("manille-parlee"))
    sitter.wait()
    for name in ("Ask partner…", "Hearts", "King"):
        sitter.button(name, ".decision").click()
    look()


@pytest.mark.slow
def test_a_declaration_is_made_in_sight_of_the_table(phone, server, look):
    to_declare(phone, server).expect("[data-declare]").to_be_enabled()
    look()


@pytest.mark.slow
@pytest.mark.parametrize("phase", ["meld", "draw"])
def test_pan_keeps_five_opponents_in_sight(phone, server, look, phase):
    def late(view):
        choice = view.phase == phase and len(view.legal_moves()) > 1
        return choice and sum(map(len, view.facts["melds"])) >= 5 and view.facts["melds"][0]

    sit_down(phone, server, "pan", 6, record=played_until("pan", 6, late)).wait()
    look()
