"""Schemathesis against /openapi.json."""

import os
import re
import subprocess
import sys

import pytest

from tests.server.running import Server


@pytest.mark.slow
@pytest.mark.parametrize("at_a_table", [False, True])
def test_no_request_gets_a_server_error(tmp_path, at_a_table):
    with Server(tmp_path) as server:
        if at_a_table:
            # Random ids and tokens would never get past the door.
            (ann,) = server.table()
            ann.move()
            (tmp_path / "schemathesis.toml").write_text(
                f'headers = {{ Authorization = "Bearer {ann.token}" }}\n'
                f'[parameters]\n"path.id" = "{ann.id}"\n"query.after" = -1\n'
            )
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{server.url}/openapi.json",
            "--no-color",
        ]
        command += ["--checks", "not_a_server_error,response_schema_conformance", "--seed", "1"]
        command += ["--max-examples", "40", "--request-timeout", "90", "--suppress-health-check", "all"]
        # Freeing her own seat would cancel the token.
        command += ["--exclude-name", "DELETE /api/tables/{id}/seats/{seat}"] if at_a_table else []
        environment = {**os.environ, "PYTHONPATH": "", "PYTHONUTF8": "1", "NO_PROXY": "127.0.0.1"}
        run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    print(run.stdout)
    assert run.returncode == 0, run.stderr
    assert int(re.search(r"(\d+) generated", run.stdout)[1]) > 500
    assert "Traceback" not in server.log
