"""The answers that never change, written out so that the front page and the rules need no engine."""

import json
from collections.abc import Iterator

import eldest
from eldest.messages import ENGLISH, LANGUAGES
from eldest.service.api import Service
from eldest.service.platform import Platform
from eldest.service.requests import Request
from eldest.service.store import MemoryStore

FIXED = [
    "/api/games",
    "/api/bots",
    "/api/server",
    "/api/guides",
    "/api/count",
    "/api/leagues",
    "/api/event-games",
]


def fixed_answers(friends_server: str | None, compiled: bool) -> Iterator[tuple[str, dict[str, str]]]:
    """Each path, with its answer in every language, or in English alone if all are the same."""
    service = Service(Platform(MemoryStore(), friends_server=friends_server))
    for path in [*FIXED, *(f"/api/rules/{game.name}" for game in eldest.catalog())]:
        bodies = {}
        for language in LANGUAGES:
            response = service.handle(Request("GET", f"{path}?lang={language}"))
            if response.status != 200:
                raise RuntimeError(f"GET {path} was refused: {response.body}")
            answer = json.loads(response.body)
            if path == "/api/server":
                answer["compiled"] = compiled
            bodies[language] = json.dumps(answer, ensure_ascii=False, separators=(",", ":"))
        yield path, bodies if len(set(bodies.values())) > 1 else {ENGLISH: bodies[ENGLISH]}
