"""Where the build finds things, and where it puts them."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent
SOURCE = ROOT / "src"
WEB = SOURCE / "eldest" / "web"

WORK = ROOT / "build" / "app"
PYODIDE = WORK / "node_modules" / "pyodide"
XZ = WORK / "node_modules" / "xz-decompress"
ESBUILD = WORK / "node_modules" / ".bin" / "esbuild"
LIBRARIES = WORK / "libraries"
"""The libraries that the app ships, as installed for this machine."""
WASM_LIBRARIES = WORK / "wasm-libraries"
"""Those that have no form in plain Python."""

APP = ROOT / "dist" / "app"
