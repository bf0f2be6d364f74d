"""Requests and responses with the shape of HTTP's, and what a route is told about its caller."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import parse_qsl, unquote

from eldest.messages import ENGLISH, LANGUAGES, PSEUDO, Listing, Message
from eldest.service import tokens
from eldest.service.refusals import BadToken, Invalid, Refusal
from eldest.service.shapes import to_json

if TYPE_CHECKING:
    from eldest.service.api import Service
    from eldest.service.documents import Documents

K = TypeVar("K", bound="Documents[Any]")

SHORTEST_KEY, LONGEST_KEY = 20, 200


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    """The path and the query, as they are written in a URL."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """With their names in lower case."""
    body: bytes | str = b""
    client: str = ""
    """Whom it counts against."""


@dataclass
class Response:
    status: int
    body: str = ""
    headers: dict[str, str] = field(default_factory=dict)
    cookies: list[str] = field(default_factory=list)
    """Each is the value of a Set-Cookie header."""

    @classmethod
    def json(cls, text: str, status: int = 200) -> "Response":
        return cls(status, text, {"content-type": "application/json"})

    @classmethod
    def refusing(cls, refusal: Refusal) -> "Response":
        response = cls.json(to_json(refusal.to_dict()), refusal.status)
        response.headers |= refusal.headers
        return response

    @classmethod
    def download(cls, text: str, media_type: str, name: str) -> "Response":
        saved_as = f'attachment; filename="{name}"'
        return cls(
            200, text, {"content-type": f"{media_type}; charset=utf-8", "content-disposition": saved_as}
        )


class Call:
    """One request, as a route sees it."""

    def __init__(self, service: "Service", request: Request) -> None:
        self.service = service
        self.platform = service.platform
        self.request = request
        self.client = request.client
        path, _, query = request.target.partition("?")
        self.path = unquote(path)
        self.query = dict(parse_qsl(query, keep_blank_values=True)) if query else {}
        self._idempotency_key = None if request.method == "GET" else request.headers.get("idempotency-key")
        self.fingerprint: str | None = None
        """The same each time that this request is sent, if it has an idempotency key."""
        if self._idempotency_key is not None:
            if not SHORTEST_KEY <= len(self._idempotency_key) <= LONGEST_KEY:
                raise Invalid(Message("service-bad-idempotency-key", least=SHORTEST_KEY, most=LONGEST_KEY))
            sent = (self._idempotency_key, request.method, self.path, self.key, request.body)
            self.fingerprint = tokens.digest(repr(sent))[:32]

    @property
    def key(self) -> str | None:
        """The digest of the caller's token, or None if there is none."""
        scheme, _, token = self.request.headers.get("authorization", "").partition(" ")
        # A proxy in front may ask for a password of its own, which the browser then sends with everything.
        if scheme.lower() in ("", "basic"):
            return None
        if scheme.lower() != "bearer":
            raise BadToken(Message("service-not-bearer"))
        return tokens.digest(token.strip())

    @property
    def language(self) -> str:
        """For an answer that is a whole page or file, and so cannot be left to the client to word."""
        language = self.query.get("lang", ENGLISH)
        if language not in (*LANGUAGES, PSEUDO):
            choices = Listing(list(LANGUAGES), "or")
            raise Invalid(Message("service-not-a-choice", field="lang", choices=choices), "lang")
        return language

    def documents(self, kind: type[K]) -> K:
        return self.service.documents(kind)

    def new_id(self) -> str:
        """The same each time that this request is sent."""
        return tokens.new_id(self.fingerprint)

    def new_token(self, purpose: str = "") -> str:
        """The same each time that this key is sent to this path, so that no token has to be stored."""
        key = self._idempotency_key
        return tokens.new_token(None if key is None else f"{self.path} {purpose} {key}")
