"""The manual builds, and its samples and the examples run."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from eldest.arena import compare

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# The HTTP page's sample needs a server, and has its own test.
SAMPLES = [
    pytest.param(sample, id=page.name)
    for page in PAGES
    if page.name != "http-api.md"
    for sample in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
]


def python(*arguments, cwd):
    return subprocess.run(
        [sys.executable, *arguments], cwd=cwd, check=True, capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize(
    "page", [page for page in PAGES if ">>>" in page.read_text("utf-8")], ids=lambda p: p.name
)
def test_the_sessions_give_what_the_page_says(page):
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.slow
@pytest.mark.parametrize("sample", SAMPLES)
def test_the_sample_runs(sample, tmp_path):
    (tmp_path / "sample.py").write_text(sample, "utf-8")
    python("sample.py", cwd=tmp_path)


def test_the_tutorial_shows_the_example_game_which_is_under_60_lines():
    game = (ROOT / "examples/catch_the_ten/catch_the_ten.py").read_text("utf-8")
    assert game in (ROOT / "docs/own-game.md").read_text("utf-8")
    assert len(game.splitlines()) < 60


def test_the_manual_builds_with_no_broken_link(tmp_path):
    python("-m", "mkdocs", "build", "--strict", "--site-dir", os.fspath(tmp_path), cwd=ROOT)
    assert "Sancho" in (tmp_path / "rules/sancho-pedro/index.html").read_text("utf-8")


@pytest.mark.slow
def test_the_mccfr_example_runs(tmp_path):
    assert "Margin over random" in python(ROOT / "examples/mccfr.py", "30", cwd=tmp_path)


@pytest.mark.slow
def test_the_example_learner_beats_random(tmp_path, monkeypatch):
    python(ROOT / "examples/peneech_learner.py", "1000", cwd=tmp_path)
    monkeypatch.chdir(tmp_path)
    assert compare("peneech", "examples.peneech_learner:bot", "random", 200, seed=1, jobs=1).ci95[0] > 0
