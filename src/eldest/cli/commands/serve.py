"""`eldest serve`."""

from typing import Annotated

import typer

from eldest.engine.errors import BadOption, quote


def command(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on: 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(metavar="P", help="The port. By default the usual one, or a free one.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A SQLAlchemy URL. By default SQLite in your data folder."),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that others use, behind a proxy or tunnel.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=module:factory", help="Offer a bot of your own. May be given several times."
        ),
    ] = None,
) -> None:
    """Serve the browser table without opening it."""
    bots = dict(map(_named_bot, bot or ()))

    from eldest.server import serve

    serve(host=host, port=port, db=db, public_url=public_url, bots=bots, open_browser=False)


def _named_bot(pair: str) -> tuple[str, str]:
    name, _, spec = pair.partition("=")
    if not name.strip() or not spec.strip():
        raise BadOption(f"A bot is offered as NAME=module:factory, not {quote(pair)}.")
    return name.strip(), spec.strip()
