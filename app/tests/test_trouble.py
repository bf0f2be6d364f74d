"""Full disks, dead workers, second tabs, old browsers and lost signals."""

import pytest
from playwright.sync_api import expect

from app.tests.device import LONG, moves_made
from tests.server.running import until
from tests.web.driver import Sitter

FILLABLE_DISK = """
const add = IDBObjectStore.prototype.add;
IDBObjectStore.prototype.add = function (...given) {
  if (globalThis.room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
  return add.apply(this, given);
};
"""
STORED = """async ([site, id]) => (await (await (await import(site + "app/store.js")).openStore()).read(id)).entries"""


def stored_moves(device, sitter):
    entries = device.page.evaluate(STORED, [device.host.url, sitter.player.id])
    return len([entry for entry in entries if '"do":"move"' in entry])


def test_a_move_that_does_not_fit_on_the_disk_is_not_made_and_play_goes_on_once_there_is_room(device):
    device.context.add_init_script(FILLABLE_DISK)
    page = device.open()
    sitter = device.sit_down("don")
    sitter.wait()
    hand, before = sitter.cards(), moves_made(sitter)
    page.evaluate("room = 0")
    sitter.play_card()
    expect(page.locator(".app-trouble")).to_contain_text("This device is full")
    sitter.expect(".hand .card").to_have_count(len(hand))
    assert moves_made(sitter) == stored_moves(device, sitter) == before

    # Now the player's move fits, and the next bot's does not.
    page.evaluate("room = 1")
    sitter.decide()
    until(lambda: page.evaluate("room < 0"))
    assert moves_made(sitter) == stored_moves(device, sitter) == before + 1
    page.evaluate("room = Infinity")
    sitter.play_deal()
    expect(page.locator(".app-trouble")).to_have_count(0)
    assert stored_moves(device, sitter) >= 36


def test_a_browser_that_stores_nothing_says_so_and_plays(device):
    device.context.add_init_script("indexedDB.open = () => { throw new DOMException('No', 'SecurityError') }")
    page = device.open("#play=don")
    expect(page.locator(".app-trouble")).to_contain_text("lets nothing be saved", **LONG)
    page.locator(".app-trouble").get_by_role("button").click()
    sitter = Sitter(page)
    sitter.decide()
    sitter.wait()
    sitter.expect(".hand .card").to_have_count(8)


@pytest.mark.parametrize("death", ["throw new Error('Out of memory')", "close()"], ids=["loudly", "silently"])
def test_a_worker_that_dies_is_replaced_and_the_deal_goes_on(device, death):
    page = device.open()
    sitter = device.sit_down("don")
    sitter.decide()
    sitter.wait()
    before = sitter.history()
    with page.expect_worker():
        device.engine().evaluate(f"() => {{ setTimeout(() => {{ {death} }}, 50) }}")
    assert sitter.history() == before
    expect(page.locator(".app-trouble")).to_have_count(0)
    sitter.play_deal()


def test_two_tabs_that_move_at_once_make_one_move(device):
    first = device.open()
    sitter = device.sit_down("don")
    sitter.wait()
    state, player = sitter.player.state(), sitter.player
    second = device.new_tab(f"#table={player.id}")
    other = device.at_table(player)
    other.wait()
    race = """([site, path, token, body]) => { globalThis.raced = import(site + "shared/api.js")
        .then(({api}) => api(path, {token, body})).then(() => 200, (error) => error.status) }"""
    legal = state["view"]["legal_moves"]
    for page, move in ((first, legal[0]), (second, legal[-1])):
        # Neither hears of the other, so the store alone must keep them apart.
        page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {} }")
        body = {"move": move, "version": state["version"]}
        page.evaluate(race, [device.host.url, f"/api/tables/{player.id}/moves", player.token, body])
    assert sorted(page.evaluate("raced") for page in (first, second)) == [200, 409]
    assert len(other.history()) == 1
    for each in (sitter, other):
        each.expect(".hand .card").to_have_count(8)


def test_a_second_tab_shows_the_moves_of_the_first(device):
    device.open()
    sitter = device.sit_down("don")
    device.new_tab(f"#table={sitter.player.id}")
    other = device.at_table(sitter.player)
    sitter.play_deal()
    other.expect("dialog.result").to_be_visible()
    assert not device.faults


@pytest.mark.parametrize("lack", ["WebAssembly.Tag", "globalThis.WebAssembly"])
def test_a_browser_too_old_for_the_engine_is_told_so_and_gets_the_rules(device, lack):
    device.context.add_init_script(f"delete {lack}")
    page = device.open()
    expect(page.locator(".app-trouble")).to_contain_text("too old")
    expect(device.open("rules/#don").locator("h1")).to_contain_text("Don")
    expect(device.open("#play=don").locator("main [role=alert]")).to_contain_text("too old")
    assert not page.workers


def test_the_front_page_and_the_rules_do_not_wait_for_the_engine(device, axe, fits):
    pack = next(name for name in device.host.files if name.startswith("engine/eldest"))
    whole = device.host.files[pack]
    device.host.files[pack] = b"<h1>Log in to the Red Lion's Wi-Fi</h1>"
    page = device.open()
    expect(page.get_by_role("heading", name="Cinch", exact=True)).to_be_visible()
    expect(page.locator(".app-loading")).to_contain_text("not coming through")
    assert 0 <= page.locator("progress").evaluate("bar => bar.value") < 1
    axe(page)
    fits(page)
    expect(device.open("rules/#don").locator("h1")).to_contain_text("Don")
    device.open("#play=don")
    device.host.files[pack] = whole
    expect(page.locator(".hand [data-card]")).to_have_count(9, **LONG)
    expect(page.locator(".app-status")).to_have_count(0)
