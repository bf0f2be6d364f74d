"""The page's catalogue of messages."""

import gzip
import hashlib
from functools import cache

from fastapi import APIRouter, Request, Response

from eldest.messages import page_catalogue

router = APIRouter(include_in_schema=False)


@cache
def _packed(language: str) -> tuple[str, bytes]:
    text = page_catalogue(language).encode()
    return f'W/"{hashlib.sha256(text).hexdigest()[:16]}"', gzip.compress(text)


@router.get("/messages/{language}.ftl")
def read_catalogue(language: str, request: Request) -> Response:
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
