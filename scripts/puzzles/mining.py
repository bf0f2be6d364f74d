"""Bringing a family's puzzles up to date with the bots: those that still hold are kept, and the rest replaced."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

import eldest
from eldest.engine.family import Family
from eldest.engine.game import Game
from eldest.review.puzzles import Puzzle, dealt
from eldest.review.themes import theme_of
from scripts.puzzles.trial import clearly_best

_MOST_MOVES = 16
_GRADES = 3


def confirmed(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle as today's bots have it, if it still is one. The trial is on other deals than those that found it."""
    match = puzzle.match()
    view = match.view(match.turn)
    tempting = eldest.bot("casual", seed=puzzle.seed).choose(view)
    verdict = None if tempting in puzzle.answers else clearly_best(view, tempting, puzzle.seed + 1)
    if verdict is None or not set(verdict.answers) & set(puzzle.answers):
        return None
    return replace(puzzle, tempting=tempting.text, **verdict._asdict())


def mine(game: Game, seed: int, skipped_turns: int) -> Puzzle | None:
    """The first puzzle in one deal between casual bots, once each seat has had so many turns."""
    match, casual = dealt(game, seed), eldest.bot("casual", seed=seed)
    made: list[str] = []
    while match.deal_number == 1 and not match.is_over:
        view = match.view(match.turn)
        move = casual.choose(view)
        is_tried = len(made) >= skipped_turns * view.players and 1 < len(view.legal) <= _MOST_MOVES
        if is_tried and (verdict := clearly_best(view, move, seed, hasty=True)):
            answers, gain, clarity = verdict
            found = Puzzle(game.name, seed, ",".join(made), answers, move.text, gain, clarity, theme_of(view))
            if puzzle := confirmed(found):
                return puzzle
        made.append(match.play(move).text)
    return None


def _new_puzzles(family: Family, first_seed: int) -> Iterator[Puzzle]:
    """The games take turns. Some deals are tried only from later on, or most puzzles would be openings."""
    for seed in count(first_seed):
        lap, place = divmod(seed, len(family.games))
        if puzzle := mine(family.games[place], seed, 2 * (lap % 4)):
            yield puzzle


def renewed(family: Family, old: Sequence[Puzzle], wanted: int) -> list[Puzzle]:
    """A new puzzle never has an old one's seed, because players' records know a puzzle by it."""
    kept = list(islice(filter(None, map(confirmed, old)), wanted))
    first_seed = 1 + max((puzzle.seed for puzzle in old), default=0)
    found = kept + list(islice(_new_puzzles(family, first_seed), wanted - len(kept)))
    plainest = sorted(found, key=lambda puzzle: -puzzle.clarity)
    graded = [replace(puzzle, grade=1 + _GRADES * place // wanted) for place, puzzle in enumerate(plainest)]
    return sorted(graded, key=lambda puzzle: puzzle.seed)
