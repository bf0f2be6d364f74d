"""A hint: the strong bot's move, and a reason for it that is true of the position."""

from dataclasses import dataclass

from eldest.bots import StrongBot
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.games.panguingue.deal import Panguingue
from eldest.review import pan_reasons
from eldest.review.judging import LAID_TOGETHER
from eldest.review.trick_reasons import Position

ONLY_MOVE = "It is the only move that you have."
BY_TRIAL = "The strong bot prefers it, having played out deals that fit what you have seen."


@dataclass(frozen=True)
class Hint:
    moves: tuple[str, ...]
    """One move, or several discards or cards to show that go together, and then perhaps `done`."""
    reason: str


def hint(view: View, seconds: float, seed: int | None = None) -> Hint:
    """It thinks for about `seconds`, and a quarter as long again for each move after the first."""
    moves = [StrongBot(seed, seconds=seconds).choose(view)]
    if moves[0].verb in LAID_TOGETHER:
        # Until a card is drawn, a sample shows this seat just what the real match would.
        match, bot = view.sample(seed), StrongBot(seed, seconds=seconds / 4)
        match.play(moves[0])
        while match.turn == view.seat and not match.last_move_revealed:
            move = bot.choose(match.view(view.seat))
            if move.verb in (moves[0].verb, "done"):
                moves.append(match.play(move))
            if move.verb != moves[0].verb:
                break
    return Hint(tuple(move.text for move in moves), reason(view, moves))


def reason(view: View, moves: list[Move]) -> str:
    """What can be said for some legal moves, from the player's own cards and what all have seen."""
    if len(view.legal) == 1:
        return ONLY_MOVE
    deal = view.setup.new_deal()
    view.sampler().sample(deal, Rng(0))
    if isinstance(deal, TrickDeal):
        return Position(view, deal).reason(moves) or BY_TRIAL
    if isinstance(deal, Panguingue):
        return pan_reasons.reason(view, deal, moves[0]) or BY_TRIAL
    return BY_TRIAL
