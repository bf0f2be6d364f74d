"""The numbers behind each game's card sense. `scripts/tune.py` finds them and keeps them in `tuned/`."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from librt.vecs import vec

FOLDER = Path(__file__).parent / "tuned"


class Tuning:
    """One game's numbers, by name. Any that its file lacks has the default that the sense gives."""

    def __init__(self, tables: dict[str, dict[str, float]]) -> None:
        self.constants = tables.pop("constants", {})
        self.weights = tables
        """By situation, then by feature."""
        self.steps: dict[str, float] = {}
        """For each constant that may be tuned, a change that is large enough to matter."""
        self._tables: dict[tuple[tuple[str, ...], tuple[str, ...]], vec[float]] = {}

    def constant(self, name: str, default: float, step: float) -> float:
        if step:
            self.steps[name] = step
        return float(self.constants.setdefault(name, default))

    def table(self, situations: tuple[str, ...], features: Mapping[str, float]) -> vec[float]:
        """The weights, a row for each situation. Every sense of the game shares the one table."""
        key = (situations, tuple(features))
        if key not in self._tables:
            rows = [self.weights.get(situation, {}) for situation in situations]
            weights = [float(row.get(name, default)) for row in rows for name, default in features.items()]
            self._tables[key] = vec[float](weights)
        return self._tables[key]


@cache
def tuning_for(game: str) -> Tuning:
    path = FOLDER / f"{game}.toml"
    return Tuning(tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {})
