"""The pages: Markdown in Jinja templates, so that the text that a family of games shares stands once."""

import re
from collections.abc import Mapping
from functools import cache

from jinja2 import Environment, PackageLoader, Undefined
from jinja2.ext import Extension


class _Statements(Extension):
    """Reads a line that starts with % as a statement. Jinja's own setting for that eats the blank line after."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"^% (.*\n)", r"{% \1%}", source, flags=re.MULTILINE)


class _Flag(Undefined):
    """A page may leave a flag unset, but a misspelt word must not print as a gap."""

    def __str__(self) -> str:
        return self._fail_with_undefined_error()


@cache
def _environment() -> Environment:
    # Markdown is not HTML, so nothing is escaped here.
    return Environment(loader=PackageLoader("eldest.rulebook", ""), extensions=[_Statements], undefined=_Flag)


@cache
def has_page(game: str) -> bool:
    return f"pages/{game}.md" in _environment().list_templates(["md"])


def expand(template: str, directives: Mapping[str, object]) -> str:
    """A page with its includes and directives filled in, and its [[terms]] still marked."""
    text = _environment().get_template(template).render(directives)
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
