"""From a file as some editor saved it to plain text."""

import re
from contextlib import suppress

from eldest.engine.errors import quoted
from eldest.messages import Message
from eldest.records.faults import wrong

LARGEST = 5_000_000
"""The largest record, in bytes, or in characters if it is given as text. That is some ten thousand deals."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_TEXT = {"{\\rtf": "record-rich-text", "PK\x03\x04": "record-document", "%PDF": "record-pdf"}
# A byte-order mark, a suit sign or a curly quote in UTF-8 that was read as Windows-1252, and then pasted.
_GARBLED = re.compile("^ï»¿|â™[\xa0£¥¦]|â€œ")
# Windows-1252 as browsers read it: its five unused bytes stand for themselves.
_WINDOWS = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(256)}
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]{0,20}m")  # From a record that was copied out of a terminal.
_DAMAGE = re.compile("[\0\ud800-\udfff]")


def text_of(source: object) -> str:
    """A record's text, with one kind of line end."""
    if not isinstance(source, str | bytes | bytearray):
        raise wrong(Message("record-not-text-or-bytes", typed=quoted(source)))
    if len(source) > LARGEST:
        raise wrong(Message("record-too-large", megabytes=LARGEST // 10**6, bytes=LARGEST))
    start = source[:8] if isinstance(source, str) else source[:8].decode("latin-1")
    for mark, refusal in _NOT_TEXT.items():
        if start.startswith(mark):
            raise wrong(Message(refusal))
    text = source if isinstance(source, str) else _decoded(bytes(source))
    if _GARBLED.search(text):
        with suppress(UnicodeError):
            text = text.translate(_WINDOWS).encode("latin-1").decode()
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    if damage := _DAMAGE.search(text):
        raise wrong(Message("record-damaged"), text.count("\n", 0, damage.start()) + 1)
    return _COLOUR_CODE.sub("", text)


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and a record is often given as text.

    # A record is mostly punctuation and codes, which the usual threshold would take for a wrong guess.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None:
        raise wrong(Message("record-damaged"))
    return str(best)
