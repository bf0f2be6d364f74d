"""What a scorer does on a sheet's page."""

from playwright.sync_api import expect

# The last is Chromium's word for a service worker that was being fetched as the signal went.
NO_SIGNAL = ["ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "WebSocket", "when fetching the script"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def choose(page, question, answer):
    page.get_by_role("group", name=question, exact=True).get_by_label(answer, exact=True).check()


def save(page):
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_have_count(0)


def peg(page, side, *counters):
    for counter in counters:
        page.locator(f".pad [data-side='{side}']").get_by_role("button", name=counter).click()


def enter(page, form, answers):
    """Open a form, tap or type each answer, and save."""
    press(page, form)
    fill_in(page, answers)
    save(page)


def fill_in(page, answers):
    for question, answer in answers.items():
        if isinstance(answer, int):
            page.get_by_role("dialog").get_by_role("textbox", name=question).fill(str(answer))
        else:
            choose(page, question, answer)


def scores_are(page, *scores):
    expect(page.locator(".score")).to_have_text([str(score).replace("-", "−") for score in scores])
