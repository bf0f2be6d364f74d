"""Whatever the readers are given, they raise nothing but `EldestError`."""

import json
import random
import re
from contextlib import suppress

import pytest

import eldest
from eldest.records import check
from eldest.records.splitting import split_moves
from tests.records.samples import DON, fixture

WORDS = (
    '""" [[deal]] [options] [deal.x] deal options true inf nan 1e999 -1 0 10 99999999999999999999 '
    "2026-02-30 20:00:00 dealer hands moves stock names date title scores players teams x=1 [] "
    "bid pass trump none discard done show meld ask card suit busso of the AS T1 Moor 3S 3H king cups"
)
PIECES = [*"\"'“”‘’[]{}=:,.#\\/|-\n\r\t \0\ufeff\ud800\u0301♥²٣ﷺİ", *WORDS.split()]
ROUNDS = [pytest.param(1, id="brief"), pytest.param(40, id="long", marks=pytest.mark.slow)]


def mutated(text, rng):
    parts = re.findall(r"\w+|\W", text)
    for _ in range(rng.randint(1, 3)):
        at = min(rng.randrange(len(parts)), rng.randrange(len(parts)))
        parts[at : at + rng.choice([0, 1, 1, 3, 8])] = rng.choices(PIECES + parts[:30], k=rng.randrange(3))
    return "".join(parts)


@pytest.mark.parametrize("rounds", ROUNDS)
def test_a_damaged_record_is_refused_or_loads_as_a_sound_match(rounds):
    rng, outcomes = random.Random(rounds), set()
    samples = [DON, DON, fixture("cinch"), fixture("ottocento"), fixture("panguingue")]
    for _ in range(600 * rounds):
        source = mutated(rng.choice(samples), rng)
        if rng.random() < 0.3:
            data = source.encode(rng.choice(["utf-8", "utf-16", "utf-16-be", "cp1252"]), "replace")
            source = data[: rng.randrange(2 * len(data))]
        verdict = check(source)
        json.dumps(verdict, allow_nan=False)
        outcomes.add(verdict["ok"])
        if verdict["ok"]:
            assert list(eldest.load(eldest.load(source).record()).scores) == verdict["scores"]
    assert outcomes == {True, False}


@pytest.mark.slow
@pytest.mark.parametrize("rounds", ROUNDS)
def test_any_text_is_cards_or_a_move_or_is_refused(rounds):
    rng, read = random.Random(rounds), 0
    for game in eldest.catalog():
        match = eldest.new(game.name, seed=rounds)
        setup = match.view(None).setup
        for _ in range(60 * rounds):
            text = rng.choice(["", " "]).join(rng.choices(PIECES, k=rng.randrange(6)))
            with suppress(eldest.EldestError):
                read += len(setup.pack.read(text))
            for part in (text, *(typed.text for typed in split_moves(setup, text))):
                with suppress(eldest.IllegalMove):
                    match.play(part)
    assert read
