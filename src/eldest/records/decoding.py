"""From a file as some editor saved it to plain text."""

import codecs
import re
from contextlib import suppress

from eldest.engine.errors import quote
from eldest.records.faults import wrong

LARGEST = 5_000_000
"""The largest record, in bytes, or in characters if it is given as text. That is some ten thousand deals."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NOT_TEXT = {
    "{\\rtf": "rich text",
    "PK\x03\x04": "a word processor's document or an archive",
    "%PDF": "a PDF",
}
# A byte-order mark, a suit sign or a curly quote in UTF-8 that was read as Windows-1252.
_GARBLED = re.compile("^ï»¿|â™[\xa0£¥¦]|â€œ")
_COLOUR_CODE = re.compile("\x1b\\[[0-9;]{0,20}m")  # From a record that was copied out of a terminal.


def text_of(source: object) -> str:
    """A record's text, with one kind of line end."""
    if not isinstance(source, str | bytes | bytearray):
        raise wrong(f"A record is given as its text or its bytes, not as {quote(source)}.")
    if len(source) > LARGEST:
        raise wrong(f"The record is too large: the limit is {LARGEST // 10**6} MB ({LARGEST:,} bytes).")
    text = source if isinstance(source, str) else _decoded(bytes(source))
    if _GARBLED.search(text):
        with suppress(UnicodeError):
            text = bytes(_WINDOWS.index(letter) if letter in _WINDOWS else 255 for letter in text).decode()
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\0\x1a")
    text = _COLOUR_CODE.sub("", text)
    for start, kind in _NOT_TEXT.items():
        if text.startswith(start):
            raise wrong(f"This is {kind}. Save the record as plain text.")
    if "\0" in text:
        raise wrong("This is not a text file, or it is damaged.", text.count("\n", 0, text.index("\0")) + 1)
    return text


# Windows-1252 as browsers read it: its five unused bytes stand for themselves.
_WINDOWS = "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256))


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # With no mark, UTF-16 shows in the zero that goes with each ASCII letter.
    even, odd = data[0:200:2].count(0), data[1:200:2].count(0)
    if min(even, odd) * 4 < max(even, odd) > min(len(data), 200) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        cut_off = error.reason == "unexpected end of data" and not data[: error.start].isascii()
        if cut_off or data.startswith(codecs.BOM_UTF8):
            return data.decode(errors="replace")
    return data.decode("latin-1").translate(_WINDOWS)
