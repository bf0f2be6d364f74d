"""A game's options, and the checking of their values."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from eldest.engine.errors import BadOption, listing, quote, suggest

Value = bool | int | str

LARGEST = 1_000_000
"""No number in an option may be larger."""


def whole_number(value: Any) -> int | None:
    """The value as an int, if it is one: NumPy's count, and `True` does not."""
    try:
        return None if isinstance(value, bool) else operator.index(value)
    except TypeError:
        return None


@dataclass(frozen=True)
class Option:
    """A house rule. It takes values of its default's type."""

    name: str
    default: Value
    help: str
    choices: tuple[str, ...] = ()
    least: int = 1
    most: int = LARGEST
    read: Callable[[str], str] | None = None
    """Checks and tidies a text that may be other than the `choices`."""

    def checked(self, value: object) -> Value:
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            raise self._refusal("true or false", value)
        if isinstance(self.default, int):
            if (number := whole_number(value)) is not None and self.least <= number <= self.most:
                return number
            raise self._refusal(f"a whole number from {self.least} to {self.most:,}", value)
        if isinstance(value, str):
            if self.read:
                return self.read(value)
            if (word := "_".join(value.lower().replace("-", " ").split())) in self.choices:
                return word
        raise self._refusal(listing(map(repr, self.choices), "or"), value)

    def from_text(self, text: str) -> Value:
        """The value for what follows `name=` on a command line."""
        word = text.strip().lower()
        if isinstance(self.default, bool):
            truths = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
            return self.checked(truths.get(word, text))
        number = isinstance(self.default, int) and word.isdecimal() and len(word) < 20
        return self.checked(int(word) if number else text)

    def _refusal(self, wanted: str, value: object) -> BadOption:
        hint = suggest(value, self.choices)
        return BadOption(f"The option {self.name} must be {wanted}, not {quote(value)}.{hint}")

    def to_dict(self) -> dict[str, object]:
        about: dict[str, object] = {"name": self.name, "default": self.default, "help": self.help}
        if isinstance(self.default, bool):
            return about | {"type": "flag"}
        if isinstance(self.default, int):
            return about | {"type": "number", "least": self.least, "most": self.most}
        return about | {"type": "text" if self.read else "choice", "choices": list(self.choices)}


def target(default: int) -> Option:
    return Option("target", default, "The score that wins the match.")


ROUNDS = Option("rounds", 1, "How many times each player deals.")
