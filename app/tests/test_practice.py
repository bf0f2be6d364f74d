"""Today's deals and challenges, with no signal."""

from playwright.sync_api import expect

from app.tests.device import Player
from tests.service.local import Local
from tests.service.test_practice import Guest, blunder_code
from tests.web.driver import Sitter


def test_a_challenge_link_is_played_with_no_signal(device):
    device.cut_off()
    page = device.new_tab(f"#challenge={blunder_code()}")
    page.get_by_role("heading", name="<b>Cora</b> challenges you").wait_for()
    page.get_by_role("button", name="Play these cards").click()
    page.wait_for_url("**/#table=*")
    sitter = Sitter(page)
    sitter.wait()
    assert sorted(sitter.cards()) == ["2H", "AH"]
    sitter.play_deal()
    page.get_by_role("button", name="Compare the two plays").last.click()
    expect(page.locator(".both-ways .chip")).to_have_count(12)
    assert not device.faults


def test_the_app_and_a_server_give_the_same_daily_deals_and_the_same_replies(device):
    wishes = {"game": "cinch", "day": "1970-01-12"}
    guest = Guest(Local(), "daily", **wishes)
    expected = guest.play(most=3)["view"]
    device.open()
    made = device.ask("/api/daily", body={"name": "Ann", **wishes}, timeout=90_000)
    player = Player(device, made["id"], made["token"])

    def own_turn():
        while (state := player.state())["turn"] != state["seat"]:
            device.page.wait_for_timeout(200)
        return state

    for move in guest.made:
        player.do("POST", "/moves", version=own_turn()["version"], move=move)
    assert own_turn()["view"] == expected
