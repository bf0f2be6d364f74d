"""Forms as data: what the page draws, and what checks the answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from eldest.engine.errors import EldestError, listing, quote, suggest
from eldest.engine.game import Setup
from eldest.engine.options import whole_number
from eldest.scoring.piles import read_cards

Json = dict[str, Any]


class Impossible(EldestError):
    """Facts that no deal can have. `field` names the answer that is at fault, if one is."""

    def __init__(self, reason: str, field: str | None = None) -> None:
        super().__init__(reason)
        self.field = field


@dataclass(frozen=True)
class Choice:
    value: int | str
    label: str
    points: int | None = None
    """What it pegs, so that a page with no signal can move the peg meanwhile."""
    most: int | None = None
    """How often it can come up in one deal."""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    hint: str = field(default="", kw_only=True)
    default: object = field(default=None, kw_only=True)
    optional: bool = field(default=False, kw_only=True)
    when: Mapping[str, Sequence[int | str]] = field(default_factory=dict, kw_only=True)
    """It is asked only while each of these earlier fields has one of these values."""

    def read(self, value: object) -> Any:
        raise NotImplementedError

    def details(self) -> Json:
        raise NotImplementedError

    def refusal(self, reason: str) -> Impossible:
        return Impossible(f"{self.label.rstrip('?')}: {reason}", self.name)

    def to_dict(self) -> Json:
        about = {"name": self.name, "label": self.label, "hint": self.hint, "default": self.default}
        return about | {"when": {name: list(values) for name, values in self.when.items()}} | self.details()


@dataclass(frozen=True)
class OneOf(Field):
    choices: Sequence[Choice]

    def read(self, value: object) -> int | str:
        for choice in self.choices:
            if type(value) is type(choice.value) and value == choice.value:
                return choice.value
        values = listing([repr(choice.value) for choice in self.choices], "or")
        raise self.refusal(f"this must be {values}, not {quote(value)}.")

    def details(self) -> Json:
        return {"type": "choice", "choices": [vars(choice) for choice in self.choices]}


@dataclass(frozen=True)
class Order(Field):
    """Some of the choices, in an order. It is asked only when the other answers leave it open."""

    choices: Sequence[Choice]

    def read(self, value: object) -> list[int | str]:
        if not isinstance(value, list) or len(value) > len(self.choices):
            raise self.refusal(f"this must be a list of up to {len(self.choices)}.")
        return list(dict.fromkeys(OneOf(self.name, self.label, self.choices).read(item) for item in value))

    def details(self) -> Json:
        return {"type": "order", "choices": [vars(choice) for choice in self.choices]}


@dataclass(frozen=True)
class Number(Field):
    least: int
    most: int

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            raise self.refusal(f"this must be from {self.least:,} to {self.most:,}, not {quote(value)}.")
        return number

    def details(self) -> Json:
        return {"type": "number", "least": self.least, "most": self.most}


@dataclass(frozen=True)
class Numbers(Number):
    """A number for each of several players or sides. With a `total`, one may be left out."""

    labels: Sequence[str]
    total: int | None = None

    def read(self, value: object) -> list[int]:  # type: ignore[override]
        if not isinstance(value, list) or len(value) != len(self.labels):
            raise self.refusal(f"this must be a list of {len(self.labels)} numbers.")
        blank = [label for label, item in zip(self.labels, value, strict=True) if item is None]
        if len(blank) > (0 if self.total is None else 1):
            but = "" if self.total is None else " Only one may be left blank."
            raise self.refusal(f"there is no number for {listing(blank, 'or')}.{but}")
        numbers = [None if item is None else Number.read(self, item) for item in value]
        given = sum(number or 0 for number in numbers)
        left = 0 if self.total is None else self.total - given
        if left < 0 or (left and not blank):
            wrong = f"{abs(left)} too {'many' if left < 0 else 'few'}"
            raise self.refusal(f"these add up to {given}, and a deal has {self.total}. That is {wrong}.")
        return [Number.read(self, left) if number is None else number for number in numbers]

    def details(self) -> Json:
        return super().details() | {"type": "numbers", "labels": list(self.labels), "total": self.total}


@dataclass(frozen=True)
class Cards(Field):
    setup: Setup

    def read(self, value: object) -> list[int]:
        if isinstance(value, list) and all(isinstance(card, str) for card in value):
            value = " ".join(value)
        if not isinstance(value, str):
            raise self.refusal("this must be a list of cards.")
        try:
            return read_cards(self.setup.pack, value)
        except EldestError as error:
            raise Impossible(str(error), self.name) from None

    def details(self) -> Json:
        return {"type": "cards", "pack": pack_layout(self.setup)}


def pack_layout(setup: Setup) -> Json:
    """A pack for tapping: a row for each suit, and one for the rest, each sorted as a hand is."""
    pack = setup.pack
    titles = {suit.letter: suit.name.capitalize() for suit in pack.suits}
    rows: dict[str, list[Json]] = {}
    for card in (pack.cards[code] for code in sorted(pack.distinct, key=setup.blank.sort_key)):
        about = {"card": card.text, "name": card.name, "copies": pack.deck.count(card.code)}
        rows.setdefault(titles.get(card.suit, "Trumps"), []).append(about)
    order = [title for title in ("Trumps", *titles.values()) if title in rows]
    suits = [{"letter": letter, "name": title} for letter, title in titles.items()]
    return {
        "art": pack.art,
        "suits": suits,
        "rows": [{"title": title, "cards": rows[title]} for title in order],
    }


@dataclass(frozen=True)
class Form:
    """One kind of entry on a sheet."""

    name: str
    title: str
    fields: Sequence[Field] = ()
    ends_deal: bool = False
    style: str = "main"
    """`main`, `rare`, `leg`, or `pad`: a button for each pair of choices in its two fields."""
    hint: str = ""
    itemised: bool = True
    """Whether the game's working adds anything to the entry's own words."""

    def read(self, facts: Mapping[str, object]) -> Json:
        """The checked answers, with None for those that were not asked or are optional."""
        names = [field.name for field in self.fields]
        for name in facts:
            if name not in names:
                raise Impossible(f"The form {self.name!r} has no field {quote(name)}.{suggest(name, names)}")
        answers: Json = dict.fromkeys(names)
        for asked in self.fields:
            if all(answers[name] in values for name, values in asked.when.items()):
                value = asked.default if facts.get(asked.name) is None else facts[asked.name]
                if value is not None:
                    answers[asked.name] = asked.read(value)
                elif not asked.optional:
                    raise asked.refusal("this needs an answer.")
        return answers

    def to_dict(self) -> Json:
        return vars(self) | {"fields": [field.to_dict() for field in self.fields]}
