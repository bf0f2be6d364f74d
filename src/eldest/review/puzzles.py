"""Puzzles: positions from the bots' own play in which one move is clearly best, and the casual bot misses it.

Each family keeps its own in `puzzles.jsonl`, which `scripts/puzzles` writes.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from eldest.engine.game import Game
from eldest.engine.match import Match, new_match
from eldest.engine.registry import find
from eldest.review.themes import Theme

FILE = "puzzles.jsonl"


@dataclass(frozen=True)
class Puzzle:
    game: str
    seed: int
    moves: str
    """Those of the first deal so far, between commas."""
    answers: tuple[str, ...]
    """Several only if they come to the very same."""
    tempting: str
    """The casual bot's move."""
    gain: float
    """What an answer gains on the next best move, in points."""
    clarity: float
    """How plainly it gains: the greater, the fewer deals it takes to tell."""
    theme: Theme
    grade: int = 0
    """From 1, the plainest third of its family's puzzles, to 3."""

    @property
    def id(self) -> str:
        return f"{self.game}-{self.seed}"

    def match(self) -> Match:
        """At the decision. Only the view of the seat to move may be shown."""
        match = dealt(find(self.game), self.seed)
        for move in filter(None, self.moves.split(",")):
            match.play(move)
        return match


def dealt(game: Game, seed: int) -> Match:
    return new_match(game.setup(None, game.page_options), seed)


@cache
def _read(path: Path) -> tuple[Puzzle, ...]:
    lines = map(json.loads, path.read_text("utf-8").splitlines()) if path.is_file() else ()
    return tuple(Puzzle(**line | {"answers": tuple(line["answers"])}) for line in lines)


def puzzles_for(game: Game) -> tuple[Puzzle, ...]:
    """All those of the game's family."""
    return _read(game.home.folder / FILE) if game.home else ()
