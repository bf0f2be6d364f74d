"""What a host can set. Nothing here can be set by a client."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from urllib.parse import urlsplit

from eldest import EldestError

DEFAULT_PORT = 8521


class CannotServe(EldestError):
    """The server cannot start with these settings."""


@dataclass(frozen=True)
class Limits:
    """Limits of size and rate. An address is a client's; this computer gets ten times an address's share."""

    request_bytes: int = 512 * 1024
    requests_per_second: int = 100
    costly_per_minute: int = 300
    new_tables_per_hour: int = 120
    chat_per_minute: int = 30
    open_tables: int = 5_000
    changes_per_table: int = 100_000
    connections: int = 5_000
    connections_per_address: int = 300
    watchers_per_table: int = 100

    @classmethod
    def from_environment(cls) -> "Limits":
        """The defaults, overridden by variables such as ELDEST_LIMIT_OPEN_TABLES."""
        known = {f"ELDEST_LIMIT_{limit.name.upper()}": limit.name for limit in fields(cls)}
        given = [variable for variable in os.environ if variable.startswith("ELDEST_LIMIT_")]
        for variable in given:
            if variable not in known:
                raise CannotServe(f"{variable} is not a limit. The limits are {', '.join(known)}.")
        return cls(**{known[variable]: whole_number_from(variable) for variable in given})


def whole_number_from(variable: str) -> int:
    text = os.environ[variable].strip()
    if not text.isdecimal() or int(text) < 1:
        raise CannotServe(f"{variable} must be a whole number from 1, not {text!r}.")
    return int(text)


def default_workers() -> int:
    if "ELDEST_WORKERS" in os.environ:
        return whole_number_from("ELDEST_WORKERS")
    # Two at the least, so that a long review never holds up a table.
    return max(2, min(8, (os.cpu_count() or 2) - 1))


def default_days_to_forget() -> int | None:
    return whole_number_from("ELDEST_FORGET_AFTER_DAYS") if "ELDEST_FORGET_AFTER_DAYS" in os.environ else None


@dataclass(frozen=True)
class Settings:
    """How one server runs."""

    host: str = "127.0.0.1"
    port: int = DEFAULT_PORT
    db: str | None = None
    """A SQLAlchemy URL. None is a SQLite file in the user's data folder."""
    public_url: str | None = None
    bots: Mapping[str, str] = field(default_factory=dict)
    """Further bots on offer, as name: "module:factory"."""
    limits: Limits = field(default_factory=Limits.from_environment)
    workers: int = field(default_factory=default_workers)
    think_seconds: float = 0.6
    """What the strong bot may spend on a move when the server is not busy."""
    warm_up: bool = True
    """Whether one worker starts with the server, or only when it is first needed."""
    idle_seconds: float = 300
    """How long a table with no one connected stays in memory."""
    sweep_seconds: float = 5
    """The period of housekeeping, which also sets how soon one server takes over from another."""
    seed: int | None = None
    """For tests: every table gets the deals of `eldest.new(..., seed=seed)`."""
    forget_after_days: float | None = field(default_factory=default_days_to_forget)
    """Delete whatever has not changed for this long. None keeps everything."""
    host_away_seconds: float = 120
    """How long a table's host must be away before another player may take the role."""
    database_seconds: float = 8
    """How long a request waits for the database before it is refused."""

    def __post_init__(self) -> None:
        if not 0 <= self.port <= 65535:
            raise CannotServe(f"The port must be from 0 to 65535, not {self.port}.")
        if self.public_url is not None:
            object.__setattr__(self, "public_url", _origin(self.public_url))


def _origin(url: str) -> str:
    """The URL as a browser writes it in an Origin header."""
    advice = f"The public URL must be like https://cards.example.org, with no path, not {url!r}."
    try:
        parts = urlsplit(url.strip())
        port = parts.port
        host = (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise CannotServe(advice) from None
    usual_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not (usual_port and host) or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise CannotServe(advice)
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, usual_port) else f":{port}")
