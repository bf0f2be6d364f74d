"""The table on a poor signal, under a hasty finger, and after going away."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.driver import Sitter, arranged, sit_down
from tests.web.test_pan import HANDS, RUN, PanSitter, seated
from tests.web.test_tarot import to_declare

pytestmark = pytest.mark.slow


def fail(route):
    route.abort()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def meddle(page, path, *fates):
    """The next requests to this path meet these fates, None being a safe passage. Returns those still to come."""
    page.tolerated.append("ERR_FAILED")
    waiting = list(fates)

    def handle(route):
        fate = waiting.pop(0) if waiting else None
        return fate(route) if fate else route.continue_()

    page.route(f"**{path}", handle)
    return waiting


def test_a_move_that_hangs_shows_at_once_and_is_sent_again(phone, server):
    sitter = sit_down(phone, server, "don", record=arranged("don"))
    sitter.wait()
    passing = []
    phone.route("**/moves", lambda route: route.continue_() if passing else None)
    card = sitter.cards(".legal")[0]
    sitter.play_card(card)
    assert (sitter.cards(".sending"), phone.inner_text(".prompt")) == ([card], "Sending your move…")
    sitter.expect(".waiting").to_contain_text("Trying again")
    assert sitter.history() == []
    passing.append(True)
    sitter.wait()
    assert sitter.history() == [card]
    sitter.expect(".waiting, .sending").to_have_count(0)


def test_several_discards_finish_though_requests_fail_and_answers_are_lost(phone, server):
    moves = ["bid 14", "pass", "pass", "pass", "trump H"]
    record = arranged("cinch", moves=moves, hand=lambda cards: sum(card[1] in "SC" for card in cards) == 7)
    sitter = sit_down(phone, server, "cinch", record=record)
    assert sitter.wait() == "discard"
    fates = meddle(phone, "/moves", None, fail, None, lose_the_answer, None, fail, fail)
    sitter.button("All plain cards").click()
    chosen = sitter.cards(".raised")
    phone.click(".decision .primary")
    assert sitter.wait() == "play"
    assert fates == []
    assert [move for move in sitter.history() if "discard" in move] == [f"discard {card}" for card in chosen]


def test_pans_editor_asks_again_when_a_request_is_lost(phone, server):
    ann, _ = seated(phone, server, *HANDS, stock="KH AC", moves=["stay", "stay", "draw"])
    assert ann.wait() == "meld"
    fates = meddle(phone, "/melds", fail, lose_the_answer)
    ann.new_meld(*RUN)
    ann.says("A good table")
    assert fates == []


def test_ottocento_never_offers_to_declare_cards_that_are_no_longer_raised(phone, server):
    ann = to_declare(phone, server)
    ann.expect("[data-declare]").to_have_text("Declare 60")
    passing = []
    phone.route("**/declaration", lambda route: route.continue_() if passing else None)
    ann.tap("Angel")
    ann.tap("Sun")
    expect(ann.button("Declare")).to_be_disabled()
    passing.append(True)
    ann.expect("[data-declare]").to_have_text("Declare 20")


def test_pans_drop_asks_first_and_the_rest_of_the_deal_can_be_skipped(new_page, server):
    page = new_page("phone", speed="slow")
    ann, raj, _ = server.table(None, ["human", "human", "human"], record=arranged("pan", 3))
    page.goto(ann.link)
    sitter = PanSitter(page, ann)
    sitter.make("drop")
    sitter.button("Keep my cards", "dialog").click()
    assert (sitter.wait(), sitter.history()) == ("stay", [])
    sitter.make("drop")
    sitter.button("Drop out", "dialog").click()
    raj.move("stay")
    expect(sitter.button("Skip to its end")).to_be_visible()

    sitter = sit_down(page, server, "pan", 3, record=arranged("pan", 3, moves=["drop", "stay", "stay"]))
    sitter.button("Skip to its end").click()
    assert sitter.wait() == "reading"
    sitter.expect(".sitting-out").to_have_count(0)


def test_the_keyboard_is_taken_to_the_first_turn_and_escape_closes_a_hint(desktop, server):
    desktop.goto(f"{server.url}/#game=cinch")
    desktop.get_by_role("button", name="Play against bots").press("Enter")
    sitter = Sitter(desktop)
    sitter.wait()
    sitter.expect(":is(.decision, .hand) :focus").to_have_count(1)
    sitter.button("Hint").press("Enter")
    sitter.expect(".coach-note .button").to_be_visible()
    desktop.keyboard.press("Escape")
    sitter.expect(".coach-note").to_have_count(0)
    sitter.expect(":is(.decision, .hand) :focus").to_have_count(1)


def test_back_closes_a_sheet_and_stays_at_the_table(same_phone, server):
    sitter = sit_down(same_phone, server, "don")
    sitter.wait()
    sitter.button("Scores").tap()
    sitter.expect("dialog .cribbage").to_be_visible()
    same_phone.evaluate("history.back()")
    sitter.expect("dialog").to_have_count(0)
    assert sitter.player.id in same_phone.url
    assert sitter.wait() == "play"


def test_an_unread_result_waits_through_a_visit_to_another_table(same_phone, server):
    first = sit_down(same_phone, server, "oh-hell", options={"tricks": 1})
    assert first.play_deal() == "reading"
    count = same_phone.inner_text("dialog")
    sit_down(same_phone, server, "don").wait()
    same_phone.goto(first.player.link)
    first.expect("dialog.result").to_have_text(count, use_inner_text=True)


def test_a_spectator_is_offered_nothing_that_needs_a_seat(same_phone, server):
    (ann,) = server.table("peneech", ["human", "casual"])
    same_phone.goto(ann.watcher.link)
    Sitter(same_phone).button("Menu").tap()
    expect(same_phone.locator("dialog")).to_contain_text("You are watching")
    expect(same_phone.locator("dialog")).not_to_contain_text(re.compile("waits for you|for me"))


def test_the_screen_stays_awake_at_the_table_and_no_longer(phone, server):
    phone.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => (locks++, {release: async () => locks--})""")
    sitter = sit_down(phone, server, "don")
    sitter.decide()
    sitter.wait()
    assert phone.evaluate("locks") == 1
    phone.evaluate("location.hash = ''")
    sitter.expect(".felt").to_have_count(0)
    assert phone.evaluate("locks") == 0


@pytest.mark.parametrize(
    ("game", "loaded"), [("don", {"tricks"}), ("scarto", {"tricks", "tarot"}), ("pan", {"pan"})]
)
def test_only_the_parts_that_a_game_names_are_loaded(phone, server, game, loaded):
    asked = []
    phone.on("request", lambda request: asked.append(request.url))
    sit_down(phone, server, game, 3 if game == "scarto" else 4).wait()
    parts = {
        "tricks": "/table/tricks/",
        "tarot": "/tarot/part",
        "ottocento": "/tarot/declare",
        "pan": "/pan/",
    }
    assert {part for part, path in parts.items() if any(path in url for url in asked)} == loaded
