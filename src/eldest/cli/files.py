"""Reading and writing records on disk."""

import os
import sys
from pathlib import Path

import eldest
from eldest.messages import Message
from eldest.records import LARGEST


def read_bytes(path: Path) -> bytes:
    """A record's bytes, from standard input if the path is `-`. One byte past the limit is enough to refuse."""
    if str(path) == "-":
        return sys.stdin.buffer.read(LARGEST + 1)
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def load_match(path: Path, seed: int | None = None) -> eldest.Match:
    try:
        return eldest.load(read_bytes(path), seed)
    except eldest.BadRecord as error:
        raise eldest.BadRecord(Message("cli-in-file", file=str(path), reason=error.message)) from None


def write_safely(path: Path, text: str) -> None:
    """Replace a file whole or not at all, even if the disk is full or the power fails."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(0, "Not an ordinary file", str(path))
    draft = target.with_name(f".{target.name[:100]}.{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()
