"""Refreshes the page's copy of @fluent/bundle from npm: `python scripts/vendor_fluent.py [VERSION]`."""

import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

TARGET = Path(__file__).parent.parent / "src/eldest/web/vendor/fluent-bundle.js"

# The package's one-file build fills `exports`, if there is a `module` beside it.
MODULE = """\
// @ts-nocheck
// @fluent/bundle {version}, copyright Mozilla, under the licence in fluent-bundle.LICENSE.
// scripts/vendor_fluent.py added the first and last lines, to make it an ES module.
/** @type {{any}} */
const exports = {{}};
const module = {{}};
{source}
export const {{ FluentBundle, FluentNumber, FluentResource }} = exports;
"""


def refresh(version: str = "0.19.1") -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", f"@fluent/bundle@{version}"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            built = package.extractfile("package/index.js")
            assert built is not None
            source = built.read().decode().rstrip()
    TARGET.write_text(MODULE.format(version=version, source=source), "utf-8")


if __name__ == "__main__":
    refresh(*sys.argv[1:])
