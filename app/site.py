"""Gathers the app's files: the page as the server has it, with another transport, and the engine."""

import base64
import hashlib
import json
import re
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from app import python_files
from app.answers import fixed_answers
from app.folders import ESBUILD, HERE, LIBRARIES, PYODIDE, ROOT, WEB, XZ
from app.packs import joined, packed
from eldest.messages import LANGUAGES, page_catalogue

Files = dict[str, bytes]

# What a server says in its headers.
HEAD = """
    <meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data: blob:; \
object-src 'none'; base-uri 'none'; form-action 'self'" />
    <meta name="referrer" content="same-origin" />
    <link rel="manifest" href="{root}manifest.json" />
    <link rel="apple-touch-icon" href="{root}icons/180.png" />"""
PYODIDE_NOTICE = """==== Pyodide

Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
Eldest's build leaves out the parts of its standard library that it does not use.
"""


def gather(compiled: Path | None, friends_server: str | None) -> Files:
    files = _page() | _read(HERE / "static") | _pyodide() | {"licences.txt": _licences()}
    for language in LANGUAGES:
        files[f"messages/{language}.ftl"] = page_catalogue(language).encode()
    answers, answered_by = fixed_answers(friends_server, compiled is not None)
    packs = _packs(compiled)
    built: dict[str, Any] = {
        "pyodide": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "packs": [{"path": path, "hash": _hash(pack), "size": len(pack)} for path, pack in packs.items()],
        "answers": answered_by,
    }
    files |= answers | packs | {"app/built.js": f"export const built = {json.dumps(built)};\n".encode()}
    return with_service_worker(files)


def with_service_worker(files: Files) -> Files:
    hashes = {path: _hash(content) for path, content in sorted(files.items()) if path != "service-worker.js"}
    listing = f"globalThis.FILES = {json.dumps(hashes)};\n".encode()
    return files | {"service-worker.js": listing + (WEB / "app" / "service-worker.js").read_bytes()}


def _hash(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _read(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith(".d.ts"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _minified() -> Files:
    """Only spaces, comments and local names go. The syntax stays as it is, and so do the browsers that can read it."""
    sources = [*WEB.rglob("*.js"), *WEB.rglob("*.css")]
    how = ["--minify-whitespace", "--minify-identifiers", "--charset=utf8", "--log-level=error"]
    with TemporaryDirectory() as folder:
        subprocess.run([ESBUILD, *sources, *how, f"--outbase={WEB}", f"--outdir={folder}"], check=True)
        return _read(Path(folder))


def _page() -> Files:
    files = _read(WEB) | _minified()
    del files["app/service-worker.js"]
    files["shared/transport.js"] = b'export * from "../app/transport.js";\n'
    for path in [path for path in files if path.endswith(".html")]:
        before, charset, after = re.split(r"(<meta charset.*?>)", files[path].decode())
        head = charset + HEAD.format(root="../" * path.count("/"))
        files[path] = (before.replace("<html", "<html data-app") + head + after).encode()
    return files


def _pyodide() -> Files:
    # The decompressor comes only as a script that adds itself to `this`.
    xz = (XZ / "dist" / "package" / "xz-decompress.min.js").read_text("utf-8")
    module = f'const given = {{"stream/web": globalThis}};\n(function () {{\n{xz}\n}}).call(given);\n'
    return {
        # Not every host knows what an .mjs file is.
        "engine/pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "engine/pyodide.asm.js": (PYODIDE / "pyodide.asm.js").read_bytes(),
        "engine/xz.js": (module + 'export const { XzReadableStream } = given["xz-decompress"];\n').encode(),
    }


def _packs(compiled: Path | None) -> Files:
    """Three, so that a new version of Eldest does not bring Python with it."""
    contents = {
        "pyodide": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "libraries": joined([*python_files.standard_library(), *python_files.libraries()]),
        "eldest": joined(python_files.eldest(compiled)),
    }
    with ThreadPoolExecutor() as threads:
        return {f"engine/{name}": pack for name, pack in threads.map(packed, contents, contents.values())}


def _licences() -> bytes:
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    texts = {"Eldest": ROOT / "LICENSE", "Python": python}
    for path in sorted(LIBRARIES.glob("*.dist-info/**/LICEN[CS]E*")):
        texts[path.relative_to(LIBRARIES).as_posix()] = path
    parts = [f"==== {name}\n\n{path.read_text('utf-8')}" for name, path in texts.items()]
    return "\n\n".join([*parts, PYODIDE_NOTICE]).encode()
