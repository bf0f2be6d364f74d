"""The score sheet and the counter with a poor signal, or with two scorers."""

import pytest
from playwright.sync_api import expect

from tests.server.running import until
from tests.server.scorer import Scorer
from tests.web.sheet_page import NO_SIGNAL, enter, fill_in, peg, press, save, scores_are

pytestmark = pytest.mark.slow

US, THEM = "Ann & Cass", "Bert & Dai"
CINCH = {"Who won the bidding?": "Ann", "The bid": "7"}
CINCH |= dict.fromkeys(["High", "Low", "Jack", "Game", "Pedro", "Off-five"], US)
GAME = "Who has more for game?"


def opened(page, scorer, *tolerated):
    page.tolerated += [*NO_SIGNAL, *tolerated]
    page.goto(scorer.link)
    expect(page.locator(".score").first).to_be_visible()
    return page


def test_a_deal_that_hangs_is_shown_as_unsent_and_entering_it_again_is_questioned(server, phone):
    scorer = Scorer(server, "cinch")
    opened(phone, scorer)
    held = []
    phone.route("**/edits", lambda route: held.append(route))
    enter(phone, "Score a deal", CINCH)
    expect(phone.get_by_text("Not sent yet")).to_be_visible()
    scores_are(phone, "?", "?")
    press(phone, "Score a deal")
    fill_in(phone, CINCH)
    press(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("same as the last entry")
    press(phone, "Close")
    phone.unroute_all(behavior="ignoreErrors")
    scores_are(phone, 14, 0)
    assert len(scorer.texts()) == 1


@pytest.mark.parametrize(("answer", "deals"), [("Discard mine", 1), ("Add mine too", 2)])
def test_the_second_of_two_scorers_to_save_a_deal_is_asked(server, phone, answer, deals):
    scorer = Scorer(server, "butifarra")
    opened(phone, scorer, "409")
    press(phone, "Score a deal")
    scorer.edit(do="add", form="deal", facts={"points": [41, None]})
    fill_in(phone, {US: 40})
    save(phone)
    expect(phone.get_by_role("alert")).to_contain_text("Ann & Cass 41, Bert & Dai 31")
    scores_are(phone, 5, 0)
    assert len(scorer.texts()) == 1
    press(phone, answer)
    scores_are(phone, 5 + 4 * (deals - 1), 0)
    assert len(scorer.texts()) == deals


def test_with_no_signal_game_is_pegged_and_a_won_leg_keeps_the_next_legs_pegs(server, phone):
    scorer = Scorer(server, legs=2, scores=[73, 0, None, None])
    opened(phone, scorer).context.set_offline(True)
    peg(phone, 0, "Trump Five")
    enter(phone, "End the deal", {GAME: US})
    scores_are(phone, 91, 0)
    expect(phone.locator(".pad")).to_have_count(0)
    enter(phone, "Next leg", {})
    peg(phone, 1, "Trump Nine")
    scores_are(phone, 0, 9)
    phone.context.set_offline(False)
    expect(phone.get_by_text("Last: Trump Nine")).to_be_visible()
    assert [leg["scores"][:2] for leg in scorer.state()["legs"]] == [[91, 0], [0, 9]]


@pytest.mark.parametrize("way", ["Start the next leg anyway", "Discard all 3"])
def test_after_an_unsent_revoke_no_total_is_guessed_and_a_refused_leg_keeps_its_pegs(server, phone, way):
    scorer = Scorer(server, legs=2, league=True, scores=[75, 0, None, None])
    opened(phone, scorer, "422").context.set_offline(True)
    peg(phone, 0, "Trump Five")
    enter(phone, "Revoke", {"Which side?": THEM})
    scores_are(phone, "?", "?")
    enter(phone, "Next leg", {})
    peg(phone, 0, "Trump Nine", "Trump Ace")
    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text("Leg 1 has not been won")
    expect(phone.get_by_role("button", name="Discard it")).to_have_count(0)
    press(phone, way)
    if way.startswith("Discard"):
        press(phone, "Discard them")
        scores_are(phone, 75, -52)
    else:
        scores_are(phone, 13, 0)
        expect(phone.get_by_text("Leg 1 has no winner")).to_be_visible()
    assert scorer.state()["legs"][0]["scores"][:2] == [75, -52]


def test_the_list_shows_unsent_entries_warns_before_forgetting_them_and_sends_them(server, phone):
    scorer = Scorer(server)
    opened(phone, scorer).context.set_offline(True)
    peg(phone, 0, "Trump Five", "Trump Ace")
    phone.get_by_role("link", name="All score sheets").click()
    expect(phone.get_by_text("2 entries not sent yet")).to_be_visible()
    press(phone, "Forget Don")
    expect(phone.get_by_text("2 entries have not been sent")).to_be_visible()
    press(phone, "Close")
    phone.context.set_offline(False)
    expect(phone.get_by_text("Ann & Cass 14")).to_be_visible()
    expect(phone.get_by_text("not sent")).to_have_count(0)
    assert len(scorer.texts()) == 2


def test_the_counter_shows_no_stale_total_and_tries_again(server, phone):
    phone.tolerated += NO_SIGNAL
    phone.goto(f"{server.url}/count/#manille")
    phone.locator("[data-card='TH']").click()
    expect(phone.locator(".total")).to_have_text("Total 5")
    held = []
    phone.route("**/api/count*", lambda route: held.append(route))
    phone.locator("[data-card='AH']").click()
    expect(phone.locator(".total")).to_have_count(0)
    until(lambda: phone.wait_for_timeout(10) or held)
    held[0].abort()
    phone.unroute_all(behavior="ignoreErrors")
    expect(phone.locator(".total")).to_have_text("Total 9")


def test_the_scorer_keeps_a_sheet_after_the_browser_has_emptied_its_storage(server, phone):
    phone.goto(f"{server.url}/sheet/#game=peneech")
    press(phone, "Start the sheet")
    scores_are(phone, 0, 0)
    link = phone.url
    until(lambda: phone.wait_for_timeout(10) or phone.context.cookies())
    for address in (link, f"{server.url}/sheet/"):
        phone.goto(f"{server.url}/replay/")
        phone.evaluate("localStorage.clear()")
        phone.goto(address)
        if address != link:
            phone.get_by_role("link", name="Peneech").click()
        peg(phone, 0, "King")
        expect(phone.get_by_text("Not sent yet")).to_have_count(0)
        until(
            lambda: phone.wait_for_timeout(10) or "edit" not in phone.evaluate("JSON.stringify(localStorage)")
        )
    scores_are(phone, 8, 0)
