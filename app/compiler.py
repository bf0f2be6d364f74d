"""Compiles to WebAssembly the modules that a wheel compiles to native code."""

import hashlib
import re
import shutil
import subprocess
import sysconfig
import zipfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from os import cpu_count
from pathlib import Path
from typing import Any

from setuptools import Extension

from app.folders import PYODIDE, SOURCE, WORK
from setup import RARE, compiled_sources

SUFFIX = ".cpython-313-wasm32-emscripten.so"

# Pyodide's own flags, and no fused arithmetic, so that floats are the same as in every other build.
COMPILING = ["-O2", "-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP", "-DPY_CALL_TRAMPOLINE", "-DNDEBUG"]
COMPILING += ["-fno-strict-overflow", "-ffp-contract=off", "-w"]
# Otherwise each function and variable is found by its name, through a table, as the module loads.
COMPILING += ["-fvisibility=hidden"]
# At -O2 the linker would call conda-forge's wasm-opt, which is too old for this Emscripten.
LINKING = ["-O1", "-fwasm-exceptions", "-sSIDE_MODULE=2", "-Wl,--compress-relocations,--strip-debug"]


def compiled() -> Path:
    """A folder of extension modules, each at its place in the package. It is kept until its sources change."""
    sources = compiled_sources()
    folder = WORK / "compiled" / _fingerprint(sources)
    if not folder.exists():
        print("Compiling the engine to WebAssembly. It takes a few minutes.", flush=True)
        scratch = WORK / "compiling"
        shutil.rmtree(scratch, ignore_errors=True)
        headers = _write_headers(scratch / "include")
        with ThreadPoolExecutor(cpu_count()) as threads:
            list(threads.map(lambda module: _build(module, headers, scratch), _translate(sources, scratch)))
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.parent.mkdir()
        (scratch / "modules").rename(folder)
    return folder


def _fingerprint(sources: list[str]) -> str:
    """Of the sources and of the modules that they import, whose types and constants shape the C."""
    texts = [Path(source).read_text("utf-8") for source in sources]
    names = sorted(set(re.findall(r"^\s*from (eldest[\w.]*) import", "\n".join(texts), re.MULTILINE)))
    stems = [SOURCE / name.replace(".", "/") for name in names]
    imported = [path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py")]
    tools = [Path(__file__), PYODIDE / "package.json"]
    texts += [path.read_text("utf-8") for path in imported + tools if path.exists()]
    return hashlib.sha256(repr((sources, texts, version("mypy"))).encode()).hexdigest()[:16]


def _write_headers(folder: Path) -> Path:
    """This Python's headers, configured as Pyodide's were. Its npm package has none."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        settings: dict[str, Any] = {}
        exec(library.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), settings)
    values, config = settings["build_time_vars"], folder / "pyconfig.h"
    names = sorted(set(re.findall(r"#\s*(?:define|undef) (\w+)", config.read_text())))
    config.write_text("".join(f"#define {name} {values[name]}\n" for name in names if values.get(name)))
    return folder


def _translate(sources: list[str], scratch: Path) -> list[Extension]:
    # mypyc reads the size of a pointer as it is imported.
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import mypycify

    checker = ["--config-file=", "--follow-imports=silent", f"--cache-dir={WORK / 'mypy-cache'}"]
    modules = mypycify([*checker, *sources], group_name="eldest", target_dir=str(scratch / "c"))
    for source in modules[0].sources:  # The others are a few lines each, which load it.
        _shrink_rare_functions(Path(source))
    return modules


def _build(module: Extension, headers: Path, scratch: Path) -> None:
    target = scratch / "modules" / (module.name.replace(".", "/") + SUFFIX)
    target.parent.mkdir(parents=True, exist_ok=True)
    includes = [f"-I{folder}" for folder in (headers, *module.include_dirs)]
    objects = [str(scratch / f"{module.name}-{number}.o") for number in range(len(module.sources))]
    for source, made in zip(module.sources, objects, strict=True):
        subprocess.run(["emcc", *COMPILING, *includes, "-c", source, "-o", made], check=True)
    entry = f"-sEXPORTED_FUNCTIONS=_PyInit_{module.name.rpartition('.')[2]}"
    subprocess.run(["emcc", *LINKING, entry, *objects, "-o", target], check=True)


def _shrink_rare_functions(source: Path) -> None:
    rare = rf"^(?=[\w *]+\b(?:{RARE})\(.*\{{$)"
    small = "__attribute__((minsize, cold))\n"
    source.write_text(re.sub(rare, small, source.read_text("utf-8"), flags=re.MULTILINE), "utf-8")
