"""What routes have in common: the caller's token, and the kinds of text and number that a client may send."""

import unicodedata
from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StrictBool, StrictInt

from eldest.server.answers import json_response
from eldest.server.live.room import Json
from eldest.server.rates import client_of
from eldest.server.refusals import BadToken
from eldest.server.services import services_of
from eldest.server.settings import CHAT_LENGTH, NAME_LENGTH
from eldest.server.tables.hall import Hall
from eldest.server.tables.table import Table
from eldest.server.tokens import digest


class _Token(HTTPBearer):
    """Describes the bearer token to OpenAPI, and gives a route only its digest."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        header = request.headers.get("authorization", "")
        scheme, _, token = header.partition(" ")
        # A proxy in front may ask for a password of its own, which the browser then sends with everything.
        if scheme.lower() in ("", "basic"):
            return None
        if scheme.lower() != "bearer":
            raise BadToken("Send the token as 'Authorization: Bearer TOKEN'.")
        return digest(token.strip())


Key = Annotated[str | None, Depends(_Token(scheme_name="token"))]
"""The digest of the caller's token, or None if there is none."""

# These would reverse the words that follow a name on the page.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(what: str, longest: int) -> AfterValidator:
    def tidy(text: str) -> str:
        text = " ".join("".join(c for c in text if c not in _DIRECTION_MARKS).split())
        kinds = {unicodedata.category(character) for character in text}
        if kinds & {"Cc", "Cs"}:
            raise ValueError(f"{what} cannot hold control characters.")
        if kinds <= {"Cf", "Zs"}:
            raise ValueError(f"{what} cannot be blank.")
        if len(text) > longest:
            raise ValueError(f"{what} may be at most {longest} characters long.")
        return text

    return AfterValidator(tidy)


Name = Annotated[str, one_line("A name", NAME_LENGTH), Field(description=f"Up to {NAME_LENGTH} characters")]
ChatText = Annotated[
    str, one_line("A message", CHAT_LENGTH), Field(description=f"Up to {CHAT_LENGTH} characters")
]
Word = Annotated[str, Field(max_length=60)]
Options = Annotated[dict[Word, StrictBool | StrictInt | Word], Field(max_length=30)]
MOST_SEATS = 16


class Body(BaseModel):
    """A request's body, in which a misspelt key is an error."""

    model_config = ConfigDict(extra="forbid")


async def _spend_on_costly(request: Request) -> None:
    services_of(request).costly.spend(client_of(request.scope))


COSTLY = [Depends(_spend_on_costly)]
"""The `dependencies` of a route that takes far longer than a move does."""


def hall_of(request: Request) -> Hall:
    return services_of(request).rooms(Hall)


async def change_table(
    request: Request, id: str, key: str | None, decide: Callable[[Table], Json | None]
) -> Response:
    """Make a change, and answer with the caller's new state."""
    hall = hall_of(request)
    room = await hall.change(id, lambda room: decide(room.document))
    return json_response(hall.state(room, room.document.find(key)))
