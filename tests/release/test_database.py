"""The tables and sheets that the release stored open whole, and go on."""

import pytest

from tests.release.comparing import assert_kept, pinned
from tests.release.pin_stored import sheet_now, table_now
from tests.server.running import Player

KNOWN = pinned("database.json")


def players_of(server, known):
    return [Player(server, known["id"], int(seat), token) for seat, token in known["tokens"].items()]


@pytest.mark.parametrize("name", [name for name in KNOWN if name.startswith("table")])
def test_a_table_is_as_it_was_left_and_plays_on(upgraded, name):
    known = KNOWN[name]
    players = players_of(upgraded, known)
    assert_kept(known["now"], table_now(players))
    if "moves" not in known:
        # More moves than a discard has, so that the bots must have made some between them.
        for _ in range(12):
            players[0].move()
        assert players[0].await_turn()["version"] > known["now"]["state"]["version"] + 12
        return
    for seat, _, move in (line.partition(" ") for line in known["moves"]):
        next(player for player in players if player.seat == int(seat)).move(move)
    assert_kept(known["then"], players[0].state())


@pytest.mark.parametrize("name", [name for name in KNOWN if name.startswith("sheet")])
def test_a_sheet_is_as_it_was_left_and_takes_another_entry(upgraded, name):
    known = KNOWN[name]
    path, headers = f"/api/sheets/{known['id']}", {"Authorization": f"Bearer {known['token']}"}
    assert_kept(known["now"], sheet_now(upgraded, known["id"]))
    for edit in known["edits"]:
        assert upgraded.http.post(f"{path}/edits", json=edit, headers=headers).status_code == 200
    assert upgraded.http.get(path).json()["scores"] == known["then"]
