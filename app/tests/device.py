"""A phone with the app's address."""

from playwright.sync_api import expect

from tests.server.running import PATIENCE
from tests.web.driver import Sitter

LONG = {"timeout": PATIENCE * 1000}

_ASK = """async ([site, path, how]) => (await import(site + "shared/api.js")).api(path, how)"""


def moves_made(sitter):
    return len([event for event in sitter.view()["history"] if event["type"] == "move"])


class Device:
    def __init__(self, page, host):
        self.page, self.context, self.host = page, page.context, host
        self.context.set_default_timeout(LONG["timeout"])
        self.faults = []

    def open(self, address=""):
        self.page.goto(self.host.url + address)
        return self.page

    def install(self):
        expect(self.open().locator('[data-offline="saved"]')).to_be_visible(**LONG)

    def cut_off(self):
        """It loads the front page once. Then its host stops, and it loses its signal."""
        self.install()
        self.host.stop()
        self.context.set_offline(True)
        self.page.close()

    def new_tab(self, address=""):
        """It becomes this device's `page`."""
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        return self.open(address)

    def ask(self, path, **how):
        return self.page.evaluate(_ASK, [self.host.url, path, how])

    def engine(self):
        """The worker, once it has started."""
        self.ask("/api/options", body={"game": "don"})
        return self.page.workers[-1]

    def sit_down(self, game, sitter=Sitter, seed=1, bot="casual", **more):
        self.engine().evaluate("seed => { adapter.platform.seed = seed }", seed)
        players = next(one["default_players"] for one in self.ask("/api/games") if one["name"] == game)
        seats = ["human"] + [bot] * (players - 1)
        made = self.ask("/api/tables", body={"game": game, "seats": seats, "name": "Ann", **more})
        self.open(f"#table={made['id']}&token={made['token']}")
        return self.at_table(Player(self, made["id"], made["token"]), sitter)

    def at_table(self, player, sitter=Sitter):
        self.page.wait_for_selector(f'[data-table="{player.id}"]', state="attached")
        return sitter(self.page, player)


class Player:
    """What a `Sitter` asks of the service."""

    def __init__(self, device, id, token):
        self.device, self.id, self.token = device, id, token

    def do(self, method, path="", **body):
        how = {"method": method, "token": self.token} | ({"body": body} if body else {})
        return self.device.ask(f"/api/tables/{self.id}{path}", **how)

    def state(self):
        return self.do("GET")
