"""A person at the table's page, who only taps, clicks and looks.

sitter = sit_down(phone, server, "cinch", players=4)
sitter.play_deal()                 # every decision by its control, as far as the result
sitter.play_until("discard")       # or stop at a decision, and make it by hand
"""

import itertools

from playwright.sync_api import expect

import eldest
from tests.server.running import PATIENCE


def sit_down(page, server, game, players=4, bot="casual", **more):
    """Open a new table with bots in the other seats. Keywords are those of `POST /api/tables`."""
    (player,) = server.table(None if "record" in more else game, ["human"] + [bot] * (players - 1), **more)
    page.goto(player.link)
    page.wait_for_selector(f'[data-table="{player.id}"]', state="attached")
    return Sitter(page, player)


def arranged(game, players=4, dealer=None, hand=lambda cards: True, moves=(), **options):
    """A record for `sit_down`, in which seat 0 has such a hand, and is eldest unless a dealer is given."""
    for seed in itertools.count():
        match = eldest.new(game, players=players, seed=seed, **options)
        view = match.view(0)
        if view.dealer == (players - 1 if dealer is None else dealer) and hand(list(map(str, view.hand))):
            for move in moves:
                match.play(move)
            return match.record()
    raise AssertionError


def is_flat(cards):
    """Such a hand has a choice in the first two tricks, whatever is led."""
    return all(sum(card[1] == suit for card in cards) >= 3 for suit in "SHDC")


def played_until(game, players, condition, bot="casual", **options):
    """The record of a match of bots, stopped where it is seat 0's turn and its view meets the condition."""
    for seed in range(200):
        match, player = eldest.new(game, players=players, seed=seed, **options), eldest.bot(bot, seed=0)
        while match.deal_number == 1 and not match.is_over:
            view = match.view(match.turn)
            if match.turn == 0 and condition(view):
                return match.record()
            match.play(player.choose(view))
    raise AssertionError


class Sitter:
    def __init__(self, page, player=None):
        self.page, self.player = page, player
        self.touch = page.viewport_size["width"] < 900
        self.decided = []
        """The phase of each decision made so far."""
        self.ways = {"bid": self.bid, "discard": self.discard, "play": self.play_card, "talk": self.play_card}
        """How to make each kind of decision. Any other gets the panel's first button."""

    def wait(self):
        """What the page waits for: a phase, "reading" at the end of a deal, or "nothing" after the match."""
        return self.page.evaluate(_AWAITED, PATIENCE * 1000)

    def expect(self, selector):
        return expect(self.page.locator(selector))

    def view(self):
        """What the server says that this seat sees."""
        return self.player.state()["view"]

    def history(self, deal=None):
        """This seat's moves, by the server: in the deal under way, or in a finished one."""
        view = self.player.do("GET", f"/deals/{deal}")["view"] if deal else self.view()
        return [event["move"] for event in view["history"] if event["type"] == "move" and event["seat"] == 0]

    def button(self, name, within=".felt"):
        return self.page.locator(within).get_by_role("button", name=name, exact=isinstance(name, str))

    def cards(self, which=""):
        """The texts of the cards in hand: all, or those that are ".legal", ".barred" or ".raised"."""
        return self.page.eval_on_selector_all(f".hand .card{which}", "all => all.map(c => c.dataset.card)")

    def tap(self, card):
        """Press a card's corner, which is all that shows of it in a fan."""
        self.press(f'.hand [data-card="{card}"]')

    def press(self, selector):
        point = self.page.eval_on_selector(selector, _AIM)
        assert point, f"No part of {selector} can be reached."
        if not self.touch:
            return self.page.mouse.click(*point)
        self.page.touchscreen.tap(*point)
        # Chromium makes a click of a touch after it has answered for the touch.
        return self.page.evaluate("globalThis.tapped")

    def reachable(self, selector):
        """How many of these show enough of themselves to be pressed."""
        return self.page.eval_on_selector_all(selector, f"all => all.filter({_SHOWING}).length")

    def play_card(self, card=None):
        card = card or self.cards(".legal")[0]
        self.tap(card)
        if self.touch:
            self.press(".prompt button")

    def bid(self, number=None):
        """The given bid; by default a pass where that is allowed, and otherwise the lowest."""
        passing = self.page.locator('.decision [data-move="pass"]')
        if number is None and passing.count():
            return passing.click()
        wanted = self.page.locator("[data-bid]:enabled" if number is None else f'[data-bid="{number}"]').first
        while not wanted.is_visible():
            self.button("Higher bids").click()
        wanted.click()
        return self.page.click(".decision .primary")

    def discard(self):
        shortcut, confirm = self.page.get_by_text("plain cards"), self.page.locator(".decision .primary")
        if shortcut.count():
            shortcut.click()
        while confirm.is_disabled():
            self.press(".hand .legal:not(.raised)")
        confirm.click()

    def first_choice(self):
        self.page.locator(".decision button:enabled").first.click()

    def talk(self, *choices):
        """Press these in the panel, such as "Ask partner…" and "Hearts", and then say it."""
        for name in (*choices, "Say it"):
            self.button(name, ".decision").click()

    def decide(self):
        phase = self.wait()
        self.decided.append(phase)
        self.ways.get(phase, self.first_choice)()

    def play_until(self, *phases):
        """Decide until one of these is awaited, or the deal ends. Returns what is awaited."""
        while (awaited := self.wait()) not in (*phases, "reading", "nothing"):
            self.decide()
        return awaited

    def play_deal(self):
        awaited = self.play_until()
        expect(self.page.locator("dialog.result")).to_be_visible()
        return awaited

    def next_deal(self):
        self.button("Next deal", "dialog").click()

    def play_match(self):
        while self.play_deal() == "reading":
            self.next_deal()


# A point at which the element is on top, and that is not at its very edge.
_SHOWING = """element => {
  const box = element.getBoundingClientRect();
  const on = (x, y) => element.contains(document.elementFromPoint(x, y));
  for (let y = box.top + 16; y < box.bottom; y += 8)
    for (let x = box.left + 8; x < box.right; x += 2)
      if (on(x, y) && on(x - 7, y) && on(x + 7, y) && on(x, y - 7) && on(x, y + 7)) return [x, y];
}"""

# Some taps make no click, such as one on a disabled button.
_AIM = f"""element => {{
  globalThis.tapped = new Promise((done) => {{
    addEventListener("click", () => done(), {{capture: true, once: true}});
    addEventListener("pointerup", () => setTimeout(done, 1000), {{capture: true, once: true}});
    setTimeout(done, {PATIENCE * 1000 / 3});
  }});
  return ({_SHOWING})(element);
}}"""

# A locator would poll, and the page's content security policy rules out `wait_for_function`.
_AWAITED = """patience => new Promise((done, fail) => {
  const look = () => {
    const awaited = document.querySelector("[data-awaiting]")?.dataset.awaiting;
    if (awaited) { watcher.disconnect(); done(awaited); }
  };
  const watcher = new MutationObserver(look);
  watcher.observe(document, {subtree: true, attributeFilter: ["data-awaiting"]});
  setTimeout(() => fail(new Error("The page waits for nothing: " + document.body.innerText)), patience);
  look();
})"""
