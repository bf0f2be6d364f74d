"""Puzzles: positions from the bots' own play in which one move is clearly best, and the casual bot misses it.

Each family keeps its own in `puzzles.jsonl`, which `scripts/puzzles.py` writes.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import eldest
from eldest.bots import StrongBot
from eldest.engine.game import Game
from eldest.engine.match import Match, new_match
from eldest.engine.registry import find
from eldest.engine.view import View
from eldest.review.judging import least_mistake
from eldest.review.themes import Theme, theme_of

FILE = "puzzles.jsonl"

PLAYOUTS = 3000
_QUICK_PLAYOUTS = (120, 500)
_ERRORS = 4.0
"""By how many standard errors the answer must beat every other move."""
_MOST_MOVES = 16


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
    """That gain in standard errors."""
    theme: Theme
    grade: int = 0
    """From 1, the plainest third of its family's puzzles, to 3."""

    @property
    def id(self) -> str:
        return f"{self.game}-{self.seed}"

    def match(self) -> Match:
        """At the decision. Only the view of the seat to move may be shown."""
        match = _dealt(find(self.game), self.seed)
        for move in filter(None, self.moves.split(",")):
            match.play(move)
        return match


def _dealt(game: Game, seed: int) -> Match:
    return new_match(game.setup(None, game.page_options), seed)


@cache
def _read(path: Path) -> tuple[Puzzle, ...]:
    lines = map(json.loads, path.read_text("utf-8").splitlines()) if path.is_file() else ()
    return tuple(Puzzle(**line | {"answers": tuple(line["answers"])}) for line in lines)


def puzzles_for(game: Game) -> tuple[Puzzle, ...]:
    """All those of the game's family."""
    return _read(game.home.folder / FILE) if game.home else ()


def best_moves(view: View, playouts: int, seed: int) -> tuple[tuple[str, ...], float, float]:
    """The best move with its equals, their gain on the next, and that in standard errors."""
    first, *others = StrongBot(seed, playouts).analyse(view)
    answers = (
        first.move.text,
        *(each.move.text for each in others if each.worth == first.worth and not each.error),
    )
    rivals = [each for each in others if each.move.text not in answers]
    if not rivals:
        return answers, 0.0, 0.0
    gain = first.worth - rivals[0].worth
    return (
        answers,
        gain,
        min((first.worth - each.worth) / max(each.error, gain / 100, 1e-9) for each in rivals),
    )


def mine(game: Game, seed: int) -> Puzzle | None:
    """The first puzzle in one deal between casual bots, from a point that the seed picks."""
    match, casual = _dealt(game, seed), eldest.bot("casual", seed=seed)
    made: list[str] = []
    for view in _positions(match):
        move = casual.choose(view)
        is_tried = 1 < len(view.legal) <= _MOST_MOVES and len(made) >= seed % 4 * view.players * 2
        if is_tried and (found := _puzzle(view, move.text, seed)):
            return Puzzle(game.name, seed, ",".join(made), *found, theme_of(view))
        made.append(match.play(move).text)
    return None


def _positions(match: Match) -> Iterator[View]:
    while match.deal_number == 1 and not match.is_over:
        yield match.view(match.turn)


def _puzzle(view: View, tempting: str, seed: int) -> tuple[tuple[str, ...], str, float, float] | None:
    """Cheap searches sift the positions. The last is on fresh deals, so its figures are not the luckiest."""
    if StrongBot(seed, _QUICK_PLAYOUTS[0]).choose(view) == tempting:
        return None
    early, _, clarity = best_moves(view, _QUICK_PLAYOUTS[1], seed)
    if tempting in early or clarity < _ERRORS / 2.5:
        return None
    answers, gain, clarity = best_moves(view, PLAYOUTS, seed + 1)
    if set(answers) != set(early) or clarity < _ERRORS or gain < least_mistake(view) / 2:
        return None
    return answers, tempting, round(gain, 2), round(clarity, 1)
