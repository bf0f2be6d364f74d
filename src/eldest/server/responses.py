"""The service's responses and refusals, as Starlette's."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from eldest.messages import Message
from eldest.service import requests
from eldest.service.refusals import Fault, Missing, Refusal, WrongMethod


def http_response(answer: requests.Response) -> Response:
    response = Response(answer.body.encode(errors="replace"), answer.status, answer.headers)
    for cookie in answer.cookies:
        response.headers.append("set-cookie", cookie)
    return response


def refusal_response(refusal: Refusal) -> Response:
    return http_response(requests.Response.refusing(refusal))


async def answer_failure(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        # Its own words could name a card, so they go only to the log.
        return refusal_response(Fault(Message("service-fault")))
    if error.status_code == WrongMethod.status:
        return refusal_response(WrongMethod(Message("service-wrong-method")))
    return refusal_response(Missing(Message("service-no-such-page")))
