"""A game's options, and the checking of their values."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from eldest.engine.errors import BadOption, quoted, suggestion
from eldest.engine.texts import English, beside
from eldest.messages import Listing, Message, Text, said, sentences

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
    help: English = English()  # noqa: RUF009
    choices: tuple[str, ...] = ()
    least: int = 1
    most: int = LARGEST
    read: Callable[[str], str] | None = None
    """Checks and tidies a text that may be other than the `choices`."""

    @property
    def help_message(self) -> Text:
        text: Text = vars(self)["help"]
        return text

    @property
    def title_message(self) -> Text:
        return beside(self.help_message, "title", self.name.replace("_", " ").capitalize())

    def value_message(self, value: Value) -> Text:
        """A value as a player would call it."""
        if isinstance(value, bool):
            return Message("game-yes") if value else Message("game-no")
        if isinstance(value, int):
            return Message("common-number", number=value)
        return value if self.read else beside(self.help_message, value, value.replace("_", " "))

    def checked(self, value: object) -> Value:
        if isinstance(self.default, bool):
            if isinstance(value, bool):
                return value
            raise self._refusal("game-option-is-a-flag", value)
        if isinstance(self.default, int):
            if (number := whole_number(value)) is not None and self.least <= number <= self.most:
                return number
            raise self._refusal("game-option-is-a-number", value, least=self.least, most=self.most)
        if isinstance(value, str):
            if self.read:
                return self.read(value)
            if (word := "_".join(value.lower().replace("-", " ").split())) in self.choices:
                return word
        raise self._refusal("game-option-is-a-choice", value, choices=Listing(map(repr, self.choices), "or"))

    def from_text(self, text: str) -> Value:
        """The value for what follows `name=` on a command line."""
        word = text.strip().lower()
        if isinstance(self.default, bool):
            truths = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
            return self.checked(truths.get(word, text))
        number = isinstance(self.default, int) and word.isdecimal() and len(word) < 20
        return self.checked(int(word) if number else text)

    def _refusal(self, id: str, value: object, **wanted: int | Listing) -> BadOption:
        rule = Message(id, option=self.name, value=quoted(value), **wanted)
        return BadOption(sentences(rule, suggestion(value, self.choices)))

    def to_dict(self) -> dict[str, object]:
        about: dict[str, object] = {"name": self.name, "default": self.default}
        about |= said("help", self.help_message) | said("title", self.title_message)
        if isinstance(self.default, bool):
            return about | {"type": "flag"}
        if isinstance(self.default, int):
            return about | {"type": "number", "least": self.least, "most": self.most}
        names = {choice: self.value_message(choice) for choice in self.choices}
        return about | {
            "type": "text" if self.read else "choice",
            "choices": list(self.choices),
            "choice_messages": {
                key: name.to_dict() for key, name in names.items() if isinstance(name, Message)
            },
        }


def target(default: int) -> Option:
    return Option("target", default, Message("game-option-target"))


ROUNDS = Option("rounds", 1, Message("game-option-rounds"))
DEALS = Option("deals", 0, Message("game-option-deals"), least=0)
"""A limit of deals, for a game with a target."""
