import pytest
from playwright.sync_api import expect

from tests.records.samples import DON

pytestmark = pytest.mark.slow


def test_a_typed_record_survives_a_reload(server, phone):
    phone.goto(f"{server.url}/replay/")
    phone.fill("textarea", DON)
    phone.reload()
    expect(phone.locator("textarea")).to_have_value(DON)
    phone.get_by_role("button", name="Check it").tap()
    expect(phone.locator(".answer")).to_contain_text("Deal 1 stops before move 9, with Dan to play a card.")


def test_the_page_says_how_to_write_a_record_with_a_sample_that_is_sound(server, phone, axe, fits):
    phone.goto(f"{server.url}/replay/")
    phone.get_by_text("How to write a record").tap()
    phone.fill("textarea", phone.locator(".how-to pre").inner_text())
    phone.get_by_role("button", name="Check it").tap()
    expect(phone.locator(".answer")).to_contain_text("Every move is legal.")
    fits(phone)
    axe(phone)
