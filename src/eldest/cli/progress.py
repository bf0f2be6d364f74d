"""A progress bar, on standard error and only when that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from eldest.cli.output import console


@contextmanager
def progress_bar(total: int, unit: str) -> Iterator[Callable[[int, str], None]]:
    """Gives a function to call with how much is done, and a note to show beside the bar."""
    if not sys.stderr.isatty():
        yield lambda done, note: None
        return
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = BarColumn(), MofNCompleteColumn(), unit, TimeRemainingColumn()
    note = TextColumn("{task.description}", markup=False)
    with Progress(*columns, note, console=console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, note: bar.update(task, completed=done, description=note)
