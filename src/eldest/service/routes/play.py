"""Moving, taking back, and talking."""

from dataclasses import dataclass
from typing import Annotated, TypedDict

from eldest.service.fields import ChatText, Example, Length
from eldest.service.opened import Opened
from eldest.service.requests import Call, Response
from eldest.service.routing import Routes
from eldest.service.shapes import Json
from eldest.service.tables import play
from eldest.service.tables.shapes import ChatMessage, State
from eldest.service.tables.table import Table, chat_message
from eldest.service.tables.tables import Tables, change_table

routes = Routes("play")


@dataclass
class AtVersion:
    version: int


@dataclass
class NewMove(AtVersion):
    move: Annotated[str, Length(500), Example("5H")]


@routes.post("/api/tables/{id}/moves", answers=State)
def make_move(call: Call, id: str, body: NewMove) -> Response:
    """Answers once the move is stored."""
    return change_table(
        call, id, lambda opened: play.move(opened.document, call.key, body.version, body.move)
    )


@routes.post("/api/tables/{id}/take-back", answers=State)
def take_back(call: Call, id: str, body: AtVersion) -> Response:
    """Return to the caller's last choice: at once among bots, or when the other people agree."""
    return change_table(call, id, lambda opened: play.take_back(opened.document, call.key, body.version))


@dataclass
class Answer:
    agree: bool


@routes.post("/api/tables/{id}/take-back/answer", answers=State)
def answer_take_back(call: Call, id: str, body: Answer) -> Response:
    return change_table(call, id, lambda opened: play.answer(opened.document, call.key, body.agree))


class Chat(TypedDict):
    messages: list[ChatMessage]


@routes.get("/api/tables/{id}/chat")
def read_chat(call: Call, id: str) -> Chat:
    return {"messages": list(call.documents(Tables).read(id).document.chat)}


@dataclass
class NewMessage:
    text: ChatText


@routes.post("/api/tables/{id}/chat", status=201)
def say(call: Call, id: str, body: NewMessage) -> ChatMessage:
    tables = call.documents(Tables)
    before = tables.read(id)
    if call.fingerprint not in before.by_request:
        before.document.seat_of(call.key)
        call.platform.spend("chat", f"{id} {call.key}")
    made: Json = {}

    def decide(opened: Opened[Table]) -> Json:
        table = opened.document
        seat = table.seat_of(call.key)
        made.update(id=table.last_chat + 1, seat=seat, name=table.people[seat].name, text=body.text)
        return {"do": "say", **made}

    opened = tables.change(id, decide, call)
    if call.fingerprint is not None:
        return chat_message(opened.by_request[call.fingerprint])
    return next(message for message in reversed(opened.document.chat) if message["id"] == made["id"])
