"""Pyodide's own two files, without the libraries and tables that it carries for other people's programs."""

import json
import re
import subprocess
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from app.folders import PYODIDE

FEATURES = "exception-handling bulk-memory sign-ext mutable-globals nontrapping-float-to-int reference-types"
FEATURES += " multivalue"
# How the script takes each export as it starts, whether or not it has a use for it.
BINDING = re.compile(r'var ([\w$]+)=Module\["\1"\]=(?:wasmExports\["([^"]+)"\]|\d+);')
ASIAN_CODECS = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
BLOCK = 2048
LIST_NAMES = """
const modules = process.argv.slice(1).map((path) => new WebAssembly.Module(fs.readFileSync(path)));
const names = (list) => list.map(({ name }) => name);
const imports = modules.flatMap((module) => names(WebAssembly.Module.imports(module)));
console.log(JSON.stringify([names(WebAssembly.Module.exports(modules[0])), imports]));
"""


def trimmed_interpreter(extensions: Iterable[Path]) -> tuple[bytes, bytes]:
    """The WebAssembly and its script. All of Python's API stays, so that they seldom change when Eldest does."""
    wasm = PYODIDE / "pyodide.asm.wasm"
    script = (PYODIDE / "pyodide.asm.js").read_text("utf-8")
    exports, imports = json.loads(subprocess.check_output(["node", "-e", LIST_NAMES, wasm, *extensions]))
    words = set(re.findall(r"[\w$]+", BINDING.sub("", script) + (PYODIDE / "pyodide.mjs").read_text("utf-8")))
    wanted = words | {word.removeprefix("_") for word in words} | set(imports)
    kept = [name for name in exports if name in wanted or name.startswith(("Py", "_Py"))]
    script = BINDING.sub(lambda binding: binding[0] if {*binding.groups()} & words else "", script)
    return _without_asian_encodings(_with_only(kept, wasm)), script.encode()


def _with_only(exports: list[str], wasm: Path) -> bytes:
    roots = [{"name": f"export {name}", "export": name, "root": True} for name in exports]
    features = [f"--enable-{feature}" for feature in FEATURES.split()]
    with TemporaryDirectory() as folder:
        graph, trimmed = Path(folder, "graph.json"), Path(folder, "trimmed.wasm")
        graph.write_text(json.dumps(roots))
        command = ["wasm-metadce", wasm, *features, "--graph-file", graph, "--output", trimmed]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return trimmed.read_bytes()


def _without_asian_encodings(wasm: bytes) -> bytes:
    """Their tables are blanked. The Python that runs the build has the same ones, by which they are found."""
    blanked = bytearray(wasm)
    for codec in ASIAN_CODECS:
        tables = Path(str(import_module(codec).__file__)).read_bytes()
        for start in range(0, len(tables) - BLOCK, BLOCK):
            block = tables[start : start + BLOCK]
            if len(set(block)) > 64 and (at := wasm.find(block)) >= 0:
                blanked[at : at + BLOCK] = bytes(BLOCK)
    return bytes(blanked)
