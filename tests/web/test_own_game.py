"""The tutorial's game, installed as a package of its own."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.server.running import ROOT, Server
from tests.web.driver import sit_down

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own-game")
    shutil.copytree(ROOT / "examples" / "catch_the_ten", folder / "source")
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "--target", folder / "site", folder / "source"], check=True
    )
    return folder / "site"


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(site)])))


@pytest.mark.usefixtures("installed")
def test_it_has_the_conformance_suite_the_arena_and_the_terminal():
    def python(*arguments, **more):
        return subprocess.check_output([sys.executable, *arguments], encoding="utf-8", **more)

    python("-c", "from eldest.testing import check_game; check_game('catch-the-ten', 5)")
    arena = ["arena", "Scotch Whist", "casual", "random", "--deals", "100", "--seed", "1", "--jobs", "2"]
    assert "casual is ahead" in python("-m", "eldest", *arena)
    assert "Catch the Ten" in python(
        "-m", "eldest", "play", "catch-the-ten", "--bot", "casual", input="quit\n"
    )


@pytest.mark.browser
@pytest.mark.usefixtures("installed")
def test_it_is_on_the_front_page_and_plays_in_the_browser(phone, tmp_path):
    with Server(tmp_path, seed=7) as server:
        phone.goto(server.url)
        expect(phone.get_by_text("Catch the Ten").first).to_be_visible()
        sitter = sit_down(phone, server, "catch-the-ten", bot="strong")
        sitter.play_deal()
        expect(phone.get_by_text("Trump honours").first).to_be_visible()
        phone.goto("about:blank")
