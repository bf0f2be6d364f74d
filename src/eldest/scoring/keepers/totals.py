"""The games that are scored from totals at the end of a deal."""

from eldest.engine.phases.auction import ALL
from eldest.engine.ranking import NO_TRUMP
from eldest.games.manille import butifarra
from eldest.games.manille import muette as manille
from eldest.games.manille.auction import AuctionManille, Declaring, WithWidow
from eldest.games.oh_hell.rules import OhHell
from eldest.games.tarot import scarto
from eldest.scoring.fields import Choice, Field, Form, Impossible, Number, Numbers, OneOf
from eldest.scoring.keepers.base import Keeper
from eldest.scoring.piles import plural

_POINTS = "Counters, and one for each trick."


class ManilleKeeper(Keeper[manille.Manille]):
    def forms(self) -> list[Form]:
        total = 2 * manille.HALF
        points = Numbers("points", "Points taken", 0, total, self.side_names, total, hint=_POINTS)
        return [Form("deal", "Deal", [points], ends_deal=True)]

    def on_deal(self, points: list[int]) -> str:
        for side, taken in enumerate(points):
            self.deal.score_points(side, taken)
        return self.shares(points)


class ButifarraKeeper(Keeper[butifarra.Butifarra]):
    def forms(self) -> list[Form]:
        total = 2 * butifarra.HALF
        trumps = [Choice("suit", "A suit"), Choice("none", "Botifarra")]
        doubles = [Choice(times, name) for times, name in enumerate(["None", *butifarra.DOUBLES])]
        fields = [
            OneOf("trumps", "Trumps", trumps, default="suit"),
            OneOf("doubles", "Doubles", doubles, default=0),
            Numbers("points", "Points taken", 0, total, self.side_names, total, hint=_POINTS),
        ]
        return [Form("deal", "Deal", fields, ends_deal=True)]

    def on_deal(self, trumps: str, doubles: int, points: list[int]) -> str:
        self.deal.set_trump(NO_TRUMP if trumps == "none" else 0)
        self.deal.doubles = doubles
        for side, taken in enumerate(points):
            self.deal.score_points(side, taken)
        calls = ["botifarra"] * (trumps == "none") + butifarra.DOUBLES[:doubles][-1:]
        return self.shares(points) + (f" ({', '.join(calls)})" if calls else "")


class AuctionKeeper(Keeper[AuctionManille]):
    def forms(self) -> list[Form]:
        deal = self.deal
        who = "Who declared?" if isinstance(deal, Declaring) else "Who won the bidding?"
        played = {"bidder": range(deal.players)}
        fields: list[Field] = [
            OneOf("bidder", who, [*self.heading.player_choices, Choice("none", "All passed")])
        ]
        if isinstance(deal, Declaring):
            fields += [Number("draw", "Cards drawn from the widow", 0, deal.widow, when=played)] * (
                deal.widow > 0
            )
            fields.append(Number("points", "Points taken", 0, deal.auction.top, hint=_POINTS, when=played))
            return [Form("deal", "Deal", fields, ends_deal=True)]
        contracts = [Choice("points", "Points"), Choice("all", "Every trick")]
        fields.append(OneOf("contract", "The bid was for", contracts, default="points", when=played))
        if isinstance(deal, WithWidow) and deal.doubles:
            widow = [Choice("exchange", "Exchanged"), Choice("keep", "Left alone")]
            fields.append(OneOf("widow", "The widow", widow, when=played))
        for_points = {"contract": ["points"]}
        fields += [
            Number("bid", "The bid", 1, deal.auction.top, when=for_points),
            Number("points", "Points taken", 0, deal.auction.top, hint=_POINTS, when=for_points),
            Number("tricks", "Tricks taken", 0, deal.hand_size, when={"contract": ["all"]}),
        ]
        return [Form("deal", "Deal", fields, ends_deal=True)]

    def on_deal(
        self,
        bidder: int | str,
        points: int | None,
        draw: int | None = None,
        contract: str | None = None,
        widow: str | None = None,
        bid: int | None = None,
        tricks: int | None = None,
    ) -> str:
        deal = self.deal
        if isinstance(bidder, str):
            return "All passed"
        deal.bidder, deal.bid = bidder, bid or ALL
        if isinstance(deal, WithWidow):
            deal.kept = widow == "keep"
        said = f"bid {bid} and took {points}" if bid else f"bid every trick and took {tricks}"
        if isinstance(deal, Declaring):
            deal.use_widow()
            deal.draw(bidder, draw or 0)
            said = f"declared{f', drew {draw}' if draw else ''} and took {points}"
        deal.score_bidder(points or 0, tricks or 0)
        return f"{self.names[bidder]} {said}"


class ScartoKeeper(Keeper[scarto.Scarto]):
    def forms(self) -> list[Form]:
        total = 3 * scarto.PAR
        hint = "Counted in threes, the dealer's with the discards."
        counts = Numbers("counts", "Each pile's count", 0, total, self.names, total, hint=hint)
        return [Form("deal", "Deal", [counts], ends_deal=True)]

    def on_deal(self, counts: list[int]) -> str:
        if not counts[self.deal.dealer]:
            dealer = self.names[self.deal.dealer]
            raise Impossible(f"{dealer} dealt, and the dealer's three discards count at least 1.", "counts")
        for seat, count in enumerate(counts):
            self.deal.score_count(seat, count)
        self.deal.note_stakes()
        return self.shares(counts)


class OhHellKeeper(Keeper[OhHell]):
    def forms(self) -> list[Form]:
        size = self.deal.hand_size
        bids = Numbers("bids", "Bids", 0, size, self.names)
        return [
            Form("deal", "Deal", [bids, Numbers("tricks", "Tricks won", 0, size, self.names, size)], True)
        ]

    def on_deal(self, bids: list[int], tricks: list[int]) -> str:
        deal = self.deal
        deal.turn = deal.dealer
        for seat, bid in enumerate(bids):
            deal.bids[seat] = 0 if seat == deal.dealer else bid
            deal.tricks.taken[seat] = tricks[seat]
        if bids[deal.dealer] == deal.hook():
            total = plural(deal.hand_size, "trick")
            raise Impossible(f"The bids add up to {total}, which the dealer must not let happen.", "bids")
        deal.bids[deal.dealer] = bids[deal.dealer]
        deal.settle()
        return ", ".join(f"{self.names[seat]} {tricks[seat]} of {bid}" for seat, bid in enumerate(bids))
