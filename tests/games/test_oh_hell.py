import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, table

HANDS = ["A.2..", "K.3..", "..AK.", "2...2"]


def test_a_turn_up_fixes_trumps():
    match = deal("oh-hell", HANDS, stock="9D", tricks=2)
    assert (table(match)["turn_up"], table(match)["trump"]) == ("9D", "D")
    assert play(match, "bid 0,bid 0,bid 2,bid 1,AS,KS,KD,2S").turn == 2


def test_the_dealer_may_not_make_the_bids_add_up():
    match = deal("oh-hell", HANDS, "bid 1,bid 0,bid 0", tricks=2)
    assert legal(match) == {"bid 0", "bid 2"}
    assert "add up to 2" in refusal(match, "bid 1")


def test_each_scores_one_a_trick_and_ten_for_the_exact_bid():
    for one in played("oh-hell", 10):
        bids, taken = one.table["bids"], one.table["tricks"]
        assert list(one.change) == [t + 10 * (t == bid) for t, bid in zip(taken, bids, strict=True)]


def test_a_round_is_a_deal_for_each_player_and_every_top_score_wins():
    match = eldest.new("oh-hell", 3, seed=1, tricks=1, rounds=2)
    while not match.is_over:
        finish(match)
    assert [(result.dealer - match.results[0].dealer) % 3 for result in match.results] == [0, 1, 2, 0, 1, 2]
    assert match.winners == tuple(seat for seat in range(3) if match.scores[seat] == max(match.scores))
