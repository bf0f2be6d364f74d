"""The rule pages, one a game, and the guided first deals. Each family keeps its own, by language:

- `pages/LANGUAGE/GAME.md` is a Jinja template that fills the blocks of `parts/layout.md`, or of a layout of the
  family's. A line that starts with `%` is a statement, and `[[word]]` marks a term of a `glossary.toml`. What all
  families share is in `pages/` here.
- `examples/GAME.toml` is the deal from which a page's examples are told.
- `guides/GAME.toml` is a guided deal, and `guides/LANGUAGE/GAME.toml` its words.
- The part "figures" may have `worth(deal, card)`, and `directives(reader)` for more that its pages can call.

A page or a guide that a language lacks is given whole in English.
"""

from collections.abc import Mapping

from eldest.engine.registry import find
from eldest.messages import ENGLISH
from eldest.rulebook.guided import Guide, guides
from eldest.rulebook.rendering import Page, as_markdown, as_page

__all__ = ["Guide", "Page", "guides", "markdown", "page"]


def markdown(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    language: str = ENGLISH,
) -> str:
    """A game's rules as plain Markdown. Another game's page is linked as `GAME.md`."""
    return as_markdown(find(game).setup(players, options), language)


def page(
    game: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    language: str = ENGLISH,
) -> Page:
    """A game's rules for the browser. With no options, they are those that the browser starts it with."""
    found = find(game)
    return as_page(found.setup(players, found.page_options if options is None else options), language)
