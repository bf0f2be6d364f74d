"""Events, on the phones of an organiser and of the players, on a projector and on paper."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.events.organiser import Organiser, Remote
from tests.server.running import Server

pytestmark = pytest.mark.slow

DOWN = ["WebSocket", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_FAILED"]
PASTED = """Festa major
Nº\tJugador 1\tJugador 2\tTelèfon
1\tNúria Puig\tPep Vila\t600 111 222
2\tAnn\tCass\t
3\tBert\tDai\t
4\t<b>Jef</b>\tZoë\t
5\tMontserrat Capdevila\tJosep Maria Ferrer\t
6\tGino\tLia\t
7\tOlga\tRaj\t
8\tWim\tSanne\t
9\tLuc\tInes\t
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tab(page, name):
    page.locator(".tabs").get_by_role("link", name=name).click()


def match(page, round, table):
    return page.locator(f"[data-table='{round}.{table}']")


def type_scores(page, *scores):
    for box, score in zip(page.get_by_role("dialog").get_by_role("textbox").all(), scores, strict=True):
        box.fill(str(score))
    press(page, "Save")


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)


def enter(page, round, table, *scores):
    match(page, round, table).click()
    type_scores(page, *scores)
    closed(page)


def link_of_table(page, round, table):
    match(page, round, table).click()
    page.get_by_text("Forfeit, swap and more").click()
    press(page, "Show the table's link")
    link = page.get_by_role("textbox", name=f"The link for table {table}").input_value()
    for left in (1, 0):
        press(page, "Close")
        expect(page.get_by_role("dialog")).to_have_count(left)
    return link


def test_an_evening_of_nine_pairs_with_a_server_killed_on_the_way(tmp_path, new_page, axe, fits):
    organiser, one, two, screen = pages = [*(new_page("phone") for _ in range(3)), new_page("desktop")]
    for page in pages:
        page.tolerated += DOWN
    with Server(tmp_path) as server:
        organiser.goto(server.url)
        organiser.get_by_role("link", name="Run a club night").click()
        organiser.get_by_label("Title").fill("Friday Don")
        organiser.get_by_label("Game").select_option("don")
        organiser.get_by_label("Entrants").fill(PASTED)
        expect(organiser.locator(".preview li")).to_have_count(9)
        organiser.get_by_label("Draw lots").uncheck()
        organiser.get_by_label("Number of rounds").fill("2")
        organiser.get_by_label("Minutes for a round").fill("40")
        organiser.get_by_text("House rules and scoring").click()
        organiser.get_by_label(re.compile("^Target")).fill("10")
        axe(organiser)
        press(organiser, "Make the event")
        press(organiser, "Pair round 1")
        press(organiser, "Start the clock")
        assert "token" not in organiser.url
        screen.goto(f"{organiser.url}&show=projector")
        expect(screen.locator(".clock[data-clock='running']")).to_have_text(re.compile(r"3\d:\d\d"))
        expect(screen.get_by_text("Bye, which counts as a win: Luc & Ines")).to_be_visible()

        one.goto(link_of_table(organiser, 1, 1))
        press(one, "Keep the score here")
        one.locator(".pad [data-side='1']").get_by_role("button", name="Trump Five").click()
        expect(match(screen, 1, 1).locator(".points")).to_have_text(["0", "10"])
        one.get_by_role("link", name="Back to the event").click()
        expect(match(one, 1, 1).locator(".points")).to_have_text(["0", "10"])

        two.goto(link_of_table(organiser, 1, 2))
        axe(two)
        press(two, "Type the final score")
        server.kill()
        type_scores(two, 12, 7)
        expect(screen.get_by_text("No connection")).to_be_visible()
        server.start()
        closed(two)
        expect(match(screen, 1, 2).locator(".points")).to_have_text(["12", "7"])

        enter(organiser, 1, 3, 10, 9)
        enter(organiser, 1, 4, -19, 14)
        press(organiser, "Pair round 2")
        expect(two.get_by_text("only the organiser can change this result")).to_be_visible()
        press(two, "Where do I sit?")
        press(two, "Bert & Dai")
        expect(two.locator(".seat")).to_have_text("Table 2")
        for page in (organiser, two, screen):
            axe(page)
            fits(page)

        organiser.get_by_role("link", name="The round before").click()
        enter(organiser, 1, 4, 4, 14)
        tab(organiser, "Tables")
        for table in range(1, 5):
            enter(organiser, 2, table, 10 + table, 3)
        winner = screen.locator(".standings tbody th").first
        expect(screen.get_by_role("status")).to_have_text(re.compile("Won by"))
        expect(two.locator(".winners")).to_have_text(f"Won by {winner.inner_text()}")
        tab(organiser, "Changes")
        expect(organiser.locator(".changes li")).to_have_count(11)
        tab(organiser, "More")
        with organiser.expect_download() as download:
            organiser.get_by_role("link", name="Download the standings").click()
        rows = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
        assert (len(rows), rows[1].split(",")[:4]) == (10, ["1", winner.inner_text(), "2", "2"])


def open_as_organiser(page, server, event):
    page.goto(f"{server.url}/event/#event={event.id}&token={event.token}")
    expect(page.get_by_role("heading", name="Friday")).to_be_visible()


def test_an_untidy_evening_takes_a_tap_or_two_for_each_mishap(server, phone):
    event = Organiser(Remote(server), entrants=list("ABCDE"))
    open_as_organiser(phone, server, event)
    press(phone, "Pair round 1")
    press(phone, "Add entrants")
    phone.get_by_role("dialog").get_by_role("textbox").fill("Lat")
    press(phone, "Add")
    press(phone, "Give E and Lat a table")
    match(phone, 1, 3).wait_for()
    match(phone, 1, 1).click()
    phone.get_by_text("Forfeit, swap and more").click()
    press(phone, "Swap B…")
    press(phone, "C")
    expect(match(phone, 1, 1).locator(".name")).to_have_text(["A", "C"])
    match(phone, 1, 2).click()
    type_scores(phone, "1o1", 5)
    expect(phone.get_by_role("alert")).to_have_text("“B” must be a whole number, in figures.")
    phone.get_by_text("Forfeit, swap and more").click()
    press(phone, "Forfeited by D")
    closed(phone)
    tab(phone, "Standings")
    press(phone, "Lat")
    phone.get_by_label("Name").fill("Late")
    press(phone, "Save")
    closed(phone)
    press(phone, "A")
    expect(phone.get_by_text("B above A: more matches won, 1 to 0.")).to_be_visible()
    press(phone, "Withdraw from the event")
    closed(phone)
    tab(phone, "Tables")
    press(phone, "Undo round 1")
    phone.get_by_role("dialog").get_by_role("button", name="Undo round 1").click()
    expect(phone.get_by_role("button", name="Pair round 1")).to_be_visible()
    tab(phone, "Changes")
    told = [
        "undone",
        "Withdrawn: A",
        "changed to Late",
        "forfeited by D",
        "B and C changed",
        "a table",
        "Entered",
        "paired",
    ]
    expect(phone.locator(".changes li")).to_contain_text(told)
    tab(phone, "More")
    press(phone, "Delete the event")
    phone.get_by_role("dialog").get_by_role("button", name="Delete the event").click()
    expect(phone.get_by_role("heading", name="A new event")).to_be_visible()
    assert event.request("GET")[0] == 404


def test_printed_slips_carry_each_tables_own_link(tmp_path, desktop):
    with Server(tmp_path, public_url="https://cards.example.org") as server:
        event = Organiser(Remote(server), entrants=9)
        links = [f"https://cards.example.org/event/#event={event.id}&table={token}" for token in event.pair()]
        open_as_organiser(desktop, server, event)
        desktop.get_by_role("link", name="Table slips").click()
        desktop.emulate_media(media="print")
        expect(desktop.locator(".slip img")).to_have_count(4)
        codes = [server.http.post("/api/qr", json={"text": link}).json()["image"] for link in links]
        assert [image.get_attribute("src") for image in desktop.locator(".slip img").all()] == codes
        expect(desktop.get_by_role("button")).to_have_count(0)
        desktop.goto("about:blank")  # Or it would log the loss of its server.


def test_a_player_goes_from_a_tables_link_to_a_seat_in_duplicate(server, phone):
    event = Organiser(Remote(server), format="duplicate")
    link = event.pair()[0]
    phone.goto(f"{server.url}/event/#event={event.id}&table={link}")
    press(phone, "Play this match online")
    press(phone, "Bo0")
    expect(phone.get_by_text("This table belongs to an event")).to_be_visible()
    expect(phone.get_by_role("button", name=re.compile("bot|Delete"))).to_have_count(0)
    for seat in (0, 1, 3):
        event.do("POST", "/rounds/1/tables/1/seats", token=link, seat=seat)
    expect(phone.locator(".hand [data-card]")).to_have_count(12)


def test_a_knockout_is_drawn_as_a_bracket_that_fits_a_phone(server, phone, axe, fits):
    event = Organiser(Remote(server), format="groups", entrants=12)
    for _ in range(4):
        event.pair()
        event.finish_round()
    phone.goto(f"{server.url}/event/#event={event.id}&show=standings")
    expect(phone.locator(".bracket h3")).to_have_text(["Quarter-finals", "Semi-finals", "Final"])
    expect(phone.locator(".bracket section").nth(1).locator(".side:not(.empty)")).to_have_count(4)
    axe(phone)
    fits(phone)
