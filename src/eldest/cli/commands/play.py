"""`eldest play`."""

from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import typer

import eldest
from eldest.cli import parameters as shared
from eldest.cli.language import words
from eldest.engine.errors import BadOption
from eldest.messages import Message


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="A game, as `eldest games` lists them.")
    ] = None,
    players: shared.Players = None,
    seed: shared.Seed = None,
    option: shared.HouseRules = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="The other players: strong (the default), casual, random or module:factory."
        ),
    ] = None,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Your seat, counted from 0.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game here, rather than in your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play in the terminal, against bots.

    The game is saved after every move. Type `help` at the prompt.
    """
    from eldest.cli.files import load_match
    from eldest.cli.play.saving import SavedGame, remembered
    from eldest.cli.play.session import Session
    from eldest.cli.scores import YOU

    old_seat, old_bot = 0, "strong"
    if resume is not None:
        if players is not None or option:
            raise typer.BadParameter("a saved game has its own players and options.", param_hint="--resume")
        if str(resume) == "-":
            raise typer.BadParameter(
                "name a file, since your moves come from standard input.", param_hint="--resume"
            )
        match = load_match(resume, seed)
        if game is not None and eldest.new(game).game is not match.game:
            raise BadOption(Message("cli-another-game", file=str(resume), game=match.game.title_message))
        old_seat, old_bot = remembered(resume) or (old_seat, old_bot)
    elif game is None:
        raise typer.BadParameter(
            "name a game, as `eldest games` lists them, or use --resume.", param_hint="GAME"
        )
    else:
        match = eldest.new(game, players, seed=seed, scores=None, **shared.options_of(game, option))
    seat, bot = old_seat if seat is None else seat, old_bot if bot is None else bot
    if not 0 <= seat < match.players:
        raise BadOption(Message("cli-no-such-seat", last=match.players - 1, seat=seat))
    if resume is None:
        others = list(islice(cycle(words(Message("cli-bot-names")).split()), match.players - 1))
        match.names = [*others[:seat], YOU, *others[seat:]]
    Session(match, seat, bot, seed, SavedGame(save or resume, resume, seat, bot)).run()
