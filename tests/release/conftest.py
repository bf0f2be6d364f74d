import sqlite3
from contextlib import closing

import pytest

from tests.release.comparing import FOLDER
from tests.server.running import Server


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Today's server, on the release's database."""
    server = Server(tmp_path_factory.mktemp("release"))
    with closing(sqlite3.connect(server.file)) as database:
        database.executescript((FOLDER / "database.sql").read_text(encoding="utf-8"))
    with server:
        yield server
    assert "Traceback" not in server.log, server.log
