"""Eldest as it is installed elsewhere."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]


def run(*command, **more):
    return subprocess.run(command, check=True, capture_output=True, text=True, **more).stdout


def test_with_no_compiler_a_git_url_installs_as_plain_python_and_serves_the_whole_table(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT / "src" / "eldest", source / "src" / "eldest", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-m."],
    ):
        run("git", *command, cwd=source)
    plain = {k: v for k, v in os.environ.items() if k not in ("ELDEST_COMPILE", "PYTHONPATH")} | {
        "CC": "false"
    }
    run(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        site,
        f"git+{source.as_uri()}",
        env=plain,
    )

    def files(folder):
        return {p.relative_to(folder) for p in folder.rglob("*") if p.is_file() and p.suffix != ".pyc"}

    assert files(site / "eldest") == files(source / "src" / "eldest")
    eldest, plain["PYTHONPATH"] = [sys.executable, "-m", "eldest"], str(site)
    assert "not compiled" in run(*eldest, "--version", env=plain, cwd=tmp_path)
    serve = [*eldest, "serve", "--port", "0", "--db", f"sqlite:///{tmp_path / 'tables.db'}"]
    with subprocess.Popen(serve, env=plain, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http://[\d.:]+", line))
            )
            with urllib.request.urlopen(address, timeout=60) as page:
                assert page.read() == (ROOT / "src/eldest/web/index.html").read_bytes()
        finally:
            server.terminate()
