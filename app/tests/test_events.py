"""An organiser's own evening, with no signal."""

from playwright.sync_api import expect

from tests.web.test_event import PASTED, enter, match, press


def test_an_evening_is_run_with_no_signal_and_outlasts_its_tab(device):
    device.cut_off()
    page = device.new_tab("event/#game=don")
    page.get_by_label("Entrants").fill(PASTED)
    page.get_by_text("House rules and scoring").click()
    page.get_by_label("Target").first.fill("10")
    press(page, "Make the event")
    press(page, "Pair round 1")
    address = page.url.removeprefix(device.host.url)
    for table in (2, 3, 4):
        enter(page, 1, table, 10, table)
    match(page, 1, 1).click()
    page.get_by_text("Forfeit, swap and more").click()
    press(page, "Open the score sheet")
    page.locator(".pad [data-side='1']").get_by_role("button", name="Trump Five").click()
    expect(page.get_by_role("link", name="Back to the event")).to_be_visible()
    page.close()

    page = device.new_tab(address)
    expect(match(page, 1, 1).locator(".points")).to_have_text(["0", "10"])
    press(page, "Pair round 2")
    page.get_by_role("link", name="Table slips").click()
    expect(page.locator(".slip")).to_have_count(4)
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    assert not device.faults
