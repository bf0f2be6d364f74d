"""Compile the engine, the games and the search with mypyc. Without a C compiler, install plain Python."""

import sys
from pathlib import Path

from setuptools import setup

SOURCE = Path("src/eldest")
COMPILE = ["engine/*.py", "games/**/*.py", "bots/senses/**/*.py", "bots/search/*.py"]
# Words and bookkeeping gain nothing from compiling, and would only make the build slow.
PLAIN = ["__init__", "cards", "errors", "game", "options", "packs", "record", "registry", "results"]
PLAIN += ["secret", "slices", "view"]


def extensions() -> list:
    from mypyc.build import mypycify

    paths = sorted(str(p) for pattern in COMPILE for p in SOURCE.glob(pattern) if p.stem not in PLAIN)
    modules = mypycify(
        ["--config-file=", "--follow-imports=silent", *paths],
        opt_level="2",
        debug_level="0",
        group_name="eldest",
    )
    for module in modules if sys.platform != "win32" else ():
        module.extra_compile_args = [
            *module.extra_compile_args,
            "-ffp-contract=off",
            "-fno-semantic-interposition",
            "--param=max-inline-insns-auto=50",
        ]
    return modules


setup(ext_modules=extensions())
