import os
import re
import subprocess
import sys
from dataclasses import asdict

import pytest

import eldest
from eldest.server import Limits
from tests.server.running import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_remote_bot_in_the_manual_plays_a_match(server):
    program = re.search(r"```python\n(.*?)```", page("http-api.md"), re.DOTALL)[1]
    direct = {**os.environ, "no_proxy": "127.0.0.1"}
    printed = subprocess.check_output([sys.executable, "-c", program, server.url], env=direct, text=True)
    assert max(map(int, re.findall(r"\d+", printed))) >= eldest.new("don").options["target"]


def test_the_manual_states_every_limit():
    for name, value in asdict(Limits()).items():
        assert f"| `{name.upper()}` | {value:,} |" in page("hosting.md")
