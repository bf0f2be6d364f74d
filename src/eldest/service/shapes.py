"""JSON data: its text, and the shapes that many answers share."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from eldest.engine.facts import MessageData as MessageData

Json = dict[str, Any]
Timestamp = Annotated[float, "Seconds since 1970"]
OptionValues = dict[str, bool | int | str]


@dataclass(frozen=True)
class WorkedOut:
    """In `Annotated`: the true type is what this gives, which cannot be known until the games are."""

    shape: Callable[[], Any]


# ASCII, so that no client's text can fail to be encoded.
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=asdict).encode
