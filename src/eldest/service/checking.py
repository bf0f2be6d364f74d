"""Checks a request's JSON against the annotations of a dataclass, and says plainly what is wrong.

pydantic would do this, but its core is not in the browser's Python, and its sentences cannot be translated.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from eldest.messages import Listing, Message
from eldest.service.fields import Constraint
from eldest.service.refusals import Invalid

Check = Callable[[Any, str], Any]
"""Takes a value and its place in the request, such as `names.2`, and gives the value to use."""

_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,100}")
_LARGEST = 10**100

_EXPECTED = {
    bool: Message("service-kind-bool"),
    int: Message("service-kind-int"),
    float: Message("service-kind-float"),
    str: Message("service-kind-str"),
    list: Message("service-kind-list"),
    dict: Message("service-kind-dict"),
}


def alternatives(kind: Any) -> tuple[Any, ...]:
    """The members of a union, however it is nested, or the one type."""
    if get_origin(kind) is Annotated and get_origin(get_args(kind)[0]) in (Union, UnionType):
        return alternatives(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return tuple(each for member in get_args(kind) for each in alternatives(member))
    return (kind,)


def _json_type(kind: Any) -> type:
    origin = get_origin(kind) or kind
    if origin is Annotated:
        return _json_type(get_args(kind)[0])
    if origin is Literal:
        return type(get_args(kind)[0])
    return dict if is_dataclass(kind) else origin


def from_url(text: str, kind: Any) -> object:
    """Everything in a URL is text, so a number must be read before it is checked."""
    wants_number = int in map(_json_type, alternatives(kind))
    return int(text) if wants_number and _WHOLE_NUMBER.fullmatch(text) else text


def check_for(kind: Any) -> Check:
    if kind is Any:
        return lambda value, place: value
    if get_origin(kind) is Annotated:
        return _constrained(*get_args(kind))
    members: dict[type, list[Any]] = {}
    for member in alternatives(kind):
        members.setdefault(_json_type(member), []).append(member)
    checks = {plain: _one_of(kinds) for plain, kinds in members.items()}
    if float in checks:
        checks.setdefault(int, checks[float])
    expected = Listing([_EXPECTED[plain] for plain in members if plain is not NoneType], "or")

    def check(value: Any, place: str) -> Any:
        if type(value) not in checks:
            raise Invalid(Message("service-wrong-type", field=place, expected=expected), place)
        return checks[type(value)](value, place)

    return check


def _one_of(kinds: list[Any]) -> Check:
    """For a value that is known to be of the right type of JSON."""
    kind = kinds[0]
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if len(kinds) > 1:
        return _tagged(kinds)
    if origin is Annotated:
        return _constrained(*arguments)
    if origin is Literal:
        return lambda value, place: _choice(value, place, arguments)
    if origin is list:
        item = check_for(arguments[0])
        return lambda values, place: [item(value, _within(place, n)) for n, value in enumerate(values)]
    if origin is dict:
        name, item = map(check_for, arguments)
        return lambda values, place: {
            name(key, place): item(value, _within(place, key)) for key, value in values.items()
        }
    return _object(kind) if is_dataclass(kind) else _scalar


def _within(place: str, step: object) -> str:
    return f"{place}.{str(step)[:40]}".lstrip(".")


def _scalar(value: Any, place: str) -> Any:
    if isinstance(value, str) and _HALF_A_CHARACTER.search(value):
        raise Invalid(Message("service-broken-text", field=place), place)
    if isinstance(value, int | float) and not -_LARGEST < value < _LARGEST:
        raise Invalid(Message("service-huge-number", field=place), place)
    return value


def _choice(value: Any, place: str, choices: tuple[Any, ...]) -> Any:
    if value not in choices:
        listed = Listing([str(choice) for choice in choices], "or")
        raise Invalid(Message("service-not-a-choice", field=place, choices=listed), place)
    return value


def _constrained(kind: Any, *notes: object) -> Check:
    plain = check_for(kind)
    constraints = [note for note in notes if isinstance(note, Constraint)]

    def check(value: Any, place: str) -> Any:
        value = plain(value, place)
        for constraint in constraints if value is not None else ():
            value = constraint.check(value, place)
        return value

    return check


def required_fields(kind: Any) -> list[str]:
    return [each.name for each in fields(kind) if each.default is MISSING and each.default_factory is MISSING]


def _object(kind: Any) -> Check:
    checks = {name: check_for(each) for name, each in get_type_hints(kind, include_extras=True).items()}
    required = required_fields(kind)

    def check(values: dict[str, Any], place: str) -> Any:
        for name in values:
            if name not in checks:
                unknown = _within(place, _scalar(name, place or "JSON"))
                known = Listing(list(checks), "and")
                raise Invalid(Message("service-unknown-field", field=unknown, known=known), unknown)
        for name in required:
            if name not in values:
                raise Invalid(
                    Message("service-missing-field", field=_within(place, name)), _within(place, name)
                )
        return kind(**{name: checks[name](value, _within(place, name)) for name, value in values.items()})

    return check


def _tagged(kinds: list[Any]) -> Check:
    """Dataclasses that are told apart by a field that is a `Literal` in each."""
    types = [get_type_hints(kind) for kind in kinds]
    tag = next(name for name in types[0] if all(get_origin(each.get(name)) is Literal for each in types))
    checks = {
        value: _object(kind) for kind, each in zip(kinds, types, strict=True) for value in get_args(each[tag])
    }
    return lambda values, place: checks[_choice(values.get(tag), _within(place, tag), tuple(checks))](
        values, place
    )
