"""The ways in which the service says no. Raise one anywhere below a route."""

from typing import Annotated, Any, NotRequired, TypedDict

from eldest.engine.errors import EldestError, IllegalMove
from eldest.messages import Text, said
from eldest.service.shapes import MessageData


class Refused(TypedDict):
    detail: Annotated[str, "A sentence for the player, in English"]
    detail_message: NotRequired[MessageData | None]
    code: str
    field: NotRequired[Annotated[str, "The part of the request that is at fault"]]


class Refusal(Exception):
    """A request that was not carried out, with a sentence for the player."""

    status = 400
    code = "invalid"

    def __init__(self, message: Text, field: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.headers = {"www-authenticate": "Bearer"} if self.status == 401 else {}

    def to_dict(self) -> dict[str, Any]:
        return {
            **said("detail", self.message),
            "code": self.code,
            **({"field": self.field} if self.field else {}),
        }


class BadToken(Refusal):
    status, code = 401, "token"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class Missing(Refusal):
    status, code = 404, "missing"


class WrongMethod(Refusal):
    status = 405


class Conflict(Refusal):
    status, code = 409, "conflict"


class Stale(Conflict):
    code = "stale"


class TooLarge(Refusal):
    status, code = 413, "too_large"


class Invalid(Refusal):
    status, code = 422, "invalid"


class Illegal(Invalid):
    code = "illegal"


class TooMany(Refusal):
    status, code = 429, "too_many"

    def __init__(self, message: Text, retry_after: int = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.headers["retry-after"] = str(retry_after)


class Fault(Refusal):
    status, code = 500, "fault"


class Unavailable(Refusal):
    status, code = 503, "unavailable"


def refusal_for(error: EldestError) -> Refusal:
    return (Illegal if isinstance(error, IllegalMove) else Invalid)(error.message)
