"""A game's page, as plain Markdown and as HTML for the browser."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from eldest.engine.game import Setup
from eldest.rulebook.directives import Directives
from eldest.rulebook.figures import Row
from eldest.rulebook.glossary import Term, look_up
from eldest.rulebook.melds import Melds
from eldest.rulebook.templates import expand, has_page
from eldest.rulebook.worked import example_score, example_trick

_MARK = re.compile(r"\[\[(.+?)\]\]")
_MARK_AND_PUNCTUATION = re.compile(_MARK.pattern + "([,.:;)]*)")


@dataclass(frozen=True)
class Page:
    game: str
    title: str
    pack: str
    html: str
    """Each `h2` opens a `section`. Cards are empty `[data-card]` elements, and terms are `[data-term]` buttons."""
    terms: dict[str, Term]


def _marked(setup: Setup, draw: Callable[[Row], str]) -> str:
    game, directives = setup.game, Directives(setup, draw)
    return expand(
        f"pages/{game.name}.md" if has_page(game.name) else "parts/unwritten.md",
        {
            "title": game.title,
            "game": game,
            "rules": setup.options,
            "target": setup.number("target"),
            "melds": Melds(setup, draw),
            "ranking": directives.ranking,
            "counters": directives.counters,
            "options": directives.options,
            "changes": directives.changes,
            "example_trick": partial(example_trick, game.name, draw),
            "example_score": partial(example_score, game.name),
        },
    )


def _with_words(marked: str) -> tuple[str, list[Term]]:
    """The page with a list of the terms that it marks, for whoever cannot tap them, and those terms."""
    terms = sorted({look_up(word) for word in _MARK.findall(marked)}, key=lambda term: term.key)
    words = "".join(f"- **{term.title}.** {term.meaning}\n" for term in terms)
    return marked.replace("## Sources\n", f"## Words\n\n{words}\n## Sources\n"), terms


def as_markdown(setup: Setup) -> str:
    return _MARK.sub(r"\1", _with_words(_marked(setup, Row.markdown))[0])


def _button(mark: re.Match[str]) -> str:
    word, punctuation = mark.groups()
    button = f'<button type="button" data-term="{look_up(word).key}" aria-expanded="false">{word}</button>'
    # A line may break after a button, which would leave a comma to start the next.
    return f'<span class="rule-word">{button}{punctuation}</span>' if punctuation else button


@lru_cache(maxsize=64)
def as_page(setup: Setup) -> Page:
    from markdown_it import MarkdownIt  # Slow to import, and plain Markdown does not need it.

    marked, terms = _with_words(_marked(setup, Row.html))
    marked = re.sub(r"\]\(([a-z0-9-]+)\.md\)", r"](/rules/#\1)", marked)
    # Only a page of our own may bring HTML with it.
    reader = MarkdownIt("commonmark", {"html": has_page(setup.game.name)}).enable("table")
    opening, *sections = re.split(r"^(?=## )", _MARK_AND_PUNCTUATION.sub(_button, marked), flags=re.MULTILINE)
    html = reader.render(opening)
    for section in sections:
        name = "-".join(section.partition("\n")[0].lower().split()[1:])
        html += f'<section data-section="{name}">\n{reader.render(section)}</section>\n'
    return Page(setup.game.name, setup.game.title, setup.pack.art, html, {term.key: term for term in terms})
