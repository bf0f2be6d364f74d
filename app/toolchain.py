"""`python -m app.toolchain FOLDER` installs Emscripten, Node and Pyodide's version of Python from conda-forge."""

import asyncio
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve

# These go together with the version of Pyodide in package.json.
PACKAGES = ["emscripten ==4.0.9", "python 3.13.*", "nodejs", "pip"]


async def main(folder: Path) -> None:
    records = await solve(["conda-forge"], PACKAGES, virtual_packages=VirtualPackage.detect())
    await install(records, folder, show_progress=sys.stderr.isatty())


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).resolve()))
