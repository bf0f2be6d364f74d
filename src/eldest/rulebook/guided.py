"""The guided first deals: fixed cards, and a note for the first time that each kind of decision comes up."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import tomli_w

from eldest.engine.registry import games


@dataclass(frozen=True)
class Guide:
    """The learner is seat 0, and casual bots play the others."""

    game: str
    players: int
    title: str
    intro: str
    outro: str
    notes: dict[str, str]
    """By the view's `phase`. In a game of tricks, `first_lead` and `first_follow` stand in for `play`."""
    advice: tuple[str, ...]
    """The moves that the notes recommend, in order."""
    record: str
    """The deal, with any moves that come before the learner's first."""


@cache
def guides() -> dict[str, Guide]:
    """By game, in the catalogue's order."""
    found = {}
    for game in games():
        file = files("eldest.rulebook").joinpath(f"guides/{game.name}.toml")
        if file.is_file():
            guide = tomllib.loads(file.read_text("utf-8"))
            record = {"format": 1, "players": game.default_players, **guide.pop("record")}
            guide |= {"advice": tuple(guide["advice"]), "record": tomli_w.dumps(record)}
            found[game.name] = Guide(game.name, record["players"], **guide)
    return found
