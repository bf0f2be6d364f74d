"""Pan's chip ledger."""

from eldest.engine.bits import has
from eldest.engine.game import Game
from eldest.engine.scorecard import NOBODY
from eldest.games.panguingue.chips import TOP, ChipsDeal
from eldest.games.panguingue.melds import OUT, meld_of, pan_pack, value_of
from eldest.messages import Message, Text
from eldest.scoring.deal_scorer import DealScorer, listed
from eldest.scoring.fields import Form, Impossible, Number, Question

RICHEST = value_of(meld_of(pan_pack().codes("3S") * OUT))
"""The most that a table can be worth."""


def settle_up(balances: list[int]) -> list[tuple[int, int, int]]:
    """Who pays whom how much, in fewer payments than there are players: the deepest debt to the richest first."""
    left, payments = list(balances), []
    while max(left) > 0 > min(left):
        matched = next((owed for owed in left if owed < 0 and -owed in left), None)
        payer, payee = left.index(matched or min(left)), left.index(-matched if matched else max(left))
        chips = min(-left[payer], left[payee])
        left[payer] += chips
        left[payee] -= chips
        payments.append((payer, payee, chips))
    return payments


class PanScorer(DealScorer):
    card: ChipsDeal

    def new_card(self) -> ChipsDeal:
        card = ChipsDeal(self.setup, self.setup.pack, self.setup.blank.hand_size)
        card.dealer = self.dealer
        card.begin_chips()
        return card

    def next_dealer(self) -> int:
        return self.card.next_dealer()

    def forms(self) -> list[Form]:
        players = self.heading.player_choices
        added = Message("panguingue-sheet-chips-help")
        collect = [
            Question("player", Message("panguingue-sheet-who-collects"), players),
            Number("chips", Message("panguingue-sheet-chips"), 1, RICHEST, hint=added),
        ]
        unchanged = Message("panguingue-sheet-worth-help")
        out = [
            Question("player", Message("panguingue-sheet-who-went-out"), players),
            Number("worth", Message("panguingue-sheet-worth"), 0, RICHEST, hint=unchanged, optional=True),
        ]
        drop = [Question("player", Message("panguingue-sheet-who-drops"), players)]
        return [
            Form(
                "drop",
                Message("panguingue-sheet-drop"),
                drop,
                hint=Message("panguingue-sheet-drop-help", count=TOP),
                itemised=False,
            ),
            Form("collect", Message("panguingue-sheet-condition"), collect, itemised=False),
            Form("out", Message("panguingue-sheet-gone-out"), out, ends_deal=True),
            Form(
                "void",
                Message("panguingue-sheet-void"),
                (),
                True,
                "rare",
                Message("panguingue-sheet-void-help"),
            ),
        ]

    def _check_in(self, player: int) -> None:
        if not has(self.card.still_in, player):
            raise Impossible(Message("panguingue-sheet-has-dropped", name=self.names[player]), "player")

    def on_drop(self, player: int) -> Text:
        self._check_in(player)
        if any(self.card.paid):
            raise Impossible(Message("panguingue-sheet-drop-too-late"))
        self.card.drop(player)
        self.ended = self.card.winner != NOBODY
        if self.ended:
            return Message(
                "panguingue-sheet-dropped-last", name=self.names[player], winner=self.names[self.card.winner]
            )
        return Message("panguingue-sheet-dropped", name=self.names[player])

    def on_collect(self, player: int, chips: int) -> Text:
        self._check_in(player)
        worth = self.card.paid[player] + chips
        if worth > RICHEST:
            raise Impossible(Message("panguingue-sheet-too-rich", worth=worth, most=RICHEST), "chips")
        self.card.pay_conditions(player, worth)
        return Message("panguingue-sheet-collected", name=self.names[player], count=chips)

    def on_out(self, player: int, worth: int | None) -> Text:
        self._check_in(player)
        worth = self.card.paid[player] if worth is None else worth
        self.card.pay_conditions(player, worth)
        self.card.go_out(player, worth)
        return Message("panguingue-sheet-went-out", name=self.names[player], worth=worth)

    def on_void(self) -> Text:
        self.card.end_void()
        return Message("panguingue-sheet-ran-out")

    def remarks(self) -> list[Text]:
        card = self.card
        tables = [
            Message("sheet-share-of", name=name, number=paid)
            for name, paid in zip(self.names, card.paid, strict=True)
            if paid
        ]
        remarks: list[Text] = [Message("panguingue-sheet-on-the-tops", count=card.tops)] if card.tops else []
        if tables and not self.ended:
            remarks.append(Message("panguingue-sheet-paid-for", shares=listed(tables)))
        return remarks

    def debts(self) -> list[tuple[int, int, int]]:
        """Chips on the tops are nobody's yet. Starting scores are debts if they cancel out, and otherwise stacks."""
        card, first = self.card, self.heading.scores
        on_top = [TOP if card.tops and not has(card.still_in, seat) else 0 for seat in range(card.players)]
        stacks = first if sum(first) else [0] * card.players
        return settle_up([card.scores[seat] + on_top[seat] - stacks[seat] for seat in range(card.players)])


def scorer_for(game: Game) -> type[PanScorer]:
    return PanScorer
