"""A pub with no signal."""

import pytest
from playwright.sync_api import expect

from app.hosting import Host
from app.tests.device import Device, moves_made
from eldest.games import FAMILIES, GAMES
from tests.web.conftest import _open
from tests.web.driver import Sitter
from tests.web.test_event import enter, press
from tests.web.test_pan import PanSitter

A_GAME_OF_EACH_FAMILY = ["don", "cinch", "butifarra", "scarto", "panguingue", "peneech", "oh-hell"]


@pytest.fixture(scope="module")
def cut_off(chromium, files):
    device = Device(_open(chromium, [], "phone", False, {}), Host(files))
    device.cut_off()
    yield device
    device.context.close()


@pytest.fixture
def device(cut_off):
    yield cut_off
    cut_off.page.close()
    faults, cut_off.faults = cut_off.faults, []
    assert not faults


def test_a_deal_of_each_family_is_played_with_no_server_and_no_signal(device):
    homes = {game.name: game.home for game in GAMES}
    assert len({id(homes[name]) for name in A_GAME_OF_EACH_FAMILY}) == len(FAMILIES)
    device.new_tab()
    for game in A_GAME_OF_EACH_FAMILY:
        sitter = device.sit_down(game, PanSitter if game == "panguingue" else Sitter)
        sitter.play_deal()
        assert sitter.history(1), game


def test_a_tab_closed_in_mid_trick_loses_nothing(device):
    device.new_tab()
    sitter = device.sit_down("don")
    while sitter.wait() != "reading" and not (sitter.history() and moves_made(sitter) % 4):
        sitter.decide()
    hand, before = sitter.cards(), sitter.view()
    assert 0 < len(hand) < 9
    device.page.close()

    device.new_tab().locator(f'a[href*="table={sitter.player.id}"]').first.click()
    sitter = device.at_table(sitter.player)
    sitter.wait()
    assert (sitter.cards(), sitter.view()) == (hand, before)
    sitter.play_deal()


def test_a_sheet_is_kept_and_the_rules_are_read_with_no_signal(device):
    page = device.new_tab("sheet/#game=don")
    page.get_by_role("button", name="Start the sheet").click()
    for side, counter in ((0, "Trump Five"), (1, "Trump Nine"), (0, "Trump Ace")):
        page.locator(f".pad [data-side='{side}']").get_by_role("button", name=counter).click()
    expect(page.locator(".score")).to_have_text(["14", "9"])
    address = page.url.removeprefix(device.host.url)
    page.close()

    page = device.new_tab(address)
    expect(page.locator(".score")).to_have_text(["14", "9"])
    assert device.ask(f"/api/sheets/{address.partition('sheet=')[2]}")["scores"][:2] == [14, 9]
    expect(device.open("rules/#cinch").locator("h1")).to_contain_text("Cinch")


def test_an_organiser_runs_a_swiss_evening_with_no_signal(device):
    page = device.new_tab()
    page.get_by_role("link", name="Run a club night").click()
    page.get_by_label("Title").fill("Friday Don")
    page.get_by_role("combobox", name="Game").select_option("don")
    page.get_by_label("Entrants").fill("\n".join(f"Ann {pair} & Bert {pair}" for pair in "ABCDEF"))
    page.get_by_label("Number of rounds").fill("2")
    press(page, "Make the event")
    press(page, "Pair round 1")
    for table in (1, 2, 3):
        enter(page, 1, table, 91, 40 + table)
    page.reload()
    press(page, "Pair round 2")
    expect(page.locator("[data-table^='2.']")).to_have_count(3)
