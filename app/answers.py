"""The answers that never change, written out so that the front page and the rules need no engine."""

import json
from typing import Any

import eldest
from eldest.messages import ENGLISH, LANGUAGES
from eldest.service.api import Service
from eldest.service.platform import Platform
from eldest.service.requests import Request
from eldest.service.store import MemoryStore

# These give messages, which the page puts into words.
IN_EVERY_LANGUAGE = [
    "/api/games",
    "/api/bots",
    "/api/server",
    "/api/count",
    "/api/leagues",
    "/api/event-games",
]


def _answers(paths: list[str], language: str, friends_server: str | None = None) -> dict[str, Any]:
    service = Service(Platform(MemoryStore(), friends_server=friends_server))
    responses = {path: service.handle(Request("GET", f"{path}?lang={language}")) for path in paths}
    for path, response in responses.items():
        if response.status != 200:
            raise RuntimeError(f"GET {path} was refused: {response.body}")
    return {path: json.loads(response.body) for path, response in responses.items()}


def _encoded(answer: object) -> bytes:
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":")).encode()


def fixed_answers(friends_server: str | None, compiled: bool) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files, and for each path the name of the one that answers it, with * for the language."""
    same = _answers(IN_EVERY_LANGUAGE, ENGLISH, friends_server)
    same["/api/server"]["compiled"] = compiled
    files = {f"answers{path}.json": _encoded(answer) for path, answer in same.items()}
    names = {path: f"answers{path}.json" for path in same}
    # The rule pages have much in common, so together they compress to far less.
    rules = [f"/api/rules/{game.name}" for game in eldest.catalog()]
    names |= {"/api/guides": "answers/guides-*.json"} | dict.fromkeys(rules, "answers/rules-*.json")
    for language in LANGUAGES:
        files[f"answers/guides-{language}.json"] = _encoded(
            _answers(["/api/guides"], language)["/api/guides"]
        )
        files[f"answers/rules-{language}.json"] = _encoded(_answers(rules, language))
    return files, names
