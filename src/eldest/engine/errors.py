"""The errors that bad input raises, and the small phrases that they share."""

from collections.abc import Iterable

from eldest.messages import Message, Text


class EldestError(ValueError):
    """Bad input. The message says what was wrong and what would be right."""

    def __init__(self, message: Text = "", *more: object) -> None:
        super().__init__(str(message), *more)
        self.message = message


class IllegalMove(EldestError):
    """A move that cannot be read, or that the rules forbid."""


class Ambiguous(IllegalMove):
    """Typed cards that could be read in two ways. The message gives both."""


class BadOption(EldestError):
    """An unknown game, bot or option, or a value that the game does not allow."""


class BadRecord(EldestError):
    """A record that cannot be read, or that breaks the rules."""


def listing(words: Iterable[object], last: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    items = [str(word) for word in words]
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def quoted(value: object) -> Text:
    """A user's value as it appears in a message: quoted, and cut short if long."""
    if isinstance(value, int) and value.bit_length() > 128:
        return Message("common-huge-number")
    text = repr(value)
    return text if len(text) <= 42 else text[:40] + "…" + text[-1]


def suggestion(word: object, choices: Iterable[str]) -> Message | None:
    """A "did you mean", if any choice is close."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    spelt = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word[:60].lower(), spelt, n=1) if isinstance(word, str) else []
    return Message("common-did-you-mean", word=repr(spelt[close[0]])) if close else None


def quote(value: object) -> str:
    return str(quoted(value))


def suggest(word: object, choices: Iterable[str]) -> str:
    close = suggestion(word, choices)
    return f" {close}" if close else ""
