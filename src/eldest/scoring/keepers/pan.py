"""Pan's chip ledger."""

from eldest.engine.bits import has
from eldest.games.panguingue.chips import TOP
from eldest.games.panguingue.deal import Panguingue
from eldest.games.panguingue.melds import OUT, meld_of, pan_pack, value_of
from eldest.scoring.fields import Form, Impossible, Number, OneOf
from eldest.scoring.keepers.base import Keeper
from eldest.scoring.piles import plural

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


class PanKeeper(Keeper[Panguingue]):
    def forms(self) -> list[Form]:
        players = self.heading.player_choices
        added = "What the meld adds to the most that their table has been worth."
        collect = [
            OneOf("player", "Who collects?", players),
            Number("chips", "Chips from each player", 1, RICHEST, hint=added),
        ]
        unchanged = "Leave this if it is just what they have collected for."
        out = [
            OneOf("player", "Who went out?", players),
            Number("worth", "Their whole table is worth", 0, RICHEST, hint=unchanged, optional=True),
        ]
        drop = [OneOf("player", "Who drops?", players)]
        return [
            Form("drop", "Drop", drop, hint=f"It costs {TOP} chips, paid to the tops.", itemised=False),
            Form("collect", "Condition", collect, itemised=False),
            Form("out", "Gone out", out, ends_deal=True),
            Form(
                "void",
                "Stock ran out",
                (),
                True,
                "rare",
                "The deal is void: payments stand, and the tops go back.",
            ),
        ]

    def _check_in(self, player: int) -> None:
        if not has(self.deal.still_in, player):
            raise Impossible(f"{self.names[player]} has dropped out of this deal.", "player")

    def on_drop(self, player: int) -> str:
        self._check_in(player)
        if any(self.deal.paid):
            raise Impossible(
                "Players drop before the play. Open this deal's first entry, and insert it before that."
            )
        self.deal.drop(player)
        return f"{self.names[player]} dropped" + (
            f", and {self.names[self.deal.winner]} wins" if self.ended else ""
        )

    def on_collect(self, player: int, chips: int) -> str:
        self._check_in(player)
        worth = self.deal.paid[player] + chips
        if worth > RICHEST:
            raise Impossible(
                f"That would make the table worth {worth}, and none is worth over {RICHEST}.", "chips"
            )
        self.deal.pay_conditions(player, worth)
        return f"{self.names[player]} collected {chips} from each"

    def on_out(self, player: int, worth: int | None) -> str:
        self._check_in(player)
        worth = self.deal.paid[player] if worth is None else worth
        self.deal.pay_conditions(player, worth)
        self.deal.go_out(player, worth)
        return f"{self.names[player]} went out with a table worth {worth}"

    def on_void(self) -> str:
        self.deal.end_void()
        return "The stock ran out"

    def remarks(self) -> list[str]:
        deal = self.deal
        tables = [f"{name} {paid}" for name, paid in zip(self.names, deal.paid, strict=True) if paid]
        remarks = [f"{plural(deal.tops, 'chip')} on the tops."] * bool(deal.tops)
        return remarks + [f"Tables paid for: {', '.join(tables)}."] * bool(tables and not self.ended)

    def debts(self) -> list[tuple[int, int, int]]:
        """Chips on the tops are nobody's yet. Starting scores are debts if they cancel out, and otherwise stacks."""
        deal, first = self.deal, self.heading.scores
        on_top = [TOP if deal.tops and not has(deal.still_in, seat) else 0 for seat in range(deal.players)]
        stacks = first if sum(first) else [0] * deal.players
        return settle_up([deal.scores[seat] + on_top[seat] - stacks[seat] for seat in range(deal.players)])
