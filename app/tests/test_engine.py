"""The engine in the browser is the engine."""

import base64
import gzip
import json
import zlib
from pathlib import Path

import eldest
from app.tests import matches

SEED = 2**62 + 7
IMPORT_ALL = """
import contextlib, importlib, pkgutil, eldest.extras
names = [module.name for module in pkgutil.walk_packages(eldest.__path__, "eldest.", onerror=str)]
for name in names:
    with contextlib.suppress(eldest.extras.MissingExtra):
        importlib.import_module(name)
len(names)
"""
WEIGHTS = "import zlib; from pathlib import Path; "
SUMS = "str(sorted(zlib.crc32(zlib.decompress(f.read_bytes())) for f in Path(eldest.__path__[0]).rglob('weights/*')))"


def python_of(device):
    device.open()
    worker = device.engine()
    return lambda source: worker.evaluate("source => python.runPython(source)", source)


def test_every_game_has_the_native_record_for_a_seed(device):
    run = python_of(device)
    assert run("import eldest; eldest.COMPILED") is True
    run(Path(matches.__file__).read_text("utf-8"))
    for game in eldest.catalog():
        assert run(f"record_of({game.name!r}, {SEED})") == matches.record_of(game.name, SEED)


def test_nothing_that_the_service_needs_was_trimmed_away(device):
    run = python_of(device)
    assert run(IMPORT_ALL) > 100
    assert run("import networkx; len(networkx.max_weight_matching(networkx.Graph([(0, 1), (2, 3)])))") == 2
    assert run(WEIGHTS + SUMS) == eval(SUMS, {"eldest": eldest, "zlib": zlib, "Path": Path})
    house = {"options": {"target": 61}}
    for language in ("en", "ca", "es", "fr", "it", "nl"):
        assert "61" in json.dumps(device.ask(f"/api/rules/don?lang={language}", body=house))
    record = eldest.new("don", seed=1).record().replace("\n", "\n# Núria, Zoë\n", 1)
    verdict = device.ask("/api/check", body={"file": base64.b64encode(record.encode("cp1252")).decode()})
    assert "Núria, Zoë" in verdict["record"]


def test_the_whole_download_is_at_most_eight_megabytes(files):
    assert sum(min(len(content), len(gzip.compress(content))) for content in files.values()) <= 8_000_000
