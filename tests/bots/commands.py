import subprocess
import sys
from pathlib import Path


def run(module, *arguments):
    """Run a module of `training` from the top of the repository, and return what it prints."""
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.run(
        command, check=True, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
    ).stdout
