"""Slips of the finger on a score sheet, and putting them right."""

import pytest
from playwright.sync_api import expect

from tests.server.scorer import Scorer
from tests.web.sheet_page import choose, enter, fill_in, peg, press, save, scores_are

pytestmark = pytest.mark.slow


def pegged(scorer, side, counter):
    return scorer.edit(do="add", form="peg", facts={"side": side, "counter": counter})


def tap_twice(page, control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, click_count=2)


def test_undo_takes_back_one_entry_and_redo_puts_each_back_even_after_a_reload(server, phone, new_page):
    scorer = Scorer(server)
    for counter in ("trump_five", "trump_nine", "trump_ace"):
        pegged(scorer, 0, counter)
    hasty = new_page("phone", doubleTapMs=60_000)
    hasty.goto(scorer.link)
    tap_twice(hasty, hasty.get_by_role("button", name="Undo"))
    scores_are(hasty, 19, 0)
    press(hasty, "Redo")
    scores_are(hasty, 23, 0)

    phone.goto(scorer.link)
    scores_are(phone, 23, 0)
    press(phone, "Undo")
    press(phone, "Undo")
    scores_are(phone, 10, 0)
    phone.reload()
    press(phone, "Redo")
    press(phone, "Redo")
    scores_are(phone, 23, 0)
    expect(phone.get_by_role("button", name="Redo")).to_be_disabled()


def test_the_button_that_removes_an_entry_stays_under_the_finger(server, phone):
    scorer = Scorer(server)
    pegged(scorer, 0, "trump_five")
    phone.goto(scorer.link)
    phone.get_by_role("button", name="Trump Five to").click()
    first = phone.get_by_role("button", name="Remove this entry")
    first.hover()
    before = first.bounding_box()
    first.click()
    assert phone.get_by_role("button", name="Tap again to remove it").bounding_box() == before


def test_a_forgotten_end_of_a_deal_is_inserted_and_can_be_removed_again(server, phone):
    scorer = Scorer(server)
    pegged(scorer, 0, "trump_five")
    pegged(scorer, 1, "trump_nine")
    phone.goto(scorer.link)
    phone.get_by_role("button", name="Trump Nine to").click()
    enter(phone, "Insert before: End the deal", {"Who has more for game?": "Ann & Cass"})
    scores_are(phone, 18, 9)
    expect(phone.locator(".where")).to_contain_text("Deal 2")
    inserted = scorer.state()["deals"][0]["entries"][1]["id"]
    assert scorer.edit(do="remove", entry=inserted).json()["scores"][:2] == [10, 9]


def test_a_side_has_one_starting_score_which_can_be_changed_to_0(server, phone):
    phone.goto(Scorer(server, scores=[50, 7, 50, 7]).link)
    press(phone, "Names and house rules")
    phone.get_by_text("Start from a score").click()
    fill_in(phone, {"Ann & Cass": 0})
    save(phone)
    scores_are(phone, 0, 7)


def test_legs_in_words_are_refused_in_plain_words(server, phone):
    phone.goto(f"{server.url}/sheet/#game=don")
    phone.get_by_label("Legs").fill("two")
    press(phone, "Start the sheet")
    expect(phone.get_by_role("alert")).to_have_text("Give the number of legs in figures, from 1 to 25.")


def test_an_untouched_pile_of_ottocento_is_questioned(server, phone):
    scorer = Scorer(server, "ottocento")
    phone.goto(scorer.link)
    press(phone, "End the deal")
    fill_in(phone, {"Who won the last trick?": "Ann & Cass", "Whose pile?": "Bert & Dai"})
    press(phone, "Save")
    expect(phone.get_by_role("alert")).to_contain_text("Did that side win no trick at all?")
    assert scorer.texts() == []
    press(phone, "Save it anyway")
    scores_are(phone, 939, 0)


def test_a_revoke_that_was_closed_comes_back_empty(server, phone):
    phone.goto(Scorer(server).link)
    press(phone, "Revoke")
    choose(phone, "Which side?", "Bert & Dai")
    press(phone, "Close")
    press(phone, "Revoke")
    expect(phone.get_by_role("radio", checked=True)).to_have_count(0)


def test_a_leg_that_a_correction_leaves_unwon_decides_no_match_until_it_is_made_up(server, phone):
    scorer = Scorer(server, legs=2, options={"target": 10})
    first = pegged(scorer, 0, "trump_five").json()["deals"][0]["entries"][0]["id"]
    scorer.edit(do="add", form="leg")
    pegged(scorer, 1, "trump_five")
    scorer.edit(do="change", entry=first, form="peg", facts={"side": 0, "counter": "trump_nine"})
    phone.goto(scorer.link)
    expect(phone.locator(".result")).to_have_text("Bert & Dai win leg 2")
    press(phone, "Add to leg 1")
    enter(phone, "Insert before: Peg", {"Who pegs?": "Ann & Cass", "For what?": "Trump Jack"})
    expect(phone.locator(".result")).to_contain_text("A draw")


def test_the_scorer_deletes_a_sheet(server, phone):
    phone.tolerated.append("404")
    scorer = Scorer(server)
    phone.goto(scorer.link)
    peg(phone, 0, "Trump Five")
    press(phone, "Names and house rules")
    press(phone, "Delete the sheet")
    press(phone, "Delete it")
    expect(phone.get_by_role("heading", name="A new sheet")).to_be_visible()
    expect(phone.get_by_text("Your sheets")).to_be_hidden()
    assert server.http.get(scorer.path).status_code == 404
