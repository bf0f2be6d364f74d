"""Puts messages into words with Fluent. The page's `shared/messages.js` does the same."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import MAX_PART_LENGTH
from fluent.runtime.resolver import Message as Entry
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from eldest.messages.catalogues import ENGLISH, LANGUAGES, PSEUDO, entries, first_word
from eldest.messages.message import Argument, Listing, Message

_REFERENCE = re.compile(r"[{(]\s*(-?[a-z]+-[\w-]+)")
_EXACT = 2**53  # A JSON number beyond this loses digits, and Babel refuses a far larger one.


def _capital(text: object) -> Any:
    return text[:1].upper() + text[1:] if isinstance(text, str) else text


def _locale(language: str) -> str:
    # British lists have no comma before their "and".
    return {ENGLISH: "en_GB", PSEUDO: "el"}.get(language, language)


@cache
def _bundle(language: str) -> FluentBundle:
    if language not in LANGUAGES and language != PSEUDO:
        raise LookupError(f"There is no language {language!r}. The languages are {', '.join(LANGUAGES)}.")
    return FluentBundle([_locale(language)], {"CAPITAL": _capital}, use_isolating=False)


@cache
def _entry(id: str, language: str) -> tuple[FluentBundle, Entry | None]:
    bundle, sources, wanted = _bundle(language), {}, [id]
    while wanted:
        name = wanted.pop()
        if name not in sources and (source := entries(language, first_word(name)).get(name)):
            sources[name] = source
            wanted += _REFERENCE.findall(source)
    bundle.add_resource(FluentParser(with_spans=False).parse("".join(sources.values())))
    return bundle, bundle.get_message(id) if bundle.has_message(id) else None


def _value(value: Argument, language: str) -> Any:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float) and abs(value) < _EXACT:
        return fluent_number(value, useGrouping=language != ENGLISH)
    text = value.render(language) if isinstance(value, Message | Listing) else str(value)
    return text if len(text) <= MAX_PART_LENGTH else text[: MAX_PART_LENGTH - 1] + "…"


def _arguments(message: Message, language: str) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, value in message.arguments.items():
        if isinstance(value, Message):
            values |= {f"{name}_{key}": form for key, form in attributes(value, language).items()}
    return values | {name: _value(value, language) for name, value in message.arguments.items()}


@lru_cache(maxsize=16384)
def words(message: Message, language: str) -> str:
    """A message that no catalogue has, as one stored by a later version may be, is shown as its id."""
    bundle, entry = _entry(message.id, language)
    if entry is None or entry.value is None:
        return message.id
    return str(bundle.format_pattern(entry.value, _arguments(message, language))[0])


@lru_cache(maxsize=4096)
def attributes(message: Message, language: str) -> Mapping[str, str]:
    bundle, entry = _entry(message.id, language)
    if entry is None or not entry.attributes:
        return {}
    arguments = _arguments(message, language)
    return {name: str(bundle.format_pattern(form, arguments)[0]) for name, form in entry.attributes.items()}


def listed(listing: Listing, language: str) -> str:
    items = [
        words(Message("common-number", number=item), language)
        if isinstance(item, int | float)
        else _value(item, language)
        for item in listing.items
    ]
    if listing.joint in ("and", "or"):
        return format_list(items, "or" if listing.joint == "or" else "standard", _locale(language))
    return listing.joint.join(items)
