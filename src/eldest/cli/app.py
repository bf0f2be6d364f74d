"""Finding the command, and turning whatever goes wrong into a message and an exit status."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

import eldest
from eldest.cli.language import chosen, speaking
from eldest.cli.output import complain, use_utf8
from eldest.messages import LANGUAGES

COMMANDS = (
    "serve",
    "games",
    "rules",
    "play",
    "check",
    "review",
    "count",
    "arena",
    "selfplay",
)
"""The modules of `eldest.cli.commands`, in the order of the help."""

BAD_INPUT = 1
BAD_USAGE = 2
INTERRUPTED = 130

_LANG = f"--lang CODE, or ELDEST_LANG, chooses the language: {', '.join(LANGUAGES)}."


def _show_version(wanted: bool) -> None:
    if wanted:
        build = "compiled" if eldest.COMPILED else "not compiled: plain Python, so the bots think less"
        print(f"eldest {eldest.__version__} ({build})")
        raise typer.Exit


def _top(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and build."),
    ] = False,
) -> None:
    """Play, learn, score and study traditional card games.

    With no command, serve the browser table and open it.
    """
    if context.invoked_subcommand is None:
        from eldest.server import serve

        serve(open_browser=True)


def _app(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        epilog=_LANG,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(invoke_without_command=True)(_top)
    for name in names:
        app.command(name, epilog=_LANG)(import_module(f"eldest.cli.commands.{name}").command)
    return app


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    use_utf8()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        language = chosen(words)
    except eldest.BadOption as error:
        complain(error.message)
        return BAD_USAGE
    with speaking(language, in_json="--json" in words):
        return _obey(words)


def _obey(words: list[str]) -> int:
    # Only the command that is asked for is imported.
    names = words[:1] if words and words[0] in COMMANDS else COMMANDS if words else ()
    try:
        try:
            if words[:1] == ["count"] and import_module("eldest.cli.commands.count").shortcut(words[1:]):
                return 0
            typer.main.get_command(_app(names)).main(words, prog_name="eldest")
        finally:
            sys.stdout.flush()
    except SystemExit as end:
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    except eldest.EldestError as error:
        complain(error.message)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return BAD_INPUT
