"""The page's catalogue of messages."""

import gzip
import hashlib
from functools import cache

from starlette.requests import Request
from starlette.responses import Response

from eldest.messages import page_catalogue


@cache
def _packed(language: str) -> tuple[str, bytes]:
    text = page_catalogue(language).encode()
    return f'W/"{hashlib.sha256(text).hexdigest()[:16]}"', gzip.compress(text)


def read_catalogue(request: Request) -> Response:
    language = request.path_params["language"]
    try:
        tag, packed = _packed(language)
    except LookupError:
        return Response(status_code=404)
    headers = {"ETag": tag, "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, headers=headers | {"Content-Encoding": "gzip"}, media_type="text/plain")
    return Response(page_catalogue(language), headers=headers, media_type="text/plain")
