"""However a record is typed or saved, it is the same record."""

import re
import tomllib

import pytest

import eldest
from eldest.records.syntax import parse
from tests.records.samples import DON, edited, fixture

CLEAN = eldest.load(DON).record()
HANDS = tomllib.loads(DON)["deal"][0]["hands"]
SIGNS = str.maketrans("SHDC", "♠♥♦♣")


def with_list(key, value):
    return re.sub(rf"{key} = \[.*?\n\]", lambda _: f"{key} = {value}", DON, flags=re.DOTALL)


def with_cards(pattern):
    return re.sub(
        r"\b([2-9TJQKA])([SHDC])\b",
        lambda card: pattern.format(
            rank=card[1].replace("T", "10"), sign=card[2].translate(SIGNS), suit=card[2]
        ),
        DON,
    )


def curled(text, left="“", right="”"):
    return re.sub(r'"([^"\n]*)"', rf"{left}\1{right}", text)


FORMS = {
    "utf-8 with a mark": DON.encode("utf-8-sig"),
    "a mark left in the text": "\ufeff" + DON,
    "utf-16": DON.encode("utf-16"),
    "utf-16 le with no mark": DON.encode("utf-16-le"),
    "utf-16 be with no mark": DON.encode("utf-16-be"),
    "utf-32": DON.encode("utf-32"),
    "windows-1252 with curly quotes": curled(DON).encode("cp1252"),
    "utf-8 read as windows-1252": with_cards("{rank}{sign}").encode("utf-8-sig").decode("cp1252"),
    "crlf": DON.replace("\n", "\r\n"),
    "cr": DON.replace("\n", "\r"),
    "colour codes": DON.replace("game", "\x1b[1;34mgame\x1b[0m"),
    "no format": edited(DON, "format = 1\n", ""),
    "curly quotes": curled(DON),
    "curly single quotes": curled(DON, "‘", "’"),
    "german quotes": curled(DON, "„", "“"),
    "half curled": curled(DON, '"', "”"),
    "no quotes": DON.replace('"', ""),
    "no commas at line ends": DON.replace(",\n", "\n"),
    "no-break spaces": DON.replace(" ", "\xa0"),
    "a code fence": f"```toml\n{DON}```\n",
    "capital keys": re.sub(r"(?m)^\[*\w", lambda start: start[0].upper(), DON),
    "colons": DON.replace(" =", ":"),
    "a numbered deal in single brackets": edited(DON, "[[deal]]", "[Deal 1]"),
    "numbers as text": edited(edited(DON, "121", '"121"'), "[20, 60, 20, 60]", '"20, 60, 20, 60"'),
    "names in one text": edited(DON, '["Zoë", "Bob", "Cat", "Dan"]', '"Zoë, Bob, Cat, Dan"'),
    "the dealer by name": edited(DON, "dealer = 1", 'dealer = "bob"'),
    "inline options": edited(DON, "[options]\ntarget = 121", "options = { target = 121 }"),
    "dotted options": edited(DON, "[options]\ntarget", "options.target"),
    "suit signs": with_cards("{rank}{sign}"),
    "emoji suits first": with_cards("{sign}\ufe0f{rank}"),
    "spaced cards with commas": with_cards("{rank} {suit},"),
    "hands as lists": with_list("hands", [hand.split() for hand in HANDS]),
    "hands in one text with strokes": with_list("hands", repr(" / ".join(HANDS))),
    "hands in one text with commas": with_list("hands", repr(", ".join(HANDS))),
    "hands in one text undivided": with_list("hands", repr(" ".join(HANDS))),
    "hands on lines": with_list("hands", '"""\n' + "\n".join(HANDS) + '\n"""'),
    "a list below its key": with_list("hands", f"\n{HANDS}"),
    "moves in one text": with_list("moves", '"2c 5c kc 5s; 9c, 4h, three of hearts 8♣"'),
    "a text for each trick": with_list("moves", ["2C 5C KC 5S", "9C 4H 3H 8C"]),
    "a list for each trick": with_list("moves", [["2C", "5C", "KC", "5S"], ["9C", "4H", "3H", "8C"]]),
    "moves with no brackets": with_list("moves", '"2C 5C KC 5S", "9C 4H 3H 8C"'),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_record_as_people_type_it_is_the_clean_record(form):
    assert eldest.load(FORMS[form]).record() == CLEAN


def test_one_discard_may_list_several_cards():
    text = edited(
        fixture("cinch"), '"discard 2H", "discard 2D", "discard 2C", "done"', '"Discard 2h, 2d 2c. Done"'
    )
    assert eldest.load(text).record() == eldest.load(fixture("cinch")).record()


def test_a_bare_card_in_a_record_is_never_taken_for_a_discard():
    with pytest.raises(eldest.BadRecord, match="deal 1, move 7"):
        eldest.load(edited(fixture("cinch"), '"discard 2D"', '"2D"'))


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(value) for key, value in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


@pytest.mark.parametrize(
    "text",
    [
        fixture("cinch"),
        'a = "tab\\t \\u00e9 \\"q\\" # not a comment"  # a comment\nb = \'C:\\path\'\nc = ""\nd = \'\'',
        'a = """\none\\\n   two "quoted" """\nb = \'\'\'\nit\'s\n\'\'\'\nc = """x"""""',
        'a = "he said “yes”, then ‘no’"\n"b" = [ # why\n 1_000, +2, 0x1F, 1.5e1, true,\n]',
        "a = 2026-03-14T20:00:00Z\nb = 2026-03-14 20:00:00\ndeal = [{ dealer = 1, moves = ['a', 'b'] }, {}]",
    ],
)
def test_sound_toml_means_what_tomllib_says(text):
    assert {key: plain(node) for key, node in parse(text).items()} == tomllib.loads(text)


def in_letters(text, letters):
    return re.sub(
        r"\b([JQK])([SHDC])\b", lambda card: letters["JQK".index(card[1])] + card[2].translate(SIGNS), text
    )


@pytest.mark.parametrize(
    ("language", "letters"), [("fr", "VDR"), ("NL", "BVH"), ("fr-BE", "VDR"), ("Français", "VDR")]
)
def test_a_records_language_settles_what_v_is(language, letters):
    assert eldest.load(f'language = "{language}"\n' + in_letters(DON, letters)).record() == CLEAN


def test_without_a_language_v_is_refused_with_both_readings():
    with pytest.raises(eldest.BadRecord, match=r'line 13.*JD .*or QD .*language = "fr"'):
        eldest.load(in_letters(DON, "BVH"))
    with pytest.raises(eldest.BadRecord, match=r"move 7 .*JH .*or QH "):
        eldest.load(edited(DON, '"4H", "3H"', '"4H V♥"'))


def test_canonical_text_means_the_same_in_every_language():
    assert eldest.load('language = "nl"\n' + DON).record() == CLEAN


def test_an_unknown_language_is_refused():
    with pytest.raises(
        eldest.BadRecord, match="line 1: The language must be en, ca, es, fr, it or nl, not 'de'"
    ):
        eldest.load('language = "de"\n' + DON)


def test_moves_may_be_typed_in_another_language_with_nothing_between_them():
    typed = with_list(
        "moves", '"deux de trèfle klaveren vijf rey de tréboles 🂥 9C 4H tre di cuori huit de trèfle"'
    )
    assert eldest.load(typed).record() == CLEAN


@pytest.mark.parametrize("name", ["Zoë", "Núria Vicenç", "François Œuf", "Niccolò", "Ñoño"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_name_keeps_its_accents_in_every_encoding(name, encoding):
    for text in (DON.replace("Zoë", name), f'game = "peneech"\nnames = ["{name}", "B"]'):
        assert eldest.load(text.encode(encoding)).names[0] == name
