"""What would make a partner groan in Pedro and Cinch."""

import pytest

from tests.bots.blunders import both, casual, every_seed, position, strong

OPENING = "bid 2, pass, pass, pass"


def bids(view, seed):
    return [0 if move == "pass" else int(move.split()[1]) for move in both(view, seed)]


@every_seed
def test_the_dealer_equals_a_bid_and_does_not_raise_it(seed):
    view = position("sancho-pedro", ["", "", "", "AH KH QH 9H 5H 2C"], "bid 6, pass, pass")
    assert both(view, seed) == {"bid 6"}


@every_seed
@pytest.mark.parametrize("game", ["sancho-pedro", "cinch"])
def test_a_dealer_who_must_bid_bids_one(game, seed):
    view = position(game, ["", "", "", "AH KH QH 9H 5H 2C"], "pass, pass, pass")
    assert both(view, seed) == {"bid 1"}


@every_seed
def test_a_partner_is_not_outbid_on_a_hand_that_is_merely_fair(seed):
    view = position("cinch", ["", "", "AH JH 7H 3H 9S 8S 4C 7C 8D", ""], "bid 8, pass")
    assert both(view, seed) == {"pass"}


def test_a_partners_token_bid_is_taken_over_by_a_great_hand():
    view = position("cinch", ["", "", "AH KH QH JH 5H 5D 2H 7C 8D", ""], "bid 3, pass")
    assert int(casual(view).split()[1]) >= 8


@every_seed
def test_rubbish_does_not_contest_a_high_bid(seed):
    view = position("sancho-pedro", ["", "7H 4H 8S 3S 6C 7D", "", ""], "bid 9")
    assert both(view, seed) == {"pass"}


@every_seed
def test_a_hand_that_is_sure_of_the_nine_and_five_takes_the_bid(seed):
    view = position("sancho-pedro", ["", "AH KH QH 9H 5H 2H", "", ""], "bid 9")
    assert all(10 <= bid <= 18 for bid in bids(view, seed))


def test_more_is_risked_to_stop_a_bidder_from_going_out():
    def limit(scores):
        hands = ["", "", "", "AH KH 7H 3S 6C 7D"]
        views = [position("sancho-pedro", hands, f"bid {n}, pass, pass", scores=scores) for n in range(2, 14)]
        return sum(casual(view) != "pass" for view in views)

    assert limit([48, 0, 0, 0]) > limit([0, 0, 0, 0])


@every_seed
def test_the_pitch_is_the_ace_of_the_long_suit(seed):
    view = position("sancho-pedro", ["AH 9H 7H 3H AS 4C", "", "", ""], OPENING)
    assert casual(view) == "AH"
    assert strong(view, seed, 24) in ("AH", "7H", "3H")


@every_seed
def test_the_snoozer_is_not_pitched(seed):
    view = position("snoozer", ["Joker KH 7H 3H 8S 4C", "", "", ""], OPENING)
    assert both(view, seed) <= {"KH", "7H", "3H"}


def test_the_off_five_counts_towards_the_choice_of_trumps():
    view = position("cinch", ["AH KH 7H 5D AS KS 7S 8C 9C", "", "", ""], OPENING)
    assert casual(view) == "trump H"


@every_seed
def test_the_last_to_play_brings_a_threatened_pedro_home(seed):
    hands = ["AH 7C", "3H 8C", "4H KC", "6H 5H 2C 3S 4S 7D"]
    view = position("sancho-pedro", hands, f"{OPENING}, AH, 3H, 4H, 6H, 7C, 8C, KC")
    assert both(view, seed) == {"5H"}


@every_seed
def test_the_nine_is_given_to_a_partners_ace(seed):
    hands = ["AH", "3H", "9H 6H 2C 3S 4S 7D", ""]
    view = position("sancho-pedro", hands, f"{OPENING}, AH, 3H", teams=True)
    assert both(view, seed) == {"9H"}


@every_seed
@pytest.mark.parametrize("seat", [1, 3])
def test_the_nine_is_not_thrown_to_the_bidders_ace(seat, seed):
    hands = ["AH", "3H", "4H", ""]
    hands[seat] = "9H 6H 2C 3S 4S 7D"
    view = position("sancho-pedro", hands, ", ".join([OPENING, *["AH", "3H", "4H"][:seat]]))
    assert both(view, seed) == {"6H"}


@every_seed
def test_a_partners_sure_trick_is_not_trumped_for_nothing(seed):
    hands = ["AH 7C", "3H KC", "4H 8C", "6H KH 8H 2C 4S 7D"]
    view = position("sancho-pedro", hands, f"{OPENING}, AH, 3H, 4H, 6H, 7C, KC, 8C", teams=True)
    assert both(view, seed) == {"2C"}


@every_seed
def test_a_nine_on_the_table_is_caught(seed):
    hands = ["7H", "9H", "AH 6H 2C 3S 4S 7D", ""]
    assert both(position("sancho-pedro", hands, f"{OPENING}, 7H, 9H"), seed) == {"AH"}


def blind_cinch(hands, play, packets="2S 3S 4S 6S 7S 8S 9S TS JS QS KS AS 2C 3C 4C 6C"):
    """Hearts are trumps. Each hand is the six cards kept and then three to discard with its packet."""
    spare = packets.split()
    discards = [
        f"discard {card}"
        for seat, hand in enumerate(hands)
        for card in [*hand.split()[6:], *spare[4 * seat : 4 * seat + 4]]
    ]
    before = ", ".join([OPENING, "trump H", *discards, play])
    return position("blind-cinch", hands, before, stock=packets, teams=True)


CINCH_HANDS = [
    "AH KH QH 3H 2D 3D 4D 6D 7D",
    "4H 6H 8D 9D TD 5S JD QD KD",
    "5D 9H 7H AD 7C 5C 8C 9C TC",
    "5H 2H 8H TH JH JC QC KC AC",
]


def test_the_bidder_with_the_top_trumps_draws_them():
    assert casual(blind_cinch(CINCH_HANDS, "")) in ("AH", "KH", "QH")


@every_seed
def test_the_off_five_is_given_to_a_partners_ace(seed):
    assert both(blind_cinch(CINCH_HANDS, "AH, 4H"), seed) == {"5D"}


@every_seed
def test_third_hand_cinches_the_trick_against_the_fives(seed):
    assert both(blind_cinch(CINCH_HANDS, "3H, 4H"), seed) <= {"9H", "7H"}


def test_whoever_draws_keeps_his_trumps_and_nothing_else():
    hands, made = ["AH 3H 5D AS KS AC KC 7D 8D", "", "", ""], []
    for _ in range(6):
        view = position("cinch", hands, ", ".join([OPENING, "trump H", *made]))
        (move,) = both(view, 0)
        made.append(move)
    assert {move.split()[1] for move in made} == {"AS", "KS", "AC", "KC", "7D", "8D"}


LAST_WITH_THE_TWO = "AS, TS, 4S, 5S, JS, 6D, 8S, 3D, 9D, TD, 9C, 5H, 8C, 2H, 3C"


@every_seed
def test_the_last_to_play_brings_the_two_home_though_a_plain_card_would_win(seed):
    hands = ["6D TS 8C TD JH 7C", "4S 8S 9C QH 7S 2H", "3C KC 3D 5S 5H 6C", "TC 2S JS 8D 9D AS"]
    view = position("sancho-pedro", hands, f"bid 1, bid 2, bid 3, pass, {LAST_WITH_THE_TWO}", dealer=0)
    assert both(view, seed) == {"2S"}
