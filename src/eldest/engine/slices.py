"""Long work in short slices. This module is never compiled, so Ctrl-C and other threads get their turn."""

from collections.abc import Callable


def in_slices(total: int, size: int, work: Callable[[int], None]) -> None:
    """Call `work` with counts of at most `size` that add up to `total`."""
    for done in range(0, total, size):
        work(min(size, total - done))
