"""The pages: Markdown in Jinja templates, so that the text that a family of games shares stands once."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, Undefined
from jinja2.ext import Extension

from eldest.engine.game import Game
from eldest.messages import LANGUAGES


class _Statements(Extension):
    """Reads a line that starts with % as a statement. Jinja's own setting for that eats the blank line after."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"^% (.*\n)", r"{% \1%}", source, flags=re.MULTILINE)


class _Flag(Undefined):
    """A page may leave a flag unset, but a misspelt word must not print as a gap."""

    def __str__(self) -> str:
        return self._fail_with_undefined_error()


def folders(game: Game, language: str) -> tuple[Path, ...]:
    """Where a game's pages and terms are looked for: in its family, and then among those that all share."""
    homes = [game.home.folder] if game.home else []
    return tuple(folder / "pages" / language for folder in (*homes, Path(__file__).parent))


@cache
def _environment(searched: tuple[Path, ...]) -> Environment:
    # Markdown is not HTML, so nothing is escaped here.
    return Environment(loader=FileSystemLoader(searched), extensions=[_Statements], undefined=_Flag)


def has_page(game: Game, language: str) -> bool:
    return (
        bool(game.home)
        and language in LANGUAGES
        and (folders(game, language)[0] / f"{game.name}.md").is_file()
    )


def expand(game: Game, language: str, directives: Mapping[str, object]) -> str:
    """A page with its includes and directives filled in, and its [[terms]] still marked."""
    template = f"{game.name}.md" if has_page(game, language) else "parts/unwritten.md"
    text = _environment(folders(game, language)).get_template(template).render(directives)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
