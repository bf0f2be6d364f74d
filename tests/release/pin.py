"""Writes the files of this folder. They are the release's word, so run it with that build alone.

Install commit 8c6a89e with the development requirements, then from the repository's root:

    python -m tests.release.pin
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.release import surface
from tests.release.comparing import FOLDER
from tests.release.pin_matches import pickles, pin_matches
from tests.release.pin_stored import stored


def _write(name, data):
    """A line for each key."""
    lines = [f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in data.items()]
    (FOLDER / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main():
    pin_matches()
    _write("pickles.json", pickles())
    _write("signatures.json", surface.signatures())
    _write("flags.json", surface.flags())
    _write("catalogue.json", surface.catalogue())
    with tempfile.TemporaryDirectory() as folder:
        _write("selfplay.json", surface.selfplay_schema(Path(folder)))
        sql, known, storage, openapi = stored(folder)
    (FOLDER / "database.sql").write_text(sql, encoding="utf-8")
    _write("database.json", known)
    _write("local_storage.json", storage)
    _write("routes.json", surface.routes(openapi))


if __name__ == "__main__":
    sys.exit(main())
