"""No page or phase has an English word in another language, names for screen readers included.

Every game is read in the pseudo-locale. Each real language has its home game and the other pages, at 320 pixels.
"""

import random
import re

import pytest
from playwright.sync_api import expect

import eldest
from eldest.messages import LANGUAGES, Message
from tests.review.test_judging import finished_deal
from tests.server.scorer import Scorer
from tests.web.driver import Sitter
from tests.web.reading import PSEUDO, Reader

pytestmark = pytest.mark.slow

HOMES = {
    PSEUDO: "cinch",
    "ca": "butifarra",
    "es": "malilla",
    "fr": "manille",
    "it": "scarto",
    "nl": "manillen",
}
GAMES = {game.name: game for game in eldest.catalog()}
FOLDERS = sorted({game.home.folder.name for game in GAMES.values() if game.home})
NAMES = [f"Юля {number}" for number in range(16)]
TITLE = "front-title"
TRANSLATED = [code for code in LANGUAGES if Message(TITLE).render(code) != str(Message(TITLE))]


@pytest.fixture
def reading(new_page):
    """A page in a language, and its reader."""
    readers = []

    def begin(language):
        page = new_page("phone", name=NAMES[0])
        page.set_viewport_size({"width": 320, "height": 568})
        page.add_init_script(
            f"""if (location.host) localStorage.setItem("eldest.v1.language", '"{language}"')"""
        )
        page.tolerated += ["422", "404", "WebSocket"]
        readers.append(Reader(language))
        return page, readers[-1]

    yield begin
    for reader in readers:
        reader.verdict()


def settled(page):
    expect(page.locator('[aria-busy="true"], .waiting')).to_have_count(0)


def read_dialog(page, reader, control, what):
    control.click()
    expect(page.locator("dialog[open] .dialog-body").last).not_to_be_empty()
    settled(page)
    reader.read(page, what)
    page.keyboard.press("Escape")


def positions(game):
    """From seeded deals played at random: a match at the first decision of each phase, and just before a deal's end."""
    found, chance = {}, random.Random(1)
    for seed in range(3):
        match = eldest.new(game, seed=seed)
        match.names = tuple(NAMES[: match.players])
        while match.deal_number == 1 and not match.is_over:
            moves = match.legal_moves()
            if len(moves) > 1:
                found.setdefault(match.view(match.turn).phase, match.copy())
            before = match.copy() if seed == 0 else None
            match.play(move := chance.choice(moves))
        if before:
            ending = before, move
    return found, ending


def open_at(page, server, match):
    """The page sits at the seat that is to move. People who never come have the others."""
    (player,) = server.table(
        None, ["human"] * match.players, join=False, record=match.record(), name=NAMES[match.turn], hints=True
    )
    for seat in set(range(match.players)) - {player.seat}:
        player.invite(NAMES[seat])
    page.goto(player.link)
    page.wait_for_selector(f'[data-table="{player.id}"] .felt')
    return player


def read_deal(page, server, reader, game, known):
    phases, (last, move) = positions(game)
    for phase, match in phases.items():
        if phase in known:
            continue
        known.add(phase)
        open_at(page, server, match)
        Sitter(page).wait()
        reader.read(page, f"{game}, {phase}")
        page.locator(".tool:not([hidden])", has=page.locator("svg")).filter(has_text=hint(reader)).click()
        expect(page.locator(".hinted")).to_be_attached()
        for control in (".hand .barred", ".decision button:enabled:not([data-move], .primary)"):
            page.evaluate("selector => document.querySelector(selector)?.click()", control)
        reader.read(page, f"{game}, {phase}, with a hint")

    player = open_at(page, server, last)
    state = player.state()
    if state["deal_number"] == 1 and not state["over"]:
        # The page makes a forced move by itself, and may be first.
        player.request("POST", "/moves", version=state["version"], move=str(move))
    expect(page.locator("dialog.result")).to_be_visible()
    reader.read(page, f"{game}, the result")


def hint(reader):
    return Message("coach-hint").render(reader.language)


def read_tools(page, reader, game):
    """Each of the table's dialogs, from a deal's result."""
    page.keyboard.press("Escape")
    skipped = re.compile("|".join(Message(id).render(reader.language) for id in ("table-undo", "coach-hint")))
    for number, tool in enumerate(page.locator(".tool:visible").filter(has_not_text=skipped).all()):
        read_dialog(page, reader, tool, f"{game}, tool {number}")


def read_sheet(page, server, reader, game):
    scorer = Scorer(server, game, NAMES[: GAMES[game].default_players])
    page.goto(scorer.link)
    expect(page.get_by_text(NAMES[0]).first).to_be_visible()
    reader.read(page, f"{game}, sheet")
    for form in scorer.state()["forms"]:
        if form["style"] != "pad":
            read_dialog(
                page, reader, page.locator(f"button[data-key='{form['name']}']"), f"{game}, {form['name']}"
            )


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_phase_result_dialog_and_form_of_a_family(reading, server, folder):
    page, reader = reading(PSEUDO)
    games, known = (
        [name for name, game in GAMES.items() if game.home and game.home.folder.name == folder],
        set(),
    )
    for game in games:
        page.goto(f"{server.url}/#game={game}")
        expect(page.locator(".house-rules .segmented").first).to_be_attached()
        reader.read(page, f"{game}, dialog")
        read_deal(page, server, reader, game, known)
    read_tools(page, reader, games[-1])
    for game in games:
        read_sheet(page, server, reader, game)


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_deal_and_a_sheet_of_a_languages_home_game(reading, server, language):
    page, reader = reading(language)
    read_deal(page, server, reader, HOMES[language], set())
    read_tools(page, reader, HOMES[language])
    read_sheet(page, server, reader, HOMES[language])


@pytest.mark.parametrize("language", [PSEUDO, *TRANSLATED])
def test_every_other_page(reading, server, language):
    page, reader = reading(language)
    game = HOMES[language]
    (host,) = server.table(
        game, ["human"] * GAMES[game].default_players, join=False, hold=True, timer=120, name=NAMES[0]
    )
    match = finished_deal(game)
    match.names = tuple(NAMES[: match.players])
    pages = {
        "a guest's lobby": (host.watcher.link, ".seating"),
        "the host's lobby": (host.link, ".seating .who b >> nth=0"),
        "the front page": (server.url, ".my-tables li"),
        "a family": (f"{server.url}/#family={game}", ".game"),
        "no such table": (f"{server.url}/#table=nosuchtable", "[role=alert]"),
        "the list of rules": (f"{server.url}/rules/", "main a"),
        "a rule page": (f"{server.url}/rules/#{game}", ".rules"),
        "a new sheet": (f"{server.url}/sheet/#game={game}", "main form"),
        "the counter": (f"{server.url}/count/#ottocento", "[data-card]"),
        "a new event": (f"{server.url}/event/", "main form"),
        "the page for records": (f"{server.url}/replay/", "textarea"),
    }
    for what, (address, sign) in pages.items():
        if what == "the page for records":
            # A record's keys are the same in every language.
            reader.allow("language dealer hands stock moves", language)
        if what == "a rule page":
            reader.allow(GAMES[game].title, "Penguin Book of Card Games", "manille")
        page.goto(address)
        expect(page.locator(sign).first).to_be_visible()
        settled(page)
        reader.read(page, what)
    for record in (match.record(), match.record().replace("dealer", "дилер")):
        page.fill("textarea", record)
        with page.expect_response("**/api/check*"):
            page.locator("main .primary").first.click()
        settled(page)
        reader.read(page, "a record's verdict")

    page.goto(f"{server.url}/#game={game}")
    page.get_by_role("button", name=Message("friends-play").render(language)).click()
    expect(page.locator("#new-table")).to_be_visible()
    reader.read(page, "a table for friends")
    page.goto(server.url)
    read_dialog(page, reader, page.locator(".my-tables button").first, "forgetting a table")


@pytest.mark.parametrize(
    ("language", "game"),
    [(PSEUDO, "oh-hell"), (PSEUDO, "panguingue"), *((code, HOMES[code]) for code in TRANSLATED)],
)
def test_a_review(reading, server, language, game):
    page, reader = reading(language)
    read_deal(page, server, reader, game, known=set(positions(game)[0]))
    page.locator("dialog.result .dialog-actions button:not(.primary)").first.click()
    expect(page.locator(".review .felt")).to_be_visible()
    for step in range(2):
        reader.read(page, f"{game}, review {step}")
        page.keyboard.press("ArrowRight")
    reader.verdict()


def test_the_reader_finds_english(reading, server):
    page, reader = reading(PSEUDO)
    page.goto(f"{server.url}/replay/")
    page.locator("textarea").evaluate("box => box.after(Object.assign(new Image(), {alt: 'Two of clubs'}))")
    reader.read(page, "a picture")
    assert reader.faults.pop("clubs of two") == "a picture: img.[alt]: Two of clubs"
    reader.faults.clear()
