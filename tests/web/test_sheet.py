"""The score sheet and the counter, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from eldest.games import GAMES
from tests.server.running import Server, until
from tests.server.scorer import Scorer
from tests.web.sheet_page import NO_SIGNAL, choose, peg, press, save, scores_are


def test_a_leg_of_league_don_with_a_penalty_and_a_correction(server, phone, new_page, axe, fits):
    phone.goto(f"{server.url}/sheet/#game=don")
    for seat, name in enumerate(["=1+1", "<b>x</b>", "Cass", "Dai"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").first.fill(name)
    phone.get_by_label("League penalties").check()
    phone.get_by_label("Legs").fill("3")
    phone.get_by_text("Start from a score").click()
    phone.get_by_role("textbox", name="Cass").fill("50")
    axe(phone)
    press(phone, "Start the sheet")
    expect(phone.locator(".side-name")).to_have_text(["=1+1 & Cass", "<b>x</b> & Dai"])
    follower = new_page("desktop")
    follower.goto(phone.url)

    peg(phone, 0, "Trump Five", "Trump Ace")
    peg(phone, 1, "Trump Nine", "Trump King")
    scores_are(phone, 64, 12)
    expect(phone.get_by_role("button", name="Trump Five 10").last).to_be_disabled()
    press(phone, "Undo")
    press(phone, "Out of turn")
    choose(phone, "Which side?", "<b>x</b> & Dai")
    save(phone)
    scores_are(phone, 64, -10)
    press(phone, "End the deal")
    choose(phone, "Who has more for game?", "=1+1 & Cass")
    save(phone)
    peg(phone, 0, "Trump Five")
    scores_are(phone, 82, -10)

    phone.get_by_text("Deal 1", exact=True).click()
    phone.get_by_role("button", name="Trump Ace to").click()
    choose(phone, "Who pegs?", "<b>x</b> & Dai")
    axe(phone)
    save(phone)
    scores_are(phone, 78, -6)
    axe(phone)
    fits(phone)
    peg(phone, 0, "Trump Nine", "Trump Ace")
    for page in (phone, follower):
        expect(page.locator(".result")).to_have_text("=1+1 & Cass win leg 1")
    expect(follower.get_by_role("button")).to_have_text(["Share"])
    press(phone, "Next leg")
    save(phone)
    scores_are(follower, 0, 0)

    press(follower, "Share")
    with follower.expect_download() as download:
        follower.get_by_role("link", name="Download as CSV").click()
    rows = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert rows[-2] == "1,2,Dealt by <b>x</b>,Peg: Trump Ace to =1+1 & Cass,4,0,91,-6,Won by =1+1 & Cass"


@pytest.mark.slow
def test_entries_made_with_no_signal_survive_a_reload_and_arrive_once(server, phone):
    phone.tolerated += NO_SIGNAL
    scorer = Scorer(server)
    phone.goto(scorer.link)
    scores_are(phone, 0, 0)
    phone.evaluate("navigator.serviceWorker.ready.then(() => true)")

    # The first is stored, but its answer is lost.
    phone.route("**/edits", lambda route: (route.fetch(), route.abort()))
    peg(phone, 0, "Plain Five")
    until(lambda: phone.wait_for_timeout(10) or scorer.texts())
    phone.context.set_offline(True)
    phone.unroute_all(behavior="wait")
    peg(phone, 1, "Trump Nine", "Trump Jack")
    press(phone, "Undo")
    phone.reload()
    scores_are(phone, 5, 9)
    peg(phone, 0, "Plain Five")
    expect(phone.get_by_text("No signal")).to_be_visible()
    assert len(scorer.texts()) == 1

    phone.context.set_offline(False)
    expect(phone.get_by_text("Last: Plain Five")).to_be_visible()
    expect(phone.get_by_text("Not sent yet")).to_have_count(0)
    until(lambda: scorer.state()["revision"] == 5)
    assert scorer.texts() == [
        "Plain Five to Ann & Cass",
        "Trump Nine to Bert & Dai",
        "Plain Five to Ann & Cass",
    ]
    scores_are(phone, 10, 9)


@pytest.mark.slow
def test_an_impossible_total_is_caught_and_one_made_with_no_signal_waits_to_be_put_right(server, phone):
    phone.tolerated += [*NO_SIGNAL, "422"]
    scorer = Scorer(server, "butifarra")
    phone.goto(scorer.link)

    def enter(ours, theirs):
        phone.get_by_role("textbox", name="Ann & Cass").fill(ours)
        phone.get_by_role("textbox", name="Bert & Dai").fill(theirs)
        press(phone, "Save")

    press(phone, "Score a deal")
    enter("40", "40")
    expect(phone.get_by_role("alert")).to_contain_text("add up to 80, and a deal has 72")
    phone.context.set_offline(True)
    enter("40", "30")
    press(phone, "Score a deal")
    enter("", "50")
    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text("2 too few")
    assert scorer.texts() == []
    press(phone, "Correct it")
    enter("40", "32")
    scores_are(phone, 4, 14)


@pytest.mark.slow
def test_the_order_of_capture_is_asked_when_two_players_reach_the_target(server, phone):
    phone.tolerated.append("422")
    phone.goto(Scorer(server, "sancho-pedro", ["Ann", "Bert"], scores=[45, 49]).link)
    press(phone, "Score a deal")
    for answer in (("Who won the bidding?", "Ann"), ("The bid", "2"), ("High", "Ann"), ("Low", "Bert")):
        choose(phone, *answer)
    # A form that is half filled in outlasts a reload.
    phone.reload()
    press(phone, "Score a deal")
    choose(phone, "Pedro", "Ann")
    press(phone, "Save")
    press(phone, "Low")
    save(phone)
    expect(phone.locator(".result")).to_have_text("Bert wins")


@pytest.mark.slow
def test_an_ottocento_pile_in_the_counter_gives_both_sides_scores(server, phone, axe, fits):
    phone.goto(f"{server.url}/count/#ottocento")
    phone.get_by_role("textbox").fill("angelo, mondo, the sun")
    expect(phone.get_by_role("button", name="Sun")).to_have_attribute("aria-pressed", "true")
    for card in ("Begato", "Moor", "Moor", "KS", "QS", "6C", "6C"):
        phone.locator(f"[data-card='{card}']").click()
    expect(phone.locator(".total")).to_have_text(["This pile 111", "Other side 442"])
    phone.get_by_label("It won the last trick").check()
    expect(phone.locator(".total")).to_have_text(["This pile 117", "Other side 436"])
    expect(phone.get_by_role("listitem").filter(has_text="Grande").locator("b")).to_have_text("15")
    axe(phone)
    fits(phone)


@pytest.mark.slow
def test_the_counter_adds_up_pans_melds_as_they_are_tapped(server, phone):
    phone.goto(f"{server.url}/count/#panguingue")
    for name in ["Three of spades"] * 3 + ["Next meld", "Ace of hearts", "Two of hearts", "Three of hearts"]:
        phone.get_by_role("button", name=name).click()
    expect(phone.locator(".total")).to_have_text("Total 5")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_form_of_every_game_fits_a_phone_with_long_names(game, server, phone, axe, fits):
    scorer = Scorer(server, game.name, [f"{seat:W<30}" for seat in range(game.players[-1])])
    phone.goto(scorer.link)
    forms = [form for form in scorer.state()["forms"] if form["style"] != "pad"]
    for form in forms:
        phone.locator(f"button[data-key='{form['name']}']").click()
        assert phone.locator(".dialog-body").evaluate("body => body.scrollWidth <= body.clientWidth")
        axe(phone)
        press(phone, "Close")
    fits(phone)


@pytest.mark.slow
def test_the_sheet_reloads_while_the_server_is_down(tmp_path, phone):
    phone.tolerated += [*NO_SIGNAL, "ERR_CONNECTION_REFUSED"]
    with Server(tmp_path) as server:
        scorer = Scorer(server, "peneech", ["Ann", "Bert"])
        phone.goto(scorer.link)
        phone.evaluate("navigator.serviceWorker.ready.then(() => true)")
        server.kill()
        peg(phone, 0, "King")
        phone.reload()
        scores_are(phone, 4, 0)
        server.start()
        expect(phone.get_by_text("Last: King to Ann")).to_be_visible()
        assert scorer.texts() == ["King to Ann"]


@pytest.mark.slow
def test_a_rename_and_a_removal_that_takes_two_taps(server, phone):
    scorer = Scorer(server, "manille", options={"scoring": "points"})
    scorer.edit(do="add", form="deal", facts={"points": [40, None]})
    phone.goto(scorer.link)
    press(phone, "Names and house rules")
    phone.get_by_role("textbox", name="Player 1").fill("Zoë")
    save(phone)
    scores_are(phone, 40, 28)
    phone.get_by_role("button", name="Zoë & Cass 40").click()
    press(phone, "Remove this entry")
    assert scorer.texts() == ["Zoë & Cass 40, Bert & Dai 28"]
    press(phone, "Tap again to remove it")
    scores_are(phone, 0, 0)


@pytest.mark.slow
def test_in_another_language_no_word_of_a_sheet_or_the_counter_is_left_in_english(server, phone):
    phone.add_init_script("""localStorage.setItem("eldest.v1.language", '"el-XA"')""")
    english = """() => {
        // What is printed on a card stays as it is.
        for (const face of document.querySelectorAll("svg")) face.remove();
        const shown = [...document.querySelectorAll("main, dialog")];
        const named = shown.flatMap((part) => [...part.querySelectorAll("[aria-label]")]);
        const texts = [...shown.map((part) => part.innerText), ...named.map((one) => one.ariaLabel)];
        return texts.join(" ").match(/[A-Za-z]{3,}/g) ?? [];
    }"""
    for game in ("ottocento", "phat", "snoozer", "malilla", "panguingue", "peneech"):
        scorer = Scorer(server, game, ["Α", "Β", "Γ", "Δ"][: 2 if game == "peneech" else 4])
        phone.goto(scorer.link)
        for form in scorer.state()["forms"]:
            if form["style"] != "pad":
                phone.locator(f"button[data-key='{form['name']}']").click()
                assert phone.evaluate(english) == [], (game, form["name"])
                phone.locator(".dialog-head button").click()
    phone.goto(f"{server.url}/count/#scarto")
    phone.locator("[data-card='Fool']").click()
    expect(phone.locator(".total")).to_be_visible()
    assert phone.evaluate(english) == []
