"""Each sentence of a reason is read back, and checked against the true deal by playing it."""

import random
import re
from collections import Counter

import pytest

import eldest
from eldest.engine.match import position
from eldest.engine.trick_deal import TrickDeal
from eldest.review.hints import BY_TRIAL, hint, reason

CLAIMS = {}


def claim(pattern):
    return lambda check: CLAIMS.setdefault(pattern, check)


class Truth:
    """A position with every hand known, and a legal move in it."""

    def __init__(self, match, move):
        self.match, self.move, self.seat = match, move, match.turn
        self.deal, self.view = position(match), match.view(match.turn)
        self.table = self.view.facts
        self.hand = list(self.view.hand)
        self.playable = [legal.card for legal in self.view.legal if legal.verb == "play"]
        self.mates = next(side for side in match.sides if self.seat in side)

    def cards(self, words):
        by_name = {card.label.removeprefix("the "): card for card in self.deal.pack.cards}
        return [by_name[name.removeprefix("the ")] for name in re.split(", | and ", words)]

    def suit(self, card):
        trumps = self.table["trump_order"]
        return "trumps" if card in trumps else {s.letter: s.name for s in self.deal.pack.suits}.get(card.suit)

    def held(self, suit):
        return [card for card in self.hand if self.suit(card) == suit]

    def trumps_if(self, name):
        suit = [suit.name for suit in self.deal.pack.suits].index(name)
        return [
            card for code in self.deal.rankings[suit].order[suit] for card in self.hand if card.code == code
        ]

    def best(self):
        return next(play["card"] for play in self.table["trick"] if play["seat"] == self.table["winning"])

    def takes_lead(self, card):
        tricks = position(self.match).tricks
        tricks.play(self.seat, card.code)
        return tricks.best_seat() == self.seat

    def beaters(self):
        """The cards, in any other hand, that would take the lead from whoever has it after the move."""
        found = []
        last = len(self.table["trick"]) == self.match.players - 1
        for seat in () if last else set(range(self.match.players)) - {self.seat}:
            for code in self.deal.hand(seat):
                tricks = position(self.match).tricks
                tricks.play(self.seat, self.move.card.code)
                before = tricks.best
                tricks.play(seat, code)
                found += [self.deal.pack.cards[code]] * (tricks.best != before)
        return found

    def after(self):
        match = self.match.copy()
        match.play(self.move)
        return match


def number(word):
    return 0 if word == "no" else int(word)


@claim(r"It is the only move that you have")
def only(t):
    return len(t.view.legal) == 1


@claim(r"(?:No card that is still out|Nothing still out) can beat (.+?)(?:, and the trick holds (.+))?")
def unbeatable(t, name, held):
    on_table = [play["card"] for play in t.table["trick"]]
    counters = all(card in on_table and t.deal.value(card.code) for card in (t.cards(held) if held else ()))
    return t.cards(name) == [t.move.card] and t.takes_lead(t.move.card) and not t.beaters() and counters


@claim(r"You play last, so (.+?) wins(?:, and the trick holds (.+))?")
def last(t, name, held):
    return len(t.table["trick"]) == t.match.players - 1 and unbeatable(t, name, held)


@claim(r"That brings a counter safely home")
def home(t):
    return t.deal.value(t.move.card.code) > 0 and not t.beaters()


@claim(r"Only a trump can beat (.+)")
def master(t, name):
    return t.cards(name) == [t.move.card] and all(t.suit(card) == "trumps" for card in t.beaters())


@claim(r"A trump lead draws trumps: you hold (\d+), and the others at most (\d+)")
def drawing(t, own, others):
    everyones = [t.deal.pack.cards[code] for seat in range(t.match.players) for code in t.deal.hand(seat)]
    trumps = sum(t.suit(card) == "trumps" for card in everyones)
    return t.move.card in t.held("trumps") and len(t.held("trumps")) == int(own) >= trumps - int(others)


@claim(r"After (.+) you will have no (\w+) left")
def singleton(t, name, suit):
    return t.held(suit) == t.cards(name) == [t.move.card]


@claim(r"It is (the high\w+|the low\w+|one) of your (\d+) (\w+)")
def place(t, which, count, suit):
    held = t.held(suit)  # A view's hand is sorted from the highest down.
    meant = held if which == "one" else held[:1] if "high" in which else held[-1:]
    return len(held) == int(count) and t.move.card in meant


@claim(r"It beats (.+), the best card so far")
def beats(t, name):
    return t.cards(name) == [t.best()] and t.takes_lead(t.move.card)


@claim(r"Of the cards that you have not seen, (\d+) could beat it")
def threats(t, count):
    return len(t.beaters()) <= int(count)


@claim(r"Your partner is winning so far, with (.+)")
def partner_leads(t, name):
    return t.cards(name) == [t.best()] and t.table["winning"] in t.mates and not t.takes_lead(t.move.card)


@claim(r"Your partner is sure of the trick with (.+), so (?:your side gets (.+)|you need not beat it)")
def partner_wins(t, name, gift):
    return partner_leads(t, name) and not t.beaters() and (not gift or t.cards(gift) == [t.move.card])


@claim(r"It stays under (.+), and keeps (.+)")
def ducks(t, name, kept):
    return t.cards(name) == [t.best()] and not t.takes_lead(t.move.card) and t.cards(kept)[0] in t.hand


@claim(r"Nothing that you may play beats (.+)")
def beaten(t, name):
    return t.cards(name) == [t.best()] and not any(map(t.takes_lead, t.playable))


@claim(r"No card that you may play is worth less")
def cheapest(t):
    return t.deal.value(t.move.card.code) == min(t.deal.value(card.code) for card in t.playable)


@claim(r"Playing (.+) lets you keep your other cards for later tricks")
def excuse(t, name):
    return t.cards(name) == [t.move.card] and not t.move.card.suit


@claim(r"You bid (\d+) and have won (\d+)")
def contract(t, bid, won):
    history = [event for event in t.view.to_dict()["history"] if event.get("seat") == t.seat]
    tricks = sum(event["type"] == "trick" for event in history)
    return any(event.get("move") == f"bid {bid}" for event in history) and tricks == int(won)


@claim(r"The first lead makes trumps")
def pitch(t):
    return t.table["trump"] is None and t.after().view(None).facts["trump"] == t.move.card.suit


@claim(r"(?:With (\w+) as trumps you|You) hold (\w+) trumps?(?:(?:, headed by|:) (.+))?")
def holding(t, suit, count, best):
    held = t.trumps_if(suit) if suit else t.held("trumps")
    t.length = len(held)
    return len(held) == number(count) and held[:2] == (t.cards(best) if best else [])


@claim(r"No suit would give you more")
def longest(t):
    return t.length == max(len(t.trumps_if(suit.name)) for suit in t.deal.pack.suits)


@claim(r"You hold the top card of (\w+) suits?(?:: (.+))?")
def tops(t, count, names):
    plain = t.deal.rankings[-1]
    held = {card for card in t.hand if card.suit and not plain.above[card.code]}
    return held == set(t.cards(names) if names else ()) and len(held) == number(count)


@claim(r"You keep every trump(?:, and no (.+))?")
def keeps_trumps(t, suit):
    return t.suit(t.move.card) != "trumps" and (not suit or voids(t, suit))


@claim(r"You will have no (.+) left")
def voids(t, suit):
    return t.held(suit) == [t.move.card]


@claim(r"Combinations score at once when they are shown, and you keep the cards")
def shows(t):
    return t.move.verb == "show" and Counter(t.after().view(t.seat).hand) == Counter(t.hand)


@claim(r"(\d+) of your (\d+) cards have another of their rank to build on")
def pairs(t, count, size):
    ranks = Counter(card.rank for card in t.hand).values()
    return (sum(n for n in ranks if n > 1), len(t.hand)) == (int(count), int(size))


@claim(r"No other card in your hand has the rank of (.+)")
def lone(t, name):
    return [card for card in t.hand if card.rank == t.move.card.rank] == t.cards(name)


@claim(r"You can meld (.+) at once, and the stock may give you nothing")
def takes(t, name):
    return t.cards(name) == [t.table["discard"]] and {move.verb for move in t.after().legal_moves()} == {
        "meld"
    }


@claim(r"The next player must then meld (.+) and give up a card from the hand")
def forces(t, name):
    return t.cards(name) == [t.table["discard"]] and t.after().legal_moves() == ["take"]


@claim(r"It collects (\d+) chips?")
def collects(t, chips):
    return t.after().scores[t.seat] - t.match.scores[t.seat] == int(chips)


@claim(r"You will have melded (\d+) of the 11 cards that you need")
def melded(t, count):
    return sum(len(meld["cards"]) for meld in t.after().view(None).facts["melds"][t.seat]) == int(count)


@claim(r"That puts you out, and wins the deal")
def goes_out(t):
    return t.after().results[-1].table["winner"] == t.seat


def check_reasons(game, seed, checked):
    """Along one deal, the reasons for the move made and for one other."""
    match, bot, chance = eldest.new(game, seed=seed), eldest.bot("casual", seed=seed), random.Random(seed)
    while not match.results:
        view = match.view(match.turn)
        made = bot.choose(view)
        for move in {made, chance.choice(view.legal)}:
            said, truth = str(reason(view, [move])), Truth(match, move)
            for sentence in said.removesuffix(".").split(". ") if said != str(BY_TRIAL) else ():
                (pattern, found), *_ = [(p, f) for p in CLAIMS if (f := re.fullmatch(p, sentence))]
                assert CLAIMS[pattern](truth, *found.groups()), (game, seed, move, sentence, view.to_dict())
                checked.add(pattern)
            if isinstance(truth.deal, TrickDeal) and move.verb == "play":
                assert said != str(BY_TRIAL)
        match.play(made)


@pytest.mark.parametrize("game", [game.name for game in eldest.catalog()])
def test_every_sentence_of_a_reason_is_true_of_the_position(game):
    checked = set()
    check_reasons(game, 1, checked)
    assert len(checked) >= 4


@pytest.mark.slow
def test_every_kind_of_sentence_comes_up_and_is_true_over_many_deals():
    checked = set()
    for game in eldest.catalog():
        for seed in range(2, 8):
            check_reasons(game.name, seed, checked)
    assert checked == set(CLAIMS)


def test_a_hint_gives_all_the_discards_that_go_together_and_stops_before_the_draw():
    match = eldest.new("scarto", seed=1)
    dealer, advice = match.turn, hint(match.view(match.turn), 0.01, seed=1)
    assert [match.play(move).verb for move in advice.moves] == ["discard"] * 3
    assert match.turn != dealer


def test_a_hints_reason_is_the_same_in_any_deal_that_looks_the_same():
    match = eldest.new("sancho-pedro", seed=2)
    while not match.results:
        view = match.view(match.turn)
        move = view.legal[-1]
        assert reason(view, [move]) == reason(view.sample(seed=1).view(view.seat), [move])
        match.play(move)
