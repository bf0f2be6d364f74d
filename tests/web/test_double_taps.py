"""Every kind of control is tapped twice on one spot, a fifth of a second apart, and acts once."""

import time

import pytest
from playwright.sync_api import Locator, Page, Touchscreen, expect

from tests.server.scorer import Scorer
from tests.web.driver import Sitter, arranged, is_flat, sit_down
from tests.web.sheet_page import enter, peg, press, scores_are
from tests.web.test_friends import button
from tests.web.test_pan import HANDS, seated
from tests.web.test_tarot import to_declare

pytestmark = pytest.mark.slow

APART, AT_REST = 0.2, 0.45

# Counts the clicks that get as far as the page's own listeners. A label passes its click on to its box.
_COUNTING = """document.addEventListener("click", (event) => {
  if (event.timeStamp !== window.lastClick) window.clicks = (window.clicks ?? 0) + 1;
  window.lastClick = event.timeStamp;
}, true)"""
_REPEATS = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('[data-repeat]'))"


@pytest.fixture
def hasty(new_page, monkeypatch):
    """A phone on which every click of a test or a driver is a double tap.

    Each tap carries its own time, so that the page sees the same gap however busy the machine is.
    """
    page = new_page("phone", doubleTapMs=400)
    page.add_init_script(_COUNTING)
    browser = page.context.new_cdp_session(page)

    def touch(x, y, timestamp):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            browser.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": timestamp}
            )

    def clicks():
        return page.evaluate("window.clicks ?? 0")

    def tap_twice(x, y):
        before, first = clicks(), time.time()
        touch(x, y, first)
        page.wait_for_timeout(APART * 1000)
        # A raised card or a chosen bid is there to be tapped again.
        if not page.evaluate(_REPEATS, [x, y]):
            touch(x + 2, y + 1, first + APART)
        page.wait_for_timeout((AT_REST - APART) * 1000)
        expect(page.locator(".tap-shield")).to_have_count(0)
        assert clicks() == before + 1

    def click(control, **how):
        control.hover(**how)
        box = control.bounding_box()
        tap_twice(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    monkeypatch.setattr(Locator, "click", click)
    monkeypatch.setattr(Locator, "check", click)
    monkeypatch.setattr(Page, "click", lambda _, selector, **how: click(page.locator(selector).first, **how))
    monkeypatch.setattr(Touchscreen, "tap", lambda _, x, y: tap_twice(x, y))
    return page


def test_a_tile_opens_its_dialog_and_one_match_is_started(hasty, server):
    made = []
    hasty.on("request", lambda request: request.url.endswith("/api/tables") and made.append(request))
    hasty.goto(server.url)
    hasty.get_by_role("button", name="Peneech").click()
    hasty.get_by_text("House rules and bots").click()
    hasty.get_by_role("switch").first.click()
    assert made == []
    button(hasty, "Play against bots").click()
    Sitter(hasty).wait()
    assert len({request.headers["idempotency-key"] for request in made}) == 1


def test_cinchs_bid_trumps_discards_hint_and_card(hasty, server):
    ann = sit_down(hasty, server, "cinch", record=arranged("cinch"))
    ann.wait()
    ann.bid(14)
    assert (ann.wait(), ann.history()) == ("trump", ["bid 14"])
    ann.play_until("play")
    ann.button("Hint").click()
    ann.expect(".hinted").to_be_visible()
    before, (card,) = ann.history(), ann.cards(".raised")
    ann.press(".prompt button")
    ann.wait()
    assert (ann.history(), ann.cards(".raised")) == ([*before, card], [])


def test_undo_takes_back_one_move(hasty, server):
    ann = sit_down(hasty, server, "phat", record=arranged("phat", hand=is_flat))
    for _ in range(2):
        ann.decide()
    ann.wait()
    ann.button("Undo").click()
    ann.expect(".hand .card").to_have_count(12)
    assert ann.player.state()["taken_back"] == 1


def test_butifarras_contro_calls_nothing_more(hasty, server):
    ann = sit_down(hasty, server, "butifarra", record=arranged("butifarra", moves=["trump none"]))
    hasty.click('[data-move="double"]')
    ann.wait()
    assert [move for move in ann.history() if move != "pass"] == ["double"]


def test_parlees_back_says_nothing_to_the_partner(hasty, server):
    ann = sit_down(hasty, server, "manille-parlee", record=arranged("manille-parlee"))
    ann.wait()
    for name in ("Ask partner…", "Back"):
        ann.button(name, ".decision").click()
    assert ann.history() == []
    ann.talk("Ask partner…", "Hearts")
    assert ann.history() == ["ask suit H"]


def test_ottocentos_declare_arms_no_signal(hasty, server):
    ann = to_declare(hasty, server)
    ann.button("Declare 60").click()
    assert ann.wait() == "play"
    ann.expect('[data-signal][aria-pressed="true"]').to_have_count(0)
    hasty.click('[data-signal="striscio"]')
    ann.expect('[data-signal][aria-pressed="true"]').to_have_count(1)


def test_pans_draw_and_lay_down_discard_nothing(hasty, server):
    ann, _ = seated(hasty, server, *HANDS, stock="7C KH", moves=["stay", "stay"])
    ann.make("draw")
    ann.button("Best meld").click()
    hasty.click('[data-part="confirm"]')
    ann.wait()
    assert [move.split()[0] for move in ann.history()] == ["stay", "draw", "meld"]


@pytest.mark.parametrize(
    ("game", "players", "options"), [("oh-hell", 3, {"tricks": 1}), ("peneech", 2, {"target": 1})]
)
def test_a_whole_deal_and_its_result(hasty, server, game, players, options):
    ann = sit_down(hasty, server, game, players, options=options)
    ann.play_deal()
    button(hasty, "Close").click()
    ann.button("The result").click()
    ann.expect("dialog.result").to_be_visible()


def test_a_sheets_peg_form_undo_and_removal(hasty, server):
    scorer = Scorer(server)
    hasty.goto(scorer.link)
    peg(hasty, 0, "Plain Five", "Trump Nine", "Trump Ace")
    scores_are(hasty, 18, 0)
    press(hasty, "Undo")
    scores_are(hasty, 14, 0)
    enter(hasty, "End the deal", {"Who has more for game?": "Bert & Dai"})
    scores_are(hasty, 14, 8)
    if not hasty.get_by_role("button", name="Trump Nine to").is_visible():
        hasty.get_by_text("Deal 1", exact=True).click()
    hasty.get_by_role("button", name="Trump Nine to").click()
    press(hasty, "Remove this entry")
    assert len(scorer.texts()) == 3
    press(hasty, "Tap again to remove it")
    scores_are(hasty, 5, 8)


def test_the_lobbys_move_down_add_a_bot_and_start(hasty, server):
    (ann,) = server.table("don", ["human"] * 4, join=False, hold=True)
    hasty.goto(ann.link)
    for seat in (2, 3, 4):
        button(hasty, f"Add a bot: seat {seat}").click()
    button(hasty, "Move down: Ann").click()
    state = ann.await_state(lambda state: state["seat"] == 1)
    assert [seat["kind"] for seat in state["seats"]] == ["bot", "human", "bot", "bot"]
    button(hasty, "Start the match").click()
    expect(hasty.locator(".felt")).to_be_visible()
