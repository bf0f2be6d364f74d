"""What a later build may change in an answer of the release: it may add keys to an object, and no more."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent


def pinned(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def differences(old, new, path=""):
    """Each place where `new` is not `old`, in words."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from differences(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            yield from differences(before, after, f"{path}[{index}]")
    elif old != new or type(old) is not type(new):
        yield f"{path} was {old!r}, and is {new!r}"


def assert_kept(old, new, where=""):
    found = list(differences(old, new))
    assert not found, "\n".join([where, *found[:12]])
