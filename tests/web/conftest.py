"""Pages in the system's Chromium. A test fails if its page logs an error or asks another host for anything."""

import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.server.running import PATIENCE, ROOT, server  # noqa: F401

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
    "sideways": {"viewport": {"width": 740, "height": 360}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1280, "height": 800}},
}
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium would draw its address bar's pop-ups for every page, unseen, at more cost than most tests.
# The switch replaces Playwright's own, so the second line repeats what matters of that.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate"
)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
            if os.environ.get("CI"):
                # A browser on two busy cores can miss a deadline. The summary lists each second try.
                item.add_marker(pytest.mark.flaky(reruns=1))


def lacking(message):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(message)


@pytest.fixture(scope="session")
def chromium():
    path = os.environ.get("ELDEST_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not path or not Path(path).exists():
        lacking("The browser tests need Chromium: put it on PATH, or set ELDEST_CHROMIUM to its path.")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000 / 3)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", f"--disable-features={UNWANTED}"]
        )
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium):
    """Makes pages that share nothing: `new_page("phone", speed="fast")`. Keywords are the player's settings.

    Pages are at the fastest speed, without motion, and take every tap, however quick, unless asked
    (`doubleTapMs=400` is what players have). A test that provokes a refusal or
    a lost connection, which Chromium logs, says so with `page.tolerated.append("part of the message")`.
    """
    pages, faults = [], []

    def make(screen="phone", motion=False, locale="en-US", **settings):
        page = _open(chromium, faults, screen, motion, settings, locale)
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.context.close()
    assert not faults


def _open(chromium, faults, screen, motion, settings, locale="en-US"):
    context = chromium.new_context(
        **SCREENS[screen], locale=locale, reduced_motion="no-preference" if motion else "reduce"
    )
    context.set_default_timeout(PATIENCE * 1000 / 3)
    context.add_init_script(
        _settings_script({"speed": "instant", "sound": False, "doubleTapMs": 0, **settings})
    )
    page = context.new_page()
    page.tolerated = []

    def logged(message):
        if message.type == "error" and not any(part in message.text for part in page.tolerated):
            faults.append(f"{message.text} ({message.location['url']})")

    def requested(request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url.hostname not in ("127.0.0.1", "localhost"):
            faults.append(f"A request to another host: {request.url}")

    page.on("console", logged)
    page.on("pageerror", lambda error: faults.append(error.stack or error.message))
    page.on("request", requested)
    return page


def _settings_script(settings):
    key, value = json.dumps("eldest.v1.settings"), json.dumps(json.dumps(settings))
    return f"if (location.host && !localStorage.getItem({key})) localStorage.setItem({key}, {value})"


@pytest.fixture
def phone(new_page):
    return new_page("phone")


@pytest.fixture(scope="module")
def _lasting_phone(chromium):
    faults = []
    page = _open(chromium, faults, "phone", False, {})
    yield page, faults
    page.context.close()


@pytest.fixture
def same_phone(_lasting_phone):
    """One page for a whole module, which costs far less. It suits tests that go from table to table."""
    page, faults = _lasting_phone
    faults.clear()
    page.set_viewport_size(SCREENS["phone"]["viewport"])
    yield page
    assert not faults


@pytest.fixture
def desktop(new_page):
    return new_page("desktop")


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` asserts that axe-core finds nothing serious."""
    if not AXE.exists():
        lacking("The accessibility tests need axe-core: run `npm install`.")
    source = AXE.read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source + ";0")
        found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [
            (fault["id"], [(node["target"], node["failureSummary"]) for node in fault["nodes"][:4]])
            for fault in found
            if fault["impact"] in ("serious", "critical")
        ]
        assert not serious

    return check


@pytest.fixture(scope="session")
def fits():
    """`fits(page)` asserts that the page does not scroll sideways."""

    def check(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
