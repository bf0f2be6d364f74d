"""Moving, taking back, and talking."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field, StrictBool, StrictInt

from eldest.server.routes.common import Body, ChatText, Key, change_table, hall_of
from eldest.server.routes.models import State
from eldest.server.tables import play

router = APIRouter(prefix="/api/tables/{id}", tags=["play"])


class AtVersion(Body):
    version: StrictInt


class NewMove(AtVersion):
    move: str = Field(max_length=500, examples=["5H"])


class Answer(Body):
    agree: StrictBool


class NewMessage(Body):
    text: ChatText


class Message(BaseModel):
    id: int
    seat: int
    name: str
    text: str
    at: float = Field(description="Seconds since 1970")


class Chat(BaseModel):
    messages: list[Message]


@router.post("/moves", response_model=State)
async def make_move(request: Request, id: str, key: Key, body: NewMove) -> Response:
    """Answers once the move is stored."""
    return await change_table(request, id, key, lambda table: play.move(table, key, body.version, body.move))


@router.post("/take-back", response_model=State)
async def take_back(request: Request, id: str, key: Key, body: AtVersion) -> Response:
    """Return to the caller's last choice: at once among bots, or when the other people agree."""
    return await change_table(request, id, key, lambda table: play.take_back(table, key, body.version))


@router.post("/take-back/answer", response_model=State)
async def answer_take_back(request: Request, id: str, key: Key, body: Answer) -> Response:
    return await change_table(request, id, key, lambda table: play.answer(table, key, body.agree))


@router.get("/chat")
async def read_chat(request: Request, id: str) -> Chat:
    return Chat(messages=[Message(**said) for said in (await hall_of(request).read(id)).document.chat])


@router.post("/chat", status_code=201)
async def say(request: Request, id: str, key: Key, body: NewMessage) -> Message:
    hall = hall_of(request)
    (await hall.read(id)).document.seat_of(key)
    hall.chat_rate.spend(f"{id} {key}")
    room = await hall.change(
        id, lambda room: {"do": "say", "seat": room.document.seat_of(key), "text": body.text}
    )
    return Message(**room.document.chat[-1])
