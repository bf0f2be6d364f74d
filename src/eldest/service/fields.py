"""The kinds of text and number that a client may send. In `Annotated`, a plain text is a description."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Annotated, Any

from eldest.messages import Message
from eldest.service.refusals import Invalid
from eldest.service.shapes import Json

NAME_LENGTH = 30
CHAT_LENGTH = 300
LARGEST_NUMBER = 100_000
MOST_SEATS = 16

# These would reverse the words that follow a name on the page.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Constraint:
    def check(self, value: Any, place: str) -> Any:
        """The value to use, or a refusal."""
        return value

    def schema(self, json_type: str) -> Json:
        """The same, in the keywords of JSON Schema."""
        return {}


@dataclass(frozen=True)
class Range(Constraint):
    least: int
    most: int | None = None

    def check(self, value: float, place: str) -> float:
        if value < self.least:
            raise Invalid(Message("service-too-small", field=place, least=self.least), place)
        if self.most is not None and value > self.most:
            raise Invalid(Message("service-too-big", field=place, most=self.most), place)
        return value

    def schema(self, json_type: str) -> Json:
        return {"minimum": self.least} | ({} if self.most is None else {"maximum": self.most})


@dataclass(frozen=True)
class Length(Constraint):
    """Of a text, a list or an object."""

    most: int
    least: int = 0

    def check(self, value: Any, place: str) -> Any:
        if len(value) > self.most:
            if isinstance(value, str):
                raise Invalid(Message("service-text-too-long", field=place, most=self.most), place)
            raise Invalid(Message("service-too-many-items", field=place, most=self.most), place)
        if len(value) < self.least:
            if isinstance(value, str):
                raise Invalid(Message("service-text-too-short", field=place, least=self.least), place)
            raise Invalid(Message("service-too-few-items", field=place, least=self.least), place)
        return value

    def schema(self, json_type: str) -> Json:
        what = {"string": "Length", "array": "Items", "object": "Properties"}[json_type]
        return {f"max{what}": self.most} | ({f"min{what}": self.least} if self.least else {})


@dataclass(frozen=True)
class Code(Constraint):
    """Letters, digits, hyphens and underscores."""

    longest: int

    def check(self, value: str, place: str) -> str:
        if not re.fullmatch(self.schema("string")["pattern"], value):
            raise Invalid(Message("service-not-a-code", field=place, most=self.longest), place)
        return value

    def schema(self, json_type: str) -> Json:
        return {"pattern": f"^[A-Za-z0-9_-]{{1,{self.longest}}}$"}


@dataclass(frozen=True)
class OneLine(Constraint):
    """A person's own words, tidied. `what` is "name", "message" or "title"."""

    what: str
    longest: int

    def check(self, value: str, place: str) -> str:
        text = " ".join("".join(c for c in value if c not in _DIRECTION_MARKS).split())
        kinds = {unicodedata.category(character) for character in text}
        if "Cc" in kinds:
            raise Invalid(Message("service-line-has-controls", what=self.what), place)
        if kinds <= {"Cf", "Zs"}:
            raise Invalid(Message("service-line-blank", what=self.what), place)
        if len(text) > self.longest:
            raise Invalid(Message("service-line-too-long", what=self.what, most=self.longest), place)
        return text

    def schema(self, json_type: str) -> Json:
        return {"description": f"Up to {self.longest} characters"}


@dataclass(frozen=True, eq=False)
class Example(Constraint):
    value: object

    def schema(self, json_type: str) -> Json:
        return {"examples": [self.value]}


Name = Annotated[str, OneLine("name", NAME_LENGTH)]
ChatText = Annotated[str, OneLine("message", CHAT_LENGTH)]
Word = Annotated[str, Length(60)]
GameName = Annotated[Word, Example("don")]
Options = Annotated[dict[Word, bool | int | Word], Length(30)]
