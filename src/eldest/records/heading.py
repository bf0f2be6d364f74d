"""The top of a record: the game, its options, and who played."""

import re
from datetime import date
from typing import NamedTuple

from eldest.engine import registry
from eldest.engine.errors import quote
from eldest.engine.game import Game, Setup
from eldest.engine.options import Value
from eldest.engine.record import FORMAT, Heading
from eldest.records.faults import blame, counted, wrong
from eldest.records.syntax import Node, Table
from eldest.records.values import (
    TOP_KEYS,
    leaves,
    number_in,
    refuse_misplaced,
    refuse_unknown,
    shown,
    text_in,
    whole,
)


class Terms(NamedTuple):
    """All that is settled before the first deal."""

    setup: Setup
    scores: tuple[int, ...]
    """By side."""
    heading: Heading

    def who(self, seat: int) -> str:
        """A player, for a message."""
        name = " ".join(self.heading.names[seat][:60].split()) if self.heading.names else ""
        return f"{name} (seat {seat})" if name else f"seat {seat}"


def read_terms(top: Table) -> Terms:
    if "format" in top:
        _check_format(top["format"])
    if "game" not in top:
        refuse_unknown(top, TOP_KEYS, (), "A record")
        lack = "does not name its game" if top else "is empty"
        raise wrong(f'The record {lack}. It should start with a line such as game = "don".')
    with blame(top["game"].line):
        game = registry.find(text_in(top["game"], "The game"))
    refuse_unknown(top, TOP_KEYS, list(game.options), "A record")
    setup = _setup(game, top)
    return Terms(setup, _scores(setup, top.get("scores")), _heading(setup, top))


def _check_format(node: Node) -> None:
    number = number_in(node, "The format")
    if number > FORMAT:
        raise wrong(
            f"The record is in format {quote(number)}, which is newer than this program: it reads up to "
            f"format {FORMAT}. Upgrade Eldest to open it.",
            node.line,
        )
    if number < 1:
        raise wrong(f"There is no format {quote(number)}. Write format = {FORMAT}.", node.line)


def _setup(game: Game, top: Table) -> Setup:
    players = None
    if node := top.get("players"):
        if isinstance(node.value, list):
            raise wrong("players is how many play, such as 4. Their names go in names = [...].", node.line)
        players = number_in(node, "The number of players")
        with blame(node.line):
            if players not in game.players:
                game.setup(players)
    options = top.get("options") or Node({}, (node or top["game"]).line)
    if not isinstance(options.value, dict):
        raise wrong("The options go under a line [options], one key = value to a line.", options.line)
    refuse_misplaced(options.value, list(game.options), ())
    values = {key: _option(game, key, value) for key, value in options.value.items()}
    with blame(options.line):
        return game.setup(players, values)


def _option(game: Game, key: str, node: Node) -> Value:
    with blame(node.line):
        option = game.option(key)
        if isinstance(node.value, list | dict):
            raise wrong(f"The option {key} takes one value, not {shown(node)}.", node.line)
        number = whole(node.value) if type(option.default) is int else None
        return option.from_text(text_in(node, key)) if number is None else option.checked(number)


def _scores(setup: Setup, node: Node | None) -> tuple[int, ...]:
    if node is None:
        return setup.starting_scores(None)
    scores = []
    for leaf, text in leaves(node, "A score"):
        if isinstance(leaf.value, str):
            scores += [number_in(Node(word, leaf.line), "A score") for word in re.findall(r"[^\s,;]+", text)]
        else:
            scores.append(number_in(leaf, "A score"))
    with blame(node.line):
        return setup.starting_scores(scores)


def _heading(setup: Setup, top: Table) -> Heading:
    heading = Heading()
    if node := top.get("names"):
        names = [text for _, text in leaves(node, "A name")]
        if not isinstance(node.value, list):
            names = [name.strip() for name in re.split("[,;\n]", names[0].strip())]
        if len(names) != setup.players:
            raise wrong(
                f"names has {counted(len(names), 'name')} for {setup.players} players. "
                f"Give one for each seat{players_hint(setup, len(names))}.",
                node.line,
            )
        with blame(node.line):
            heading = heading.with_names(names, setup.players)
    if node := top.get("title"):
        with blame(node.line):
            heading = heading.with_title(text_in(node, "The title"))
    if node := top.get("date"):
        with blame(node.line):
            heading = heading.with_date(
                node.value if isinstance(node.value, date) else text_in(node, "The date")
            )
    return heading


def players_hint(setup: Setup, count: int) -> str:
    return f", or write players = {count} at the top" if count in setup.game.players else ""
