"""Everything in one file."""

import json
from pathlib import Path

from playwright.sync_api import expect

from app.tests.device import Player


def export(device):
    with device.open().expect_download() as download:
        device.page.get_by_role("button", name="Save everything").click()
    return Path(download.value.path()).read_bytes()


def offer(device, content):
    file = {"name": "eldest.json", "mimeType": "application/json", "buffer": content}
    device.page.locator(".app-device input").set_input_files(file)


def bring_in(device, content, *said):
    page = device.open()
    offer(device, content)
    for words in said:
        expect(page.get_by_role("dialog")).to_contain_text(words)
    with page.expect_event("load"):
        page.get_by_role("button", name="OK").click()


def carry_on(device, player):
    device.page.locator(f'a[href*="table={player.id}"]').first.click()
    sitter = device.at_table(Player(device, player.id, player.token))
    sitter.wait()
    return sitter


def test_a_match_moves_to_another_device_and_back(new_device):
    old, new = new_device(), new_device()
    old.open()
    there = old.sit_down("don")
    there.decide()
    there.wait()
    hand, saved = there.cards(), export(old)
    new.open()
    own = new.sit_down("cinch").player

    bring_in(new, b"\xef\xbb\xbf" + saved, "One match")
    expect(new.page.locator(f'a[href*="table={own.id}"]').first).to_be_visible()
    here = carry_on(new, there.player)
    assert here.cards() == hand
    here.decide()
    here.wait()
    hand = here.cards()

    bring_in(old, export(new), "2 matches")
    assert carry_on(old, there.player).cards() == hand
    bring_in(old, saved, "no match or score sheet that was not here")
    assert carry_on(old, there.player).cards() == hand

    forked = json.loads(saved)
    forked["documents"][0]["entries"][-1] = '{"do":"move","move":"2C"}'
    bring_in(old, json.dumps(forked).encode(), "One went on differently")
    assert carry_on(old, there.player).cards() == hand


def test_a_file_that_cannot_be_brought_in_changes_nothing_and_says_why(device):
    saved = export(device)
    sound = json.loads(saved)
    half_sound = [{"id": "a", "kind": "table", "header": "{}", "entries": []}, {"id": "b"}]
    for content, cause in (
        (b"", "was not made by"),
        (saved[:-9], "cut short"),
        (b'game = "don"', "was not made by"),
        (json.dumps(sound | {"version": 2}).encode(), "newer version"),
        (json.dumps(sound | {"documents": half_sound}).encode(), "damaged"),
    ):
        offer(device, content)
        expect(device.page.locator(".app-device .error")).to_contain_text(cause)
    assert json.loads(export(device))["documents"] == []
