import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from eldest.games import GAMES
from eldest.messages import Message
from tests.server.running import Player


def visit(page, server, address, title):
    page.goto(f"{server.url}/rules/#{address}")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def printed_summary(page, paper):
    page.evaluate("window.print = () => {}")
    page.get_by_role("button", name="Print summary").first.click()
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


def test_a_reader_finds_a_game_taps_a_term_and_goes_on_to_a_relative(server, phone, axe, fits):
    visit(phone, server, "", "Learn a game")
    phone.get_by_role("link", name="Welsh Don").tap()
    expect(phone.get_by_role("img", name="Nine of hearts").first.locator("svg")).to_be_visible()
    expect(phone.get_by_role("link", name="Play Welsh Don").first).to_have_attribute(
        "href", f"{server.url}/#game=welsh-don"
    )
    phone.get_by_role("button", name="eldest").tap()
    expect(phone.get_by_role("status")).to_contain_text("next after the dealer")
    expect(phone.get_by_role("status")).to_be_in_viewport(ratio=0.99)
    fits(phone)
    axe(phone)
    phone.get_by_role("link", name="Its relatives").tap()
    expect(phone.get_by_role("status")).to_be_empty()
    expect(phone.get_by_role("heading", name="Its relatives")).to_be_in_viewport()
    phone.get_by_role("link", name="Phat").tap()
    expect(phone.get_by_role("heading", name="Phat")).to_be_in_viewport()
    phone.go_back()
    expect(phone.get_by_role("heading", name="Its relatives")).to_be_in_viewport()


@pytest.mark.slow
def test_an_unknown_game_is_named_as_text(server, phone):
    phone.tolerated.append("404")
    visit(phone, server, "<b>don", "Rules")
    expect(phone.get_by_role("alert")).to_contain_text("There is no game called '<b>don'")


@pytest.mark.slow
def test_rules_in_a_dialog_show_the_house_rules_and_leave_the_address_alone(server, desktop):
    visit(desktop, server, "", "Learn a game")
    desktop.evaluate("""async () => {
        const { renderRules } = await import("/rules/rules.js");
        const { openDialog } = await import("/shared/dialog.js");
        const body = document.createElement("div");
        openDialog({ title: "Rules", body, kind: "wide" });
        await renderRules(body, "don", { options: { trump_order: "five_nine" } });
    }""")
    dialog = desktop.locator("dialog")
    expect(dialog.locator("blockquote")).to_contain_text("House rules at this table")
    expect(dialog.locator("[data-card]").first).to_have_attribute("data-card", "5H")
    dialog.locator("[data-term=eldest]").press("Enter")
    expect(dialog.get_by_role("status")).not_to_be_empty()
    desktop.keyboard.press("Escape")
    expect(dialog.get_by_role("status")).to_be_empty()
    dialog.get_by_role("link", name="Sources").click()
    expect(dialog.get_by_role("heading", name="Sources")).to_be_in_viewport()
    assert desktop.url.endswith("/rules/#")


@pytest.mark.slow
def test_the_longest_summary_prints_on_one_page(server, desktop):
    visit(desktop, server, "ottocento", "Ottocento")
    (sheet,) = printed_summary(desktop, "Letter")
    assert "Cricche" in sheet.extract_text()
    assert "Where it comes from" not in sheet.extract_text()


@pytest.mark.slow
def test_every_page_fits_a_phone_and_its_summary_one_sheet(server, phone, axe, fits):
    for game in GAMES:
        visit(phone, server, game.name, game.title)
        fits(phone)
        axe(phone)
        assert len(printed_summary(phone, "Letter")) == len(printed_summary(phone, "A4")) == 1, game.name


def test_a_page_comes_with_its_pack_and_its_terms(server):
    page = server.http.get("/api/rules/Botifarra").json()
    assert (page["game"], page["pack"]) == ("butifarra", "spanish")
    assert 'data-card="9D"' in page["html"]
    assert "Nine" in page["terms"]["manilla"]["meaning"]


@pytest.mark.slow
def test_a_tables_options_change_the_page_and_bad_ones_are_explained(server):
    page = server.http.post("/api/rules/don", json={"options": {"target": 61}}).json()
    assert "House rules at this table" in page["html"]
    refused = server.http.post("/api/rules/auction-manille-1", json={"options": {"tariff": "<b>"}})
    assert refused.status_code == 422
    assert "tariff must be" in refused.json()["detail"]


@pytest.mark.slow
def test_what_is_not_there_is_named(server):
    page, guide = server.http.get("/api/rules/dom-pedr"), server.http.get("/api/guides/phat")
    assert page.status_code == guide.status_code == 404
    assert "dom-pedro" in page.json()["detail"]
    assert "Phat has no guided deal" in guide.json()["detail"]


@pytest.mark.slow
def test_a_guides_record_starts_a_table(server):
    guide = server.http.get("/api/guides/cinch").json()
    assert guide in server.http.get("/api/guides").json()
    seats = ["human"] + ["casual"] * (guide["players"] - 1)
    made = server.http.post("/api/tables", json={"record": guide["record"], "name": "Ann", "seats": seats})
    assert guide["advice"][0] in Player(server, **made.json()).await_turn()["legal_moves"]


@pytest.mark.slow
def test_a_link_carries_a_tables_house_rules_through_a_reload(server, phone, fits):
    visit(phone, server, "manillen?players=4&target=61&carry=false", "Manillen")
    phone.get_by_role("link", name="House rules").tap()
    phone.reload()
    expect(phone.locator("blockquote")).to_contain_text("Target: 61, in place of 101")
    expect(phone.get_by_role("heading", name="House rules", exact=True)).to_be_in_viewport()
    fits(phone)
    phone.get_by_role("link", name="Butifarra").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Butifarra")
    expect(phone.locator("blockquote")).to_have_count(0)


@pytest.mark.slow
def test_a_page_that_is_not_translated_says_so_and_one_catalogue_is_loaded(server, new_page):
    page, asked = new_page("phone", locale="fr-BE"), []
    page.on("request", lambda request: asked.append(request.url))
    visit(page, server, "peneech", "Peneech")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("article")).to_have_attribute("lang", "en")
    expect(page.locator(".rule-untranslated")).to_have_text(Message("rulebook-in-english").render("fr"))
    assert [url for url in asked if url.endswith(".ftl")] == [f"{server.url}/messages/fr.ftl"]
