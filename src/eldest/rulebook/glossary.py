"""The card table's words, which a page marks as [[term]] so that they can explain themselves."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Term:
    key: str
    title: str
    meaning: str


@cache
def terms() -> dict[str, Term]:
    """Every term, under each of the forms in which a page may write it."""
    entries = tomllib.loads(files("eldest.rulebook").joinpath("glossary.toml").read_text("utf-8"))
    return {
        form: Term(key, entry["title"], entry["meaning"])
        for key, entry in entries.items()
        for form in (key, *entry.get("forms", ()))
    }


def look_up(word: str) -> Term:
    return terms()[word.lower()]
