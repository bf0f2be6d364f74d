"""Every file that Python needs in the browser, as bytecode where it can be: compiling there would take seconds."""

import importlib.util
import marshal
import pickle
import zipfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from types import CodeType

from app.compiler import SUFFIX
from app.folders import LIBRARIES, PYODIDE, SOURCE, WASM_LIBRARIES
from eldest.messages import LANGUAGES

STANDARD = "/lib/python3.13/"
PACKAGES = STANDARD + "site-packages/"
VECS = f"librt/vecs{SUFFIX}"

# Each of these is a module or a package, with all that is in it.
UNUSED_STANDARD = """
    __hello__ __phello__ _android_support _apple_support _ios_support _pydatetime _pyio _pyrepl antigravity bdb
    cProfile cmd compileall configparser ctypes doctest filecmp fileinput ftplib getopt getpass http imaplib mailbox
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty pyclbr pydoc
    rlcompleter sched shelve smtplib socketserver symtable tabnanny this timeit trace tty unittest wave wsgiref
    xml xmlrpc zipapp argparse tarfile asyncio json/tool email concurrent urllib/request urllib/response urllib/error
    logging/config logging/handlers urllib/robotparser zipfile subprocess socket selectors queue uuid zoneinfo
    tracemalloc mimetypes stringprep shlex code codeop quopri py_compile graphlib colorsys webbrowser nturl2path sre_*
    _markupbase html/parser _py_abc _threading_local sysconfig _sysconfigdata* README encodings importlib/metadata
    importlib/resources importlib/readers importlib/simple pyodide/console pyodide/http pyodide/common
    pyodide/ffi/wrappers
"""
# The interpreter has these built in.
UNUSED_STANDARD += """
    importlib/_bootstrap* importlib/util importlib/machinery zipimport runpy site _sitebuiltins abc codecs io stat
    _collections_abc genericpath ntpath posixpath
"""
ENCODINGS = "__init__ aliases ascii latin_1 cp1252 utf_8* utf_16* utf_32* unicode_escape raw_unicode_escape"
USED_STANDARD = " ".join(f"encodings/{name}" for name in ENCODINGS.split()) + " importlib/resources/abc"
# What is imported at every start, for an event loop, installed packages and time zones. The app has none.
STANDARD_STAND_INS = {
    "asyncio.py": b"",
    "importlib/metadata.py": b"def entry_points(group): return []",
    "importlib/resources/__init__.py": b"",
    "pyodide/_package_loader.py": b"import pathlib\nSITE_PACKAGES = DSO_DIR = pathlib.Path('/usr/lib')\n"
    b"def init_loaded_packages(): pass",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    "zoneinfo.py": b"",
}
UNUSED_PACKAGES = """
    bin share *.dist-info */conftest */cli */__main__ *.so *.pyd *.pyi *.typed *.pyx *.c
    pytz/zoneinfo babel/messages babel/support networkx/*tests/* typing_extensions attrs
    jinja2/sandbox jinja2/nativetypes jinja2/meta markdown_it/tree
    eldest.egg-info eldest/web eldest/server eldest/testing eldest/arena eldest/openspiel eldest/pettingzoo
"""
# Of networkx, pairing needs a graph and one algorithm. The rest would add half a megabyte, and seconds to import.
EMPTIED = {f"networkx/{package}/": b"" for package in ("drawing", "linalg", "readwrite")}
EMPTIED["networkx/algorithms/"] = b"from networkx.algorithms.matching import *"
EMPTIED["networkx/generators/"] = b"from networkx.generators.classic import *"
SPARED = {"networkx/algorithms/matching.py", "networkx/generators/classic.py"}
LOCALES = {"root", "en_001", "en_GB", *LANGUAGES}
# Of Babel's data, Fluent and Eldest use the plural rules and the forms of numbers, dates and lists.
UNUSED_IN_BABEL = ("territor", "languages", "variants", "scripts", "time_zones", "meta_zones", "date_fields")
UNUSED_IN_BABEL += (
    "currency_",
    "compact_",
    "unit_",
    "compound_",
    "interval_",
    "likely_",
    "zone_",
    "windows_",
)
# These build their signatures and messages from their own docstrings.
DOCUMENTED = ("eldest/", "pyodide/", "_pyodide/")
# An entry in CPython's table of locations, for eight instructions.
EIGHT_ON_THE_SAME_LINE = b"\xef\x00"


def _is_among(name: str, patterns: str) -> bool:
    stem = name.rpartition(".")[0]
    return any(
        fnmatchcase(name, pattern) or fnmatchcase(stem, pattern) or fnmatchcase(name, f"{pattern}/*")
        for pattern in patterns.split()
    )


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(folder).as_posix(), path


def _trimmed(path: Path) -> bytes:
    data = pickle.loads(path.read_bytes())
    return pickle.dumps({key: {} if key.startswith(UNUSED_IN_BABEL) else data[key] for key in data})


def _without_lines(code: CodeType) -> CodeType:
    """A traceback then gives a function's first line, wherever in it the fault was."""
    inner = tuple(_without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_consts=inner, co_linetable=EIGHT_ON_THE_SAME_LINE * (len(code.co_code) // 16 + 1))


def _as_bytecode(folder: str, name: str, content: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return folder + name, content
    code = compile(content, name, "exec", dont_inherit=True, optimize=0 if name.startswith(DOCUMENTED) else 2)
    if not name.startswith("eldest/"):
        code = _without_lines(code)
    return f"{folder}{name}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def standard_library() -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        for name in sorted(library.namelist()):
            unused = _is_among(name, UNUSED_STANDARD) and not _is_among(name, USED_STANDARD)
            if not (unused or name.endswith("/") or name in STANDARD_STAND_INS):
                yield _as_bytecode(STANDARD, name, library.read(name))
    for name, source in STANDARD_STAND_INS.items():
        yield _as_bytecode(STANDARD, name, source)


def libraries() -> Iterator[tuple[str, bytes]]:
    for name, path in _files_in(LIBRARIES):
        if name.startswith("babel/locale-data/"):
            if path.stem in LOCALES:
                yield PACKAGES + name, _trimmed(path)
        elif name == "babel/global.dat":
            yield PACKAGES + name, _trimmed(path)
        elif name in SPARED or not (name.startswith(tuple(EMPTIED)) or _is_among(name, UNUSED_PACKAGES)):
            yield _as_bytecode(PACKAGES, name, path.read_bytes())
    for package, source in EMPTIED.items():
        yield _as_bytecode(PACKAGES, f"{package}__init__.py", source)
    yield _as_bytecode(PACKAGES, "typing_extensions.py", b"from typing import *")
    yield PACKAGES + VECS, (WASM_LIBRARIES / VECS).read_bytes()


def eldest(compiled: Path | None) -> Iterator[tuple[str, bytes]]:
    extensions = dict(_files_in(compiled)) if compiled else {}
    for name, path in extensions.items():
        yield PACKAGES + name, path.read_bytes()
    for name, path in _files_in(SOURCE):
        if not _is_among(name, UNUSED_PACKAGES) and name.removesuffix(".py") + SUFFIX not in extensions:
            yield _as_bytecode(PACKAGES, name, path.read_bytes())
