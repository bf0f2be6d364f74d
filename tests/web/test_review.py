import pytest
from playwright.sync_api import expect

from tests.review.test_judging import BLUNDER, finished_deal
from tests.web.driver import Sitter, sit_down

REVOKE = """game = "don"
names = ["Ann", "Bert", "Cora", "Dino"]
[[deal]]
dealer = 3
hands = [
  "AH KH QH JH TH 9H 8H 7H 6H", "5H AS KS QS JS TS 9S 8S 7S",
  "AD KD QD JD TD 9D 8D 7D 6D", "AC KC QC JC TC 9C 8C 7C 6C",
]
moves = ["AH", "AS", "AD", "AC"]
"""


def button(page, name):
    return page.get_by_role("button", name=name).last


def upload(page, server, content):
    page.goto(f"{server.url}/replay/")
    page.set_input_files(
        "input[type=file]", {"name": "game.toml", "mimeType": "text/plain", "buffer": content}
    )


@pytest.mark.slow
def test_a_deal_is_reviewed_with_open_cards_and_tried_again_from_the_start(desktop, server, axe):
    sitter = sit_down(desktop, server, "oh-hell", 3, options={"tricks": 2})
    sitter.wait()
    dealt = sitter.cards()
    sitter.play_deal()
    button(desktop, "Review").click()
    expect(desktop.locator(".review .open-hand .chip")).to_have_count(4)
    expect(desktop.locator(".chart .outcome")).to_be_visible()
    axe(desktop)
    desktop.keyboard.press("ArrowRight")
    expect(desktop.locator(".review .place")).to_have_text("1 of 9")
    desktop.keyboard.press("ArrowLeft")
    button(desktop, "Try these cards again").click()
    expect(desktop.locator('[data-awaiting="bid"]')).to_be_visible()
    expect(desktop.locator("dialog")).to_have_count(0)
    assert sitter.cards() == dealt
    assert sitter.player.id not in desktop.url


@pytest.mark.slow
def test_a_records_costliest_move_is_marked_with_the_better_one_and_can_be_made_again(
    phone, server, axe, fits
):
    upload(phone, server, BLUNDER.encode("utf-16"))
    expect(phone.locator(".standing")).to_contain_text("<b>Cora</b>")
    button(phone, "Replay deal 1").click()
    phone.get_by_role("radio", name="<b>Cora</b>").check()
    phone.locator(".finding", has_text="Move 6").click()
    expect(phone.locator(".verdict")).to_contain_text("Better: Play 2")
    expect(phone.locator(".diagram .better .chip")).to_have_accessible_name("2 of hearts")
    expect(phone.locator(".diagram .played .card")).to_have_count(3)
    axe(phone)
    fits(phone)
    button(phone, "Try these cards again").click()
    phone.wait_for_url("**/#table=*")
    sitter = Sitter(phone)
    assert (sitter.wait(), sitter.cards(".legal")) == ("play", ["AH", "2H"])


@pytest.mark.slow
def test_a_pasted_record_shows_its_first_fault_with_the_penalty(phone, server, axe, fits):
    phone.goto(f"{server.url}/replay/")
    button(phone, "Try an example").click()
    expect(phone.locator(".answer")).to_contain_text("Every move is legal")
    phone.fill("textarea", REVOKE)
    button(phone, "Check it").click()
    for words in ("Deal 1, move 2", "Bert", "loses 52"):
        expect(phone.locator(".fault")).to_contain_text(words, ignore_case=True)
    axe(phone)
    fits(phone)
    button(phone, "See the table at that point").click()
    expect(phone.locator(".review .place")).to_have_text("1 of 1")


def test_a_file_over_the_limit_is_refused_without_being_sent(phone, server):
    upload(phone, server, b"#" * 200_001)
    expect(phone.get_by_role("alert")).to_contain_text("200 kB")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["blind-cinch", "manille-parlee", "ottocento", "peneech", "panguingue"])
def test_every_step_of_a_deal_can_be_drawn(phone, server, game):
    upload(phone, server, finished_deal(game).record().encode())
    button(phone, "Replay deal 1").click()
    last = int(phone.locator(".chart input").get_attribute("max"))
    button(phone, "Forward").evaluate("(button, times) => { while (times--) button.click(); }", last)
    expect(phone.locator(".verdict")).to_contain_text("The deal ends at")
