"""What the service needs of the place in which it runs."""

import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from eldest.service.opened import Opened
from eldest.service.store import Store

if TYPE_CHECKING:
    from eldest.service.documents import Documents

T = TypeVar("T")

Reach = Literal["device", "computer", "network", "public"]
Quota = Literal["costly", "chat"]


@dataclass(eq=False)
class Platform:
    """As it stands, this suits one thread with one user. A server overrides the methods.

    Other requests may run while a method of the platform or of its store is waiting, and at no other time.
    """

    store: Store
    bots: Mapping[str, str] = field(default_factory=dict)
    """Further bots on offer, as name: "module:factory"."""
    think_seconds: float = 0.6
    seed: int | None = None
    """For tests: every table gets the deals of `eldest.new(..., seed=seed)`."""
    most_changes: int = 100_000
    most_followers: int = 100
    host_away_seconds: float = 120
    friends_server: str | None = None
    """Where to play with other people, if that cannot be done here."""
    now: Callable[[], float] = time.time

    def __post_init__(self) -> None:
        self.started = self.now()

    def address(self) -> tuple[str, Reach]:
        """What to begin a link with, and how far away it works."""
        return "", "device"

    def limits(self) -> dict[str, int]:
        return {"changes_per_table": self.most_changes}

    # Work that takes time.

    def allowance(self, seconds: float) -> float:
        """How much of that time a job may think for."""
        return seconds

    def run(self, function: Callable[..., T], *args: Any, urgent: bool = False) -> T:
        """A module-level function, which may be run in another process. Urgent work keeps a player waiting."""
        return function(*args)

    def think(self, function: Callable[..., T], *args: Any) -> T:
        """As `run`, for a bot's move. The seconds that it may take are added as the last argument."""
        return function(*args, self.think_seconds)

    def aside(self, function: Callable[[], T]) -> T:
        """Something slow that touches nothing shared, and so may be run in another thread."""
        return function()

    # Sharing with other users.

    def spend(self, quota: Quota, client: str) -> None:
        """Refuse a client that has asked for too much."""

    def admit(self, kind: str, client: str) -> None:
        """Refuse a new document if there are too many."""

    def locked(self, id: str) -> AbstractContextManager[object]:
        """Keep other requests from that document meanwhile."""
        return nullcontext()

    def wait_while(self, opened: Opened[Any], unchanged: Callable[[], bool], client: str) -> None:
        """Hold a request back for a while, in the hope of a change."""

    def confirm_presence(self) -> None:
        """Return once it is sure that whoever seems to be away is not connected somewhere else."""

    def changed(self, documents: "Documents[Any]", opened: Opened[Any]) -> None:
        """A document has come into memory, changed, or left it."""

    def presence_changed(self, opened: Opened[Any], ask: bool = False) -> None:
        """Someone has connected or left. With `ask`, nothing is yet known of who is connected elsewhere."""
