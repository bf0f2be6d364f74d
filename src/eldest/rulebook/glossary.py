"""The card table's words, which a page marks as [[term]] so that they can explain themselves."""

import tomllib
from dataclasses import dataclass
from functools import cache

from eldest.engine.game import Game
from eldest.rulebook.templates import folders


@dataclass(frozen=True)
class Term:
    key: str
    title: str
    meaning: str


@cache
def terms(game: Game, language: str) -> dict[str, Term]:
    """Every term that a game's page may mark, under each of the forms in which it may write it."""
    files = [folder / "glossary.toml" for folder in reversed(folders(game, language))]
    return {
        form.lower(): Term(key, entry["title"], entry["meaning"])
        for file in files
        if file.is_file()
        for key, entry in tomllib.loads(file.read_text("utf-8")).items()
        for form in (key, *entry.get("forms", ()))
    }
