"""Ids and tokens. A token is shown once; only its digest is kept."""

import hashlib
import re
import secrets

# No letters that are mistaken for digits, since a link may be read out over the phone.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID = re.compile(f"[{_ALPHABET}]{{16}}")


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(16))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """A fast hash is enough: a token has 192 random bits, so there is nothing to guess."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
