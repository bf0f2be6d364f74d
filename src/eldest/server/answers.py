"""Turns every kind of failure into the one shape of refusal."""

import json
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from eldest import EldestError, IllegalMove
from eldest.server.refusals import Illegal, Invalid, Refusal


class Refused(BaseModel):
    detail: str
    code: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused, and nothing has changed."},
    503: {"model": Refused, "description": "The server is full, or cannot reach its database."},
}


def json_response(body: str | bytes, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(body, status, headers, media_type="application/json")


def refusal_response(refusal: Refusal) -> Response:
    # ASCII, because a reason may quote a client's half of a surrogate pair.
    return json_response(json.dumps(refusal.to_dict()), refusal.status, refusal.headers)


def _describe(error: RequestValidationError) -> str:
    faults = []
    for fault in error.errors()[:3]:
        if fault["type"] == "json_invalid":
            return "The request is not valid JSON."
        place = ".".join(str(step)[:40] for step in fault["loc"][1:])
        if fault["type"] == "value_error":
            faults.append(fault["msg"].removeprefix("Value error, "))
        elif fault["type"].startswith("union_tag"):
            faults.append(f"{fault['msg'][:200]}.")
        elif not place:
            faults.append("Send a JSON object, with Content-Type: application/json.")
        else:
            faults.append(f"{place}: {fault['msg']}.")
    return " ".join(faults)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        body = {"detail": f"{error.detail}.", "code": "missing" if error.status_code == 404 else "invalid"}
        return json_response(json.dumps(body), error.status_code, dict(error.headers or {}))
    if isinstance(error, Refusal):
        return refusal_response(error)
    if isinstance(error, RequestValidationError):
        return refusal_response(Invalid(_describe(error)))
    if isinstance(error, EldestError):
        return refusal_response((Illegal if isinstance(error, IllegalMove) else Invalid)(str(error)))
    # Its own words could name a card, so they go only to the log.
    body = {"detail": "The server has a fault. Its log says more.", "code": "fault"}
    return json_response(json.dumps(body), 500)


def answer_failures(app: FastAPI) -> None:
    for kind in (Refusal, EldestError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _answer)
