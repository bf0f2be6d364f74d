"""A program that was written against the release still finds all that it uses."""

import os
import subprocess
import sys

import pytest

import eldest
from tests.release import surface
from tests.release.comparing import FOLDER, assert_kept, pinned


def test_every_public_name_is_there_and_takes_the_arguments_that_it_did():
    now = surface.signatures()
    for name, before in pinned("signatures.json").items():
        if before is None or now[name] is None:
            continue
        old, new = ([parameter.split() for parameter in listed] for listed in (before, now[name]))
        by_place = [[p[0] for p in listed if p[1].startswith("POSITIONAL")] for listed in (old, new)]
        assert by_place[1][: len(by_place[0])] == by_place[0], name
        assert {p[0] for p in old} <= {p[0] for p in new}, name
        needed = [{p[0] for p in listed if p[2] == "required"} for listed in (old, new)]
        assert needed[1] <= needed[0], name


def test_every_command_has_the_flags_that_it_had():
    now = surface.flags()
    for command, flags in pinned("flags.json").items():
        assert set(flags) <= set(now[command]), command


def test_every_route_takes_the_keys_that_it_took(upgraded):
    now = surface.routes(upgraded.http.get("/openapi.json").json())
    for route, keys in pinned("routes.json").items():
        assert set(keys) <= set(now[route]), route


def test_every_game_keeps_its_names_players_choices_and_defaults():
    now = surface.catalogue()
    for name, old in pinned("catalogue.json").items():
        new = now[name]
        assert_kept([old["title"], old["defaults"]], [new["title"], new["defaults"]], name)
        assert set(old["players"]) <= set(new["players"]), name
        for option, choices in old["choices"].items():
            assert set(choices) <= set(new["choices"][option]), name
        for alias in old["aliases"]:
            assert eldest.new(alias).game.name == name


@pytest.mark.slow
def test_self_play_data_has_the_columns_and_numbers_of_the_release(tmp_path):
    assert_kept(pinned("selfplay.json"), surface.selfplay_schema(tmp_path))


@pytest.mark.slow
def test_a_game_that_was_written_with_the_kit_of_the_release_conforms():
    path = os.pathsep.join([str(FOLDER / "plugin"), *sys.path])
    program = "from eldest.testing import check_game; check_game('catch-the-ten', examples=8)"
    run = subprocess.run(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
