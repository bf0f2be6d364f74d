import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import eldest
from tests.records.samples import DON, edited, fixture


def test_the_version_says_whether_the_build_is_compiled(eldest_cli):
    status, out, _ = eldest_cli("--version")
    assert (status, out.split()[1]) == (0, eldest.__version__)
    assert ("not compiled" not in out) == eldest.COMPILED


def test_games_lists_the_whole_catalogue(eldest_cli):
    names = [game.name for game in eldest.catalog()]
    assert [game["name"] for game in json.loads(eldest_cli("games --json").out)] == names
    assert set(names) <= set(eldest_cli("games").out.split())


def test_rules_are_those_of_the_options_given(eldest_cli):
    out = eldest_cli("rules Don -o Target=77").out
    assert out.startswith("# Don")
    assert "**77**" in out


@pytest.mark.parametrize(
    ("line", "settings"),
    [
        ("", {"open_browser": True}),
        ("serve", {"host": "127.0.0.1", "port": None, "open_browser": False}),
        (
            "serve --port 9 --db sqlite:// --bot Deep=mine:make",
            {"port": 9, "db": "sqlite://", "bots": {"Deep": "mine:make"}},
        ),
    ],
)
def test_serving_passes_its_settings_on(eldest_cli, monkeypatch, line, settings):
    import eldest.server

    given = {}
    monkeypatch.setitem(vars(eldest.server), "serve", given.update)
    assert eldest_cli(line).status == 0
    assert settings.items() <= given.items()


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("rules donn", 1, "Did you mean 'don'"),
        ("play don -o traget=5", 1, "Did you mean 'target'"),
        ("play don -o target", 1, "KEY=VALUE"),
        ("play don --players 3", 1, "is for 4 players"),
        ("play don --seat 4", 1, "from 0 to 3"),
        ("play don --bot clever", 1, "no bot called 'clever'"),
        ("play don --save nowhere/game.toml", 1, "game.toml: No such file"),
        ("play --resume absent.toml", 1, "absent.toml: No such file"),
        ("check absent.toml", 1, "absent.toml: No such file"),
        ("arena don casual random --deals 0", 1, "number of deals"),
        ("arena don absent:make random", 1, "could not be imported"),
        ("serve --bot mine:make", 1, "NAME=module:factory"),
        ("play", 2, "name a game"),
        ("play --resume game.toml --players 3", 2, "its own players"),
        ("arena don casual", 2, "Missing argument"),
        ("shuffle", 2, "No such command"),
    ],
)
def test_a_mistake_gets_its_status_and_a_message_on_standard_error(eldest_cli, line, status, message):
    ran = eldest_cli(line)
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err


def test_check_itemises_the_score(eldest_cli):
    out = eldest_cli("check -", typing=fixture("cinch")).out
    assert "Pedro  5♠" in out
    assert out.endswith("Zoë and =1+1: 14 · O'Neill and <b>x</b>: 40\n")
    verdict = json.loads(eldest_cli("check - --json", typing=fixture("cinch")).out)
    assert (verdict["scores"], verdict["over"], verdict["winners"]) == ([14, 40, 14, 40], False, [])


def test_check_names_the_first_fault_and_its_penalty(eldest_cli):
    Path("leg.toml").write_bytes(edited(DON, '"8C",\n', '"TD",\n').encode("utf-16"))
    status, out, err = eldest_cli("check leg.toml")
    assert (status, out) == (1, "")
    assert "leg.toml: deal 1, move 8 (line 21): Cat (seat 2) revokes" in err
    assert "loses 52" in err
    status, out, _ = eldest_cli("check leg.toml --json")
    assert (status, json.loads(out)["fault"]["kind"]) == (1, "revoke")


@pytest.mark.parametrize(
    ("line", "last"),
    [("check a.toml", "8C"), ("check a.toml", "TD"), ("play --resume a.toml --bot random", "8C")],
)
def test_a_name_is_never_markup_or_an_escape_code(eldest_cli, line, last):
    text = edited(edited(DON, '"Cat"', r'"[/b]:cat:\u001b[2J"'), '"8C",\n', f'"{last}",\n')
    Path("a.toml").write_text(text, encoding="utf-8")
    _, out, err = eldest_cli(line)
    assert r"[/b]:cat:\x1b[2J" in out + err
    assert "\x1b" not in out + err


def test_the_arena_finds_a_bot_in_the_current_folder_and_keeps_its_talk_out_of_the_json(
    eldest_cli, pytestconfig
):
    Path("folder_bot.py").write_bytes((pytestconfig.rootpath / "tests/arena/entrants.py").read_bytes())
    status, out, err = eldest_cli("arena cinch folder_bot:Chatty random --deals 2 --seed 1 --jobs 2 --json")
    report = json.loads(out)
    assert (status, report["deals"]) == (0, 2)
    assert report["ci95"][0] <= report["margin"] <= report["ci95"][1]
    assert "Let me think." in err
    assert "Contracts" in eldest_cli("arena cinch folder_bot:First random --deals 2 --jobs 1").out
    status, out, err = eldest_cli("arena cinch folder_bot:Cheating random --jobs 1")
    assert (status, out) == (1, "")
    assert eldest.load(err[err.index("format = 1") :]).game.name == "cinch"


def test_a_real_process_writes_utf_8_on_any_console_and_imports_only_what_it_needs():
    environment = os.environ | {"PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0", "LC_ALL": "C"}
    command = [sys.executable, "-X", "importtime", "-m", "eldest", "check", "-"]
    ran = subprocess.run(command, input=DON.encode(), capture_output=True, env=environment, check=True)
    assert "5♣" in ran.stdout.decode()
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.decode().splitlines()}
    assert "eldest.records" in imported
    assert not imported & {"starlette", "sqlalchemy", "eldest.bots", "multiprocessing", "markdown_it"}
