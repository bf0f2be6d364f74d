"""What the release's page kept in a browser is still understood."""

import pytest
from playwright.sync_api import expect

from tests.release.comparing import pinned
from tests.release.conftest import upgraded  # noqa: F401
from tests.server.running import until


@pytest.mark.slow
def test_seats_settings_house_rules_and_unsent_entries_outlive_an_upgrade(upgraded, desktop):  # noqa: F811
    known, page = pinned("database.json"), desktop
    page.goto(f"{upgraded.url}/count/")
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", pinned("local_storage.json"))

    page.goto(upgraded.url)
    page.locator(f"a[href$='#table={known['table cinch']['id']}']").click()
    hand = known["table cinch"]["now"]["state"]["view"]["hand"]
    expect(page.locator(".hand [data-card]")).to_have_count(len(hand))
    expect(page.locator("html.four-colour")).to_have_count(1)

    with page.expect_response(lambda answer: answer.url.endswith("/api/tables")) as made:
        page.goto(f"{upgraded.url}/#game=manille")
        page.get_by_role("button", name="Play against bots").click()
    asked = made.value.request.post_data_json
    assert (asked["options"]["target"], asked["name"], asked["seats"][1]) == (200, "Zoë", "casual")

    sheet = known["sheet unsent"]["id"]
    page.goto(f"{upgraded.url}/sheet/#sheet={sheet}")
    until(lambda: page.wait_for_timeout(10) or upgraded.http.get(f"/api/sheets/{sheet}").json()["revision"])
    assert upgraded.http.get(f"/api/sheets/{sheet}").json()["scores"] == [10, 0, 10, 0]
