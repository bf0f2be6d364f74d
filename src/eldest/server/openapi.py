"""/openapi.json, from the annotations of the routes."""

import inspect
from collections.abc import Iterable
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import eldest
from eldest.service.checking import required_fields
from eldest.service.fields import Constraint
from eldest.service.refusals import Refused
from eldest.service.requests import LONGEST_KEY, SHORTEST_KEY, Response
from eldest.service.routing import Route
from eldest.service.shapes import Json, WorkedOut

_DESCRIPTION = (
    "Card tables for people and bots. To have changes pushed, open a WebSocket to `/api/tables/{id}/live` "
    'and send `{"token": "…"}`, or `{}` to watch: each change comes as `{"type": "state", "state": {…}}`.'
)
_IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "A random secret. A request that is sent again with the same one takes effect only once.",
    "schema": {"type": "string", "minLength": SHORTEST_KEY, "maxLength": LONGEST_KEY},
}
_PLAIN = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


class _Schemas:
    """JSON Schema for types. A dataclass or a TypedDict is described once, and referred to by its name."""

    def __init__(self) -> None:
        self.named: dict[str, Json] = {}
        self._names: dict[type, str] = {}

    def of(self, kind: Any, sent: bool = False) -> Json:
        """`sent` is for what a client sends, in which an unknown key is an error."""
        origin, arguments = get_origin(kind) or kind, get_args(kind)
        if kind is Any or kind is object:
            return {}
        if origin in (Required, NotRequired):
            return self.of(arguments[0], sent)
        if origin is Annotated:
            worked_out = [note.shape() for note in arguments[1:] if isinstance(note, WorkedOut)]
            schema = self.of([*worked_out, arguments[0]][0], sent)
            for note in arguments[1:]:
                if isinstance(note, Constraint):
                    schema |= note.schema(schema.get("type", ""))
                elif isinstance(note, str):
                    schema["description"] = note
            return schema
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(member, sent) for member in arguments]}
        if origin is Literal:
            return {"type": _PLAIN[type(arguments[0])], "enum": list(arguments)}
        if origin is tuple and Ellipsis not in arguments:
            items = [self.of(item, sent) for item in arguments]
            return {"type": "array", "prefixItems": items, "minItems": len(items), "maxItems": len(items)}
        if origin in (list, tuple):
            return {"type": "array", "items": self.of(arguments[0], sent)}
        if origin is dict:
            return {"type": "object", "additionalProperties": self.of(arguments[1], sent) or True}
        if is_dataclass(kind) or is_typeddict(kind):
            return {"$ref": f"#/components/schemas/{self._name(kind, sent)}"}
        return {"type": _PLAIN[kind]}

    def _name(self, kind: Any, sent: bool) -> str:
        if kind not in self._names:
            name = kind.__name__
            if name in self.named:
                name = kind.__module__.rpartition(".")[2].title().replace("_", "") + name
            assert name not in self.named, f"Two shapes are called {name}."
            self._names[kind], self.named[name] = name, {}
            self.named[name] = self._object(kind, sent)
        return self._names[kind]

    def _object(self, kind: Any, sent: bool) -> Json:
        types = get_type_hints(kind, include_extras=True)
        if is_typeddict(kind):
            required = [name for name in types if name in kind.__required_keys__]
        else:
            required = required_fields(kind) if sent else list(types)
        schema: Json = {
            "type": "object",
            "properties": {name: self.of(each, sent) for name, each in types.items()},
        }
        # A dataclass that has no docstring is given its signature as one.
        if kind.__doc__ and not kind.__doc__.startswith(f"{kind.__name__}("):
            schema["description"] = inspect.cleandoc(kind.__doc__)
        return schema | {"required": required} | ({"additionalProperties": False} if sent else {})


def _content(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _success(route: Route, schemas: _Schemas) -> Json:
    answer = route.answers if route.types["return"] is Response else route.types["return"]
    if answer in (None, NoneType):
        return {"204": {"description": "Done."}}
    content = {"content": {answer: {}}} if isinstance(answer, str) else _content(schemas.of(answer))
    return {str(route.status): {"description": "Done.", **content}}


def _operation(route: Route, schemas: _Schemas) -> Json:
    refused = _content(schemas.of(Refused))
    parameters = [
        {"name": name, "in": "path" if in_path else "query", "required": in_path}
        | {"schema": schemas.of(route.types[name], sent=True)}
        for name in route.parameters
        if name != "body"
        for in_path in [f"{{{name}}}" in route.path]
    ]
    operation: Json = {
        "operationId": route.function.__name__,
        "tags": [route.tag],
        "parameters": parameters + ([] if route.method == "GET" else [_IDEMPOTENCY_KEY]),
        "responses": _success(route, schemas)
        | {"4XX": {"description": "Refused, and nothing has changed.", **refused}}
        | {"503": {"description": "The server is full, or cannot reach its database.", **refused}},
    }
    if description := inspect.getdoc(route.function):
        operation["description"] = description
    if "body" in route.parameters:
        operation["requestBody"] = {"required": True, **_content(schemas.of(route.types["body"], sent=True))}
    return operation


def describe(routes: Iterable[Route]) -> Json:
    schemas = _Schemas()
    paths: Json = {}
    for route in routes:
        if route.method != "HEAD":
            paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Eldest", "version": eldest.__version__, "description": _DESCRIPTION},
        "security": [{"token": []}, {}],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }
