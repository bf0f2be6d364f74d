"""Limits on how often, and how many at once."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from starlette.types import Scope

from eldest.messages import Message
from eldest.server.settings import Limits
from eldest.service.refusals import TooMany, Unavailable

THIS_COMPUTER = "this computer"
_THIS_COMPUTERS_SHARE = 10


def client_of(scope: Scope) -> str:
    """Whom a request counts against."""
    client = scope.get("client")
    return _network_of(client[0]) if client else THIS_COMPUTER


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    if address.is_loopback:
        return THIS_COMPUTER
    # One household has a whole /64 of IPv6 addresses.
    return address.packed[:8].hex() if address.version == 6 else str(address)


def _share(client: str) -> int:
    return _THIS_COMPUTERS_SHARE if client == THIS_COMPUTER else 1


class Rate:
    """Allows each client `count` in `seconds`, at once or spread out."""

    def __init__(self, count: int, seconds: float, refusal: Message) -> None:
        self._count = count
        self._seconds = seconds
        self._refusal = refusal
        self._paid_until: dict[str, float] = {}
        self._next_tidy = 0.0

    def spend(self, client: str, cost: int = 1) -> None:
        now = time.monotonic()
        if now >= self._next_tidy:
            self._paid_until = {key: until for key, until in self._paid_until.items() if until > now}
            self._next_tidy = now + self._seconds
        owed = max(0.0, self._paid_until.get(client, now) - now)
        owed += cost * self._seconds / (self._count * _share(client))
        if owed > self._seconds + 1e-6:
            raise TooMany(self._refusal, math.ceil(owed - self._seconds))
        self._paid_until[client] = now + owed


class Connections:
    """Counts the sockets and waiting requests that are open."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_client: Counter[str] = Counter()
        self._total = 0

    @contextmanager
    def held_by(self, client: str) -> Iterator[None]:
        if self._total >= self._limits.connections:
            raise Unavailable(Message("service-too-many-connections", most=self._limits.connections))
        allowed = self._limits.connections_per_address * _share(client)
        if self._by_client[client] >= allowed:
            raise TooMany(Message("service-too-many-own-connections", most=allowed))
        self._total += 1
        self._by_client[client] += 1
        try:
            yield
        finally:
            self._total -= 1
            self._by_client[client] -= 1
            if not self._by_client[client]:
                del self._by_client[client]
