import re

import pytest
from playwright.sync_api import expect

import eldest
from tests.games.panguingue.tables import record
from tests.web.driver import Sitter

RUN = ["2C", "3C", "4C", "5C", "6C"]
HANDS = ("2C 3C 4C 5C 6C 7S 7H 7D JC QD", "QS QH QC")


class PanSitter(Sitter):
    def __init__(self, page, player=None):
        super().__init__(page, player)
        self.ways["meld"] = self.meld_or_discard
        self.ways["discard"] = lambda: (
            self.first_choice() if len(self.cards(".legal")) == 1 else self.play_card()
        )

    def first_choice(self):
        self.page.locator(".prompt button:enabled").first.click()

    def meld_or_discard(self):
        if self.page.locator(".bench").count():
            self.button("Best meld").click()
            self.page.click('[data-part="confirm"]')
        else:
            self.ways["discard"]()

    def hold(self, *cards):
        for card in cards:
            self.press(f'.hand [data-card="{card}"]:not(.raised, .lent)')

    def pick(self, *cards):
        for card in cards:
            self.press(f'.bench [data-card="{card}"][aria-pressed="false"]')

    def new_meld(self, *cards):
        self.hold(*cards)
        self.button("New meld").click()

    def add_to(self, name):
        self.button(re.compile(f"Add here, to .*{name}")).click()

    def says(self, text):
        expect(self.page.locator(".bench-status")).to_contain_text(text)

    def make(self, move):
        self.page.click(f'[data-move="{move}"]')


def seated(page, server, *hands, **more):
    ann, raj = server.table(None, ["human", "human"], record=record(*hands, **more))
    page.goto(ann.link)
    return PanSitter(page, ann), raj


@pytest.mark.slow
def test_a_deal_is_played_with_a_meld_a_split_a_force_a_lay_off_and_going_out(phone, server, axe):
    ann, raj = seated(phone, server, *HANDS, stock="KH KS KD 4C 7C")
    ann.make("stay")
    raj.move("stay")

    assert ann.wait() == "meld"
    ann.new_meld(*RUN)
    ann.new_meld("7S", "7H")
    ann.says("at least three cards")
    expect(ann.button("Lay down")).to_be_disabled()
    ann.hold("7D")
    ann.add_to("7 of spades")
    ann.says("collects 1 chip")
    axe(phone)
    ann.button("Lay down for +1").click()
    ann.make("discard KS")
    for move in ("draw", "meld QS QH QC", "discard KD"):
        raj.move(move)

    assert ann.wait() == "meld"
    ann.pick("5C", "6C")
    ann.new_meld("4C")
    ann.make("meld 2C 3C 4C / 4C 5C 6C / 7S 7H 7D")
    assert ann.wait() == "discard"
    ann.play_card("QD")
    ann.make("force")
    assert raj.await_turn()["legal_moves"] == ["take"]
    for move in ("take", "meld QS QH QD QC", "discard 2H"):
        raj.move(move)

    assert ann.wait() == "meld"
    ann.hold("7C", "JC")
    ann.add_to("6 of clubs")
    ann.button("Go out for +3").click()
    expect(phone.locator("dialog.result")).to_contain_text("You win the deal by going out")
    assert raj.state()["scores"] == [4, -4]


def test_a_draft_can_be_taken_back_and_the_best_meld_asked_for(desktop, server):
    ann, _ = seated(desktop, server, *HANDS, stock="KH AC", moves=["stay", "stay", "draw"])
    assert ann.wait() == "meld"
    ann.new_meld(*RUN)
    ann.says("no chips")
    ann.tap("4C")
    ann.says("no gap")
    assert ann.cards(".lent") == ["2C", "3C", "5C", "6C"]
    ann.button("Put back").click()
    ann.button("Put back").click()
    assert ann.cards(".lent") == []
    ann.button("Best meld").click()
    ann.button("Lay down for +5").click()
    assert ann.wait() == "discard"
    assert ann.cards() == ["JC", "QD"]


@pytest.mark.slow
def test_a_meld_can_be_made_with_the_keyboard(desktop, server):
    ann, raj = seated(desktop, server, "AS AS", stock="AS", moves=["stay", "stay", "take"])
    assert ann.wait() == "meld"
    desktop.focus(".hand .card")
    for key in ("Space", "ArrowRight", "Space", "ArrowRight", "Space"):
        desktop.keyboard.press(key)
    ann.button("New meld").press("Enter")
    expect(ann.button("Lay down for +2")).to_be_focused()
    desktop.keyboard.press("Enter")
    raj.await_state(lambda state: state["scores"] == [2, -2])


def late_in_a_full_table():
    """Sixteen stay, and meld all that they can short of going out, until seat 0's seventh turn."""
    match, turns = eldest.new("pan", 16, seed=4), 0
    while turns < 7:
        moves = [move for move in match.legal_moves() if len(move.text.replace("/", "").split()) <= 11]
        match.play(max(moves, key=lambda move: (move != "drop", move != "take", len(move.text))))
        turns += match.turn == 0 and match.view(None).phase == "meld"
    return match


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_all_sixteen_players_and_their_melds_are_in_sight(new_page, server, fits, screen):
    page, match = new_page(screen), late_in_a_full_table()
    match.undo()
    (raj, *_) = server.table(None, ["human"] + ["casual"] * 15, record=match.record())
    page.goto(raj.watcher.link)
    melds = match.view(None).facts["melds"][1:]
    expect(page.locator(".pan-player .short-spread")).to_have_count(sum(map(len, melds)))
    assert sum(map(len, melds)) > 20
    for player in page.locator(".pan-player").all():
        expect(player).to_be_in_viewport(ratio=0.99)
    fits(page)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"keep_draw": True}, {"card_room": True, "pips": True}])
def test_a_deal_against_bots_can_be_played_to_its_result(new_page, server, axe, options):
    page = new_page("phone")
    (ann,) = server.table("pan", ["human", "casual", "casual"], options=options)
    page.goto(ann.link)
    sitter = PanSitter(page, ann)
    assert sitter.play_deal() == "reading"
    assert "meld" in sitter.decided
    axe(page)
    sitter.next_deal()
    expect(page.locator(".match")).to_contain_text("Deal 2 of 6")
