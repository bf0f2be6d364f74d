"""`Service`: the one door to every use case."""

import re
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import Any, cast

from eldest.engine import registry
from eldest.engine.errors import EldestError
from eldest.messages import Message
from eldest.service.documents import Documents, Duty
from eldest.service.events.events import Events
from eldest.service.opened import Follower, Opened
from eldest.service.platform import Platform
from eldest.service.refusals import Missing, Refusal, WrongMethod, refusal_for
from eldest.service.requests import Call, K, Request, Response
from eldest.service.routing import Route
from eldest.service.sheets import Sheets
from eldest.service.tables.tables import Tables
from eldest.service.tokens import digest

KINDS: list[type[Documents[Any]]] = [
    Tables,
    Sheets,
    Events,
]

# Tried in order, and imported only when reached: the busiest come first, and the slowest to import last.
ROUTES = [
    "play",
    "tables",
    "seats",
    "catalogue",
    "sheets",
    "counter",
    "events",
    "event_tables",
    "review",
    "practice",
    "rules",
]

_DOCUMENT = re.compile(r"/api/(\w+)s/([^/]+)")
_LIVE = re.compile(f"{_DOCUMENT.pattern}/live")


def all_routes(extra: Iterable[Route]) -> Iterator[Route]:
    """A family's part "routes" holds `routes`, for the questions that only its games raise."""
    for name in ROUTES:
        if name == "rules":
            for part in dict.fromkeys(game.part("routes") for game in registry.games()):
                yield from part.routes if part else ()
        yield from import_module(f"eldest.service.routes.{name}").routes
    yield from extra


class Service:
    def __init__(self, platform: Platform, extra_routes: Iterable[Route] = ()) -> None:
        self.platform = platform
        self._routes: list[Route] = []
        self._extra_routes = list(extra_routes)
        self.kinds: dict[str, Documents[Any]] = {}
        for kind in KINDS:
            self.kinds[kind.kind] = kind(self)

    def documents(self, kind: type[K]) -> K:
        return cast(K, self.kinds[kind.kind])

    def load_routes(self) -> list[Route]:
        """Import them all now, so that no request waits for that."""
        self._routes = list(all_routes(self._extra_routes))
        return self._routes

    def handle(self, request: Request) -> Response:
        """The answer or the refusal. Only a fault in Eldest raises."""
        try:
            return self._route(Call(self, request))
        except Refusal as refusal:
            return Response.refusing(refusal)
        except EldestError as error:
            return Response.refusing(refusal_for(error))

    def _route(self, call: Call) -> Response:
        allowed = []
        for route in self._routes or all_routes(self._extra_routes):
            if found := route.pattern.fullmatch(call.path):
                if route.method == call.request.method:
                    self._guard(call, route)
                    return route.answer(call, found.groupdict())
                allowed.append(route.method)
        if not allowed:
            raise Missing(Message("service-no-such-route"))
        refusal = WrongMethod(Message("service-wrong-method"))
        refusal.headers["allow"] = ", ".join(allowed)
        raise refusal

    def _guard(self, call: Call, route: Route) -> None:
        found = _DOCUMENT.match(call.path)
        if found and (kind := self.kinds.get(found[1])) and kind.guards:
            kind.guard(found[2], call.key, route.function.__name__)

    def follow(
        self,
        path: str,
        token: str | None,
        post: Callable[[str], object],
        dismiss: Callable[[Refusal], object],
    ) -> Follower:
        """Have the changes at a path such as /api/tables/ID/live posted, starting now. It may raise a refusal."""
        found = _LIVE.fullmatch(path)
        if found is None or found[1] not in self.kinds:
            raise Missing(Message("service-no-such-route"))
        follower = Follower(found[1], found[2], None if token is None else digest(token), post, dismiss)
        self.kinds[follower.kind].follow(follower)
        return follower

    def unfollow(self, follower: Follower) -> None:
        self.kinds[follower.kind].unfollow(follower)

    def in_memory(self) -> list[tuple[Documents[Any], Opened[Any]]]:
        return [(kind, opened) for kind in self.kinds.values() for opened in kind.in_memory.values()]

    def _first_duty(self) -> tuple[Duty, Documents[Any], Opened[Any]] | None:
        duties = [(duty, kind, opened) for kind, opened in self.in_memory() if (duty := kind.duty(opened))]
        return min(duties, key=lambda each: each[0].due, default=None)

    def next_due(self) -> float | None:
        """When `do_due` next has something to do, among the documents in memory."""
        first = self._first_duty()
        return first[0].due if first else None

    def do_due(self) -> bool:
        """Do one thing that is due, such as a bot's move, and say whether there was one."""
        if (first := self._first_duty()) is None:
            return False
        duty, kind, opened = first
        if duty.bot is None and duty.due > self.platform.now():
            return False
        kind.perform(opened, duty)
        return True
