"""Why a change to an event is refused."""

from eldest.engine.errors import EldestError


class BadEvent(EldestError):
    """Settings, names or scores that cannot be."""


class NotNow(EldestError):
    """A change that the event's present state does not allow."""


class NoSuch(EldestError):
    """A round, table or entrant that the event does not have."""
