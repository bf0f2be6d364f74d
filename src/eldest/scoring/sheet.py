"""`Sheet`: a heading and a list of entries, changed by edits that can safely be sent twice."""

from eldest.engine import registry
from eldest.engine.errors import EldestError
from eldest.messages import Message, said
from eldest.scoring.counter import method_for
from eldest.scoring.deals import LEG, Entry, SheetDeal, add_up, forms_of
from eldest.scoring.fields import Form, Impossible, Json, all_said
from eldest.scoring.heading import Heading

FORMAT = 1
MOST_ENTRIES = 1500
MOST_EDITS = 10_000
LONGEST_FACTS = 1500


class Overtaken(Impossible):
    """An entry was to follow one that is no longer the last, so another scorer may have made it already."""

    code = "overtaken"


class Sheet:
    """An edit is `{"id", "do", …}`: it adds, changes or removes an entry, or replaces the heading.

    `check` says whether an edit may be made, and `apply` makes it. What is stored is the header and the edits.
    """

    def __init__(self, header: Json) -> None:
        if header["format"] > FORMAT:
            raise EldestError(Message("sheet-later-format", format=header["format"], most=FORMAT))
        self.entries: list[Entry] = []
        self.applied: set[str] = set()
        self._set_heading(header["heading"])

    @staticmethod
    def header(heading: Heading) -> Json:
        return {"format": FORMAT, "heading": heading.to_dict()}

    def _set_heading(self, heading: Json) -> None:
        self.heading = Heading.of(**heading)
        self.forms: dict[str, Form] = forms_of(self.heading)
        self._deals: list[SheetDeal] = []
        self._stale = True

    # Edits.

    def _edited(self, edit: Json) -> list[Entry]:
        entries = self.entries.copy()
        ids = [entry.id for entry in entries]
        if edit["do"] == "add":
            place = ids.index(edit["before"]) if edit.get("before") in ids else len(ids)
            entries.insert(place, Entry(edit["id"], edit["form"], edit["facts"]))
        elif edit["entry"] in ids:
            changed = [Entry(edit["entry"], edit["form"], edit["facts"])] if edit["do"] == "change" else []
            place = ids.index(edit["entry"])
            entries[place : place + 1] = changed
        return entries

    def apply(self, edit: Json) -> None:
        self.applied.add(edit["id"])
        if edit["do"] == "heading":
            self._set_heading(edit["heading"])
        else:
            self.entries, self._stale = self._edited(edit), True

    def check(self, edit: Json) -> None:
        """Raise `Impossible` if the edit's own entry cannot be. Later ones that it upsets are kept, and marked."""
        if len(self.applied) >= MOST_EDITS:
            raise Impossible(Message("sheet-too-many-edits", most=MOST_EDITS))
        if len(str(edit.get("facts"))) > LONGEST_FACTS:
            raise Impossible(Message("sheet-entry-too-long", most=LONGEST_FACTS))
        if edit["do"] == "heading":
            new, old = edit["heading"], self.heading.setup
            if (registry.find(new["game"]), len(new["names"])) != (old.game, old.players):
                raise Impossible(Message("sheet-keeps-its-game"))
            Heading.of(**new)
        elif edit["do"] == "remove":
            self._check_removal(edit)
        else:
            self._check_entry(edit)

    def _check_removal(self, edit: Json) -> None:
        for deal, after in zip(self.deals, self.deals[1:], strict=False):
            ends_it = deal.closer is not None and deal.closer.id == edit["entry"] and len(deal.lines) > 1
            if ends_it and after.lines and after.leg == deal.leg:
                merged = add_up(self.heading, self.forms, self._edited(edit), self.deals)
                if _uncounted(merged) - _uncounted(self.deals):
                    raise Impossible(Message("sheet-ends-its-deal"))

    def _check_entry(self, edit: Json) -> None:
        if edit.get("after") not in (None, self.entries[-1].id if self.entries else ""):
            raise Overtaken(Message("sheet-overtaken"))
        needed = edit.get("before") if edit["do"] == "add" else edit["entry"]
        if needed is not None and all(entry.id != needed for entry in self.entries):
            raise Impossible(Message("sheet-entry-removed"))
        if edit["do"] == "add" and len(self.entries) >= MOST_ENTRIES:
            raise Impossible(Message("sheet-too-many-entries", most=MOST_ENTRIES))
        own = edit["id"] if edit["do"] == "add" else edit["entry"]
        deals = add_up(self.heading, self.forms, self._edited(edit), self.deals)
        place, line = next(
            (n, line) for n, deal in enumerate(deals) for line in deal.lines if line.entry.id == own
        )
        if line.fault:
            raise line.fault
        if (
            edit["form"] == LEG
            and edit["do"] == "add"
            and not (deals[place - 1].winners or edit.get("anyway"))
        ):
            raise Impossible(Message("sheet-leg-not-won", leg=deals[place - 1].leg))

    # The score.

    @property
    def deals(self) -> list[SheetDeal]:
        if self._stale:
            self._deals, self._stale = add_up(self.heading, self.forms, self.entries, self._deals), False
        return self._deals

    @property
    def legs(self) -> list[SheetDeal]:
        """The last deal of each leg."""
        return list({deal.leg: deal for deal in self.deals}.values())

    @property
    def legs_won(self) -> list[int]:
        """By side. A drawn leg counts for nobody."""
        return [sum(leg.winners == [side] for leg in self.legs) for side in range(len(self.heading.scores))]

    @property
    def finished(self) -> bool:
        return self.deals[-1].leg == self.heading.legs and all(leg.winners for leg in self.legs)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.heading.setup.by_seat(self.deals[-1].scores)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won most legs, once all have been played."""
        if not self.finished:
            return ()
        if self.heading.legs == 1:
            return tuple(_seats(self.deals[-1]))
        won = self.heading.setup.by_seat(self.legs_won)
        return tuple(seat for seat, legs in enumerate(won) if legs == max(won))

    def to_dict(self) -> Json:
        heading, setup, last = self.heading, self.heading.setup, self.deals[-1]
        debts = last.scorer.debts()
        return {
            "format": FORMAT,
            "heading": heading.to_dict(),
            **said("title", setup.game.title_message),
            "art": setup.pack.art,
            "sides": [
                {"seats": seats, "name": name}
                for seats, name in zip(setup.sides, heading.side_names, strict=True)
            ],
            "target": setup.blank.target or None,
            "length": setup.blank.length or None,
            "board": last.scorer.pegs,
            "counter": method_for(setup.game) is not None,
            "forms": [form.to_dict() for form in self.forms.values()],
            "deals": [deal.described for deal in self.deals],
            "legs": [{"scores": setup.by_seat(leg.scores), "winners": _seats(leg)} for leg in self.legs],
            "scores": self.scores,
            "over": self.finished,
            "winners": self.winners,
            "drawn": len(self.winners) == setup.players,
            **all_said("remarks", last.scorer.remarks()),
            "debts": debts
            and [{"from": payer, "to": payee, "chips": chips} for payer, payee, chips in debts],
        }


def _uncounted(deals: list[SheetDeal]) -> set[str]:
    return {line.entry.id for deal in deals for line in deal.lines if line.fault}


def _seats(deal: SheetDeal) -> list[int]:
    return sorted(seat for side in deal.winners for seat in deal.heading.setup.sides[side])
