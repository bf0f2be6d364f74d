"""Ids and tokens. A token is shown only to its owner; what is kept is its digest."""

import base64
import hashlib
import re
import secrets

# No letters that are mistaken for digits, since a link may be read out over the phone.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 16
_ID = re.compile(f"[{_ALPHABET}]{{{_ID_LENGTH}}}")


def _bytes(purpose: str, secret: str | None) -> bytes:
    return secrets.token_bytes(32) if secret is None else bytes.fromhex(digest(f"{purpose} {secret}"))


def new_id(secret: str | None = None) -> str:
    """At random, or always the same one for a secret."""
    number = int.from_bytes(_bytes("id", secret))
    return "".join(
        _ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(_ID_LENGTH)
    )


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token(secret: str | None = None) -> str:
    """At random, or always the same one for a secret."""
    return base64.urlsafe_b64encode(_bytes("token", secret)[:24]).decode()


def digest(token: str) -> str:
    """A fast hash is enough: a token is random, so there is nothing to guess."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
