"""A new version on the host."""

import base64
import hashlib
import json
from contextlib import suppress

from playwright.sync_api import Error, expect

from app.tests.device import LONG
from tests.server.running import until

LOOK = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  if (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
  return Boolean(registration.waiting);
}"""


def is_renewed(page, otherwise="false"):
    with suppress(Error):  # The page may be opening again just now.
        return page.evaluate(f"globalThis.renewed ?? {otherwise}")


def publish(host, version=1):
    """A version whose front page can be told from the old one."""
    old, new = host.files["main.js"], host.files["main.js"] + b"globalThis.renewed = %d;" % version
    hashes = [json.dumps(base64.b64encode(hashlib.sha256(each).digest()).decode()) for each in (old, new)]
    host.files["main.js"] = new
    host.files["service-worker.js"] = host.files["service-worker.js"].replace(*map(str.encode, hashes))
    return old, new


def test_an_update_is_fetched_whole_and_waits_for_the_end_of_the_deal(device):
    device.install()
    page, host = device.page, device.host
    sitter = device.sit_down("don")
    sitter.decide()
    old, new = publish(host)

    host.files["main.js"] = old
    assert not page.evaluate(LOOK)
    host.asked.clear()
    host.files["main.js"] = new
    assert page.evaluate(LOOK)
    assert set(host.asked) == {"service-worker.js", "main.js"}

    page.reload()
    sitter = device.at_table(sitter.player)
    sitter.wait()
    assert not page.evaluate("globalThis.renewed")
    offer = page.get_by_role("button", name="Use the new version")
    expect(offer).to_have_count(0)
    sitter.play_deal()
    played = sitter.history(1)

    other = device.context.new_page()
    other.goto(host.url + "rules/")
    offer.click()
    expect(page.get_by_text("other tabs first")).to_be_visible()
    other.close()
    # The browser takes a moment to notice that a tab has gone.
    until(lambda: is_renewed(page, "document.querySelector('.app-update')?.click()"))
    assert device.at_table(sitter.player).history(1) == played


def test_the_front_page_opens_in_each_update_that_is_waiting(device):
    device.install()
    for version in (1, 2):
        publish(device.host, version)
        assert device.page.evaluate(LOOK)
        expect(device.page.locator('[data-offline="outdated"]')).to_be_visible(**LONG)
        device.page.evaluate("setTimeout(() => location.reload())")
        until(lambda wanted=version: is_renewed(device.page) == wanted)
        device.engine()
        expect(device.page.locator('[data-offline="saved"]')).to_be_visible(**LONG)

    device.cut_off()
    assert is_renewed(device.new_tab()) == 2


def test_the_browser_would_install_it(device):
    device.install()
    tools = device.context.new_cdp_session(device.page)
    manifest = tools.send("Page.getAppManifest")
    assert not manifest["errors"]
    assert manifest["manifest"]["scope"] == manifest["manifest"]["startUrl"] == device.host.url
    errors = {
        error["errorId"] for error in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert errors <= {"in-incognito"}
