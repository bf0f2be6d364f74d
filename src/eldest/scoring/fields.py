"""Forms as data: what the page draws, and what checks the answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from eldest.engine.errors import EldestError, quoted, suggestion
from eldest.engine.game import Setup
from eldest.engine.options import whole_number
from eldest.messages import Listing, Message, Text, said, sentences
from eldest.scoring.piles import read_cards

Json = dict[str, Any]


class Impossible(EldestError):
    """Facts that no deal can have. `field` names the answer that is at fault, if one is."""

    code: ClassVar[str] = "impossible"

    def __init__(self, reason: Text, field: str | None = None) -> None:
        super().__init__(reason)
        self.field = field


def all_said(key: str, texts: Sequence[Text]) -> Json:
    """As `said`, for a list."""
    each = [said(key, text) for text in texts]
    return {name: [one[name] for one in each] for name in (key, f"{key}_message")}


@dataclass(frozen=True)
class Choice:
    value: int | str
    label: Text
    points: int | None = None
    """What it pegs, so that a page with no signal can move the peg meanwhile."""
    most: int | None = None
    """How often it can come up in one deal."""

    def to_dict(self) -> Json:
        return vars(self) | said("label", self.label)


@dataclass(frozen=True)
class Field:
    name: str
    label: Text
    hint: Text = field(default="", kw_only=True)
    default: object = field(default=None, kw_only=True)
    optional: bool = field(default=False, kw_only=True)
    when: Mapping[str, Sequence[int | str]] = field(default_factory=dict, kw_only=True)
    """It is asked only while each of these earlier fields has one of these values."""

    def read(self, value: object) -> Any:
        raise NotImplementedError

    def details(self) -> Json:
        raise NotImplementedError

    def unanswered(self) -> Message:
        return Message("sheet-needs-answer", label=self.label)

    def shown(self, value: object) -> Text | Listing:
        """An answer as it was given, right or wrong."""
        if isinstance(value, list):
            return Listing((Message("sheet-the-rest") if item is None else str(item) for item in value), " ")
        return str(value)

    def to_dict(self) -> Json:
        about = {"name": self.name, **said("label", self.label), **said("hint", self.hint)}
        when = {name: list(values) for name, values in self.when.items()}
        return about | {"default": self.default, "when": when} | self.details()


@dataclass(frozen=True)
class OneOf(Field):
    choices: Sequence[Choice]

    def read(self, value: object) -> int | str:
        for choice in self.choices:
            if type(value) is type(choice.value) and value == choice.value:
                return choice.value
        values = Listing([repr(choice.value) for choice in self.choices], "or")
        raise Impossible(self.not_one_of(values, quoted(value)), self.name)

    def not_one_of(self, values: Listing, given: Text) -> Message:
        return Message("sheet-must-be-one-of", label=self.label, values=values, given=given)

    def shown(self, value: object) -> Text:
        return next((choice.label for choice in self.choices if choice.value == value), str(value))

    def details(self) -> Json:
        return {"type": "choice", "choices": [choice.to_dict() for choice in self.choices]}


@dataclass(frozen=True)
class Question(OneOf):
    """A choice whose label is a whole question."""

    def unanswered(self) -> Message:
        return Message("sheet-question-needs-answer", question=self.label)

    def not_one_of(self, values: Listing, given: Text) -> Message:
        return Message("sheet-answer-must-be-one-of", question=self.label, values=values, given=given)


@dataclass(frozen=True)
class Order(Field):
    """Some of the choices, in an order. It is asked only when the other answers leave it open."""

    choices: Sequence[Choice]

    def read(self, value: object) -> list[int | str]:
        if not isinstance(value, list) or len(value) > len(self.choices):
            raise Impossible(
                Message("sheet-must-be-list", label=self.label, most=len(self.choices)), self.name
            )
        return list(dict.fromkeys(map(self._one.read, value)))

    @property
    def _one(self) -> OneOf:
        return OneOf(self.name, self.label, self.choices)

    def shown(self, value: object) -> Text | Listing:
        return Listing(map(self._one.shown, value), ", ") if isinstance(value, list) else str(value)

    def details(self) -> Json:
        return self._one.details() | {"type": "order"}


@dataclass(frozen=True)
class Number(Field):
    least: int
    most: int

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            reason = Message(
                "sheet-must-be-between",
                label=self.label,
                least=self.least,
                most=self.most,
                given=quoted(value),
            )
            raise Impossible(reason, self.name)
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
            raise Impossible(
                Message("sheet-must-be-numbers", label=self.label, count=len(self.labels)), self.name
            )
        blank = [label for label, item in zip(self.labels, value, strict=True) if item is None]
        if len(blank) > (0 if self.total is None else 1):
            reason = Message("sheet-no-number-for", label=self.label, names=Listing(blank, "or"))
            but = None if self.total is None else Message("sheet-only-one-blank")
            raise Impossible(sentences(reason, but), self.name)
        numbers = [None if item is None else Number.read(self, item) for item in value]
        given = sum(number or 0 for number in numbers)
        left = 0 if self.total is None else self.total - given
        if left < 0 or (left and not blank):
            wrong = "sheet-too-many" if left < 0 else "sheet-too-few"
            reason = Message(wrong, label=self.label, given=given, total=given + left, count=abs(left))
            raise Impossible(reason, self.name)
        return [Number.read(self, left) if number is None else number for number in numbers]

    def shown(self, value: object) -> Text | Listing:
        if not isinstance(value, list):
            return str(value)
        given = [(name, n) for name, n in zip(self.labels, value, strict=False) if n is not None]
        return Listing([Message("sheet-share-of", name=name, number=n) for name, n in given], ", ")

    def details(self) -> Json:
        return super().details() | {"type": "numbers", "labels": list(self.labels), "total": self.total}


@dataclass(frozen=True)
class Cards(Field):
    setup: Setup
    if_empty: Text = ""
    """What the page asks before it saves no cards at all."""

    def read(self, value: object) -> list[int]:
        if isinstance(value, list) and all(isinstance(card, str) for card in value):
            value = " ".join(value)
        if not isinstance(value, str):
            raise Impossible(Message("sheet-must-be-cards", label=self.label), self.name)
        try:
            return read_cards(self.setup.pack, value)
        except EldestError as error:
            raise Impossible(error.message, self.name) from None

    def details(self) -> Json:
        return {"type": "cards", "pack": pack_layout(self.setup), **said("if_empty", self.if_empty)}


def pack_layout(setup: Setup) -> Json:
    """A pack for tapping: a row for each suit, and one for the rest, each sorted as a hand is."""
    pack = setup.pack
    titles = {suit.letter: Message("count-suit-title", suit=suit.message) for suit in pack.suits}
    rows: dict[str, list[Json]] = {letter: [] for letter in ("", *titles)}
    for card in (pack.cards[code] for code in sorted(pack.distinct, key=setup.blank.sort_key)):
        about = {"card": card.text, **said("name", card.name_message), "copies": pack.deck.count(card.code)}
        caption = said("label", card.message) if card.suit not in titles else {}
        rows[card.suit if card.suit in titles else ""].append(about | caption)
    return {
        "art": pack.art,
        "suits": [{"letter": letter, **said("name", title)} for letter, title in titles.items()],
        "rows": [
            {**said("title", titles.get(letter, Message("count-trumps"))), "cards": cards}
            for letter, cards in rows.items()
            if cards
        ],
    }


@dataclass(frozen=True)
class Form:
    """One kind of entry on a sheet."""

    name: str
    title: Text
    fields: Sequence[Field] = ()
    ends_deal: bool = False
    style: str = "main"
    """`main`, `rare`, `leg`, or `pad`: a button for each pair of choices in its two fields."""
    hint: Text = ""
    itemised: bool = True
    """Whether the game's working adds anything to the entry's own words."""
    pegged: bool = False
    """Whether its choices' points are all that it scores, so that a page with no signal knows the total."""

    def read(self, facts: Mapping[str, object]) -> Json:
        """The checked answers, with None for those that were not asked or are optional."""
        names = [field.name for field in self.fields]
        for name in facts:
            if name not in names:
                reason = Message("sheet-no-such-field", form=repr(self.name), field=quoted(name))
                raise Impossible(sentences(reason, suggestion(name, names)))
        answers: Json = dict.fromkeys(names)
        for asked in self.fields:
            if all(answers[name] in values for name, values in asked.when.items()):
                value = asked.default if facts.get(asked.name) is None else facts[asked.name]
                if value is not None:
                    answers[asked.name] = asked.read(value)
                elif not asked.optional:
                    raise Impossible(asked.unanswered(), asked.name)
        return answers

    def shown(self, facts: Mapping[str, object]) -> Text:
        """An entry that cannot be counted, as it was written."""
        answers = [
            Message("sheet-answer", question=asked.label, answer=asked.shown(facts[asked.name]))
            for asked in self.fields
            if facts.get(asked.name) not in (None, "", [])
        ]
        if not answers:
            return self.title
        return Message("sheet-entry-answers", title=self.title, answers=Listing(answers, ", "))

    def to_dict(self) -> Json:
        words = said("title", self.title) | said("hint", self.hint)
        return vars(self) | words | {"fields": [field.to_dict() for field in self.fields]}


def deal_form(fields: Sequence[Field], hint: Text = "") -> Form:
    """The form of a game in which a whole deal is one entry."""
    return Form("deal", Message("sheet-form-deal"), fields, ends_deal=True, hint=hint)
