"""A message, a list within one, and their form in JSON."""

from collections.abc import Iterable, Mapping
from functools import cache
from types import ModuleType
from typing import Any, Literal, TypeAlias, final

from eldest.messages.catalogues import ENGLISH

Joint: TypeAlias = Literal["and", "or", ", ", " "]


@cache
def _wording() -> ModuleType:
    # Fluent and Babel take longer to import than all of the engine, and a playout says nothing.
    from eldest.messages import wording

    return wording


@final
class Message:
    """Something to say, in no language yet. `str(message)` is its English. It is never changed once made."""

    __slots__ = ("_hash", "arguments", "id")

    def __init__(self, id: str, /, **arguments: "Argument") -> None:
        self.id = id
        self.arguments: Mapping[str, Argument] = arguments
        self._hash = 0

    def render(self, language: str = ENGLISH) -> str:
        words: str = _wording().words(self, language)
        return words

    def attributes(self, language: str = ENGLISH) -> Mapping[str, str]:
        """Its other forms, such as a suit's `of` or a rank's `plural`."""
        forms: Mapping[str, str] = _wording().attributes(self, language)
        return forms

    def to_dict(self) -> Any:
        """`{"id", "arguments"}`, which may stand for the typed `MessageData` of the layers above."""
        return {"id": self.id, "arguments": {name: _to_json(value) for name, value in self.arguments.items()}}

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Message":
        arguments = data.get("arguments", {})
        return Message(data["id"], **{name: _from_json(value) for name, value in arguments.items()})

    def __str__(self) -> str:
        return self.render()

    def __format__(self, specification: str) -> str:
        return format(self.render(), specification)

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.arguments.items())
        return f"Message({self.id!r}{arguments})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.id == other.id and self.arguments == other.arguments

    def __hash__(self) -> int:
        if not self._hash:
            self._hash = hash((self.id, frozenset(self.arguments.items())))
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        # The hash is left behind, since a string's differs from one process to the next.
        return Message.from_dict, (self.to_dict(),)

    def __deepcopy__(self, memo: object) -> "Message":
        return self


@final
class Listing:
    """`a, b and c` or `a, b or c`, as each language has it. The joints `", "` and `" "` add no word."""

    __slots__ = ("items", "joint")

    def __init__(self, items: Iterable["Argument"], joint: Joint = "and") -> None:
        self.items = tuple(items)
        self.joint = joint

    def render(self, language: str = ENGLISH) -> str:
        words: str = _wording().listed(self, language)
        return words

    def to_dict(self) -> dict[str, Any]:
        return {"items": [_to_json(item) for item in self.items], "joint": self.joint}

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Listing({list(self.items)!r}, {self.joint!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Listing) and (self.items, self.joint) == (other.items, other.joint)

    def __hash__(self) -> int:
        return hash((self.items, self.joint))


Text: TypeAlias = Message | str
"""A plain string is a user's own text, or that of a game from outside."""
Argument: TypeAlias = Message | Listing | str | int | float
"""A catalogue sees `True` and `False` as the words `true` and `false`."""


def _to_json(value: Argument) -> object:
    return value.to_dict() if isinstance(value, Message | Listing) else value


def _from_json(value: Any) -> Argument:
    if not isinstance(value, Mapping):
        plain: str | float = value
        return plain
    return (
        Message.from_dict(value)
        if "id" in value
        else Listing(map(_from_json, value["items"]), value["joint"])
    )


def render(text: Text | Listing, language: str = ENGLISH) -> str:
    return text if isinstance(text, str) else text.render(language)


def said(field: str, text: Text | None) -> dict[str, Any]:
    """A JSON object's English `field`, and `field_message` beside it, which is null for a plain string."""
    if isinstance(text, Message):
        return {field: text.render(), f"{field}_message": text.to_dict()}
    return {field: text, f"{field}_message": None}


def sentences(*texts: Text | None) -> Text:
    """Whole sentences, one after another. Those that are empty or None are left out."""
    kept = [text for text in texts if text]
    if len(kept) < 2:
        return kept[0] if kept else ""
    return Message("common-sentences", sentences=Listing(kept, " "))
