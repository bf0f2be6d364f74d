"""Every view and dialog of an event is in the reader's language."""

import pytest
from playwright.sync_api import expect

from tests.events.organiser import Organiser, Remote
from tests.web.reading import PSEUDO, Reader

NAMES = [f"Юля {number} & Петро {number}" for number in range(9)]


@pytest.mark.slow
def test_no_view_or_dialog_of_an_event_has_an_untranslated_word(server, phone):
    phone.add_init_script(f"""if (location.host) localStorage.setItem("eldest.v1.language", '"{PSEUDO}"')""")
    reader = Reader(PSEUDO)
    swiss, groups, league = (
        Organiser(Remote(server), format, NAMES, title="Вечір", **more)
        for format, more in (
            ("swiss", {"minutes": 30, "cap": 101}),
            ("groups", {}),
            ("league", {"start": "2027-01-05"}),
        )
    )
    for event, rounds in ((swiss, 1), (groups, 7), (league, 1)):
        for _ in range(rounds):
            event.pair()
            event.finish_round()
    table = swiss.pair()[0]
    swiss.do("PUT", "/rounds/2/tables/2/forfeit", sides=[0])
    swiss.do("PUT", "/entrants/0/withdrawn", withdrawn=True)

    def visit(fragment, shown, *openers):
        phone.goto(f"{server.url}/event/#{fragment}")
        phone.locator(shown).first.wait_for()
        reader.read(phone, fragment)
        for opener in openers:
            phone.locator(opener).first.click()
            phone.get_by_role("dialog").wait_for()
            reader.read(phone, opener)
            phone.locator("dialog .dialog-head button").click()
            expect(phone.get_by_role("dialog")).to_have_count(0)

    visit("game=don", "form details")
    for format in phone.locator("form > fieldset input").all():
        format.check()
        reader.read(phone, "a format")
    visit(f"event={swiss.id}", ".match", ".where button")
    visit(f"event={swiss.id}&table={table}", ".own")
    visit(f"event={league.id}&round=3", ".round-head .help")
    visit(f"event={groups.id}&show=standings", ".bracket")
    visit(
        f"event={swiss.id}&token={swiss.token}",
        "button.match",
        "button.match",
        ".tools button",
        ".tools > :last-child",
    )
    visit(f"event={swiss.id}&show=standings", ".standings", ".standings button")
    visit(f"event={swiss.id}&show=changes", ".changes li")
    visit(
        f"event={swiss.id}&show=more",
        ".danger",
        ".choices button",
        ".choices button:nth-of-type(2)",
        ".danger",
    )
    visit(f"event={swiss.id}&show=slips", ".advice")
    visit(f"event={swiss.id}&show=projector", ".projector")
    reader.verdict()
