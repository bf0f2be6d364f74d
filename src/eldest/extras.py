"""Libraries that only some users need."""

from collections.abc import Iterator
from contextlib import contextmanager

from eldest.engine.errors import EldestError


class MissingExtra(EldestError, ImportError):
    """A library of one of the package's extras is not installed."""


def how_to_install(extra: str) -> str:
    # By path: the name alone could fetch somebody else's package.
    return f'In a clone of Eldest, run: pip install ".[{extra}]"'


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into a message that says how to install the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        cure = how_to_install(extra)
        raise MissingExtra(f"This needs {error.name}, which is part of the {extra} extra. {cure}") from error
