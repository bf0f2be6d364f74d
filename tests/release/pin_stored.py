"""Makes what users of the release have stored: a database of tables and sheets, and a browser's storage."""

import random
import shutil
import sqlite3
from contextlib import closing

import eldest
from tests.server.running import Player, Server, until

NAMES = ["Zoë", "=1+1", "<b>x</b>", "D'Arcy", *(f"Player {n}" for n in range(5, 17))]


def _move(players, dice):
    state = players[0].state()
    mover = next(player for player in players if player.seat == state["turn"])
    state = mover.state()
    move = dice.choice(sorted(state["legal_moves"]))
    mover.do("POST", "/moves", version=state["version"], move=move)
    return f"{mover.seat} {move}"


def _play(players, dice, moves):
    return [_move(players, dice) for _ in range(moves) if players[0].state()["status"] == "playing"]


def _tables(server, dice):
    tables = {}
    for game in eldest.catalog():
        tables[game.name] = server.table(game.name, ["human"] * game.default_players)
        _play(tables[game.name], dice, 60 if game.name in ("don", "cinch", "ottocento") else 14)
    tables["lobby"] = server.table("butifarra", ["human"] * 4, join=False, hold=True)
    tables["lobby"].append(tables["lobby"][0].invite("Montse"))
    tables["lobby"][0].do("POST", "/swap", seats=[1, 2])
    tables["lobby"][1].seat = 2
    tables["over"] = server.table("don", ["human"] * 4, options={"target": 5})
    _play(tables["over"], dice, 40)
    tables["over"][0].do("POST", "/rematch")
    record = eldest.new("butifarra", seed=3, scores=[20, 9, 20, 9]).record()
    made = server.http.post("/api/tables", json={"record": record, "name": "Ann", "seats": ["human"] * 4})
    host = Player(server, **made.json())
    tables["from a record"] = people = [host, *(host.invite(name) for name in NAMES[:3])]
    last = people[int(_play(people, dice, 3)[-1][0])]
    last.do("POST", "/chat", text="Oops: may I have that back? ♥")
    last.do("POST", "/take-back", version=last.state()["version"])
    for other in people:
        if other is not last:
            other.do("POST", "/take-back/answer", agree=True)
    tables["with bots"] = server.table("cinch", ["human", "casual", "strong", "random"])
    tables["with bots"][0].move()
    tables["with bots"][0].await_turn()
    return tables


def _answer(field, dice):
    match field["type"]:
        case "choice":
            return dice.choice(field["choices"])["value"]
        case "number":
            return dice.randint(max(field["least"], 0), min(field["most"], 60))
        case "numbers":
            most = (
                min(field["most"], 60)
                if field["total"] is None
                else 2 * field["total"] // len(field["labels"])
            )
            numbers = [dice.randint(max(field["least"], 0), most) for _ in field["labels"]]
            return numbers if field["total"] is None else [*numbers[:-1], None]
    return None


class _Scorer:
    def __init__(self, server, dice, game, players, **heading):
        made = server.http.post(
            "/api/sheets", json={"game": game, "names": NAMES[:players], **heading}
        ).json()
        self.server, self.dice, self.id, self.token = server, dice, made["id"], made["token"]

    def state(self):
        return self.server.http.get(f"/api/sheets/{self.id}").json()

    def edit(self, **edit):
        edit["id"] = f"e{self.dice.getrandbits(40)}"
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self.server.http.post(f"/api/sheets/{self.id}/edits", json=edit, headers=headers)
        return edit if answer.is_success else None

    def write(self, entries):
        """Fill in forms at random, until so many have been accepted."""
        forms, made = self.state()["forms"], []
        for _ in range(150):
            form = self.dice.choice(forms)
            facts = {field["name"]: _answer(field, self.dice) for field in form["fields"]}
            made += filter(None, [self.edit(do="add", form=form["name"], facts=facts)])
            if len(made) == entries:
                break
        return made


def _sheets(server, dice):
    sheets = {game.name: _Scorer(server, dice, game.name, game.default_players) for game in eldest.catalog()}
    for scorer in sheets.values():
        assert scorer.write(3)
    sheets["league"] = league = _Scorer(server, dice, "don", 4, legs=3, league=True, scores=[50, 0, 50, 0])
    first, second, *_ = league.write(9)
    assert league.edit(do="change", entry=first["id"], form="peg", facts={"side": 0, "counter": "trump_five"})
    league.edit(do="remove", entry=second["id"])
    assert league.edit(do="heading", heading=league.state()["heading"] | {"names": list("WXYZ")})
    sheets["unsent"] = _Scorer(server, dice, "don", 4)
    return sheets


def _browser_storage(server, host, scorer):
    from playwright.sync_api import expect, sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{server.url}/#game=manille")
        page.get_by_text("House rules and bots").click()
        page.get_by_role("radio", name="Casual").check()
        page.get_by_role("button", name="Points to 200").click()
        page.evaluate(
            "import('/shared/settings.js').then((m) => m.changeSettings({name: 'Zoë', fourColour: true}))"
        )
        page.goto(host.link)
        expect(page.locator(".hand [data-card]").first).to_be_visible()
        page.goto(f"{server.url}/sheet/#sheet={scorer.id}&token={scorer.token}")
        page.route("**/edits", lambda route: route.abort())
        page.locator(".pad [data-side='0']").get_by_role("button", name="Trump Five").click()
        until(lambda: page.evaluate("Object.keys(localStorage).some((key) => key.endsWith('outbox'))"))
        return dict(sorted(page.evaluate("Object.entries(localStorage)")))


def table_now(players):
    """What the first of these players is told, less what depends on who is connected."""
    state = players[0].state()
    seats = [{key: seat[key] for key in ("kind", "name", "bot")} for seat in state["seats"]]
    state = {key: state[key] for key in state if key != "watchers"} | {"seats": seats}
    # The reasons are keyed by card, and no card may be added.
    state["refusals"] = [list(pair) for pair in state["refusals"].items()]
    return {"state": state, "deals": players[0].do("GET", "/deals"), "chat": players[0].do("GET", "/chat")}


def sheet_now(server, id):
    """What a sheet says. Its forms are for the page, and may gain choices."""
    state = server.http.get(f"/api/sheets/{id}").json()
    return {
        "state": {key: state[key] for key in state if key != "forms"},
        "csv": server.http.get(f"/api/sheets/{id}/csv").text.splitlines(),
    }


def stored(folder):
    """The database as SQL; its keys, its states, and how they went on; the browser's storage; the API's schema."""
    dice = random.Random(1)
    with Server(folder) as server:
        tables, sheets = _tables(server, dice), _sheets(server, dice)
        storage = _browser_storage(server, tables["cinch"][0], sheets["unsent"])
        with closing(sqlite3.connect(server.file)) as database:
            sql = "\n".join(database.iterdump()) + "\n"
        known = {}
        for name, players in tables.items():
            about = {"id": players[0].id, "tokens": {player.seat: player.token for player in players}}
            about["now"] = table_now(players)
            if len(players) > 1:
                about["moves"] = _play(players, dice, 8)
                about["then"] = {key: players[0].state()[key] for key in ("version", "scores", "legal_moves")}
            known[f"table {name}"] = about
        for name, scorer in sheets.items():
            about = {"id": scorer.id, "token": scorer.token, "now": sheet_now(server, scorer.id)}
            known[f"sheet {name}"] = about | {"edits": scorer.write(1), "then": scorer.state()["scores"]}
        return sql, known, storage, server.http.get("/openapi.json").json()
