"""A hint: the strong bot's move, and a reason for it that is true of the position."""

from dataclasses import dataclass

from eldest.bots import StrongBot
from eldest.engine.moves import Move
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import TrickDeal
from eldest.engine.view import View
from eldest.messages import Message, Text
from eldest.review.judging import LAID_TOGETHER
from eldest.review.trick_reasons import Position

ONLY_MOVE = Message("hint-only-move")
BY_TRIAL = Message("hint-by-trial")


@dataclass(frozen=True)
class Hint:
    moves: tuple[str, ...]
    """One move, or several discards or cards to show that go together, and then perhaps `done`."""
    reason: Text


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


def reason(view: View, moves: list[Move]) -> Text:
    """What can be said for some legal moves, from the player's own cards and what all have seen.

    A family's "hints" part may have `reason(view, deal, moves)`, which may use up the sampled deal.
    """
    if len(view.legal) == 1:
        return ONLY_MOVE
    deal = view.setup.new_deal()
    view.sampler().sample(deal, Rng(0))
    if own := getattr(view.game.part("hints"), "reason", None):
        return own(view, deal, moves) or BY_TRIAL
    return (Position(view, deal).reason(moves) if isinstance(deal, TrickDeal) else None) or BY_TRIAL
