"""A route is a plain function, whose annotations say what it takes and what it answers.

Its first parameter is the `Call`. `body` is the request's JSON, and the others come from the path or the query.
"""

import inspect
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from eldest.messages import Message
from eldest.service.checking import Check, check_for, from_url
from eldest.service.refusals import Invalid
from eldest.service.requests import Call, Response
from eldest.service.shapes import to_json

F = TypeVar("F", bound=Callable[..., Any])


@dataclass
class Route:
    method: str
    path: str
    function: Callable[..., Any]
    tag: str
    status: int = 200
    costly: bool = False
    """Whether it takes far longer than a move does."""
    answers: object = None
    """For a function that makes its own `Response`: the type of its JSON, or the media type of its text."""

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.function).parameters)[1:]

    @cached_property
    def _checks(self) -> dict[str, Check]:
        return {name: check_for(self.types[name]) for name in self.parameters}

    def answer(self, call: Call, in_path: dict[str, str]) -> Response:
        if self.costly:
            call.platform.spend("costly", call.client)
        given = call.query | in_path
        arguments = {}
        for name, check in self._checks.items():
            if name == "body":
                arguments[name] = check(_json_object(call.request.body), "")
            elif name in given:
                arguments[name] = check(from_url(given[name], self.types[name]), name)
        answer = self.function(call, **arguments)
        if isinstance(answer, Response):
            return answer
        return Response(204) if answer is None else Response.json(to_json(answer), self.status)


def _json_object(body: bytes | str) -> object:
    try:
        data = json.loads(body) if body else None
    except (ValueError, RecursionError):
        raise Invalid(Message("service-not-json")) from None
    if not isinstance(data, dict):
        raise Invalid(Message("service-not-json-object"))
    return data


class Routes(list[Route]):
    def __init__(self, tag: str) -> None:
        self.tag = tag

    def add(
        self, method: str, path: str, status: int = 200, costly: bool = False, answers: object = None
    ) -> Callable[[F], F]:
        def register(function: F) -> F:
            self.append(Route(method, path, function, self.tag, status, costly, answers))
            return function

        return register

    def get(self, path: str, **how: Any) -> Callable[[F], F]:
        return self.add("GET", path, **how)

    def post(self, path: str, **how: Any) -> Callable[[F], F]:
        return self.add("POST", path, **how)

    def put(self, path: str, **how: Any) -> Callable[[F], F]:
        return self.add("PUT", path, **how)

    def delete(self, path: str, **how: Any) -> Callable[[F], F]:
        return self.add("DELETE", path, **how)
