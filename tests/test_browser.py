"""The browser's adapter, under a page that is a few lines of Python. app/tests has the real one."""

import json

import pytest

from eldest.browser import Adapter
from eldest.service.tables.tables import Tables


class Tab:
    def __init__(self, disk):
        self.disk, self.adapter, self.known = disk, Adapter(), {}
        self.adapter.platform.seed = 1
        self.loads, self.heard = [], []

    def order(self, stored=True, **order):
        there = {id: len(document["entries"]) for id, document in self.disk.items()}
        changed = {id: id in there for id in there | self.known if there.get(id) != self.known.get(id)}
        self.known, loaded = there, None
        while True:
            outcome = json.loads(
                self.adapter.perform(json.dumps(order | {"changed": changed, "loaded": loaded}))
            )
            if "needs" not in outcome:
                break
            self.loads.append(outcome["needs"])
            changed, loaded = {}, self.disk[outcome["needs"]]
        for write in outcome["writes"]:
            self.known[write["id"]] = self.store(write) if stored else -1
        self.heard += outcome["pushes"] if stored else []
        return outcome

    def store(self, write):
        if write["entries"] is None:
            del self.disk[write["id"]]
            return None
        document = self.disk.setdefault(write["id"], write | {"entries": []})
        assert len(document["entries"]) == (write["after"] or 0)
        document["entries"] += write["entries"]
        return len(document["entries"])

    def ask(self, method, path, body=None, token=None, stored=True):
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        text = "" if body is None else json.dumps(body)
        answer = self.order(stored, do="request", method=method, path=path, headers=headers, body=text)[
            "answer"
        ]
        return answer["status"], json.loads(answer["body"] or "null")

    def sit_down(self):
        wishes = {"game": "don", "seats": ["human"] + ["random"] * 3, "name": "Ann"}
        made = self.ask("POST", "/api/tables", wishes)[1]
        self.settle()
        return f"/api/tables/{made['id']}", made["token"]

    def settle(self):
        while self.order(do="due")["due"] is not None:
            pass

    def move(self, path, token, stored=True):
        state = self.ask("GET", path, token=token)[1]
        move = {"move": state["view"]["legal_moves"][0], "version": state["version"]}
        return self.ask("POST", f"{path}/moves", move, token, stored)

    def last_hand(self):
        return json.loads(self.heard[-1]["text"])["state"]["view"]["hand"]


@pytest.fixture
def tab():
    return Tab({})


def test_a_new_tab_loads_only_the_table_that_it_is_asked_for(tab):
    (path, token), _ = tab.sit_down(), tab.sit_down()
    tab.move(path, token)
    other = Tab(tab.disk)
    assert other.ask("GET", path, token=token)[1]["view"] == tab.ask("GET", path, token=token)[1]["view"]
    assert other.loads == [path.rpartition("/")[2]]
    assert other.ask("GET", "/api/tables/23456789abcd")[0] == 404


def test_a_move_that_was_not_stored_is_forgotten(tab):
    path, token = tab.sit_down()
    tab.order(do="follow", socket=1, path=f"{path}/live", token=token)
    tab.move(path, token, stored=False)
    tab.order(do="look")
    assert len(tab.last_hand()) == 9
    assert tab.move(path, token)[0] == 200
    assert len(tab.last_hand()) == 8


def test_a_follower_hears_of_another_tabs_move_and_of_its_deleting_the_table(tab):
    path, token = tab.sit_down()
    other = Tab(tab.disk)
    other.order(do="follow", socket=1, path=f"{path}/live", token=token)
    tab.move(path, token)
    other.order(do="look")
    assert len(other.last_hand()) == 8
    assert tab.ask("DELETE", path, token=token)[0] == 204
    other.order(do="look")
    assert other.heard[-1]["close"] == 4404


def test_a_change_that_reaches_documents_not_yet_loaded_is_made_once(tab, monkeypatch):
    (path, token), *others = [tab.sit_down() for _ in range(4)]
    tell = Tables.tell

    def tell_and_read(self, opened, entries):
        tell(self, opened, entries)
        for other, _ in others:
            self.read(other.rpartition("/")[2])

    monkeypatch.setattr(Tables, "tell", tell_and_read)
    fresh = Tab(tab.disk)
    assert len(fresh.move(path, token)[1]["view"]["hand"]) == 8
    assert sorted(fresh.loads) == sorted(tab.disk)


def test_a_fault_in_the_service_is_a_refusal_and_changes_nothing(tab, monkeypatch):
    path, token = tab.sit_down()
    before = json.dumps(tab.disk)
    with monkeypatch.context() as patch:
        patch.setattr(Tables, "tell", lambda *_: 1 / 0)
        assert tab.move(path, token)[0] == 500
    assert json.dumps(tab.disk) == before
    assert len(tab.move(path, token)[1]["view"]["hand"]) == 8
