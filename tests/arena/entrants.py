"""Users' own bots, for the arena's tests. Workers import them by name."""

import os
from pathlib import Path

import eldest


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return view.legal_moves()[0]


class Chatty(First):
    def choose(self, view):
        print("Let me think.")
        return super().choose(view)


class Raising(First):
    def choose(self, view):
        return super().choose(view) if len(view.hand) > 7 else 1 / 0


class Cheating(First):
    def choose(self, view):
        return "bid 99"


class Dying(First):
    def choose(self, view):
        os._exit(3)


class Tripwire:
    """Plays as `random` does, but the first process to take the file that `fuse` names dies at once."""

    def __init__(self, fuse, seed):
        self.fuse, self.bot = Path(fuse), eldest.bot("random", seed=seed)

    def choose(self, view):
        try:
            self.fuse.unlink()
        except FileNotFoundError:
            return self.bot.choose(view)
        os._exit(3)
