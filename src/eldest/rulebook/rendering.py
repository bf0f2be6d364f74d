"""A game's page, as plain Markdown and as HTML for the browser."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial

from eldest.engine.game import Setup
from eldest.engine.typed.words import fold, words_of
from eldest.messages import ENGLISH, Message
from eldest.rulebook.directives import Directives
from eldest.rulebook.figures import Reader
from eldest.rulebook.glossary import Term, terms
from eldest.rulebook.templates import expand, has_page
from eldest.rulebook.worked import example_score, example_trick

_MARK = re.compile(r"\[\[(.+?)\]\]")
_MARK_AND_PUNCTUATION = re.compile(_MARK.pattern + "([,.:;)]*)")
_TERMS_GO_HERE = "\ufffc"


@dataclass(frozen=True)
class Page:
    game: str
    title: str
    pack: str
    html: str
    """Each `h2` opens a `section`. Cards are empty `[data-card]` elements, and terms are `[data-term]` buttons."""
    terms: dict[str, Term]
    language: str = ENGLISH
    """The one asked for, or English if the page has not been translated into it."""


def _reader(setup: Setup, language: str, in_browser: bool) -> Reader:
    return Reader(setup, language if has_page(setup.game, language) else ENGLISH, in_browser)


def _marked(reader: Reader) -> tuple[str, list[Term]]:
    """The page with a list of the terms that it marks, for whoever cannot tap them, and those terms."""
    game, directives = reader.setup.game, Directives(reader)
    own = getattr(game.part("figures"), "directives", None)
    named = ("ranking", "counters", "options", "option", "choice", "presets", "changes")
    text = expand(
        game,
        reader.language,
        {
            "title": reader.words(game.title_message),
            "game": game,
            "rules": reader.setup.options,
            "target": reader.setup.number("target"),
            "in_browser": reader.in_browser,
            "words": _TERMS_GO_HERE,
            "example_trick": partial(example_trick, reader),
            "example_score": partial(example_score, reader),
            **{name: getattr(directives, name) for name in named},
            **(own(reader) if own else {}),
        },
    )
    known = terms(game, reader.language)
    marked = sorted({known[word.lower()] for word in _MARK.findall(text)}, key=lambda term: fold(term.title))
    return text.replace(
        _TERMS_GO_HERE, "\n".join(f"- **{term.title}.** {term.meaning}" for term in marked)
    ), marked


def as_markdown(setup: Setup, language: str = ENGLISH) -> str:
    reader = _reader(setup, language, in_browser=False)
    notice = "" if reader.language == language else f"> {Message('rulebook-in-english').render(language)}\n\n"
    return notice + _MARK.sub(r"\1", _marked(reader)[0])


def _button(known: dict[str, Term], mark: re.Match[str]) -> str:
    word, punctuation = mark.groups()
    button = (
        f'<button type="button" data-term="{known[word.lower()].key}" aria-expanded="false">{word}</button>'
    )
    # A line may break after a button, which would leave a comma to start the next.
    return f'<span class="rule-word">{button}{punctuation}</span>' if punctuation else button


@lru_cache(maxsize=64)
def as_page(setup: Setup, language: str = ENGLISH) -> Page:
    from markdown_it import MarkdownIt  # Slow to import, and plain Markdown does not need it.

    game, reader = setup.game, _reader(setup, language, in_browser=True)
    text, marked = _marked(reader)
    text = re.sub(r"\]\(([a-z0-9-]+)\.md\)", r"](/rules/#\1)", text)
    text = _MARK_AND_PUNCTUATION.sub(partial(_button, terms(game, reader.language)), text)
    # Only a page of our own may bring HTML with it.
    is_ours = has_page(game, reader.language)
    markdown = MarkdownIt("commonmark", {"html": is_ours}).enable("table")
    opening, *sections = re.split(r"^(?=## )", text, flags=re.MULTILINE)
    html = markdown.render(opening)
    for section in sections:
        # The browser prints the summary by itself, whatever its heading is in this language.
        name = (
            "summary"
            if is_ours and section is sections[-1]
            else "-".join(words_of(section.partition("\n")[0])[1:])
        )
        html += f'<section data-section="{name}">\n{markdown.render(section)}</section>\n'
    title = reader.words(game.title_message)
    return Page(game.name, title, setup.pack.art, html, {term.key: term for term in marked}, reader.language)
