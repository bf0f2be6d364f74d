import json
import re

import pytest
from playwright.sync_api import expect

from tests.review.test_judging import BLUNDER
from tests.web.driver import Sitter, sit_down
from tests.web.test_review import button

pytestmark = pytest.mark.slow


def kept(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem('eldest.v1.' + key)", key))


def test_a_friend_plays_a_challenge_and_sees_both_plays_and_the_name_stays_text(new_page, server, axe, fits):
    sender, friend = new_page("phone"), new_page("phone")
    sitter = sit_down(sender, server, "oh-hell", 3, options={"tricks": 2})
    sitter.wait()
    dealt = sitter.cards()
    sitter.play_deal()
    button(sender, "Could you do better?").click()
    expect(sender.locator("textarea")).to_have_value(re.compile("#challenge="))
    unnamed = sender.locator("textarea").input_value()
    sender.get_by_label("Your name").fill("<img src=x>Bo")
    expect(sender.locator("textarea")).not_to_have_value(unnamed)
    code = sender.locator("textarea").input_value().split("#challenge=")[1]

    friend.tolerated.append("422")
    for bad, why in ((code[:-9], "damaged"), (code * 40, "too long")):
        friend.goto(f"{server.url}/#challenge={bad}")
        expect(friend.get_by_role("alert")).to_contain_text(why)
    friend.goto(f"{server.url}/#challenge={code}.")
    expect(friend.locator("h1")).to_have_text("<img src=x>Bo challenges you")
    button(friend, "Play these cards").click()
    friend.wait_for_url("**/#table=*")
    taker = Sitter(friend)
    taker.wait()
    assert taker.cards() == dealt
    taker.play_deal()
    button(friend, "Compare the two plays").click()
    expect(friend.locator(".both-ways .chip")).to_have_count(12)
    expect(friend.locator(".both-ways th").last).to_contain_text("<img src=x>Bo")
    axe(friend)
    fits(friend)


def test_a_mistake_is_explained_counted_and_comes_back_as_a_puzzle_days_later(phone, server, axe, fits):
    phone.set_viewport_size({"width": 320, "height": 568})
    record = BLUNDER.replace(', "AH", "2H", "3C", "4C"', "")
    (player,) = server.table(None, ["casual", "casual", "human"], record=record)
    phone.goto(player.link)
    sitter = Sitter(phone, player)
    sitter.wait()
    sitter.play_card("AH")
    sitter.play_deal()
    button(phone, "Review").click()
    phone.locator(".finding").click()
    expect(phone.locator(".review .luck")).to_contain_text("The deal ended at")
    for width, height in ((375, 553), (568, 320), (320, 568)):
        phone.set_viewport_size({"width": width, "height": height})
        for part in (".diagram .better", ".finding"):
            expect(phone.locator(part)).to_be_in_viewport(ratio=0.9)
    button(phone, "Why?").click()
    expect(phone.locator(".why .reason").first).to_contain_text("deals after the A♥")
    expect(phone.locator(".both-ways th").last).to_contain_text("Ends at")
    axe(phone)
    for left in (1, 0):
        phone.go_back()
        expect(phone.locator("dialog.review")).to_have_count(left)

    phone.wait_for_function("localStorage.getItem('eldest.v1.mistakes')")
    phone.goto(f"{server.url}/#progress=oh-hell")
    expect(phone.locator(".figures dd").nth(2)).to_have_text("0 of 1")
    expect(phone.locator("main")).to_contain_text("What costs you most: The ending")
    axe(phone)
    fits(phone)
    phone.get_by_role("link", name="Puzzles").click()
    expect(phone.locator("main")).to_contain_text("Waiting for a later day: 1")
    phone.clock.set_fixed_time(kept(phone, "mistakes")[0]["due"] / 1000 + 1)
    phone.reload()
    expect(phone.locator("h1")).to_contain_text("Puzzles")
    phone.get_by_role("link", name="Try again (1)").click()
    expect(phone.locator(".puzzle .hand .legal")).to_have_count(2)
    sitter.play_card("2H")
    expect(phone.locator("dialog h2")).to_have_text("Right!")
    button(phone, "All puzzles").click()
    expect(phone.locator("main")).to_contain_text("Waiting for a later day: 1")


def test_deals_begun_before_midnight_are_finished_after_it_and_count_for_their_own_day(
    phone, server, axe, fits
):
    phone.clock.set_fixed_time("2026-01-01T23:59:00Z")
    phone.goto(f"{server.url}/#daily=peneech")
    expect(phone.locator("h1")).to_contain_text("Today’s deals")
    button(phone, "Play today’s deals").click()
    phone.wait_for_url("**/#table=*")
    sitter = Sitter(phone)
    sitter.wait()
    dealt = sitter.cards()
    phone.clock.set_fixed_time("2026-01-02T00:01:00Z")
    phone.goto(f"{server.url}/#daily=peneech")
    phone.get_by_role("link", name="Finish the deals of January 1, 2026").click()
    phone.wait_for_url("**/#table=*")
    sitter.wait()
    assert sitter.cards() == dealt
    while sitter.play_deal() and not button(phone, "See how you did").count():
        sitter.next_deal()
        expect(phone.locator('[data-awaiting="reading"]')).to_have_count(0)
    button(phone, "See how you did").click()
    expect(phone.locator(".streak")).to_have_text("Streak: 1 day")
    expect(phone.locator("textarea")).to_have_value(
        re.compile(r"January 1, 2026\n.*: [▲=▼]( [▲=▼])*\n"), timeout=200_000
    )
    axe(phone)
    fits(phone)
