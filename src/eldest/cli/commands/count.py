"""`eldest count`"""

import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from eldest.cli import language
from eldest.cli.output import complain, print_json
from eldest.cli.parameters import GameName, HouseRules, Json, Players, options_of
from eldest.engine import registry
from eldest.messages import Message

if TYPE_CHECKING:
    from eldest.scoring.counter import Count

_WIDTH = 79


def command(
    game: GameName,
    cards: Annotated[
        list[str],
        typer.Argument(metavar="CARD...", help="Like KS, 10h or 'Queen of cups'. In Pan, / parts melds."),
    ],
    trump: Annotated[
        str | None,
        typer.Option("--trump", metavar="SUIT", help="Trumps, in the Don family, Louisiana Pedro and Pidro."),
    ] = None,
    last_trick: Annotated[
        bool, typer.Option("--last-trick", help="Ottocento: it won the last trick.")
    ] = False,
    hand: Annotated[bool, typer.Option("--hand", help="Ottocento: a declaration, not a pile.")] = False,
    players: Players = None,
    option: HouseRules = None,
    json: Json = False,
) -> None:
    """Score real cards, and show the working.

    Give a pile in Scarto or Ottocento, melds in Pan, or one side's won cards in Butifarra and the Don and
    Manille families. One pile of Ottocento gives both sides' scores.
    """
    from eldest.scoring.counter import count

    setup = registry.find(game).setup(players, options_of(game, option))
    counted = count(setup, " ".join(cards), trump, last_trick, hand)
    for warning in counted.warnings:
        complain(Message("cli-warning", warning=warning))
    if json:
        print_json(counted.to_dict())
        return
    _print(counted, Message("cli-total"))
    if counted.other:
        print()
        _print(counted.other, Message("cli-other-side"))


def shortcut(words: list[str]) -> bool:
    """Run the usual lines without Typer's parser, which takes longer to start than all the rest.

    False if there is anything else in the line: Typer then reads it, or explains what is wrong.
    """
    flags = {flag: flag in words for flag in ("--last-trick", "--hand", "--json")}
    rest, trump = [word for word in words if word not in flags], None
    if "--trump" in words[:-1] and not (trump := words[words.index("--trump") + 1]).startswith("-"):
        at = rest.index("--trump")
        del rest[at : at + 2]
    if len(rest) < 2 or any(word.startswith("-") for word in rest):
        return False
    command(rest[0], rest[1:], trump, flags["--last-trick"], flags["--hand"], json=flags["--json"])
    return True


def _print(counted: "Count", title: Message) -> None:
    # Plain `print`: importing Rich would take longer than all the rest.
    for line in counted.items:
        labels = [(language.words(card.message), card.text) for card in line.cards]
        cards = " ".join(label if len(label) <= 3 else text for label, text in labels)
        text = f"{line.points:5}  {language.words(line.text)}" + (f": {cards}" if cards else "")
        print(textwrap.fill(text, _WIDTH, subsequent_indent=" " * 9))
    print(f"{counted.total:5}  {language.words(title)}")
    for note in counted.notes:
        print(language.words(note))
