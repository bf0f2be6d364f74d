"""The page's modules that need no browser, tested by Node."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.web.conftest import lacking


@pytest.mark.parametrize("tests", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_they_pass_their_own_tests(tests):
    node = shutil.which("node")
    if not node:
        lacking("These tests need Node.js.")
    run = subprocess.run([node, "--test", tests], capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
