"""Writing to the terminal. Whatever came from a user stays text: never markup, never an escape code."""

import io
import json
import re
import sys
from typing import TYPE_CHECKING

from eldest.cli.language import words
from eldest.messages import Text

if TYPE_CHECKING:
    from rich.console import Console

# Control characters but the newline and tab, marks that reverse the text, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def use_utf8() -> None:
    """Suit signs must get through whatever the console's code page or the locale."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def safe(text: str) -> str:
    """The text, with anything that a terminal would obey spelt out instead."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """A name or a title, which must not break the layout around it."""
    return safe(" ".join(text.split()))


def console(stderr: bool = False) -> "Console":
    """A Rich console that reads no markup. Colour comes from `Text` objects. Rich takes a while to import."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_markdown(text: str) -> None:
    """Laid out on a terminal, and as it is anywhere else."""
    if not sys.stdout.isatty():
        print(text.rstrip())
        return
    from rich.markdown import Markdown

    screen = console()
    without_page_links = re.sub(r"\[([^]]+)\]\([\w-]+\.md\)", r"\1", text)
    screen.print(Markdown(without_page_links), width=min(screen.width, 100))


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def complain(message: Text) -> None:
    print(f"eldest: {safe(words(message))}", file=sys.stderr)
