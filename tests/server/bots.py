"""Bots for the tests to offer, each with a fault or a habit that can be seen from outside."""

import os
import time
from pathlib import Path


class LastMove:
    def __init__(self, seed):
        pass

    def choose(self, view):
        return view.legal_moves()[-1]


class Raises(LastMove):
    def choose(self, view):
        raise RuntimeError("out of ideas")


class Cheats(LastMove):
    def choose(self, view):
        return "no such move"


class Dies(LastMove):
    def choose(self, view):
        os._exit(1)


class Waits(LastMove):
    """Thinks until the file named by ELDEST_TEST_GATE exists."""

    def choose(self, view):
        while not Path(os.environ["ELDEST_TEST_GATE"]).exists():
            time.sleep(0.02)
        return super().choose(view)
