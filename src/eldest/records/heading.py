"""The top of a record: the game, its options, and who played."""

import re
from datetime import date
from typing import NamedTuple

from eldest.engine import registry
from eldest.engine.errors import quoted
from eldest.engine.game import Game, Setup
from eldest.engine.options import Value
from eldest.engine.record import FORMAT, Heading
from eldest.engine.typed.words import fold, words_of
from eldest.messages import ENGLISH, LANGUAGES, Listing, Message, sentences
from eldest.records.faults import blame, wrong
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
    language: str
    """Settles the cards that could be read in two ways."""

    def who(self, seat: int) -> Message:
        """A player, for a message."""
        name = " ".join(self.heading.names[seat][:60].split()) if self.heading.names else ""
        return (
            Message("record-named-seat", name=name, seat=seat) if name else Message("record-seat", seat=seat)
        )


def read_terms(top: Table) -> Terms:
    if "format" in top:
        _check_format(top["format"])
    if "game" not in top:
        refuse_unknown(top, TOP_KEYS, ())
        raise wrong(Message("record-no-game" if top else "record-empty"))
    with blame(top["game"].line):
        game = registry.find(text_in(top["game"], Message("record-what-game")))
    refuse_unknown(top, TOP_KEYS, list(game.options))
    setup = _setup(game, top)
    return Terms(
        setup, _scores(setup, top.get("scores")), _heading(setup, top), _language(top.get("language"))
    )


def _check_format(node: Node) -> None:
    number = number_in(node, Message("record-what-format"))
    if number > FORMAT:
        raise wrong(Message("record-newer-format", format=quoted(number), newest=FORMAT), node.line)
    if number < 1:
        raise wrong(Message("record-no-such-format", format=quoted(number), newest=FORMAT), node.line)


def _language(node: Node | None) -> str:
    """`fr`, but also `fr-BE` or `Français`."""
    if node is None:
        return ENGLISH
    first = words_of(text_in(node, Message("record-what-language"))[:40])[:1]
    for code, name in LANGUAGES.items():
        if first in ([code], [fold(name)]):
            return code
    raise wrong(
        Message("record-no-such-language", codes=Listing(LANGUAGES, "or"), typed=shown(node)), node.line
    )


def _setup(game: Game, top: Table) -> Setup:
    players = None
    if node := top.get("players"):
        if isinstance(node.value, list):
            raise wrong(Message("record-players-listed"), node.line)
        players = number_in(node, Message("record-what-players"))
        with blame(node.line):
            if players not in game.players:
                game.setup(players)
    options = top.get("options") or Node({}, (node or top["game"]).line)
    if not isinstance(options.value, dict):
        raise wrong(Message("record-options-form"), options.line)
    refuse_misplaced(options.value, list(game.options), ())
    values = {key: _option(game, key, value) for key, value in options.value.items()}
    with blame(options.line):
        return game.setup(players, values)


def _option(game: Game, key: str, node: Node) -> Value:
    with blame(node.line):
        option = game.option(key)
        if isinstance(node.value, list | dict):
            raise wrong(Message("record-option-one-value", key=key, typed=shown(node)), node.line)
        number = whole(node.value) if type(option.default) is int else None
        return option.from_text(text_in(node, key)) if number is None else option.checked(number)


def _scores(setup: Setup, node: Node | None) -> tuple[int, ...]:
    if node is None:
        return setup.starting_scores(None)
    scores = []
    for leaf, text in leaves(node, Message("record-what-score")):
        if isinstance(leaf.value, str):
            scores += [
                number_in(Node(word, leaf.line), Message("record-what-score"))
                for word in re.findall(r"[^\s,;]+", text)
            ]
        else:
            scores.append(number_in(leaf, Message("record-what-score")))
    with blame(node.line):
        return setup.starting_scores(scores)


def _heading(setup: Setup, top: Table) -> Heading:
    heading = Heading()
    if node := top.get("names"):
        names = [text for _, text in leaves(node, Message("record-what-name"))]
        if not isinstance(node.value, list):
            names = [name.strip() for name in re.split("[,;\n]", names[0].strip())]
        if len(names) != setup.players:
            fault = Message("record-names-count", count=len(names), players=setup.players)
            raise wrong(sentences(fault, one_for_each_seat(setup, len(names))), node.line)
        with blame(node.line):
            heading = heading.with_names(names, setup.players)
    if node := top.get("title"):
        with blame(node.line):
            heading = heading.with_title(text_in(node, Message("record-what-title")))
    if node := top.get("date"):
        with blame(node.line):
            heading = heading.with_date(
                node.value if isinstance(node.value, date) else text_in(node, Message("record-what-date"))
            )
    return heading


def one_for_each_seat(setup: Setup, count: int) -> Message:
    if count in setup.game.players:
        return Message("record-one-for-each-seat-or-players", count=count)
    return Message("record-one-for-each-seat")
