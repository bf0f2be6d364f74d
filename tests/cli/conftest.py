import io
import sys
from typing import NamedTuple

import pytest

from eldest.cli.app import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def eldest_cli(capfd, monkeypatch, tmp_path):
    """Runs a command line in a folder of its own, with `typing` as its standard input."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")

    def command(line, typing=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typing.encode()), encoding="utf-8"))
        return Ran(run(line.split()), *capfd.readouterr())

    return command
