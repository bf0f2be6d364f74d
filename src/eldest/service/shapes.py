"""JSON data: its text, and the shapes that many answers share."""

import json
from dataclasses import asdict
from typing import Annotated, Any, TypedDict

Json = dict[str, Any]
Timestamp = Annotated[float, "Seconds since 1970"]
OptionValues = dict[str, bool | int | str]


class MessageData(TypedDict):
    """A sentence as its id in the catalogues, for a client to say in its own language."""

    id: str
    arguments: Json


# ASCII, so that no client's text can fail to be encoded.
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=asdict).encode
