"""The guided first deals: fixed cards, and a note for the first time that each kind of decision comes up."""

import tomllib
from dataclasses import dataclass
from functools import cache

import tomli_w

from eldest.engine.registry import games
from eldest.messages import ENGLISH, LANGUAGES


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
    language: str = ENGLISH
    """The one asked for, or English if the guide has not been translated into it."""


@cache
def guides(language: str = ENGLISH) -> dict[str, Guide]:
    """By game, in the catalogue's order."""
    found = {}
    for game in games():
        name = f"{game.name}.toml"
        if game.home and ((folder := game.home.folder / "guides") / name).is_file():
            written = language if language in LANGUAGES and (folder / language / name).is_file() else ENGLISH
            deal, words = (
                tomllib.loads(file.read_text("utf-8")) for file in (folder / name, folder / written / name)
            )
            record = {"format": 1, "players": game.default_players, **deal["record"]}
            words |= {"advice": tuple(deal["advice"]), "record": tomli_w.dumps(record), "language": written}
            found[game.name] = Guide(game.name, record["players"], **words)
    return found
