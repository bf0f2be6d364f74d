"""A wheel compiles the engine, the games and the search with mypyc. With no C compiler it is plain Python.

An editable install is always plain. So is a wheel built with ELDEST_COMPILE=0; ELDEST_COMPILE=1 makes a missing
compiler an error.
"""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup

SOURCE = Path("src/eldest")
COMPILE = [
    "engine/*.py",
    "engine/phases/*.py",
    "bots/policy.py",
    "bots/heuristics/*.py",
    "bots/model/*.py",
    "bots/search/*.py",
    "learning/planes.py",
    "learning/stepping.py",
]
# Words and bookkeeping gain nothing from compiling, and would only make the build slow.
PLAIN = ["__init__", "cards", "errors", "game", "options", "packs", "record", "registry", "results"]
PLAIN += ["facts", "family", "texts", "secret", "slices", "view", "weights"]

# No fused arithmetic, so that floats are the same as in plain Python; and leave to inline small functions.
UNIX_FLAGS = ["-ffp-contract=off", "-fno-semantic-interposition", "--param=max-inline-insns-auto=40"]
# GCC's check of indentation takes a minute on a file of this size.
UNIX_FLAGS += ["-Wno-misleading-indentation"]
# All the C is one file. Optimising at link time is what lets the compiler use every core on it.
ON_ALL_CORES = ["-flto=auto"]
# What runs once, words a refusal, or only unpacks the arguments of a call from Python.
RARE = r"CPyPy_(?!match___)\w+|CPyDef_\w*(?:__top_level__|_glue|Ranking_____init__|vocabulary|why_not|expected|duty)"
# What the model's inputs call most. Their checks of indexes make them look too big to inline.
HOT = r"CPyDef_(?:suit_words___(?:size|highest|band|SuitWords___points_in)|inputs___Description___(?:add|end)"
HOT += r"|plays___(?:_none_of|PlayFeatures___may_hold))"


def compiled_sources() -> list[str]:
    """A family's folder also has sheets, hints and the like. Its hot modules are those that count in `i64`."""
    shared = [path for pattern in COMPILE for path in SOURCE.glob(pattern) if path.stem not in PLAIN]
    own = [path for path in SOURCE.glob("games/**/*.py") if "mypy_extensions" in path.read_text("utf-8")]
    return sorted(map(str, shared + own))


def can_compile(flags: list[str]) -> bool:
    """Whether an empty extension builds, which takes both a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        build = Distribution(
            {
                "ext_modules": [
                    Extension("probe", [str(source)], extra_compile_args=flags, extra_link_args=flags)
                ]
            }
        ).get_command_obj("build_ext")
        build.build_lib = build.build_temp = folder
        try:
            build.ensure_finalized()
            build.run()
        except Exception as error:
            print(f"No C extension can be built with the flags {flags}: {error}", file=sys.stderr)
            return False
    return True


def spare_the_optimiser(source: Path) -> None:
    """Half of the generated C is rarely run. Optimising it would double the time that a build takes."""
    rare = rf"^(?=[\w *]+\b(?:{RARE})\(.*\{{$)"
    plain = "#ifdef __clang__\n__attribute__((optnone))\n#else\n__attribute__((optimize(0)))\n#endif\n"
    source.write_text(re.sub(rare, plain, source.read_text("utf-8"), flags=re.MULTILINE), "utf-8")


def inline_the_hottest(source: Path) -> None:
    hot = rf"^(?=[\w *]+\b(?:{HOT})\(.*\{{$)"
    inline = "__attribute__((always_inline)) inline "
    source.write_text(re.sub(hot, inline, source.read_text("utf-8"), flags=re.MULTILINE), "utf-8")


def extensions() -> list[Extension]:
    wish = os.environ.get("ELDEST_COMPILE")
    if (
        wish == "0"
        or not {"bdist_wheel", "build_ext"} & set(sys.argv)
        or not (wish == "1" or can_compile([]))
    ):
        return []
    from mypyc.build import mypycify

    paths = compiled_sources()
    checker = ["--config-file=", "--follow-imports=silent"]
    modules = mypycify([*checker, *paths], opt_level="2", debug_level="0", group_name="eldest")
    if sys.platform != "win32":
        flags = UNIX_FLAGS + (ON_ALL_CORES if can_compile(ON_ALL_CORES) else [])
        engine = modules[0]  # The others are a few lines each, which load it.
        engine.extra_compile_args, engine.extra_link_args = (
            [*engine.extra_compile_args, *flags],
            ["-O2", *flags],
        )
        for source in engine.sources:
            spare_the_optimiser(Path(source))
            inline_the_hottest(Path(source))
    return modules


# The app's build imports this file for its list of modules.
if __name__ == "__main__":
    # Setuptools would put whatever an earlier build left here into the wheel.
    for stale in Path("build").glob("lib*"):
        shutil.rmtree(stale)
    setup(ext_modules=extensions())
