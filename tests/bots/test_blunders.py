"""What would make a partner groan, in the Don family, Oh Hell and Peneech. Seat 0 is eldest."""

from dataclasses import replace

from tests.bots.blunders import casual, every_seed, position, strong


def both(view, seed):
    return {strong(view, seed, 40), casual(view, seed)}


@every_seed
def test_a_counter_is_not_thrown_to_the_opponents_when_there_is_a_blank(seed):
    hands = ["5H", "2H", "3H", "5S 5C 2S 7S 3C 8C 4D 6D KD"]
    assert not both(position("don", hands, "5H, 2H, 3H"), seed) & {"5S", "5C"}


@every_seed
def test_the_nine_of_trumps_is_not_dropped_under_the_five(seed):
    hands = ["5H", "9H 2H 3H 2S 7S 3C 8C 4D 6D", "", ""]
    assert "9H" not in both(position("don", hands, "5H"), seed)


@every_seed
def test_a_five_is_given_to_a_partner_who_has_won_the_trick(seed):
    hands = ["2H", "AH", "3H", "5S 2S 7S 3C 4C 8C 4D 6D 7D"]
    assert both(position("welsh-don", hands, "2H, AH, 3H"), seed) == {"5S"}


@every_seed
def test_a_threatened_nine_is_brought_home_when_last_to_play(seed):
    hands = ["7H", "2H", "3H", "9H 4H 2S 7S 3C 8C 4D 6D 7D"]
    assert both(position("welsh-don", hands, "7H, 2H, 3H"), seed) == {"9H"}


@every_seed
def test_in_phat_the_nine_of_trumps_goes_on_partners_ace(seed):
    hands = ["AH", "2H", "9H 3H 2S 3S 7S 8S 3C 4C 8C JC 4D 6D 7D", ""]
    assert both(position("phat", hands, "AH, 2H"), seed) == {"9H"}


@every_seed
def test_a_partners_sure_trick_is_not_trumped_for_nothing(seed):
    hands = ["5H 2S", "2H AS", "3H 3S", "4H 9H 2C 3C 7C 8C 4D 6D 7D"]
    assert "9H" not in both(position("don", hands, "5H, 2H, 3H, 4H, 2S, AS, 3S"), seed)


@every_seed
def test_the_pitch_is_in_the_suit_that_holds_the_five_and_the_nine(seed):
    view = position("don", ["5H 9H AH 3H 2S 7S 3C 8C 4D", "", "", ""])
    assert {move[1] for move in both(view, seed)} == {"H"}


@every_seed
def test_the_opponents_are_not_left_a_trick_that_puts_them_out(seed):
    hands = ["JH", "2H", "3H", "5H 4H 2S 7S 3C 8C 4D 6D 7D"]
    view = position("don", hands, "JH, 2H, 3H", scores=[90, 85, 90, 85])
    assert strong(view, seed, 20) == "5H"


@every_seed
def test_oh_hell_is_never_bid_below_the_sure_tricks(seed):
    view = position("oh-hell", ["AH KH QH JH 2S 3S 2C 3C 2D 3D", "", "", ""], stock="2H")
    assert min(int(move.split()[1]) for move in both(view, seed)) >= 4


@every_seed
def test_oh_hell_is_not_bid_up_on_rubbish(seed):
    view = position("oh-hell", ["2S 3S 5S 2C 3C 4C 6C 2D 3D 4D", "", "", ""], stock="2H")
    assert both(view, seed) == {"bid 0"}


@every_seed
def test_a_player_who_has_made_his_bid_ducks_with_his_highest_loser(seed):
    moves = "bid 1, bid 1, bid 0, bid 0, KS, 3S, 4S"
    view = position("oh-hell", ["KS", "3S", "4S", "AS QS 2S"], moves, stock="2H", tricks=3)
    assert strong(view, seed) == "QS"
    assert casual(view) != "AS"


@every_seed
def test_points_that_lose_the_match_are_not_taken(seed):
    # Keeping the Ace makes seat 3's bid for certain, but seat 0 then makes his too, and stays a point ahead.
    hands, moves = ["KH", "3H", "4H", "AH 2H"], "bid 1, bid 0, bid 1, bid 1, KH, 3H, 4H"
    first_deal = position("oh-hell", hands, moves, stock="5H", tricks=2, scores=[41, 0, 0, 40])
    last_deal = replace(first_deal, start=first_deal.start._replace(number=4))
    assert strong(first_deal, seed, 200) == "2H"
    assert strong(last_deal, seed) == "AH"


@every_seed
def test_the_peneech_as_a_turn_up_is_worth_a_trump(seed):
    hands = ["4S", "2S 2D 3C 4C 6H 8H KH"]
    assert both(position("peneech", hands, "keep, keep, 4S", stock="7D"), seed) == {"2D"}


@every_seed
def test_an_honour_is_not_thrown_to_a_lost_trick_in_peneech(seed):
    hands = ["AS", "KS 2S 3C 4C 6H 8H 9H"]
    assert both(position("peneech", hands, "keep, keep, AS", stock="3S"), seed) == {"2S"}


@every_seed
def test_a_sure_bid_is_not_put_at_risk_by_an_early_ruff(seed):
    hands, moves = ["QD 3D", "AD 6S", "5H 9H", "9D JS"], "bid 0, bid 1, bid 1, bid 1, 5H, 9D, QD"
    view = position("oh-hell", hands, moves, stock="4D", dealer=1, tricks=2)
    assert both(view, seed) == {"6S"}
