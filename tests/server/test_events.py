"""An event on real servers."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.sync.client import connect

from tests.events.organiser import Organiser, Remote, ok
from tests.server.running import PATIENCE, Pushes, Server

pytestmark = pytest.mark.slow


def test_two_servers_share_an_event_and_a_killed_one_loses_nothing(tmp_path, db):
    with Server(tmp_path / "1", db=db) as one, Server(tmp_path / "2", db=db) as two:
        names = ["Zoë & Núria", "=1+1", "<b>x</b>", "'; --", "Ann & Bo"]
        event, other = Organiser(Remote(one), entrants=names, game="don", options={"target": 10}), Remote(two)
        with ThreadPoolExecutor() as threads:
            racing = threads.map(
                lambda ask: ask("POST", f"{event.path}/rounds", event.token)[0], [event.ask, other]
            )
            assert sorted(racing) == [200, 409]
        with connect(
            f"ws://127.0.0.1:{two.port}{event.path}/live", open_timeout=PATIENCE, proxy=None
        ) as socket:
            socket.send(json.dumps({}))
            sheet = event.do("POST", "/rounds/1/tables/1/sheet")
            edit = {"id": "a", "do": "add", "form": "peg", "facts": {"side": 0, "counter": "trump_five"}}
            ok(event.ask("POST", f"/api/sheets/{sheet['id']}/edits", sheet["token"], edit))
            Pushes(socket).state(lambda state: state["rounds"][0]["tables"][0]["scores"] == [10, 0])
        event.finish_round()
        before = event.do("POST", "/rounds")
        one.restart()
        assert event.do("GET") == ok(other("GET", event.path, event.token)) == before
        assert [entrant["name"] for entrant in before["entrants"]] == names
        assert event.request("DELETE")[0] == 204
        assert [other("GET", path)[0] for path in (event.path, f"/api/sheets/{sheet['id']}")] == [404, 404]


def test_the_largest_event_is_paired_and_one_more_entrant_is_refused(server):
    event = Organiser(Remote(server), entrants=512)
    assert len(event.pair()) == 256
    status, refusal = event.request("POST", "/entrants", names=["One more"])
    assert (status, refusal["detail"]) == (422, "An event can have up to 512 entrants.")
