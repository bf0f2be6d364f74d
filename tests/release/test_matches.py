"""The games play as they did in the release."""

import base64
import json
import pickle
from itertools import zip_longest

import pytest

import eldest
from tests.release import transcript
from tests.release.comparing import assert_kept, differences, pinned
from tests.release.pin_matches import play_on

FILES = sorted(transcript.FOLDER.glob("*.txt"))
PICKLES = pinned("pickles.json")
each_game = pytest.mark.parametrize("path", FILES, ids=[path.stem for path in FILES])


def replay(path, matches):
    for heading, lines in matches:
        now = transcript.transcript(heading["plan"], heading["known"])
        for (number, label, data), line in zip_longest(lines, now):
            assert_kept(
                [label, data], json.loads(json.dumps(line)), f"{path.name}:{number} {heading['plan']}"
            )


def test_every_game_of_the_release_is_pinned():
    assert len(FILES) == len(PICKLES) == 21


@each_game
def test_a_match_by_the_usual_rules_goes_as_in_the_release(path):
    replay(path, transcript.read(path)[:1])


@pytest.mark.slow
@each_game
def test_matches_with_other_rules_and_players_go_as_in_the_release(path):
    replay(path, transcript.read(path)[1:])


@pytest.mark.slow
@each_game
def test_the_records_of_the_release_open_with_the_same_scores(path):
    for _, [*_, (_, _, end), (_, _, record)] in transcript.read(path):
        match = eldest.load("\n".join(record))
        assert (list(match.scores), list(match.winners)) == (end["scores"], end["winners"])


@pytest.mark.parametrize("game", PICKLES)
def test_a_match_that_the_release_pickled_plays_on(game):
    match = pickle.loads(base64.b64decode(PICKLES[game]["pickle"]))
    assert play_on(match, 60) == PICKLES[game]["then"]


def test_only_new_keys_are_allowed():
    old = {"a": [1, {"b": None}], "c": True}
    assert not list(differences(old, {"a": [1, {"b": None, "new": 1}], "c": True, "more": 2}))
    for new in ({"a": [1, {}], "c": True}, {"a": [1, {"b": None}, 2], "c": True}, {**old, "c": 1}):
        assert list(differences(old, new))
