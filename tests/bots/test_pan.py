from dataclasses import replace

import pytest

import eldest
from eldest.arena import compare
from tests.bots.blunders import casual, every_seed, strong
from tests.games.panguingue.tables import dealt, staying

ITERATIONS = 8


def both(match, seed):
    view = match.view(match.turn)
    return {casual(view, seed), strong(view, seed, ITERATIONS)}


@every_seed
def test_a_hand_with_hardly_a_pair_is_dropped_at_a_full_table(seed):
    assert both(dealt("AH 2D 3C 4H 5D 6C 7H JD QC KH", players=8, packs=11, stock="2S"), seed) == {"drop"}


@every_seed
@pytest.mark.slow
def test_in_the_last_deal_the_standing_decides_whether_to_stay(seed):
    def choice(hand, lead, is_last):
        view = dealt(hand, players=2, stock="2S").view(0)
        start = view.start._replace(number=view.setup.blank.length if is_last else 1, scores=(lead, 0))
        return strong(replace(view, start=start), seed, 100)

    # Dropping costs 2 and gives the other 2, so it keeps a lead of 5, and cannot make up any ground.
    assert choice("QH QD", 5, is_last=False) == "stay"
    assert choice("QH QD", 5, is_last=True) == "drop"
    assert choice("QH QD 4C 5C", -1, is_last=True) == "stay"


@every_seed
def test_a_hand_with_a_rich_condition_stays(seed):
    assert both(dealt("5S 5S 5S 3H 3D 3C", players=4, stock="2S"), seed) == {"stay"}


@every_seed
def test_a_discard_that_makes_a_rich_condition_is_taken(seed):
    assert both(staying("5S 5S", stock="5S"), seed) == {"take"}


@every_seed
def test_a_bot_goes_out_when_it_can(seed):
    match = staying("3S 3H 3D 4C 5C 6C 5S 5S 5S 7C", stock="KH 3C", moves="draw")
    assert all(len(move.replace("/", "").split()[1:]) == 11 for move in both(match, seed))


@every_seed
def test_a_one_suit_condition_is_not_spoilt_by_mixing_it(seed):
    match = staying("5S 5S 5S 5H 5D", stock="KH 5C", moves="draw")
    for move in both(match, seed):
        assert "5S 5S 5S" in move.removeprefix("meld ").split(" / ")


@every_seed
def test_a_pair_of_valle_spades_is_kept(seed):
    match = staying("7S 7S QH QH", stock="QH", moves="take, meld QH QH QH")
    assert "discard 7S" not in both(match, seed)


EIGHT_DOWN = "draw, meld 2C 3C 4C 5C / QS QH QD QC, discard KH, draw"


def test_a_player_is_forced_to_break_up_his_last_cards():
    match = staying("2C 3C 4C 5C QS QH QD QC 7S 7S", stock="KH KH QS", moves=f"{EIGHT_DOWN}, discard QS")
    assert casual(match.view(1)) == "force"


def test_a_player_is_not_forced_to_take_a_card_that_pays_him():
    match = staying("2C 3C 4C 5C QS QH QD QC 7S 7S", stock="KH KH AC", moves=f"{EIGHT_DOWN}, discard AC")
    assert casual(match.view(1)) == "pass"


def test_a_player_is_not_handed_the_card_that_puts_him_out():
    moves = "draw, meld 2C 3C 4C / 7S 7H 7D / QS QH QD QC, discard KH, draw, meld 3H 3H 3H"
    match = staying(
        "2C 3C 4C QS QH QD QC 7S 7H 7D", "3H 3H AC JS JS KD KD 6H 6S 7C", stock="KH KH 3H", moves=moves
    )
    assert casual(match.view(1)) not in ("discard AC", "discard 7C")


@pytest.mark.slow
def test_thousands_of_melds_are_all_analysed():
    view = staying("AS AS AS AH AH AH AD AD AD AC", stock="KS AC", moves="draw").view(0)
    estimates = eldest.bot("strong", seed=1, iterations=1).analyse(view)
    assert len(estimates) == len(view.legal_moves()) > 2000
    # Going out collects 2, and twice the 3 that the spades and one red suit are worth. The other player loses as much.
    assert max(each.worth for each in estimates if each.move.text.count("A") == 11) == 16


@pytest.mark.slow
def test_casual_beats_random():
    assert compare("pan", "casual", "random", 20, seed=1, players=3, jobs=1).ci95[0] > 0
