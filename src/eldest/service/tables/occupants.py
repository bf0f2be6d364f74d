"""Who can be in a seat."""

from dataclasses import dataclass
from typing import Literal

StandInReason = Literal["asked", "away", "timer"]

_BOT_NAMES = "Alma Bert Cora Dino Edie Finn Gina Hugo Iris Joan Kit Lola Milo Nora Otto Pia".split()  # noqa: SIM905


@dataclass(frozen=True)
class Robot:
    name: str
    bot: str


@dataclass
class Person:
    name: str
    key: str
    """The digest of their token."""
    label: str
    """Tells them from earlier holders of the seat, and follows them in a swap."""
    active_at: float
    """When they last sat down, moved or spoke."""
    has_followed: bool = False
    """Only someone who has had a socket open can be said to have left."""
    ready: bool = True
    """False at a rematch, until they have asked for it."""
    stand_in: StandInReason | None = None
    waits_for: Robot | None = None
    """The bot that is playing out this deal, whose cards they may not see."""


Occupant = Person | Robot | None


def name_for_bot(seats: list[Occupant], seat: int) -> str:
    taken = {occupant.name for place, occupant in enumerate(seats) if occupant and place != seat}
    return next((name for name in _BOT_NAMES[seat:] + _BOT_NAMES[:seat] if name not in taken), "Bot")
