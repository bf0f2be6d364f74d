"""The engine's large files, in the form that `web/app/packs.js` and `python.js` read."""

import hashlib
import json
import lzma
import zlib
from collections.abc import Iterable
from posixpath import dirname

from app.folders import WORK

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 24, "pb": 0}]


def joined(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Not a zip or a tar file, which Python would have to unpack, slowly, at every start."""
    index: list[tuple[str, int, bool]] = []
    parts, previous = [], ("", b"")
    for path, content in files:
        kin = False
        if path.endswith(".weights"):
            # A family's networks are trained one from another, so their difference is smaller than either.
            whole = content = zlib.compress(zlib.decompress(content), 0)
            if kin := previous[0] == dirname(path) and len(previous[1]) == len(whole):
                content = bytes((new - old) & 255 for new, old in zip(whole, previous[1], strict=True))
            previous = dirname(path), whole
        index.append((path, len(content), kin))
        parts.append(content)
    return b"".join([json.dumps(index).encode(), b"\n", *parts])


def compressed(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=_XZ)


def packed(name: str, content: bytes) -> tuple[str, bytes]:
    """A file's name and content. The name hides that it is compressed from hosts that would have it unpacked."""
    kept = WORK / "packs" / f"{name}-{hashlib.sha256(content).hexdigest()[:12]}.pack"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        for old in kept.parent.glob(f"{name}-*"):
            old.unlink()
        half_made = kept.with_suffix(".part")
        half_made.write_bytes(compressed(content))
        half_made.rename(kept)
    return kept.name, kept.read_bytes()
