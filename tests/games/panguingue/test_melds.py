import itertools
import random
from collections import Counter

import pytest

from eldest.games.panguingue import melds, wording
from tests.games.panguingue.tables import legal, staying

PACK = melds.pan_pack()


def meld(text):
    return melds.meld_of(PACK.codes(text))


@pytest.mark.parametrize(
    "cards",
    ["4C 5C 6C", "6H 7H JH", "4C 4C 4C", "4C 4H 4S", "4C 4C 4H 4S", "AS AS AH", "KD KC KC", "JS QS KS"],
)
def test_these_are_melds(cards):
    assert PACK.texts(melds.cards_of(meld(cards))) == sorted(cards.split(), key=PACK.code)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("4C 4C", "at least three cards"),
        ("4C 4C 4H", "all of one suit or show at least three"),
        ("4C 4C 4H 4H", "only Aces and Kings may show two"),
        ("QS KS AS", "no turning the corner"),
        ("4C 5C 5C 6C", "no repeat"),
        ("4C 5C 7C", "no gap"),
        ("4C 5H 6C", "a sequence in one suit"),
    ],
)
def test_these_are_not_melds_and_the_rule_is_given(cards, reason):
    assert meld(cards) == melds.NO_MELD
    assert reason in str(wording.flaw(PACK, PACK.codes(cards)))


@pytest.mark.parametrize(
    ("cards", "value"),
    [
        ("3S 3H 3D", 1),
        ("7S 7S 7H 7D 7C", 1),
        ("5H 5H 5H", 2),
        ("5H 5H 5H 5H", 3),
        ("5S 5S 5S", 4),
        ("5S 5S 5S 5S", 6),
        ("QD QD QD", 1),
        ("KD KD KD KD", 2),
        ("AS AS AS AS", 4),
        ("AH 2H 3H", 1),
        ("7S JS QS KS", 4),
        ("AC 2C 3C 4C 5C 6C 7C JC QC KC", 8),
        ("2S 3S 4S 5S", 0),
        ("AS AS AH", 0),
        ("4S 4H 4D", 0),
    ],
)
def test_conditions_have_the_values_in_the_table(cards, value):
    assert melds.value_of(meld(cards)) == value


def test_a_card_fits_a_meld_exactly_when_adding_it_makes_a_meld():
    threes = {melds.meld_of(list(cards)) for cards in itertools.combinations_with_replacement(range(40), 3)}
    for code in threes - {melds.NO_MELD}:
        fitting = [card for card in range(40) if melds.meld_of([*melds.cards_of(code), card])]
        assert melds.fits_of(code) == PACK.bits(fitting)


def tables_by_brute_force(cards):
    found = {
        melds.meld_of(list(some))
        for size in range(3, 12)
        for some in set(itertools.combinations(cards, size))
    }
    tables = (itertools.combinations_with_replacement(found - {melds.NO_MELD}, size) for size in (1, 2, 3))
    return {
        "meld " + " / ".join(" ".join(PACK.texts(cards)) for cards in sorted(map(melds.cards_of, table)))
        for table in itertools.chain(*tables)
        if sum(map(melds.size_of, table)) <= 11
        and Counter(card for code in table for card in melds.cards_of(code)) <= Counter(cards)
    }


@pytest.mark.parametrize("seed", range(12))
def test_every_table_that_a_hand_can_make_is_listed_once(seed):
    rng = random.Random(seed)
    lowest = 4 * rng.randrange(7)
    cards = sorted(lowest + 4 * rng.randrange(4) + rng.choice([0, 0, 1, 2]) for _ in range(11))
    *held, drawn = PACK.texts(cards)
    match = staying(" ".join(held), stock=f"KH {drawn}", moves="draw")
    assert legal(match) == tables_by_brute_force(cards) | {f"discard {drawn}"}
    assert len(match.legal_moves()) == len(legal(match))
