"""Peneech's score sheet: a tap for each honour, then the tricks."""

from eldest.engine.game import Game
from eldest.games.peneech.play import DIAMONDS, HAND, PLAYED, TURNED
from eldest.messages import Message, Text
from eldest.scoring.deal_scorer import table_of
from eldest.scoring.fields import Choice, Form, Impossible, Numbers
from eldest.scoring.pegging import PegScorer

_HONOURS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}


class PeneechScorer(PegScorer):
    def list_counters(self) -> list[Choice]:
        pack, values = self.setup.pack, table_of(self.setup).rankings[DIAMONDS].value
        honours = [
            Choice(name, pack.rank_message(rank), values[pack.code(rank + "D")], 4)
            for rank, name in _HONOURS.items()
        ]
        return [
            *honours,
            Choice("peneech_played", Message("peneech-sheet-played"), PLAYED, 1),
            Choice("peneech_turned", Message("peneech-sheet-turned"), TURNED, 1),
        ]

    def forms(self) -> list[Form]:
        cotton = self.setup.word("scoring") == "cotton"
        tricks = Numbers("tricks", Message("peneech-sheet-tricks-won"), 0, HAND, self.names, HAND)
        return [
            self.peg_form(Message("peneech-sheet-peg-help-cotton" if cotton else "peneech-sheet-peg-help")),
            Form(
                "tricks",
                Message("sheet-form-end-deal"),
                [tricks],
                True,
                hint=Message("peneech-sheet-end-help"),
            ),
            Form(
                "redeal",
                Message("peneech-sheet-redeal"),
                (),
                True,
                "rare",
                Message("peneech-sheet-redeal-help"),
            ),
        ]

    def check_counter(self, counter: str) -> None:
        if counter.startswith("peneech") and any(name.startswith("peneech") for name in self.pegged):
            raise Impossible(Message("peneech-sheet-already-pegged"), "counter")
        super().check_counter(counter)

    def on_tricks(self, tricks: list[int]) -> Text:
        self.score(self.outcome(tricks=tricks))
        return Message("peneech-sheet-tricks", shares=self.shares(tricks))

    def on_redeal(self) -> Text:
        if self.pegged:
            raise Impossible(Message("peneech-sheet-redeal-too-late"))
        self.abandoned = True
        return Message("peneech-sheet-redealt")


def scorer_for(game: Game) -> type[PeneechScorer]:
    return PeneechScorer
