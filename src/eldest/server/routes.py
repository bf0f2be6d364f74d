"""The routes that make sense only on a server."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, TypedDict, cast

import segno
from greenback import await_
from starlette.requests import cookie_parser

from eldest.server.platform import ServerPlatform
from eldest.service.fields import Code, Length
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes

routes = Routes("server")

MOST_KEPT = 50
_KEPT_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_KEPT = re.compile(r"eldest-(table|sheet|event)-([a-z0-9]+)")

Kind = Literal["table", "sheet", "event"]
Id = Annotated[str, Code(16)]


class Health(TypedDict):
    ok: bool


@routes.add("HEAD", "/healthz")
@routes.get("/healthz")
def check_health(call: Call) -> Health:
    """Whether the server can store a move."""
    await_(cast(ServerPlatform, call.platform).sql.check())
    return {"ok": True}


@dataclass
class Link:
    text: Annotated[str, Length(300, least=1)]


class QrCode(TypedDict):
    image: Annotated[str, "A data: URL of an SVG"]


@routes.post("/api/qr", costly=True)
def draw_qr_code(call: Call, body: Link) -> QrCode:
    """A POST, because a private link holds a token."""
    code = call.platform.aside(lambda: segno.make_qr(body.text, mask=2))
    return {"image": code.svg_data_uri(scale=8, light="white")}


# Safari empties a site's storage after seven days without a visit, but spares cookies that a server has set.
# They are sent to these routes alone, and are never taken as proof of a seat.


class KeptToken(TypedDict):
    kind: Kind
    id: str
    token: str


class Kept(TypedDict):
    kept: list[KeptToken]


@dataclass
class TokenToKeep:
    token: Annotated[str, Code(60)]


def _cookie(call: Call, kind: str, id: str, token: str = "") -> str:
    secure = "; Secure" if call.request.headers.get("origin", "").startswith("https:") else ""
    seconds = _KEPT_SECONDS if token else 0
    return f"eldest-{kind}-{id}={token}; Path=/api/kept; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"


@routes.get("/api/kept")
def list_kept_tokens(call: Call) -> Kept:
    """The tokens that this browser holds in cookies, the oldest first."""
    cookies = cookie_parser(call.request.headers.get("cookie", ""))
    named = [(found, token) for name, token in cookies.items() if (found := _KEPT.fullmatch(name))]
    return {
        "kept": [{"kind": cast(Kind, found[1]), "id": found[2], "token": token} for found, token in named]
    }


@routes.put("/api/kept/{kind}/{id}", status=204)
def keep_token(call: Call, kind: Kind, id: Id, body: TokenToKeep) -> Response:
    """Have the browser keep a token in a cookie for 400 days. Beyond 50, the oldest goes."""
    others = [each for each in list_kept_tokens(call)["kept"] if (each["kind"], each["id"]) != (kind, id)]
    dropped = [_cookie(call, each["kind"], each["id"]) for each in others[: 1 - MOST_KEPT]]
    return Response(204, cookies=[*dropped, _cookie(call, kind, id, body.token)])


@routes.delete("/api/kept/{kind}/{id}", status=204)
def forget_token(call: Call, kind: Kind, id: Id) -> Response:
    return Response(204, cookies=[_cookie(call, kind, id)])
