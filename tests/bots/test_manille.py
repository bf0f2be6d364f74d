"""What would make a partner groan in the Manilles and Butifarra."""

import pytest

import eldest
from tests.bots.blunders import both, casual, every_seed, position, strong

# In Manille the dealer's last card is the turn-up, so spades are trumps.
DEALER = "7S"


@every_seed
def test_a_counter_is_not_thrown_to_the_opponents_master(seed):
    hands = ["TH", "KH 7H 8D 9D JD 8C 9C 8S", "", DEALER]
    view = position("manille", hands, "TH", scoring="points")
    assert strong(view, seed) == casual(view) == "7H"


@every_seed
def test_the_last_to_play_adds_nothing_to_a_lost_trick(seed):
    hands = ["TH", "8H", "9H", f"AH QH 7H 8D 9D 8C 9C {DEALER}"]
    assert both(position("manille", hands, "TH, 8H, 9H"), seed) == {"7H"}


@every_seed
def test_a_counter_is_given_to_a_partners_sure_trick(seed):
    hands = ["8H", "TH", "9H", f"KH 7H 8D 9D JD 8C 9C {DEALER}"]
    assert both(position("manille", hands, "8H, TH, 9H", scoring="points"), seed) == {"KH"}


@every_seed
def test_a_partners_sure_trick_is_not_trumped(seed):
    hands = ["8H", "TH", "9H", f"KD 8D 9D 8C 9C 7C 8S {DEALER}"]
    assert not both(position("manille", hands, "8H, TH, 9H"), seed) & {"7S", "8S"}


def test_an_ace_is_not_led_to_the_ten():
    assert casual(position("manille", ["TH 8H AD 7D AC 8C 9C 8S", "", "", DEALER])) not in ("AD", "AC")


# Parlée.

NO_WINNER = "AH 8H 9D 7D 8C 9C 7C 8S"


@every_seed
def test_a_leader_with_no_winner_asks_after_the_card_that_would_catch_his_ace(seed):
    assert both(position("manille-parlee", [NO_WINNER, "", "", DEALER]), seed) == {"ask card TH"}


def test_a_leader_with_a_winner_to_cash_says_nothing():
    hand = "TH 8H 9D 7D 8C 9C 7C 8S"
    assert casual(position("manille-parlee", [hand, "", "", DEALER])) in hand.split()


def test_the_answer_decides_the_lead():
    def lead(*others):
        return casual(position("manille-parlee", [NO_WINNER, *others, DEALER], "ask card TH"))

    assert lead("", "TH") in ("AH", "8H")
    assert lead("TH", "") not in ("AH", "8H")


def test_what_a_partner_volunteers_is_used():
    for suit in "DC":
        view = position(
            "manille-parlee", [NO_WINNER, "", f"T{suit}", DEALER], f"invite talk, tell card T{suit}"
        )
        assert casual(view)[1] == suit


@every_seed
def test_an_invitation_to_talk_is_answered_with_a_master(seed):
    view = position("manille-parlee", ["", "", "TD 8D 9H 7H 8C 9C 7C 8S", DEALER], "invite talk")
    assert both(view, seed) == {"tell card TD"}


def test_an_invitation_to_talk_is_answered_with_a_void():
    view = position("manille-parlee", ["", "", "JH 9H 7H 8C 9C 7C 8S 9S", DEALER], "invite talk")
    assert casual(view) == "tell suit D"


@every_seed
def test_the_suit_that_is_ordered_is_one_that_the_hand_can_win(seed):
    view = position("manille-parlee", ["", "", "TD KD AH 7H AC 9C 7C 8S", DEALER], "invite lead")
    assert both(view, seed) == {"order suit D"}


@pytest.mark.slow
def test_bots_talk_but_before_fewer_than_half_of_their_leads():
    remarks = 0
    for seed in range(6):
        match, bot = eldest.new("manille-parlee", seed=seed), eldest.bot("casual", seed=seed)
        said = []
        while not match.results:
            move = bot.choose(match.view(match.turn))
            said += [(match.turn, str(move))] if move.verb in ("ask", "tell", "invite") else []
            match.play(move)
        facts = [remark for remark in said if not remark[1].startswith("invite")]
        assert len(set(facts)) == len(facts)
        remarks += len(said)
    assert 0 < remarks < 6 * 8 / 2


# The auctions.


@every_seed
def test_every_trick_is_bid_on_a_hand_that_cannot_lose_one(seed):
    view = position("auction-manille-2", ["", "TH AH KH QH JH TS AS TD", "", ""], "bid 20")
    assert both(view, seed) == {"bid all"}


def test_a_hand_of_masters_is_not_exposed_to_a_ruff():
    hands, moves = ["", "TH AH KH TS AS TD TC AC", "", ""], "pass, bid all"
    assert casual(position("auction-manille-2", hands, moves)) == "trump none"


@every_seed
def test_a_good_hand_jumps_since_the_bid_is_the_prize(seed):
    view = position("auction-manille-2", ["TH AH KH 9H 8H TS 7D 8C", "", "", ""])
    assert all(26 <= int(move.split()[1]) <= 48 for move in both(view, seed))


@every_seed
def test_rubbish_neither_declares_nor_contests(seed):
    rubbish = "7H 8H 9S JS 7D 9D 8C QC"
    assert both(position("auction-manille-1", [rubbish, "", "", ""]), seed) == {"pass"}
    assert both(position("auction-manille-2", ["", rubbish, "", ""], "bid 20"), seed) == {"pass"}


@every_seed
def test_a_sure_hand_does_not_pay_for_the_widow(seed):
    view = position("auction-manille-1", ["TH AH KH QH 9H TS AS TD 7C 8C", "", ""], "declare")
    assert both(view, seed) == {"draw 0"}


def test_two_tens_lying_face_up_are_taken_and_kept():
    hands, moves = ["TH AH 9H 8H 7S 8D 7C", "", "", ""], "bid 30, pass, pass, pass"

    def choice():
        return casual(position("auction-manille-3", hands, moves, stock="9C 9D TS TD"))

    assert choice() == "exchange"
    moves += ", exchange"
    for _ in range(4):
        assert choice()[-2] != "T"
        assert choice()[-1] != "H"
        moves += f", {choice()}"
    assert choice() == "trump H"


# Butifarra.

POOR = "2S 3S JS 4B 5B 6B 2C 7C NC 3D 4D 8D"
ALL_ROUND = "9S AS 2S 9B AB 3B 9C AC KC 9D KD 4D"


@every_seed
def test_a_poor_hand_delegates(seed):
    assert both(position("butifarra", ["", "", "", POOR]), seed) == {"delegate"}


@every_seed
def test_a_long_strong_suit_is_made_trumps(seed):
    view = position("butifarra", ["", "", "", "9D AD ND 8D 6D 4D 2D 2S 3S 4B 5B 7C"])
    assert both(view, seed) == {"trump D"}


@every_seed
def test_masters_in_every_suit_call_botifarra(seed):
    assert both(position("butifarra", ["", "", "", ALL_ROUND]), seed) == {"trump none"}


@every_seed
def test_a_double_needs_the_cards_for_it(seed):
    assert both(position("butifarra", [POOR, "", "", ""], "trump D"), seed) == {"pass"}
    assert both(position("butifarra", [ALL_ROUND, "", "", ""], "trump D"), seed) == {"double"}


@every_seed
def test_there_is_no_double_when_any_win_takes_the_match(seed):
    view = position("butifarra", [ALL_ROUND, "", "", ""], "trump D", scores=[100, 70, 100, 70])
    assert strong(view, seed) == casual(view) == "pass"
