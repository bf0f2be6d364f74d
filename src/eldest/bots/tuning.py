"""The numbers behind a game's heuristic. `training.heuristics` writes them to its family's `weights/`."""

import json
import tomllib
from functools import cache
from pathlib import Path

from librt.vecs import vec

from eldest.engine.game import Game


def folder_of(game: Game) -> Path:
    """A game from another package has no family, and finds nothing here."""
    return (game.home.folder if game.home else Path(__file__).parent) / "weights"


class Tuning:
    """One game's numbers, by name. Any that its file lacks has the default that the policy gives."""

    def __init__(self, folder: Path, game: str) -> None:
        self.folder = folder
        path = folder / f"{game}.toml"
        tables = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
        self.game = game
        self.constants: dict[str, float] = tables.get("constants", {})
        self._network: vec[float] | None = None

    def network(self, inputs: int, units: int) -> vec[float]:
        """A network's weights. Its file has a row for each input, in hundredths, and is empty for one never seen."""
        if self._network is None:
            path = self.folder / f"network-{self.game}.json"
            rows = json.loads(path.read_text(encoding="utf-8")) if path.is_file() else [[]] * inputs
            self._network = vec[float]([weight / 100 for row in rows for weight in row or [0] * units])
        return self._network

    def write(self, folder: Path) -> None:
        import tomli_w  # Only the tuning scripts write.

        text = "# Written by the tuning scripts.\n\n" + tomli_w.dumps({"constants": self.constants})
        (folder / f"{self.game}.toml").write_text(text, encoding="utf-8", newline="\n")


@cache
def tuning_of(game: Game) -> Tuning:
    return Tuning(folder_of(game), game.name)
