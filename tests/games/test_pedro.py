import pytest

import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, some, table, turns

# Seat 0 has the top spades, and seat 1 the counters.
HANDS = ["AKQ876...", "JT9532...", ".AKQJT9..", "..AKQJT9."]
SWEEP = "pass,pass,pass,AS,JS,AH,AD,KS,TS,KH,KD,QS,9S,QH,QD,8S,5S,JH,JD,7S,3S,TH,TD,6S,2S,9H,9D"
JOKER = ["AKQ87... Joker", "JT95.2.2.", ".AKQJT9..", "..AKQJT9."]


def items(match):
    return [(item.text, item.points) for item in match.results[0].items]


def test_each_bid_must_be_above_the_last():
    match = deal("sancho-pedro", HANDS, "bid 16")
    assert legal(match) == {"pass", "bid 17", "bid 18"}
    assert refusal(match, "bid 16").startswith("You must beat the last bid, 16")


def test_the_dealer_alone_may_equal_the_last_bid_and_take_it():
    assert deal("sancho-pedro", HANDS, "bid 7,pass,pass,bid 7").turn == 3


def test_ruling_the_dealer_must_bid_if_all_pass():
    assert "the dealer must bid" in refusal(deal("sancho-pedro", HANDS, "pass,pass,pass"), "pass")


@pytest.mark.parametrize(
    ("game", "options", "top", "target"),
    [
        ("sancho-pedro", {}, 18, 50),
        ("dom-pedro", {}, 21, 50),
        ("snoozer", {}, 36, 100),
        ("snoozer", {"dom": False}, 33, 100),
    ],
)
def test_the_top_bid_is_all_the_counters(game, options, top, target):
    match = eldest.new(game, **options)
    assert (str(match.legal_moves()[-1]), match.options["target"]) == (f"bid {top}", target)


def test_the_bidder_leads_and_that_suit_is_trumps():
    assert table(deal("sancho-pedro", HANDS, "pass,pass,bid 1,pass,9H"))["trump"] == "H"


def test_a_player_may_trump_although_he_can_follow():
    hands = ["A.A2345..", "23.6..234", "..AKQJT9.", "...AKQJT9"]
    assert legal(deal("sancho-pedro", hands, "bid 1,pass,pass,pass,AS,2S,9D,9C,AH")) == {"6H", "3S"}


@pytest.mark.parametrize(("game", "total"), [("sancho-pedro", 18), ("dom-pedro", 21)])
def test_counters_score_for_whoever_captures_them(game, total):
    assert deal(game, HANDS, "bid 18," + SWEEP).scores == (total, 0, 0, 0)


def test_high_and_low_are_the_highest_and_lowest_trumps_dealt_and_add_to_other_counts():
    hands = ["J.AKQJT..", "5..AKQJT.", "...AKQJT9", ".234..234"]
    match = finish(deal("sancho-pedro", hands, "bid 1,pass,pass,pass,JS"))
    assert sorted(items(match)) == [("High", 1), ("Jack", 1), ("Low", 1), ("Pedro", 5)]


def test_a_bidder_who_falls_short_loses_his_bid():
    match = finish(deal("sancho-pedro", HANDS, "pass,pass,pass,bid 13,AD"))
    assert match.scores[3] == 13
    match = finish(deal("sancho-pedro", HANDS, "pass,pass,pass,bid 14,AD"))
    assert match.scores[3] == -14


def test_ruling_counters_are_shown_as_captured_but_settled_after_the_last_trick():
    match = deal("sancho-pedro", HANDS, "bid 1,pass,pass,pass,AS,9S,AH,AD", scores=[45, 0, 0, 0])
    assert table(match)["captured"][0] == {"points": 10, "counters": ["AS", "9S"]}
    assert (match.scores[0], match.is_over) == (45, False)


def test_points_go_out_in_the_order_of_capture_and_the_whole_deal_is_scored():
    moves = "bid 1,pass,pass,pass,6S,JS,9H,9D,9S,TH,TD,AS,KS,5S,JH,JD"
    match = finish(deal("sancho-pedro", HANDS, moves, scores=[49, 49, 0, 0]))
    assert match.winners == (1,)
    assert match.scores[0] > match.scores[1]


def test_a_failed_bidder_cannot_go_out():
    moves = "bid 18,pass,pass,pass,AS,2S,9H,9D,6S,JS,TH,TD"
    assert finish(deal("sancho-pedro", HANDS, moves, scores=[49, 49, 0, 0])).winners == (1,)


def test_ruling_a_joker_led_first_is_followed_by_naming_trumps():
    match = deal("snoozer", JOKER, "bid 1,pass,pass,pass,Joker")
    assert (match.turn, legal(match)) == (0, {"trump S", "trump H", "trump D", "trump C"})
    assert legal(play(match, "trump H")) == {"2H"}


def test_the_joker_is_the_lowest_trump_and_worth_fifteen_but_never_low():
    match = finish(deal("snoozer", JOKER, "bid 1,pass,pass,pass,Joker,trump S,5S"))
    scored = {item.text: (item.seats, str(item.cards[0])) for item in match.results[0].items}
    assert (scored["Snoozer"], scored["Low"]) == (((1,), "Joker"), ((1,), "5S"))


def test_a_joker_that_is_the_only_trump_is_high_and_there_is_no_low():
    match = finish(deal("snoozer", JOKER, "bid 1,pass,pass,pass,Joker,trump C"))
    assert items(match) == [("High", 1), ("Snoozer", 15)]


def test_hands_may_be_larger_as_far_as_the_pack_allows():
    assert eldest.new("sancho-pedro", 5, hand_size=10).view(0).hand_sizes == (10,) * 5
    with pytest.raises(eldest.BadOption, match="from 6 to 10"):
        eldest.new("sancho-pedro", 5, hand_size=11)


def test_teams_need_four_players():
    assert eldest.new("dom-pedro", teams=True).sides == ((0, 2), (1, 3))
    with pytest.raises(eldest.BadOption, match="needs 4 players"):
        eldest.new("dom-pedro", 6, teams=True)


class TestPedroSancho:
    MIXED = ("KQ876.2..", "JT9543...", ".AKQJT9..", "..AKQJT9.")

    def test_ruling_bids_are_in_points_from_one_and_play_is_follow_or_trump(self):
        match = deal("pedro-sancho", ["A.A2345..", "23.6..234", "..AKQJT9.", "...AKQJT9"])
        assert {"bid 1", "bid 18"} <= legal(match)
        assert legal(play(match, "bid 1,pass,pass,pass,trump S,AS,2S,9D,9C,AH")) == {"6H", "3S"}

    def test_the_bidder_names_a_suit_that_he_holds_and_leads_it(self):
        match = deal("pedro-sancho", self.MIXED, "bid 1,pass,pass,pass")
        assert "you have no clubs" in refusal(match, "trump C")
        assert legal(play(match, "trump H")) == {"2H"}

    def test_high_and_low_are_the_ace_and_two_or_nobodys(self):
        match = finish(deal("pedro-sancho", self.MIXED, "bid 1,pass,pass,pass,trump S,KS,JS"))
        assert {text for text, _ in items(match)} == {"Jack", "Game", "Pedro", "Sancho"}

    @pytest.mark.parametrize(("set_back", "loss"), [("taken", 12), ("bid", 15)])
    def test_a_failed_bidder_loses_what_he_took_or_by_option_his_bid(self, set_back, loss):
        match = finish(deal("pedro-sancho", HANDS, "pass,pass,pass,bid 15,trump D", set_back=set_back))
        assert match.scores[3] == -loss

    def test_counters_go_out_in_the_order_ace_two_jack_ten_five_nine(self):
        moves = "bid 1,pass,pass,pass,trump S,6S,9S,9H,9D,2S,TH,TD,AS"
        assert finish(deal("pedro-sancho", HANDS, moves, scores=[99, 99, 0, 0])).winners == (0,)

    def test_with_a_full_deal_each_discards_down_to_six(self):
        for one in played("pedro-sancho", 8, 5, full_deal=True):
            assert one.turns[0][0]["hand_sizes"] == [10] * 5
            assert sum(move.startswith("discard") for move in one.moves) == 20

    def test_ruling_counters_and_the_bidders_last_trump_may_not_be_discarded(self):
        last_trumps = []
        for view, _ in some(
            t for t in turns("pedro-sancho", 25, 5, full_deal=True) if t[0]["phase"] == "discard"
        ):
            trumps = [card for card in view["hand"] if card[1] == view["table"]["trump"]]
            kept = {card for card in trumps if card[0] in "A2JT59"}
            if view["seat"] == view["table"]["bidder"] and len(trumps) == 1:
                last_trumps += set(trumps) - kept
                kept = set(trumps)
            assert set(view["legal_moves"]) == {f"discard {card}" for card in set(view["hand"]) - kept}
        assert last_trumps
