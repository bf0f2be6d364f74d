"""The score sheets of the Auction Manilles, in which only the bidder's points matter."""

from eldest.engine.phases.auction import ALL, Auction
from eldest.games.manille.alone import DrawFromWidow
from eldest.messages import Message, Text
from eldest.scoring.deal_scorer import DealScorer, table_of
from eldest.scoring.fields import Choice, Field, Form, Number, OneOf, Question, deal_form

POINTS = Message("manille-points-taken")
POINTS_HELP = Message("manille-sheet-points-help")


class AuctionScorer(DealScorer):
    def forms(self) -> list[Form]:
        table = table_of(self.setup)
        declaring, top = table.find(DrawFromWidow), table.the(Auction).top
        who = Message("manille-sheet-who-declared" if declaring else "manille-sheet-who-bid")
        played = {"bidder": range(table.players)}
        nobody = Choice("none", Message("manille-sheet-all-passed"))
        fields: list[Field] = [Question("bidder", who, [*self.heading.player_choices, nobody])]
        if declaring:
            if declaring.size:
                fields.append(Number("draw", Message("manille-sheet-drawn"), 0, declaring.size, when=played))
            fields.append(Number("points", POINTS, 0, top, hint=POINTS_HELP, when=played))
            return [deal_form(fields)]
        contracts = [
            Choice("points", Message("manille-sheet-for-points")),
            Choice("all", Message("manille-sheet-for-all")),
        ]
        fields.append(
            OneOf("contract", Message("manille-sheet-contract"), contracts, default="points", when=played)
        )
        if self.setup.flag("doubles"):
            widow = [
                Choice("exchange", Message("manille-sheet-exchanged")),
                Choice("keep", Message("manille-sheet-kept")),
            ]
            fields.append(OneOf("widow", Message("manille-sheet-widow"), widow, when=played))
        for_points = {"contract": ["points"]}
        fields += [
            Number("bid", Message("manille-sheet-bid"), 1, top, when=for_points),
            Number("points", POINTS, 0, top, hint=POINTS_HELP, when=for_points),
            Number("tricks", Message("manille-sheet-tricks"), 0, table.hand_size, when={"contract": ["all"]}),
        ]
        return [deal_form(fields)]

    def on_deal(
        self,
        bidder: int | str,
        points: int | None,
        draw: int | None = None,
        contract: str | None = None,
        widow: str | None = None,
        bid: int | None = None,
        tricks: int | None = None,
    ) -> Text:
        if isinstance(bidder, str):
            return Message("manille-sheet-all-passed")
        name = self.names[bidder]
        outcome = self.outcome()
        outcome.bidder, outcome.bid = bidder, bid or ALL
        outcome.points[bidder], outcome.tricks[bidder] = points or 0, tricks or 0
        outcome.exchanged = draw or int(widow == "exchange")
        self.score(outcome)
        if contract is None:
            return Message("manille-sheet-declared", name=name, drawn=draw or 0, points=points or 0)
        if bid:
            return Message("manille-sheet-bid-and-took", name=name, bid=bid, points=points or 0)
        return Message("manille-sheet-bid-all", name=name, tricks=tricks or 0)
