"""The front page."""

import json
import re

import pytest
from playwright.sync_api import expect

import eldest
from tests.web.driver import Sitter

slow = pytest.mark.slow


def table_of(page, server):
    Sitter(page).wait()
    return server.http.get(f"/api/tables/{page.url.split('=')[1]}").json()


def games_shown(page, within=""):
    return page.eval_on_selector_all(f"{within} .game", "all => all.map(game => game.dataset.game)")


def hold_seats(page, server, seats):
    """Put these seats in the browser's storage, the latest first."""
    page.goto(f"{server.url}/replay/")
    page.evaluate("seats => localStorage.setItem('eldest.v1.seats', seats)", json.dumps(seats))


def test_every_game_is_listed_and_the_chooser_narrows_them(phone, server, axe, fits):
    phone.goto(server.url)
    titles = phone.locator(".game:visible h2")
    expect(titles).to_have_count(len(eldest.catalog()))
    assert set(titles.all_inner_texts()) == {game.title for game in eldest.catalog()}
    assert "Python" not in phone.inner_text("body")
    phone.get_by_text("Help me choose").tap()
    phone.get_by_role("radio", name="2", exact=True).check()
    assert set(titles.all_inner_texts()) == {game.title for game in eldest.catalog() if 2 in game.players}
    axe(phone)
    fits(phone)
    phone.get_by_role("radio", name="Spanish").check()
    expect(phone.get_by_role("status")).to_have_text("No game fits all of that.")
    phone.get_by_role("radio", name="4", exact=True).check()
    assert set(titles.all_inner_texts()) == {"Butifarra", "Malilla"}


@slow
def test_the_number_of_people_in_the_chooser_goes_with_the_game(phone, server):
    phone.goto(server.url)
    phone.get_by_text("Help me choose").tap()
    phone.get_by_role("radio", name="3", exact=True).check()
    phone.get_by_role("button", name="Sancho Pedro").tap()
    phone.get_by_role("button", name="Play against bots").tap()
    assert table_of(phone, server)["players"] == 3


@slow
def test_a_search_knows_every_name_however_it_is_typed(phone, server):
    phone.goto(server.url)
    search = phone.get_by_role("searchbox")
    for typed, first in {
        "BOTIFARRA ": "butifarra",
        "manille parlee": "manille-parlee",
        "Parlée": "manille-parlee",
        "Parle\u0301e": "manille-parlee",
        "manillen": "manillen",
        "Nine-card Don": "don",
        "ninecard": "don",
        "pidro": "pidro",
        "800": "ottocento",
    }.items():
        search.fill(typed)
        assert games_shown(phone)[0] == first, typed
    search.fill("Pedro")
    assert {"sancho-pedro", "louisiana-pedro"} <= set(games_shown(phone))
    search.fill("<b>bridge")
    expect(phone.get_by_role("status")).to_have_text("No game here is called “<b>bridge”.")


@slow
@pytest.mark.parametrize(
    ("locale", "first"),
    [
        ("nl-BE", "manillen"),
        ("ca-ES", "butifarra"),
        ("es-MX", "malilla"),
        ("fi", "pidro"),
        ("en-IE", "irish-don"),
    ],
)
def test_the_games_of_the_visitors_language_and_region_come_first(new_page, server, locale, first):
    page = new_page("phone", locale=locale)
    page.goto(server.url)
    page.wait_for_selector(".game")
    assert games_shown(page)[0] == first


@slow
def test_a_familys_page_says_where_each_game_is_played(phone, server, axe):
    phone.goto(f"{server.url}/#game=don")
    phone.locator("dialog").get_by_role("link", name="The Don family").tap()
    expect(phone.locator("h1")).to_have_text("The Don family")
    places = {game["name"]: game["place"] for game in server.http.get("/api/games").json()}
    assert set(games_shown(phone)) == {"don", "welsh-don", "phat", "irish-don"}
    for name in games_shown(phone):
        assert places[name]
        expect(phone.locator(f"[data-game={name}]")).to_contain_text(places[name])
    axe(phone)


@slow
def test_house_rules_are_remembered_and_an_open_table_waits_on_the_front_page(phone, server, axe):
    phone.goto(f"{server.url}/#game=manille")
    phone.get_by_text("House rules and bots").tap()
    phone.get_by_role("radio", name="Casual").check()
    phone.get_by_role("radio", name="Points over 34").check()
    expect(phone.get_by_role("spinbutton", name="Target")).to_have_value("50")
    phone.get_by_role("button", name="Points to 200").tap()
    axe(phone)
    phone.reload()
    phone.get_by_role("button", name="Play against bots").tap()
    state = table_of(phone, server)
    assert state["options"] == {"scoring": "points", "target": 200}
    assert [seat["bot"] for seat in state["seats"]] == [None, "casual", "casual", "casual"]

    phone.get_by_role("button", name="Menu").tap()
    phone.get_by_role("link", name="All games").tap()
    expect(phone.locator(".my-tables time")).to_contain_text(re.compile(r"20\d\d"))
    phone.get_by_role("link", name="Manille Your turn").tap()
    assert table_of(phone, server)["id"] == state["id"]

    phone.goto(f"{server.url}/#play=manille")
    expect(phone).to_have_url(re.compile("#table="))
    again = table_of(phone, server)
    assert (again["id"] != state["id"], again["options"]) == (True, state["options"])


@slow
def test_don_starts_with_the_leagues_order_and_does_not_ask(phone, server):
    phone.goto(f"{server.url}/#game=don")
    phone.get_by_role("button", name="Play against bots").tap()
    assert table_of(phone, server)["options"]["trump_order"] == "natural"


@slow
def test_a_preset_takes_the_place_of_the_last_one(phone, server):
    phone.goto(f"{server.url}/#game=panguingue")
    phone.get_by_text("House rules and bots").tap()
    with phone.expect_response("**/api/options"):
        phone.get_by_role("button", name="Card room", exact=True).tap()
    expect(phone.get_by_role("button", pressed=True)).to_have_text(["Card room"])
    phone.route("**/api/options", lambda _: None)  # The form does not wait for an answer.
    phone.get_by_role("button", name="Standard", exact=True).tap()
    expect(phone.get_by_role("button", pressed=True)).to_have_text(["Standard"])
    phone.get_by_role("button", name="Play against bots").tap()
    assert table_of(phone, server)["options"]["card_room"] is False


@slow
def test_house_rules_that_do_not_go_together_are_refused_in_sight_and_not_remembered(phone, server):
    phone.tolerated.append("422")
    phone.goto(f"{server.url}/#game=sancho-pedro")
    phone.get_by_text("House rules and bots").tap()
    phone.get_by_role("spinbutton", name="Target").fill("0")
    phone.keyboard.press("Tab")
    expect(phone.locator("dialog .error")).to_contain_text("“Target” must be from 1 to")
    phone.get_by_role("button", name="Go back to the standard rules").tap()
    phone.get_by_role("switch", name="Partners").tap()
    phone.get_by_role("radio", name="5", exact=True).check()
    fault = phone.locator("dialog .error")
    expect(fault).to_have_text(
        re.compile("In Sancho Pedro, .?teams.? needs 4 players, not 5.", re.IGNORECASE)
    )
    phone.get_by_text("House rules and bots").tap()
    expect(fault).to_be_in_viewport()
    phone.reload()
    phone.get_by_role("button", name="Play against bots").tap()
    assert table_of(phone, server)["players"] == 4


@slow
def test_a_table_that_was_asked_for_in_a_dialog_since_closed_does_not_open(phone, server):
    held = []
    phone.route("**/api/tables", lambda route: held.append(route))
    phone.goto(f"{server.url}/#game=cinch")
    play = phone.get_by_role("button", name="Play against bots")
    play.tap()
    expect(play).to_have_attribute("aria-busy", "true")
    expect(phone.get_by_text("Sending…")).to_be_visible()
    with phone.expect_event("requestfailed", lambda request: request.url.endswith("/api/tables")):
        phone.get_by_role("button", name="Close").tap()
    expect(phone.locator(".waiting")).to_have_count(0)
    assert "#table" not in phone.url


@slow
def test_no_number_of_games_against_bots_pushes_out_a_seat_among_friends(phone, server):
    ann, _ = server.table("don", ["human", "human", "casual", "casual"])
    others = [{"id": f"gone{n}", "token": "x", "company": False} for n in range(150)]
    hold_seats(phone, server, [*others, {"id": ann.id, "token": ann.token}])
    phone.goto(f"{server.url}/#play=peneech")
    Sitter(phone).wait()
    phone.goto(server.url)
    phone.locator(f'.my-tables a[href="#table={ann.id}"]').tap()
    expect(phone.locator(".hand [data-card]")).to_have_count(9)


@slow
def test_a_seat_outlasts_the_purge_of_the_browsers_storage(phone, server):
    ann, _ = server.table("don", ["human", "human", "casual", "casual"])
    with phone.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.goto(ann.link)
    for address, sign in ((ann.watcher.link, ".hand [data-card]"), (server.url, ".my-tables li")):
        phone.goto(f"{server.url}/replay/")
        phone.evaluate("localStorage.removeItem('eldest.v1.seats')")
        phone.goto(address)
        expect(phone.locator(sign).first).to_be_visible()


@slow
def test_the_list_gives_a_seat_up_and_lets_the_host_delete_the_table(new_page, server):
    ann, raj = server.table("don", ["human", "human", "casual", "casual"])
    for player, choice in ((raj, "Give up your seat"), (ann, "Delete the table")):
        page = new_page("phone")
        hold_seats(page, server, [{"id": player.id, "token": player.token}])
        page.goto(server.url)
        page.get_by_role("button", name="Forget this table of Don").tap()
        expect(page.get_by_role("button", name="Delete the table")).to_have_count(int(player is ann))
        page.get_by_role("button", name=choice).tap()
        expect(page.locator(".my-tables")).to_be_hidden()
        if player is raj:
            assert ann.state()["seats"][1]["kind"] == "free"
    assert ann.watcher.request("GET").status_code == 404


@slow
def test_the_list_calls_a_draw_a_draw(phone, server):
    match = eldest.new("don", seed=1, deals=1, target=999)
    while not match.is_over:
        match.play(match.legal_moves()[0])
    a, b = match.scores[:2]
    level = eldest.new("don", seed=1, deals=1, target=999, scores=[b, a, b, a])
    (ann,) = server.table(None, ["human"] * 4, join=False, record=level.record())
    players = {player.seat: player for player in [ann, *(ann.invite(name) for name in ("Bo", "Cy", "Di"))]}
    while not (state := ann.state())["over"]:
        players[state["turn"]].move()
    assert len(state["winners"]) == 4
    hold_seats(phone, server, [{"id": ann.id, "token": ann.token}])
    phone.goto(server.url)
    phone.get_by_text("1 finished").tap()
    expect(phone.locator(".my-tables li")).to_contain_text(f"A draw on {a + b}, with Bo, Cy and Di.")


@slow
def test_a_browser_that_is_too_old_is_told_so(phone, server):
    phone.add_init_script("delete window.structuredClone")
    for page in ("", "rules/", "sheet/", "count/", "replay/"):
        phone.goto(f"{server.url}/{page}")
        expect(phone.locator(".too-old")).to_contain_text("iOS 15.4")
