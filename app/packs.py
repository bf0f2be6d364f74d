"""The engine's large files, in the form that `web/app/packs.js` and `python.js` read."""

import hashlib
import json
import lzma
import zlib
from collections.abc import Iterable

from app.folders import WORK

_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 1 << 24, "pb": 0}]
_WEIGHTS = (".weights", ".expert")


def _loose(weights: bytes) -> bytes:
    """Still in zlib's format, but not compressed, since the pack's own compression does a tenth better."""
    return zlib.compress(zlib.decompress(weights), 0)


def joined(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Not a zip or a tar file, which Python would have to unpack, slowly, at every start."""
    parts = [(path, _loose(content) if path.endswith(_WEIGHTS) else content) for path, content in files]
    index = [(path, len(content)) for path, content in parts]
    return b"".join([json.dumps(index).encode(), b"\n", *(content for _, content in parts)])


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
