"""Sheets of the living games, kept to their ends on a phone."""

import pytest
from playwright.sync_api import expect

from tests.server.scorer import Scorer
from tests.web.sheet_page import enter, peg, press, scores_are

pytestmark = pytest.mark.slow

US, THEM = "Ann & Cass", "Bert & Dai"
DEAL = "Score a deal"


def pedro(bidder, bid, **theirs):
    counters = dict.fromkeys(["High", "Low", "Jack", "Game", "Pedro", "Off-five"], US)
    return {"Who won the bidding?": bidder, "The bid": str(bid)} | counters | theirs


def ends(page, result, *scores):
    expect(page.locator(".result")).to_have_text(result)
    scores_are(page, *scores)
    expect(page.get_by_role("button", name="Play again")).to_be_visible()


def test_manillen_with_a_level_deal_a_double_and_a_revoke(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "manillen").link)
    enter(page, DEAL, {US: 30})
    expect(page.get_by_text("this one counts double")).to_be_visible()
    enter(page, DEAL, {"Doubles": "Meegaan", THEM: 38})
    scores_are(page, 0, 32)
    enter(page, "Revoke", {"Which side revoked?": THEM, "Trumps": "No trumps", "Doubles": "Meegaan"})
    ends(page, f"{US} win", 120, 32)


def test_malilla_holds_back_a_turn_up_that_would_win(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "malilla").link)
    enter(page, DEAL, {"The card turned for trumps": "Another card", US: 68})
    enter(page, DEAL, {"The card turned for trumps": "Seven +5", THEM: 63})
    scores_are(page, 33, 33)
    enter(page, DEAL, {"The card turned for trumps": "King +3", THEM: 37})
    ends(page, f"{THEM} win", 33, 35)


def test_louisiana_pedro_with_a_failed_bid_and_a_made_one(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "louisiana-pedro", scores=[48, 61, None, None]).link)
    enter(page, DEAL, pedro("Bert", 7, Pedro=THEM))
    scores_are(page, 57, 54)
    enter(page, DEAL, pedro("Ann", 7, High=THEM, Pedro=THEM))
    ends(page, f"{US} win", 65, 60)


def test_in_pidro_the_bidder_wins_when_both_reach_the_target(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "pidro", scores=[60, 56, None, None]).link)
    enter(page, DEAL, pedro("Bert", 6, High=THEM, Pedro=THEM))
    ends(page, f"{THEM} win", 68, 62)


def test_irish_don_is_pegged_to_eighty(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "irish-don").link)
    peg(page, 0, "Big Don", "Little Don", "Trump Ace", "Trump King", *["Plain Nine"] * 3)
    peg(page, 1, "Trump Queen", "Trump Jack", *["Plain Five"] * 3)
    enter(page, "End the deal", {})
    scores_are(page, 62, 18)
    peg(page, 0, "Big Don")
    ends(page, f"{US} win", 80, 18)


def test_a_match_of_so_many_deals_counts_them_and_can_be_drawn(server, same_phone):
    page = same_phone
    page.goto(Scorer(server, "butifarra", options={"deals": 2, "most_doubles": 0}).link)
    expect(page.locator(".where")).to_contain_text("Deal 1 of 2")
    press(page, DEAL)
    expect(page.get_by_role("group", name="Doubles")).to_have_count(0)
    press(page, "Close")
    enter(page, DEAL, {US: 40})
    expect(page.locator(".where")).to_contain_text("Deal 2 of 2")
    enter(page, DEAL, {THEM: 40})
    ends(page, f"A draw: {US} and {THEM} finish level", 4, 4)
