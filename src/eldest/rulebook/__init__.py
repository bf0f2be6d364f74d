"""The rule pages, one a game, and the guided first deals.

A game's page is `pages/GAME.md`, a Jinja template that fills the blocks of `parts/layout.md`, or of its
family's layout. A line that starts with `%` is a statement, and `[[word]]` marks a term of `glossary.toml`.
The page's examples are told from the deal in `examples/GAME.toml`. Guided deals are in `guides/`.
"""

from collections.abc import Mapping

from eldest.engine.registry import find
from eldest.rulebook.guided import Guide, guides
from eldest.rulebook.rendering import Page, as_markdown, as_page

__all__ = ["Guide", "Page", "guides", "markdown", "page"]


def markdown(game: str, players: int | None = None, options: Mapping[str, object] | None = None) -> str:
    """A game's rules as plain Markdown. Another game's page is linked as `GAME.md`."""
    return as_markdown(find(game).setup(players, options))


def page(game: str, players: int | None = None, options: Mapping[str, object] | None = None) -> Page:
    """A game's rules for the browser."""
    return as_page(find(game).setup(players, options))
