"""The table, mostly through Don."""

import re

import pytest
from playwright.sync_api import expect

from tests.server.running import Server
from tests.web.driver import Sitter, arranged, sit_down


def on_the_table(page):
    """The hand, the trick and the score, as drawn."""
    cards = "all => all.map(card => card.dataset.card)"
    return (
        page.eval_on_selector_all(".hand .card", cards),
        page.eval_on_selector_all(".trick .card", cards),
        page.locator(".side-score").all_inner_texts(),
    )


def play_to_mid_trick(sitter):
    sitter.decide()
    while sitter.wait() == "play" and not (sitter.view()["table"]["trick"] and sitter.cards(".barred")):
        sitter.decide()
    assert sitter.wait() == "play"


@pytest.mark.slow
def test_two_taps_start_a_match_of_don_which_is_played_to_its_end_on_a_phone(phone, server, axe, fits):
    phone.goto(server.url)
    phone.get_by_role("button", name="Don", exact=True).tap()
    phone.get_by_role("button", name="Play against bots").tap()
    sitter = Sitter(phone)
    sitter.wait()
    fits(phone)
    start = phone.locator(".peg:not(.behind)").evaluate_all("all => all.map(peg => peg.style.transform)")
    sitter.play_match()

    state = server.http.get(f"/api/tables/{phone.url.split('=')[1]}").json()
    assert state["over"]
    assert state["options"]["trump_order"] == "natural"
    assert on_the_table(phone)[2] == [str(score) for score in state["scores"][:2]]
    title = "You and Cora win!" if 0 in state["winners"] else "Bert and Dino win"
    sitter.expect("dialog h2").to_have_text(title)
    pegs = phone.locator(".peg:not(.behind)").evaluate_all("all => all.map(peg => peg.style.transform)")
    assert not set(pegs) & set(start)
    axe(phone)

    sitter.button("Play again", "dialog").tap()
    expect(phone).not_to_have_url(re.compile(state["id"]))
    sitter.expect("dialog").to_have_count(0)
    assert sitter.wait() == "play"
    sitter.expect(".hand .card").to_have_count(9)


@pytest.mark.slow
def test_a_deal_can_be_played_by_keyboard_alone(desktop, server, axe):
    sitter = sit_down(desktop, server, "cinch", record=arranged("cinch"))
    keys = desktop.keyboard
    assert sitter.wait() == "bid"
    while desktop.evaluate("document.activeElement.dataset.bid") != "14":
        keys.press("Tab")
    keys.press("Enter")
    keys.press("Enter")
    assert sitter.wait() == "trump"
    keys.press("ArrowRight")
    keys.press("Enter")
    assert sitter.wait() == "discard"
    axe(desktop)
    for key in ("ArrowUp", "Enter", "ArrowRight", "Enter"):
        keys.press(key)
    while sitter.wait() == "play":
        keys.press("Enter")
    moves = sitter.history(deal=1)
    assert moves[:2] == ["bid 14", "trump H"]
    assert len(moves) - moves.index("done") - 1 == 6
    expect(desktop.get_by_role("log")).to_contain_text(
        re.compile(r"Bert plays the \w+ of \w+\..* the trick\.")
    )
    keys.press("Enter")
    sitter.expect("dialog").to_have_count(0)
    assert sitter.wait() == "bid"


@pytest.mark.slow
def test_a_reload_and_a_restart_of_the_server_lose_nothing(phone, tmp_path):
    phone.tolerated += ["WebSocket", "ERR_CONNECTION"]
    with Server(tmp_path, seed=7) as server:
        sitter = sit_down(phone, server, "don")
        play_to_mid_trick(sitter)
        before = on_the_table(phone)
        assert "token" not in phone.url
        phone.reload()
        sitter.wait()
        assert on_the_table(phone) == before

        server.kill()
        sitter.expect(".offline").to_be_visible()
        sitter.play_card()
        sitter.expect(".waiting").to_contain_text("cannot be reached")
        assert on_the_table(phone) == before
        (card,) = sitter.cards(".sending")
        server.start()
        sitter.expect(".offline").to_be_hidden()
        sitter.wait()
        assert sitter.history().count(card) == 1

        assert sitter.play_deal() == "reading"
        count = phone.inner_text("dialog")
        phone.reload()
        assert sitter.wait() == "reading"
        assert phone.inner_text("dialog") == count


def test_a_finger_raises_a_card_before_playing_it_and_a_barred_card_says_why(same_phone, server, axe):
    sitter = sit_down(same_phone, server, "don")
    play_to_mid_trick(sitter)
    state = sitter.player.state()
    assert sitter.cards() == state["view"]["hand"]
    assert set(sitter.cards(".legal")) == set(state["legal_moves"])
    barred, legal = sitter.cards(".barred")[0], sitter.cards(".legal")[0]
    sitter.tap(barred)
    sitter.expect(".toast").to_have_text(state["refusals"][barred])
    sitter.tap(legal)
    assert sitter.cards(".raised") == [legal]
    assert sitter.player.state()["version"] == state["version"]
    axe(same_phone)
    sitter.tap(legal)
    sitter.wait()
    assert sitter.history()[-1] == legal


def test_undo_brings_back_the_table_as_it_was(same_phone, server):
    sitter = sit_down(same_phone, server, "don", record=arranged("don"))
    sitter.wait()
    before = on_the_table(same_phone)
    expect(sitter.button("Undo")).to_be_disabled()
    sitter.decide()
    sitter.wait()
    sitter.button("Undo").click()
    sitter.expect(".hand .card").to_have_count(9)
    assert on_the_table(same_phone) == before


@pytest.mark.slow
def test_the_pitchers_partner_sees_only_backs_until_the_pitch(same_phone, server):
    record = arranged("don", dealer=1)
    me, pitcher = server.table(None, ["human", "casual", "human", "casual"], record=record)
    same_phone.goto(me.link)
    expect(same_phone.get_by_role("button", name="A card, face down")).to_have_count(9)
    pitcher.move()
    expect(same_phone.locator(".hand [data-card]")).to_have_count(9)


@pytest.mark.slow
def test_the_tables_dialogs_show_the_last_trick_the_scores_and_the_rules(same_phone, server, axe, fits):
    sitter = sit_down(same_phone, server, "oh-hell", options={"tricks": 2})
    sitter.play_deal()
    same_phone.keyboard.press("Escape")
    assert sitter.wait() == "reading"
    finished = sitter.player.do("GET", "/deals/1")

    sitter.button("This deal").tap()
    shown = same_phone.eval_on_selector_all(
        "dialog .last-trick .card", "all => all.map(card => card.dataset.card)"
    )
    assert shown == [play["card"] for play in finished["view"]["table"]["last_trick"]]
    sitter.expect("dialog .transcript").to_contain_text("YouBid 0")
    axe(same_phone)
    same_phone.keyboard.press("Escape")

    sitter.button("Scores").tap()
    sitter.expect("dialog tfoot td").to_have_text([str(score) for score in finished["result"]["scores"]])
    axe(same_phone)
    sitter.button("Deal 1", "dialog").tap()
    sitter.expect("dialog .count li").to_have_count(len(finished["result"]["items"]))
    same_phone.keyboard.press("Escape")
    sitter.expect("dialog").to_have_count(1)
    same_phone.keyboard.press("Escape")

    sitter.button("Rules").tap()
    sitter.expect("dialog").to_contain_text("Summary")
    fits(same_phone)
    same_phone.keyboard.press("Escape")

    sitter.button("Next deal").tap()
    sitter.expect(".match").to_contain_text("Deal 2 of 4")


@pytest.mark.slow
def test_settings_give_four_colours_and_play_forced_cards(phone, server, axe):
    sitter = sit_down(phone, server, "oh-hell", record=arranged("oh-hell", tricks=1))
    sitter.wait()
    sitter.button("Menu").tap()
    axe(phone)
    phone.get_by_role("switch", name="Four colours").tap()
    phone.get_by_role("switch", name="Play forced cards").tap()
    phone.reload()
    sitter.play_deal()
    assert sitter.decided == ["bid"]
    colour = "name => getComputedStyle(document.body).getPropertyValue('--card-' + name)"
    assert len({phone.evaluate(colour, suit) for suit in ("spades", "hearts", "diamonds", "clubs")}) == 4


@pytest.mark.slow
def test_at_a_human_pace_cards_fly_and_a_finished_trick_stays_to_be_read(new_page, server):
    page = new_page("phone", motion=True, speed="fast")
    sitter = sit_down(page, server, "peneech", 2, record=arranged("peneech", 2, moves=["keep", "keep"]))
    sitter.wait()
    page.evaluate(_WATCH_THE_TRICK)
    sitter.play_card()
    sitter.wait()
    seen = page.evaluate("seen")
    assert seen["flew"]
    assert seen["gathered"] - seen["full"] >= 600


_WATCH_THE_TRICK = """() => {
  window.seen = {};
  const trick = document.querySelector(".trick");
  new MutationObserver(() => {
    seen.flew ||= trick.getAnimations({subtree: true}).length > 0;
    if (trick.children.length === 2) seen.full ??= performance.now();
    else if (seen.full) seen.gathered ??= performance.now();
  }).observe(trick, {childList: true});
}"""


def test_a_name_stays_text_and_a_spectator_sees_no_hand(same_phone, server):
    name = "<b>x</b>"
    (player,) = server.table("don", name=name)
    same_phone.goto(player.watcher.link)
    expect(same_phone.locator(".near .name")).to_have_text(name)
    expect(same_phone.locator(".hand .card")).to_have_count(9)
    expect(same_phone.locator(".hand [data-card]")).to_have_count(0)


def test_a_link_to_no_table_says_so_and_leads_home(same_phone, server):
    same_phone.goto(f"{server.url}/#table=nosuchtable")
    expect(same_phone.get_by_role("alert")).to_contain_text("table")
    same_phone.get_by_role("link", name="All games").tap()
    expect(same_phone.get_by_role("heading", name="Pull up a chair")).to_be_visible()
