"""The ways in which the server says no. Raise one anywhere below a route."""


class Refusal(Exception):
    """A request that was not carried out, with a sentence for the player."""

    status = 400
    code = "invalid"

    def to_dict(self) -> dict[str, str]:
        return {"detail": str(self), "code": self.code}

    @property
    def headers(self) -> dict[str, str]:
        return {}


class BadToken(Refusal):
    status, code = 401, "token"

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class Missing(Refusal):
    status, code = 404, "missing"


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

    def __init__(self, detail: str, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.retry_after = retry_after

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after)}


class Unavailable(Refusal):
    status, code = 503, "unavailable"
