"""The Don family and Peneech, which are pegged counter by counter and can be won in mid-deal."""

from collections import Counter
from typing import TypeVar

from eldest.engine.bits import has
from eldest.engine.trick_deal import TrickDeal
from eldest.games.don.rules import GAME, OUT_OF_TURN, REVOKE, Don
from eldest.games.peneech.rules import DIAMONDS, HAND, PENEECH, Peneech
from eldest.scoring.fields import Choice, Form, Impossible, Json, Numbers, OneOf
from eldest.scoring.keepers.base import Keeper

T = TypeVar("T", bound=TrickDeal)

_RANKS = {"5": "Five", "9": "Nine", "A": "Ace", "K": "King", "Q": "Queen", "J": "Jack"}


class Pegger(Keeper[T]):
    pegs = True
    stand_ins = True

    def prepare(self) -> None:
        self.counters = {str(choice.value): choice for choice in self.list_counters()}
        self.pegged: Counter[str] = Counter()
        self.pegged_since_the_win = 0

    def list_counters(self) -> list[Choice]:
        raise NotImplementedError

    def peg_form(self, hint: str) -> Form:
        side = OneOf("side", "Who pegs?", self.heading.side_choices)
        counter = OneOf("counter", "For what?", [*self.counters.values()])
        return Form("peg", "Peg", [side, counter], style="pad", hint=hint, itemised=False)

    def completes_the_win(self, form: Form, answers: Json) -> bool:
        # A trick has four counters at most: in Peneech, two cards and two turn-ups.
        by_winner = form.name == "peg" and has(self.deal.winners, answers["side"])
        return by_winner and self.pegged_since_the_win < 3

    def check_counter(self, counter: str) -> None:
        choice = self.counters[counter]
        if self.pegged[counter] == choice.most:
            often = "" if choice.most == 1 else f" {choice.most} times"
            raise Impossible(f"{choice.label} has already been pegged{often} in this deal.", "counter")

    def on_peg(self, side: int, counter: str) -> str:
        self.check_counter(counter)
        choice = self.counters[counter]
        self.pegged[counter] += 1
        self.pegged_since_the_win += bool(self.deal.winners)
        self.deal.score(side, choice.points or 0, choice.label)
        self.deal.goes_out(side)
        return f"{choice.label} to {self.side_names[side]}"


class DonKeeper(Pegger[Don]):
    def prepare(self) -> None:
        super().prepare()
        self.penalties = [0, 0]
        self.abandoned = False

    def list_counters(self) -> list[Choice]:
        deal = self.deal
        deal.set_trump(0)
        counters = [
            Choice(f"{kind}_{name}".lower(), f"{kind} {name}", deal.value(deal.pack.code(rank + suit)), most)
            for kind, suit, most in (("Trump", "S", 1), ("Plain", "H", 3))
            for rank, name in _RANKS.items()
        ]
        return [counter for counter in counters if counter.points]

    def forms(self) -> list[Form]:
        sides, league = self.heading.side_choices, self.heading.league
        game = OneOf("side", "Who has more for game?", [*sides, Choice("level", "Level")])
        culprit = OneOf("side", "Which side?", sides)
        revoke = "What was pegged in this deal is taken back, and the same dealer deals again."
        more = f"The side whose cards count more pegs {GAME}."
        late = (
            f"The side loses {OUT_OF_TURN}. The card stays face up, to be played at the first legal chance."
        )
        return [
            self.peg_form("Tap each counter as its trick is won."),
            Form("game", "End the deal", [game], True, hint=more, itemised=False),
            *[Form("out_of_turn", "Out of turn", [culprit], style="rare", hint=late, itemised=False)]
            * league,
            Form("revoke", "Revoke", [culprit], True, "rare", revoke + f" The side loses {REVOKE}." * league),
        ]

    def on_game(self, side: int | str) -> str:
        carried = self.deal.carry
        self.deal.peg_game(int(side == 0), int(side == 1))
        if isinstance(side, str):
            return "Level for game" + (f": {self.deal.carry} carried over" if self.deal.carry else "")
        return f"Game to {self.side_names[side]}" + (f", with {carried} carried over" if carried else "")

    def on_out_of_turn(self, side: int) -> str:
        self.penalties[side] += OUT_OF_TURN
        self.deal.score(side, -OUT_OF_TURN, "Played out of turn")
        return f"{self.side_names[side]} played out of turn"

    def on_revoke(self, side: int) -> str:
        deal, self.abandoned = self.deal, True
        for each in range(deal.sides):
            if pegged := deal.change(each) + self.penalties[each]:
                deal.score(each, -pegged, "Pegging taken back")
        if self.heading.league:
            deal.score(side, -REVOKE, "Revoke")
        return f"{self.side_names[side]} revoked"

    def next_dealer(self) -> int:
        return self.deal.dealer if self.abandoned else super().next_dealer()

    def remarks(self) -> list[str]:
        return [f"{self.deal.carry} for game is carried over."] if self.deal.carry else []


class PeneechKeeper(Pegger[Peneech]):
    def list_counters(self) -> list[Choice]:
        deal = self.deal
        deal.set_upcard(PENEECH)
        assert deal.trump == DIAMONDS
        honours = [
            Choice(_RANKS[r].lower(), _RANKS[r], deal.value(deal.pack.code(r + "D")), 4) for r in "AKQJ"
        ]
        return [
            *honours,
            Choice("peneech_played", "7♦ as a trump", deal.value(PENEECH), 1),
            Choice("peneech_turned", "7♦ turned up", deal.upcard_value(), 1),
        ]

    def forms(self) -> list[Form]:
        which = (
            "trump honours in the trick, and the next turn-up"
            if self.deal.cotton
            else "trick and its turn-up"
        )
        tricks = Numbers("tricks", "Tricks won", 0, HAND, self.names, HAND)
        return [
            self.peg_form(f"The winner pegs the {'' if self.deal.cotton else 'honours in each '}{which}."),
            Form("tricks", "End the deal", [tricks], True, hint="Peg the eighth turn-up first."),
            Form(
                "redeal", "Redeal", (), True, "rare", "A hand has no honour, so the same dealer deals again."
            ),
        ]

    def check_counter(self, counter: str) -> None:
        if counter.startswith("peneech") and any(name.startswith("peneech") for name in self.pegged):
            raise Impossible("The 7♦ has already been pegged in this deal.", "counter")
        super().check_counter(counter)

    def on_tricks(self, tricks: list[int]) -> str:
        for seat, taken in enumerate(tricks):
            self.deal.tricks.taken[seat] = taken
        self.deal.tricks.played = 2 * HAND
        self.deal.settle()
        return f"Tricks: {self.shares(tricks)}"

    def on_redeal(self) -> str:
        if self.pegged:
            raise Impossible("A redeal comes before the play, and this deal has already been pegged.")
        return "Redealt"
