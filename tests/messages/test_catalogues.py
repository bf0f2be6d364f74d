"""The catalogues agree with the source, and with each other."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import eldest
from eldest.messages import ENGLISH, LANGUAGES
from eldest.messages.catalogues import files, first_word

PACKAGE = Path(eldest.__file__).parent
TRANSLATIONS = [code for code in LANGUAGES if code != ENGLISH]


class Uses(Visitor):
    def __init__(self, entry):
        self.variables, self.references, self.functions = set(), set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)

    def visit_TermReference(self, node):
        self.references.add(f"-{node.id.name}")

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)


@cache
def parsed(language):
    """Each file's first word, its path, and its entries."""
    parser = FluentParser(with_spans=False)
    return [
        (word, path, parser.parse(path.read_text("utf-8-sig")).body)
        for word, paths in files(language).items()
        for path in paths
    ]


def id_of(entry):
    return f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name


@cache
def catalogue(language):
    entries = [entry for *_, body in parsed(language) for entry in body]
    return {id_of(entry): entry for entry in entries if isinstance(entry, ast.Message | ast.Term)}


@cache
def uses(language):
    return {id: Uses(entry) for id, entry in catalogue(language).items()}


@cache
def source():
    paths = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".html", ".toml", ".md")]
    return {path: path.read_text("utf-8") for path in paths if "vendor" not in path.parts}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_file_is_sound(language):
    faults, seen = [], set()
    for word, path, body in parsed(language):
        for entry in body:
            if isinstance(entry, ast.Junk):
                faults.append(f"{path}: {entry.annotations[0].message}: {entry.content[:60]}")
            elif isinstance(entry, ast.Message | ast.Term):
                id = id_of(entry)
                if id in seen or first_word(id) != word:
                    faults.append(f"{path}: {id} is there twice, or does not begin with {word}-")
                seen.add(id)
    known = {*catalogue(ENGLISH), *seen, "NUMBER", "DATETIME", "CAPITAL"}
    for id, used in uses(language).items():
        faults += [f"{id} refers to {name}" for name in (used.references | used.functions) - known]
    assert faults == []


def test_every_id_in_the_source_is_in_the_english_catalogue():
    call = re.compile(r"""(?:\bMessage|(?<![\w.])message|(?<![\w.])t)\(\s*["']([a-z]+-[a-z0-9_-]+)["']""")
    missing = {
        f"{path.relative_to(PACKAGE)}: {id}"
        for path, text in source().items()
        for id in call.findall(text)
        if id not in catalogue(ENGLISH)
    }
    assert missing == set()


def test_every_english_message_is_used():
    written = {
        id for text in source().values() for id in re.findall(r"""["']([a-z]+-[\w-]+)(?=["'])""", text)
    }
    referred = {id for used in uses(ENGLISH).values() for id in used.references}
    moves = {id for id in catalogue(ENGLISH) if re.match(r"typed-move-|\w+-typed-", id)}
    assert set(catalogue(ENGLISH)) - written - referred - moves - described() == set()


def described():
    """The ids in the games' descriptions, most of which follow from other ids."""
    return set(re.findall(r'"id": "([\w-]+)"', json.dumps([game.to_dict() for game in eldest.catalog()])))


def test_every_id_in_a_game_s_description_is_in_the_english_catalogue():
    assert described() - set(catalogue(ENGLISH)) == set()


@cache
def forms(language):
    return {form.id.name for entry in catalogue(language).values() for form in entry.attributes}


def arguments(id, language):
    """`$suit_of` is a form of the argument `suit`. A message also has the arguments of those that it refers to."""
    used, known = uses(language)[id], forms(language) | forms(ENGLISH)
    names = {re.sub(f"_({'|'.join(known)})$", "", name) for name in used.variables}
    within = [
        other for other in used.references if other != id and other[0] != "-" and other in uses(language)
    ]
    return names.union(*(arguments(other, language) for other in within))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translated_file_has_every_message_with_the_same_arguments(language):
    faults = []
    for _, path, _ in parsed(language):
        english = path.parent.parent / ENGLISH / path.name
        body = next(body for _, other, body in parsed(ENGLISH) if other == english)
        for entry in (entry for entry in body if isinstance(entry, ast.Message)):
            id = entry.id.name
            if id not in catalogue(language):
                faults.append(f"{id} is missing")
                continue
            if (theirs := arguments(id, language)) != (ours := arguments(id, ENGLISH)):
                faults.append(f"{id} has the arguments {sorted(theirs)}, and not {sorted(ours)}")
            lacked = {form.id.name for form in entry.attributes} - {"typed"}
            lacked -= {form.id.name for form in catalogue(language)[id].attributes}
            faults += [f"{id} lacks .{name}" for name in lacked]
    faults += [
        f"{id} is not in English"
        for id in catalogue(language)
        if id[0] != "-" and id not in catalogue(ENGLISH)
    ]
    assert faults == []
