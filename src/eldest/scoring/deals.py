"""Adds a sheet up: its entries, in order, become deals, legs and scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from eldest.engine.bits import has
from eldest.engine.errors import quoted, suggestion
from eldest.engine.events import Scored
from eldest.engine.results import item_of
from eldest.messages import Message, Text, said, sentences
from eldest.scoring.deal_scorer import Opening, scorer_for
from eldest.scoring.fields import Form, Impossible, Json, Question
from eldest.scoring.heading import Heading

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
    text: Text
    change: tuple[int, ...]
    scores: tuple[int, ...]
    events: tuple[Scored, ...] = ()
    fault: Impossible | None = None


def first_start(heading: Heading) -> Opening:
    return Opening(1, heading.dealer, heading.scores)


def forms_of(heading: Heading) -> dict[str, Form]:
    forms = scorer_for(heading.setup.game)(heading, first_start(heading)).forms()
    if heading.legs > 1:
        hint = Message("sheet-next-leg-dealer-help")
        dealer = Question(
            "dealer", Message("sheet-who-deals-first"), heading.player_choices, hint=hint, optional=True
        )
        forms.append(Form(LEG, Message("sheet-form-next-leg"), [dealer], style="leg"))
    return {form.name: form for form in forms}


class SheetDeal:
    """The entries of one deal. After a win it also takes those that come too late, until the next leg."""

    def __init__(self, heading: Heading, forms: Mapping[str, Form], leg: int, start: Opening) -> None:
        self.heading, self.forms, self.leg, self.start = heading, forms, leg, start
        self.scorer = scorer_for(heading.setup.game)(heading, start)
        self.lines: list[Line] = []
        self.closer: Entry | None = None
        """The entry that ended the deal."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.scorer.card.scores)

    @property
    def winners(self) -> list[int]:
        card = self.scorer.card
        return [side for side in range(card.sides) if has(card.winners, side)]

    @property
    def is_full(self) -> bool:
        return self.closer is not None and not self.winners

    def add(self, entry: Entry) -> None:
        log, before = self.scorer.log.public, self.scores
        logged, form = len(log), self.forms.get(entry.form)
        try:
            if form is None:
                reason = Message("sheet-no-such-form", form=quoted(entry.form))
                raise Impossible(sentences(reason, suggestion(entry.form, self.forms)))
            if form.name == LEG:
                form.read(entry.facts)
                raise Impossible(Message("sheet-all-legs-played", legs=self.heading.legs))
            text, fault = self.scorer.enter(form, entry.facts), None
        except Impossible as error:
            text = form.shown(entry.facts) if form else Message("sheet-entry")
            fault, logged = error.with_traceback(None), len(log)
        events = tuple(event for event in log[logged:] if isinstance(event, Scored))
        change = tuple(now - was for now, was in zip(self.scores, before, strict=True))
        self.lines.append(Line(entry, text, change, self.scores, events, fault))
        # A deal that a correction has made faulty still ends here, so that the later ones keep their places.
        if self.closer is None and (self.scorer.ended or (form is not None and form.ends_deal)):
            self.closer = entry

    def next_deal(self) -> "SheetDeal":
        return SheetDeal(self.heading, self.forms, self.leg, self.scorer.next_opening())

    def next_leg(self, entry: Entry) -> "SheetDeal | None":
        """The first deal of the leg that this entry starts, if it starts one."""
        if entry.form != LEG or self.leg == self.heading.legs:
            return None
        try:
            dealer = self.forms[LEG].read(entry.facts)["dealer"]
        except Impossible:
            return None
        if dealer is None:
            dealer = self.scorer.next_dealer()
        zero = (0,) * len(self.scores)
        deal = SheetDeal(self.heading, self.forms, self.leg + 1, Opening(1, dealer, zero))
        deal.lines.append(Line(entry, Message("sheet-leg-begins", leg=deal.leg), zero, zero))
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
        events = line.events if form and form.itemised else ()
        items = [item_of(setup, event).to_dict() | {"counted": event.counted} for event in events]
        fault = line.fault and {**said("detail", line.fault.message), "field": line.fault.field}
        return vars(line.entry) | {
            **said("text", line.text),
            "change": setup.by_seat(line.change),
            "items": items,
            "fault": fault,
        }


def add_up(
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
