"""`Race`: each move is played out on the same sampled deals, until it is clearly behind."""

from typing import Final, final

from mypy_extensions import i64

from eldest.bots.policy import Policy
from eldest.bots.search.belief import Belief
from eldest.bots.search.scoreboard import Scoreboard
from eldest.engine.moves import Moves
from eldest.engine.rng import Rng

_ROUNDS_BETWEEN_DROPS: Final = 4


@final
class Race:
    """`player` is a policy with a deal of its own to play out in. Memory does not grow as the race goes on."""

    def __init__(
        self, belief: Belief, player: Policy, moves: Moves, board: Scoreboard, rng: Rng, drop_at: float
    ) -> None:
        self.belief: Final = belief
        self.player: Final = player
        self.moves: Final = moves
        self.rng: Final = rng
        # How many standard errors behind a move must be to be dropped. With 0 all run to the end.
        self.drop_at: Final = drop_at
        self.side: Final = player.deal.side(belief.seat)
        self.board: Final = board
        self.playouts: i64 = 0
        # Which of the running moves is next on this deal; -1 while there is no deal.
        self._place: i64 = -1
        self._luck: Final = Rng(0)

    def is_decided(self) -> bool:
        return self.drop_at > 0.0 and self.board.left == 1

    def run(self, steps: i64, playouts: i64) -> None:
        """Take so many steps, each a try at a deal or a playout, but stop at a total of `playouts`."""
        while steps > 0 and self.playouts < playouts and not self.is_decided():
            steps -= 1
            if self._place >= 0:
                self._play_out()
            elif self.belief.draw(self.rng):
                self._place = 0
                self._luck.copy_from(self.rng)

    def _play_out(self) -> None:
        board, player = self.board, self.player
        move = board.running[self._place]
        self.rng.copy_from(self._luck)  # Every move meets the same luck.
        player.copy_from(self.belief.policy)
        player.apply(self.moves.at(move))
        board.worth[move], board.points[move] = player.try_out(self.side, self.rng)
        self.playouts += 1
        self._place += 1
        if self._place == board.left:
            self._place = -1
            board.end_round()
            if self.drop_at > 0.0 and board.rounds % _ROUNDS_BETWEEN_DROPS == 0:
                board.drop_losers(self.drop_at)
