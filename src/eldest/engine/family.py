"""`Family`: the one home of some related games, and the record of what it offers besides their rules."""

from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Any

from eldest.engine.game import Game


class Family:
    """Each name in `offers` is a module of the family's package, which is imported when it is first needed.

    The mechanism that asks for a part, such as `eldest.scoring` for "sheet", says what the module must hold.
    """

    def __init__(self, package: str, games: Iterable[Game], offers: tuple[str, ...] = ()) -> None:
        self.package = package
        self.name = package.rpartition(".")[2]
        self.offers = offers
        self.games = tuple(games)
        for game in self.games:
            object.__setattr__(game, "home", self)

    @property
    def folder(self) -> Path:
        """Where its pages, catalogues and weights are."""
        return Path(import_module(self.package).__path__[0])

    def part(self, name: str) -> Any:
        return import_module(f"{self.package}.{name}") if name in self.offers else None
