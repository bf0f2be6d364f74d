"""The language in which the command line speaks: `--lang CODE`, or else `ELDEST_LANG`."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from eldest.engine.errors import BadOption, quoted
from eldest.engine.typed.words import typed_in, words_of
from eldest.messages import ENGLISH, LANGUAGES, PSEUDO, Listing, Message, Text, render

_spoken: ContextVar[str] = ContextVar("spoken", default=ENGLISH)


def chosen(line: list[str]) -> str:
    """Takes `--lang` out of a command line, wherever it stands. `fr_BE.UTF-8` is French too."""
    given = os.environ.get("ELDEST_LANG") or ENGLISH
    while flags := [
        word for word in line[: line.index("--") if "--" in line else None] if word.split("=")[0] == "--lang"
    ]:
        at = line.index(flags[0])
        _, equals, given = line.pop(at).partition("=")
        given = given if equals or at == len(line) else line.pop(at)
    code = given if given == PSEUDO else "".join(words_of(given)[:1])
    if code not in (*LANGUAGES, PSEUDO):
        raise BadOption(Message("cli-no-such-language", codes=Listing(LANGUAGES, "or"), typed=quoted(given)))
    return code


@contextmanager
def speaking(language: str, in_json: bool) -> Iterator[None]:
    """JSON is for programs, and stays English. Cards may still be typed in the language."""
    token = _spoken.set(ENGLISH if in_json else language)
    try:
        with typed_in(language):
            yield
    finally:
        _spoken.reset(token)


def spoken() -> str:
    return _spoken.get()


def words(text: Text | Listing) -> str:
    return render(text, spoken())


def message_in(data: Mapping[str, Any], field: str) -> Text:
    """A field of a view's or a verdict's JSON, as the message that it was made from."""
    given = data.get(f"{field}_message")
    return Message.from_dict(given) if given else str(data[field])
