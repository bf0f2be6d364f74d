"""The same seed gives the same deals and the same bot moves, in any process."""

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Sequence

import eldest


def fingerprint(game: str) -> str:
    """A digest of seeded play: the three bots in turn, a sample and some playouts."""
    match = eldest.new(game, seed=11)
    bots = [
        eldest.bot("casual", seed=1),
        eldest.bot("random", seed=2),
        eldest.bot("strong", seed=3, iterations=12),
    ]
    for made in range(12):
        if match.turn is not None:
            match.play(bots[made % 3].choose(match.view(match.turn)))
    seen = f"{match.record()}{match.view(0).sample(5).record()}{match.playouts(3, seed=4)}"
    return hashlib.sha256(seen.encode()).hexdigest()


def fingerprints_elsewhere(games: Sequence[str], source: str | None = None) -> list[str]:
    """The fingerprints from a new process, which imports Eldest from the folder `source` if one is given."""
    code = f"import json, sys, {__name__} as r; print(json.dumps([r.fingerprint(g) for g in sys.argv[1:]]))"
    path = os.pathsep.join([source] if source else sys.path)
    environment = os.environ | {"PYTHONHASHSEED": "random", "PYTHONPATH": path}
    run = subprocess.run(
        [sys.executable, "-c", code, *games], env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    digests: list[str] = json.loads(run.stdout)
    return digests


def check_seeds_repeat(games: Sequence[str], source: str | None = None) -> None:
    for game, digest in zip(games, fingerprints_elsewhere(games, source), strict=True):
        assert fingerprint(game) == digest, f"{game} plays differently in another process"
