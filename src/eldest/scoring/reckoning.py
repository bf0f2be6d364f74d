"""Adds a sheet up: its entries, in order, become deals, legs and scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from eldest.engine.bits import has
from eldest.engine.errors import quote, suggest
from eldest.engine.events import Scored
from eldest.engine.history import Start, following
from eldest.engine.results import item_of
from eldest.scoring.fields import Form, Impossible, Json, OneOf
from eldest.scoring.heading import Heading
from eldest.scoring.keepers import keeper_for
from eldest.scoring.keepers.base import Keeper

LEG = "leg"


@dataclass(frozen=True, eq=False)
class Entry:
    """One thing written on a sheet: the answers to a form."""

    id: str
    form: str
    facts: Json


@dataclass(frozen=True)
class Line:
    """An entry with what came of it. One with a `fault` is kept, but not counted."""

    entry: Entry
    text: str
    change: tuple[int, ...]
    scores: tuple[int, ...]
    events: tuple[Scored, ...] = ()
    fault: Impossible | None = None


def first_start(heading: Heading) -> Start:
    return Start(1, heading.dealer, heading.scores, 0, heading.setup.pack.deck)


def forms_of(heading: Heading) -> dict[str, Form]:
    forms = keeper_for(heading, first_start(heading)).forms()
    if heading.legs > 1:
        hint = "Unless you choose, the deal passes on as usual."
        dealer = OneOf("dealer", "Who deals first?", heading.player_choices, hint=hint, optional=True)
        forms.append(Form(LEG, "Next leg", [dealer], style="leg"))
    return {form.name: form for form in forms}


class SheetDeal:
    """The entries of one deal. After a win it also takes those that come too late, until the next leg."""

    def __init__(self, heading: Heading, forms: Mapping[str, Form], leg: int, start: Start) -> None:
        self.heading, self.forms, self.leg, self.start = heading, forms, leg, start
        self.keeper: Keeper[Any] = keeper_for(heading, start)
        self.lines: list[Line] = []
        self.closer: Entry | None = None
        """The entry that ended the deal."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.keeper.deal.scores)

    @property
    def winners(self) -> list[int]:
        deal = self.keeper.deal
        return [side for side in range(deal.sides) if has(deal.winners, side)]

    @property
    def is_full(self) -> bool:
        return self.closer is not None and not self.winners

    def add(self, entry: Entry) -> None:
        log, before = self.keeper.deal.log.public, self.scores
        logged, form = len(log), self.forms.get(entry.form)
        try:
            if form is None:
                raise Impossible(
                    f"This sheet has no form {quote(entry.form)}.{suggest(entry.form, self.forms)}"
                )
            if form.name == LEG:
                form.read(entry.facts)
                raise Impossible(f"All {self.heading.legs} legs have been played.")
            text, fault = self.keeper.enter(form, entry.facts), None
        except Impossible as error:
            text, fault, logged = form.title if form else "Entry", error.with_traceback(None), len(log)
        events = tuple(event for event in log[logged:] if isinstance(event, Scored))
        change = tuple(now - was for now, was in zip(self.scores, before, strict=True))
        self.lines.append(Line(entry, text, change, self.scores, events, fault))
        # A deal that a correction has made faulty still ends here, so that the later ones keep their places.
        if self.closer is None and (self.keeper.ended or (form is not None and form.ends_deal)):
            self.closer = entry

    def next_deal(self) -> "SheetDeal":
        start = following(self.keeper.deal, self.start.deck)._replace(dealer=self.keeper.next_dealer())
        return SheetDeal(self.heading, self.forms, self.leg, start)

    def next_leg(self, entry: Entry) -> "SheetDeal | None":
        """The first deal of the leg that this entry starts, if it starts one."""
        if entry.form != LEG or self.leg == self.heading.legs:
            return None
        try:
            dealer = self.forms[LEG].read(entry.facts)["dealer"]
        except Impossible:
            return None
        if dealer is None:
            dealer = self.keeper.next_dealer()
        zero = (0,) * len(self.scores)
        deal = SheetDeal(self.heading, self.forms, self.leg + 1, Start(1, dealer, zero, 0, self.start.deck))
        deal.lines.append(Line(entry, f"Leg {deal.leg} begins", zero, zero))
        return deal

    @cached_property
    def described(self) -> Json:
        by_seat = self.heading.setup.by_seat
        return {
            "leg": self.leg,
            "number": self.start.number,
            "dealer": self.start.dealer,
            "change": by_seat([now - was for now, was in zip(self.scores, self.start.scores, strict=True)]),
            "scores": by_seat(self.scores),
            "entries": [self._describe(line) for line in self.lines],
        }

    def _describe(self, line: Line) -> Json:
        setup, form = self.heading.setup, self.forms.get(line.entry.form)
        items = []
        for event in line.events if form and form.itemised else ():
            item = item_of(setup, event)
            if self.keeper.stand_ins:
                item = replace(item, cards=())
            items.append(item.to_dict() | {"counted": event.counted})
        fault = line.fault and {"detail": str(line.fault), "field": line.fault.field}
        return vars(line.entry) | {
            "text": line.text,
            "change": setup.by_seat(line.change),
            "items": items,
            "fault": fault,
        }


def reckon(
    heading: Heading, forms: Mapping[str, Form], entries: Sequence[Entry], earlier: Sequence[SheetDeal] = ()
) -> list[SheetDeal]:
    """Every deal, the last of which is in progress or has been won. Deals in `earlier` that still hold are reused."""
    deals: list[SheetDeal] = []
    done = 0
    for deal in earlier[:-1]:
        own = [line.entry for line in deal.lines]
        after = entries[done + len(own) : done + len(own) + 1]
        if own != list(entries[done : done + len(own)]) or not (
            deal.is_full or (after and deal.next_leg(after[0]))
        ):
            break
        deals.append(deal)
        done += len(own)
    if not deals:
        deals.append(SheetDeal(heading, forms, 1, first_start(heading)))
    for entry in entries[done:]:
        if leg := deals[-1].next_leg(entry):
            deals.append(leg)
            continue
        if deals[-1].is_full:
            deals.append(deals[-1].next_deal())
        deals[-1].add(entry)
    return [*deals, deals[-1].next_deal()] if deals[-1].is_full else deals
