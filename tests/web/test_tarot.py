import pytest
from playwright.sync_api import expect

import eldest
from tests.bots.blunders import position
from tests.web.driver import Sitter, sit_down

HAND = "Angel Sun Begato Moor Moor KS QS 6B 7B 8B 6D 7D 8D 9D QC"


def to_declare(page, server):
    view = position("ottocento", [HAND, "", "", ""], "discard 9S, discard 9B", stock="9S 9B")
    sitter = sit_down(page, server, "ottocento", bot="random", record=view.sample(0).record())
    assert sitter.wait() == "declare"
    return sitter


def own_moves(sitter):
    history = sitter.player.state()["view"]["history"]
    return [event["move"] for event in history if event["type"] == "move" and event["seat"] == 0]


@pytest.mark.slow
def test_a_deal_of_ottocento_is_played_with_a_declaration_and_a_signal(phone, server, fits):
    ann = to_declare(phone, server)
    ann.button("Declare 60").click()

    assert ann.wait() == "play"
    ann.tap("6B")
    phone.click('[data-signal="busso"]', force=True)
    expect(phone.locator(".toast")).to_contain_text("only with a trump")
    ann.tap("Angel")
    phone.click('[data-signal="busso"]')
    ann.press(".prompt button")

    assert ann.wait() == "play"
    assert own_moves(ann)[-2:] == ["done", "Angel busso"]
    ann.button("Combinations").click()
    ours, theirs = (phone.locator("dialog section").nth(side) for side in (0, 1))
    expect(ours.get_by_role("img", name="Angel, won").first).to_be_visible()
    expect(ours.get_by_role("img", name="Sun, in your hand")).to_be_visible()
    expect(theirs.locator(".help")).to_contain_text("Grande")
    phone.keyboard.press("Escape")

    ann.play_deal()
    count = phone.locator("dialog.result section").first
    expect(count.locator(".doubling").first).to_contain_text("+30")
    expect(count.locator(".laid-out").first.locator(".placed")).to_have_count(3)
    expect(count.locator(".wild").first).to_contain_text("for World")
    points = phone.locator("dialog.result section").first.locator(".points").all_inner_texts()
    assert sum(map(int, points)) == ann.player.state()["view"]["scores_before"][0]
    fits(phone)


def test_a_smaller_declaration_is_scored_before_it_is_made(desktop, server):
    ann = to_declare(desktop, server)
    ann.tap("Angel")
    expect(desktop.locator(".declaration")).to_have_text("Not yet part of a combination: Sun.")
    expect(ann.button("Declare")).to_be_disabled()
    ann.tap("Sun")
    ann.button("Declare 20").click()

    assert ann.wait() == "play"
    assert sorted(own_moves(ann)) == ["done", *(f"show {c}" for c in ("Begato", "KS", "Moor", "Moor", "QS"))]
    desktop.click('[data-signal="striscio"]')
    ann.tap("Angel")
    ann.player.await_state(lambda state: len(state["view"]["hand"]) == 14)
    assert own_moves(ann)[-1] == "Angel striscio"


@pytest.mark.slow
def test_the_last_deal_of_scarto_ends_with_its_threes_and_the_stake(phone, server, fits):
    match, bot = eldest.new("scarto", seed=3), eldest.bot("random", seed=0)
    while match.deal_number < 3 or len(match.view(0).hand) > 3:
        match.play(bot.choose(match.view(match.turn)))
    (player,) = server.table(None, ["human", "random", "random"], record=match.record())
    phone.goto(player.link)
    ann = Sitter(phone, player)
    assert ann.play_deal() == "nothing"
    expect(phone.locator(".threes [data-card]")).to_have_count(78)
    assert sum(map(int, phone.locator(".threes b").all_inner_texts())) == 78
    expect(phone.locator(".stake").first).to_contain_text("one stake")
    fits(phone)


@pytest.mark.slow
def test_a_whole_deal_of_scarto_is_played_by_tapping(phone, server, axe, fits):
    ann = sit_down(phone, server, "scarto", 3, bot="random")
    ann.wait()
    ann.button("Card order").click()
    expect(phone.locator(".suit-order").last).to_have_text("KQNJA2345678910")
    expect(phone.locator(".named small").first).to_have_text("Angel")
    axe(phone)
    phone.keyboard.press("Escape")
    assert ann.play_deal() == "reading"
    expect(phone.locator(".threes [data-card]")).to_have_count(78)
    axe(phone)
    fits(phone)


@pytest.mark.slow
def test_the_declaration_and_the_combinations_are_accessible(phone, server, axe):
    ann = to_declare(phone, server)
    expect(ann.button("Declare 60")).to_be_enabled()
    axe(phone)
    ann.button("Combinations").click()
    expect(phone.locator("dialog.prospects")).to_be_visible()
    axe(phone)
