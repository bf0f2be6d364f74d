"""Writes the page's types from /openapi.json: `python -m scripts.api_types`, or with `--check` to compare."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

from eldest.server.openapi import describe
from eldest.server.routes import routes
from eldest.service.api import all_routes

HERE = Path(__file__).parent
TARGET = HERE.parents[1] / "src/eldest/web/shared/schema.d.ts"
OPTIONS = ["--root-types", "--root-types-no-schema-prefix", "--alphabetize"]


def generated() -> str:
    npm = shutil.which("npm") or sys.exit("This needs Node and npm.")
    if not (HERE / "node_modules").exists():
        subprocess.run([npm, "ci", "--silent", "--no-audit", "--no-fund"], cwd=HERE, check=True)
    # The page calls routes by their paths, so it needs only the shapes.
    schema = json.dumps(describe(all_routes(routes)) | {"paths": {}})
    command = [npm, "exec", "--no", "--", "openapi-typescript", *OPTIONS]
    return subprocess.check_output(command, input=schema, cwd=HERE, encoding="utf-8")


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--check", action="store_true", help="fail if the file is out of date")
if not parser.parse_args().check:
    TARGET.write_text(generated(), encoding="utf-8", newline="\n")
elif TARGET.read_text(encoding="utf-8") != generated():
    sys.exit(f"{TARGET.name} is out of date. Run: python -m scripts.api_types")
