"""Files of trained weights. Each is read when a game first needs it."""

import re
import zlib
from array import array
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from librt.vecs import vec
from mypy_extensions import i64

from eldest.bots.model.expert import Expert
from eldest.bots.model.inputs import OF_TRICKS, Layout
from eldest.bots.model.network import Network, packed
from eldest.engine.family import Family
from eldest.engine.options import Value

# The suffixes of the two files that go by one name.
QUICK, EXPERT = ".weights", ".expert"


@dataclass(frozen=True)
class Weights:
    """One of a family's models, and how it is trained."""

    name: str
    points: float
    """What a value of 1 is worth: about half of what two sensible moves differ by, on one deal."""
    tables: tuple[tuple[str, Mapping[str, Value]], ...]
    """Games and options, with `players` among them, to practise, each as often as it is listed."""
    depth: int = 2
    """The tricks that an option is played on for before the network's forecast is taken, or 0 for all."""
    parent: str = ""
    """The weights to start from, if there are none of this name yet."""
    calls: float = 0.2
    """For each decision in whole deals, so many more come from deals that stop after the first card."""
    layouts: tuple[Layout, ...] = OF_TRICKS
    """The quick network's inputs. A game of tricks may put more after the shared ones."""

    @property
    def has_expert(self) -> bool:
        return self.layouts[: len(OF_TRICKS)] == OF_TRICKS


NetworkOf = Callable[[Weights], Network]


def encoded(weights: Iterable[int]) -> bytes:
    """All the low bytes and then all the high ones, which are nearly all 0 and so take no room."""
    parts = [divmod(weight + 128, 256) for weight in weights]
    return zlib.compress(array("b", [low - 128 for _, low in parts] + [high for high, _ in parts]), 9)


def decoded(data: bytes) -> vec[i64]:
    halves = array("b", zlib.decompress(data))
    size = len(halves) // 2
    weights = vec[i64](halves[:size])
    for large in re.finditer(rb"[^\0]", halves[size:].tobytes()):
        weights[large.start()] += 256 * halves[size + large.start()]
    return weights


@cache
def _read(path: Path, points: float) -> Network:
    expert = path.with_suffix(EXPERT)
    return Network(
        packed(decoded(path.read_bytes())),
        points,
        Expert(decoded(expert.read_bytes())) if expert.exists() else None,
    )


def load(family: Family, weights: Weights) -> Network:
    return _read(family.folder / "weights" / f"{weights.name}{QUICK}", weights.points)
