"""No seat is lost or doubled, and no table is stuck for want of a host."""

import re

import pytest
from playwright.sync_api import expect

import eldest
from tests.server.running import play
from tests.web.driver import Sitter
from tests.web.test_friends import button, join, make_table, seat_two

pytestmark = pytest.mark.slow

HUMANS = ["human"] * 4


def names(player):
    return [seat["name"] for seat in player.watcher.state()["seats"]]


def test_neither_a_dead_link_nor_anothers_costs_the_browser_its_seat(server, phone):
    phone.tolerated.append("401")
    ann, raj = server.table("don", ["human", "casual", "human", "casual"])
    hands = [set(player.state()["view"]["hand"]) for player in (ann, raj)]

    def hand():
        expect(phone.locator(".hand [data-card]")).to_have_count(9)
        return set(Sitter(phone).cards())

    phone.goto(ann.link)
    assert hand() == hands[0]
    phone.goto(f"{ann.watcher.link}&token=dead")
    expect(phone.get_by_text("That private link no longer works")).to_be_visible()
    assert hand() == hands[0]
    phone.goto(raj.link)
    button(phone, "Play as Guest 1").click()
    assert hand() == hands[1]
    tab = phone.context.new_page()
    tab.goto(ann.watcher.link)
    expect(tab.locator(".hand [data-card]")).to_have_count(9)
    assert set(Sitter(tab).cards()) == hands[0]


def test_a_second_tab_takes_up_the_seat_of_the_first(server, phone):
    (ann,) = server.table("don", HUMANS, join=False, hold=True)
    tab = phone.context.new_page()
    tab.goto(ann.watcher.link)
    expect(button(tab, "Sit here: seat 3")).to_be_visible()
    join(phone, ann.watcher.link, 2, "Raj")
    expect(tab.get_by_text("Raj (you)")).to_be_visible()
    expect(tab.get_by_text("Sit here")).to_have_count(0)


def test_a_seat_whose_answer_was_lost_is_found_again_after_a_reload(server, phone):
    (ann,) = server.table("don", HUMANS, join=False, hold=True)
    phone.tolerated.append("ERR_FAILED")
    phone.route("**/seats", lambda route: (route.fetch(), route.abort()))
    join(phone, ann.watcher.link, 2, "Raj")
    expect(phone.locator(".seating")).to_contain_text("Raj")
    phone.goto("about:blank")
    phone.unroute_all(behavior="ignoreErrors")
    phone.goto(ann.watcher.link)
    expect(phone.get_by_text("Raj (you)")).to_be_visible()
    assert names(ann) == ["Ann", "Raj", None, None]


def test_a_host_leaves_and_the_next_one_deletes_the_table(server, new_page):
    (host, _), (ann, raj) = seat_two(server, new_page, hold=True)
    button(ann, "Leave").click()
    button(ann, "Give up my seat").click()
    expect(ann.locator(".games").first).to_be_visible()
    button(raj, "Delete the table").click()
    button(raj, "Delete it").click()
    expect(raj.locator(".games").first).to_be_visible()
    assert host.watcher.request("GET").status_code == 404


def test_the_lobby_shows_the_terms_and_the_record_that_it_carries_on_from(server, new_page, tmp_path, fits):
    match = eldest.new("don", scores=[7, 40, 7, 40], target=121)
    match.names = ("Bo", "Ann", "Raj", "Di")
    (tmp_path / "don.toml").write_text(match.record(), "utf-8")
    ann = new_page("phone")
    ann.tolerated.append("422")
    for game in ("butifarra", "don"):
        make_table(ann, server, game)
        ann.get_by_role("radio", name="A day").check()
        ann.get_by_text("Carry on from another game").click()
        ann.get_by_label("Or from a record").set_input_files(tmp_path / "don.toml")
        button(ann, "Make the table").click()
        if game != "don":
            expect(ann.locator(".toast")).to_contain_text(re.compile("record is of Don", re.IGNORECASE))
    expect(ann.locator(".seating li").nth(1)).to_contain_text(re.compile(r"Ann \(you\).*Score 40"))
    expect(ann.locator(".seating li").nth(2)).to_contain_text("Was Raj · Score 7")
    expect(ann.locator(".terms")).to_contain_text(re.compile("There is a day for each move.*Target: 121"))
    fits(ann)
    button(ann, "Read the rules").click()
    expect(ann.locator("dialog .rules")).to_contain_text("121")


def test_chat_gives_a_sign_in_the_lobby(server, phone):
    ann, raj = server.table("don", ["human", "human", "casual", "casual"], hold=True)
    phone.goto(ann.link)
    raj.do("POST", "/chat", text="Shall we?")
    sign = phone.locator(".lobby-unread")
    expect(sign).to_contain_text("Guest 1: Shall we?")
    expect(sign).to_be_in_viewport()
    button(phone, "Read").click()
    expect(sign).to_be_hidden()


def test_a_rematch_waits_for_everyone_and_is_theirs_by_the_list_or_by_its_link(server, new_page):
    players = server.table("peneech", ["human", "human"], options={"target": 1})
    play(players, lambda state: state["over"])
    ann, raj, watcher = (new_page("phone") for _ in range(3))
    for page, player in ((ann, players[0]), (raj, players[1]), (watcher, players[0].watcher)):
        page.goto(player.link)
        expect(page.locator("dialog.result")).to_be_visible()
    raj.goto("about:blank")
    button(ann, "Play again").click()
    expect(ann.get_by_text("Waiting for Guest 1 to press Play again")).to_be_visible()
    expect(watcher.get_by_role("link", name="Watch the rematch")).to_be_visible()
    expect(watcher.get_by_text("Play again")).to_have_count(0)

    held = raj.context.storage_state()["origins"][0]["localStorage"]
    raj.goto(server.url)
    expect(raj.locator(".my-tables")).to_contain_text("A rematch is waiting")
    raj.goto(f"{server.url}/replay/")
    raj.context.clear_cookies()
    raj.evaluate("held => held.forEach(({name, value}) => localStorage.setItem(name, value))", held)
    raj.goto(ann.url)
    for page in (ann, raj):
        expect(page.locator(".hand [data-card]")).to_have_count(7)


def test_a_bot_that_was_asked_to_play_for_me_plays_on_after_a_reload(server, phone):
    ann, _ = server.table("don", ["human", "human", "casual", "casual"])
    phone.goto(ann.link)
    button(phone, "Chat").click()
    button(phone, "Let a bot play for me").click()
    expect(phone.get_by_text("A bot is playing for you")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("A bot is playing for you")).to_be_visible()
    assert ann.state()["seats"][0]["stand_in"]


def test_whoever_takes_a_bots_seat_sees_no_cards_until_the_next_deal(server, phone):
    (ann,) = server.table("phat")
    ann.do("DELETE", "/seats/1")
    join(phone, ann.watcher.link, 2, "Spy")
    expect(phone.get_by_text("You play from deal 2")).to_be_visible()
    expect(phone.locator(".hand [data-card]")).to_have_count(0)
