"""Setting a puzzle, and marking its answer. The solver is given the seat's view, and nothing else."""

from dataclasses import dataclass
from typing import Any

from eldest.bots.policies import best_for
from eldest.engine.errors import BadOption
from eldest.engine.match import checked_move, position
from eldest.engine.moves import Move
from eldest.engine.registry import find
from eldest.engine.rng import Rng
from eldest.engine.view import View
from eldest.messages import Message
from eldest.review.explaining import explain
from eldest.review.puzzles import puzzles_for
from eldest.review.sharing import read_code
from eldest.review.themes import theme_of

_MOST_CHOICES = 24


@dataclass(frozen=True)
class Task:
    view: View
    answers: list[Move]
    tempting: Move


def found_by_bots(game: str, id: str) -> Task:
    puzzle = next((each for each in puzzles_for(find(game)) if each.id == id), None)
    if puzzle is None:
        raise BadOption(Message("puzzle-no-such"))
    match = puzzle.match()
    tempting, *answers = (checked_move(position(match), text) for text in (puzzle.tempting, *puzzle.answers))
    return Task(match.view(match.turn).brief(), answers, tempting)


def own_mistake(code: str, number: int, best: str) -> Task:
    deal, view, played = read_code(code).played.choice(number)
    return Task(view, [checked_move(deal, best)], played)


Which = tuple[str, str] | tuple[str, int, str]
"""The arguments of `found_by_bots`, or of `own_mistake`."""


def _task(which: Which) -> Task:
    return found_by_bots(*which) if len(which) == 2 else own_mistake(*which)


def question(which: Which) -> dict[str, Any]:
    task = _task(which)
    view = task.view.to_dict()
    if len(view["legal_moves"]) > _MOST_CHOICES and view["control"] not in ("cards", "bids"):
        view["legal_moves"] = sorted({move.text for move in (task.tempting, *task.answers)})
    return {"view": view, "theme": theme_of(task.view)}


def mark(which: Which, answer: str) -> dict[str, Any]:
    """A right answer is explained against the tempting move, and a wrong one against the right."""
    task = _task(which)
    given, best = task.view.sample(seed=0).check(answer), task.answers[0]
    right = given in task.answers or (given != task.tempting and _comes_to_the_same(task.view, given, best))
    worse, better = (task.tempting, given) if right else (given, best)
    explanation = explain(task.view, worse, better).to_dict()
    return {"right": right, "played": worse.text, "best": better.text, "explanation": explanation}


def _comes_to_the_same(view: View, given: Move, best: Move) -> bool:
    """As do two touching cards of no value."""
    policy = best_for(view.setup.new_deal())
    policy.sample(view.sampler(), Rng(0))
    return policy.stand_in(given.code) == policy.stand_in(best.code)
