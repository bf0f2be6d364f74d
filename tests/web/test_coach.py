import pytest
from playwright.sync_api import expect

from eldest import rulebook
from tests.web.driver import Sitter, sit_down
from tests.web.test_pan import PanSitter

QUICK = ("sancho-pedro",)


def kind_of(sitter, phase):
    return (
        phase
        if phase != "play"
        else "first_follow"
        if sitter.page.locator(".trick .card").count()
        else "first_lead"
    )


@pytest.mark.parametrize(
    "game",
    [pytest.param(game, marks=() if game in QUICK else pytest.mark.slow) for game in rulebook.guides()],
)
def test_a_guided_deal_is_played_to_its_end_with_each_note_once(phone, server, game):
    guide, note = rulebook.guides()[game], phone.locator(".coach-note")
    phone.goto(f"{server.url}/#game={game}")
    phone.get_by_role("button", name="Learn with a guided deal").click()
    expect(phone.locator("dialog")).to_contain_text(guide.intro)
    sitter = (PanSitter if game == "panguingue" else Sitter)(phone)
    sitter.button("Start", "dialog").click()

    noted, advised = set(), 0
    while (phase := sitter.wait()) not in ("reading", "nothing"):
        kind = kind_of(sitter, phase)
        assert note.locator("p").all_inner_texts() == ([] if kind in noted else [guide.notes[kind]])
        noted.add(kind)
        if note.locator(".button").count():
            advised += 1
            note.locator(".button").click()
        else:
            sitter.decide()
    assert advised or not guide.advice
    assert len(noted) >= 2
    expect(phone.locator("dialog.result")).to_contain_text(guide.outro)


@pytest.mark.slow
def test_a_rule_page_leads_to_the_guided_deal_whose_note_outlasts_a_reload(phone, server, axe):
    phone.goto(f"{server.url}/rules/#cinch")
    phone.get_by_role("button", name="Learn with a guided deal").first.click()
    Sitter(phone).button("Start", "dialog").click()
    expect(phone.locator("dialog")).to_have_count(0)
    phone.reload()
    expect(phone.locator(".coach-note")).to_contain_text("worth a bid of 8")
    expect(phone.locator("dialog")).to_have_count(0)
    axe(phone)


def test_a_hint_raises_its_card_gives_a_reason_and_goes_with_the_move(phone, server):
    sitter = sit_down(phone, server, "oh-hell", 3, options={"tricks": 3})
    sitter.play_until("play")
    sitter.button("Hint").click()
    expect(phone.locator(".coach-note")).to_contain_text("Hint. ")
    (card,) = sitter.cards(".raised")
    phone.click(".coach-note .button")
    sitter.wait()
    assert card not in sitter.cards()
    expect(phone.locator(".coach-note")).to_have_count(0)


@pytest.mark.slow
def test_between_people_there_is_no_hint_button_unless_the_table_allows_it(phone, server):
    for allowed in (False, True):
        ann, _ = server.table("peneech", ["human", "human"], hints=allowed)
        phone.goto(ann.link)
        expect(phone.locator(".bar")).to_be_visible()
        expect(phone.get_by_role("button", name="Hint")).to_have_count(int(allowed))
