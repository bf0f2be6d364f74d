"""An organiser who talks to the service itself, or to a running server."""

import json

from eldest.service.api import Service
from eldest.service.platform import Platform
from eldest.service.requests import Request
from eldest.service.store import MemoryStore


class Direct:
    """The service with no server round it."""

    def __init__(self, store=None):
        self.store = store or MemoryStore()
        self.service = Service(Platform(self.store))

    def __call__(self, method, path, token=None, body=None, key=None):
        request = Request(method, path, _headers(token, key), "" if body is None else json.dumps(body))
        answer = self.service.handle(request)
        return answer.status, _content(answer.body, answer.headers)


class Remote:
    def __init__(self, server):
        self.server = server

    def __call__(self, method, path, token=None, body=None, key=None):
        answer = self.server.http.request(method, path, json=body, headers=_headers(token, key))
        return answer.status_code, _content(answer.text, answer.headers)


def _headers(token, key):
    return ({"authorization": f"Bearer {token}"} if token else {}) | ({"idempotency-key": key} if key else {})


def _content(text, headers):
    return json.loads(text) if "json" in headers.get("content-type", "") else text


def ok(answer):
    assert answer[0] < 300, answer
    return answer[1]


class Organiser:
    def __init__(self, ask=None, format="swiss", entrants=4, game="butifarra", **more):
        self.ask = ask or Direct()
        names = [f"Ann{n} & Bo{n}" for n in range(entrants)] if isinstance(entrants, int) else entrants
        wish = {"game": game, "title": "Friday", "format": format, "entrants": names, **more}
        made = ok(self.ask("POST", "/api/events", body=wish))
        self.id, self.token, self.path = made["id"], made["token"], f"/api/events/{made['id']}"

    def request(self, method, path="", token=..., key=None, **body):
        return self.ask(method, self.path + path, self.token if token is ... else token, body or None, key)

    def do(self, method, path="", **more):
        return ok(self.request(method, path, **more))

    def public(self):
        return self.do("GET", token=None)

    def pair(self):
        """The new round's tables' tokens."""
        return [table["token"] for table in self.do("POST", "/rounds")["rounds"][-1]["tables"]]

    def finish_round(self):
        round = self.public()["rounds"][-1]
        for number, table in enumerate(round["tables"], 1):
            if not table["done"]:
                self.do("PUT", f"/rounds/{round['number']}/tables/{number}", scores=[101, 10 * number])

    def scores(self, round=1):
        return [table["scores"] for table in self.public()["rounds"][round - 1]["tables"]]

    def sit(self, table, token, round=1):
        """Four players at that online table: its path, and their tokens."""
        seats = [
            self.do("POST", f"/rounds/{round}/tables/{table}/seats", token=token, seat=s) for s in range(4)
        ]
        return f"/api/tables/{seats[0]['id']}", [seat["token"] for seat in seats]

    def play(self, path, tokens, until=lambda state: False):
        state = ok(self.ask("GET", path, tokens[0]))
        while not state["over"] and not until(state):
            token = tokens[state["turn"]]
            move = {"version": state["version"], "move": min(ok(self.ask("GET", path, token))["legal_moves"])}
            state = ok(self.ask("POST", f"{path}/moves", token, move))
        return state
