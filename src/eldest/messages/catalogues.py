"""Finds the catalogues' files, and cuts them into entries. An entry is parsed only when it is first said."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

ENGLISH = "en"
LANGUAGES = {
    "en": "English",
    "ca": "Català",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
}
"""Each language's code, and its own name for itself."""

PSEUDO = "el-XA"
"""For tests: English in accented letters, with Greek's lists and dates, so a plain word is an untranslated one."""

_HERE = Path(__file__).parent
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![a-zA-Z#-]).*)*", re.MULTILINE)
_NOT_ON_THE_PAGE = ("cli", "typed")


@cache
def files(language: str) -> Mapping[str, list[Path]]:
    """A language's files, by the first word of the ids in them: a file's own name, or its family's."""
    found = {path.stem: [path] for path in sorted(_HERE.glob(f"{language}/*.ftl"))}
    for path in sorted(_HERE.parent.glob(f"games/*/messages/{language}/*.ftl")):
        found.setdefault(path.parents[2].name.replace("_", ""), []).append(path)
    return found


def first_word(id: str) -> str:
    return id.lstrip("-").partition("-")[0]


def _written(language: str, word: str) -> dict[str, str]:
    texts = (path.read_text("utf-8-sig") for path in files(language).get(word, ()))
    return {entry[1]: entry[0].rstrip() + "\n" for text in texts for entry in _ENTRY.finditer(text)}


@cache
def entries(language: str, word: str) -> Mapping[str, str]:
    """The source of each message and term with this first word. What a language lacks is in English."""
    if language == ENGLISH:
        return _written(ENGLISH, word)
    if language == PSEUDO:
        from eldest.messages.pseudo import accented

        return {id: accented(source) for id, source in entries(ENGLISH, word).items()}
    return {**entries(ENGLISH, word), **_written(language, word)}


@cache
def page_catalogue(language: str) -> str:
    """All that the page says in one language, as the one file that it loads from `messages/LANGUAGE.ftl`."""
    if language not in LANGUAGES and language != PSEUDO:
        raise LookupError(language)
    unused = [path for paths in files(ENGLISH).values() for path in paths if path.stem in _NOT_ON_THE_PAGE]
    ids = {entry[1] for path in unused for entry in _ENTRY.finditer(path.read_text("utf-8-sig"))}
    return "".join(
        source for word in files(ENGLISH) for id, source in entries(language, word).items() if id not in ids
    )
