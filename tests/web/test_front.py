"""The front page."""

import pytest
from playwright.sync_api import expect

import eldest
from tests.web.driver import Sitter


def table_of(page, server):
    Sitter(page).wait()
    return server.http.get(f"/api/tables/{page.url.split('=')[1]}").json()


def test_every_game_is_listed_and_the_chooser_narrows_them(phone, server, axe, fits):
    phone.goto(server.url)
    titles = phone.locator(".game:visible h2")
    expect(titles).to_have_count(len(eldest.catalog()))
    assert set(titles.all_inner_texts()) == {game.title for game in eldest.catalog()}
    phone.get_by_text("Help me choose").tap()
    phone.get_by_role("radio", name="2", exact=True).check()
    assert set(titles.all_inner_texts()) == {game.title for game in eldest.catalog() if 2 in game.players}
    axe(phone)
    fits(phone)
    phone.get_by_role("radio", name="Spanish").check()
    expect(phone.get_by_role("status")).to_have_text("No game fits all of that.")
    phone.get_by_role("radio", name="4", exact=True).check()
    expect(titles.first).to_have_text("Butifarra")
    expect(phone.locator("[data-game=don]")).to_have_count(0)


@pytest.mark.slow
def test_house_rules_are_remembered_and_an_open_table_waits_on_the_front_page(phone, server, axe):
    phone.goto(f"{server.url}/#game=manille")
    phone.get_by_text("House rules and bots").tap()
    phone.get_by_role("radio", name="Casual").check()
    phone.get_by_role("radio", name="Excess").check()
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
    phone.get_by_role("link", name="Manille Your turn").tap()
    assert table_of(phone, server)["id"] == state["id"]


@pytest.mark.slow
def test_don_asks_for_its_trump_order_only_once(phone, server):
    phone.goto(f"{server.url}/#game=don")
    expect(phone.get_by_text("Which trump order do you play?")).to_be_visible()
    phone.get_by_role("button", name="The book's").last.tap()
    assert table_of(phone, server)["options"]["trump_order"] == "five_nine"
    phone.go_back()
    expect(phone.get_by_role("button", name="Play against bots")).to_be_visible()
    expect(phone.get_by_text("Which trump order do you play?")).to_have_count(0)


@pytest.mark.slow
def test_house_rules_that_do_not_go_together_are_refused_in_the_engines_words(phone, server):
    phone.tolerated.append("422")
    phone.goto(f"{server.url}/#game=sancho-pedro")
    phone.get_by_text("House rules and bots").tap()
    phone.get_by_role("switch", name="Teams").tap()
    phone.get_by_role("radio", name="5", exact=True).check()
    expect(phone.locator("dialog .error")).to_have_text("In Sancho Pedro, teams needs 4 players, not 5.")
