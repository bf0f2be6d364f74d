import pytest

import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, some, table

HANDS = ["AKQJT987...5", "5.AKQJT987..", "..AKQJT9876.", "2.2..AKQJT98"]
NAMED = "bid 6,pass,pass,pass,trump S"


def discards(cards):
    return ",".join(f"discard {card}" for card in cards.split())


def taken(one, seats):
    counters = one.table["trump_order"]
    return sum(
        {"5": 5, "A": 1, "J": 1, "T": 1, "2": 1}.get(c[0], 0) for c in one.pile(*seats) if c in counters
    )


def test_the_off_five_is_a_trump_just_below_the_five():
    match = deal("cinch", HANDS, NAMED)
    assert " ".join(table(match)["trump_order"]) == "AS KS QS JS TS 9S 8S 7S 6S 5S 5C 4S 3S 2S"
    assert match.view(0).hand[-1] == "5C"


def test_the_off_five_is_not_a_card_of_its_printed_suit():
    turns = [turn for one in played("cinch") for turn in one.turns if turn[0]["table"]["trick"]]
    for view, _ in some(t for t in turns if t[0]["table"]["trick"][0]["card"] == t[0]["table"]["off_five"]):
        trumps = [card for card in view["hand"] if card in view["table"]["trump_order"]]
        assert set(view["legal_moves"]) == set(trumps or view["hand"])


def test_the_dealer_too_must_bid_higher_and_must_bid_if_all_pass():
    assert legal(deal("cinch", HANDS, "bid 13,pass,pass")) == {"pass", "bid 14"}
    assert "pass" not in legal(deal("cinch", HANDS, "pass,pass,pass"))


def test_done_is_legal_only_with_six_cards_or_fewer():
    assert "down to six" in refusal(deal("cinch", HANDS, NAMED), "done")


def test_ruling_a_trump_is_discarded_only_from_more_than_six_trumps_never_a_counter_and_is_shown():
    match = deal("cinch", HANDS, NAMED)
    assert legal(match) == {f"discard {card}" for card in ("KS", "QS", "9S", "8S", "7S")}
    play(match, discards("7S 8S 9S"))
    assert legal(match) == {"done"}
    assert match.view(1).to_dict()["history"][-1]["move"] == "discard 9S"
    assert "discard 5S" not in legal(play(match, "done"))


def test_plain_cards_are_discarded_face_down_and_the_hand_is_refilled_to_six():
    match = deal("cinch", HANDS, f"{NAMED},{discards('7S 8S 9S')},done,{discards('7H 8H 9H TH JH')}")
    assert match.view(0).to_dict()["history"][-1]["move"] == "discard"
    assert len(play(match, "done").view(1).hand) == 6


def test_ruling_nobody_may_discard_more_than_the_stock_can_replace():
    hands = [".AKQJT9876..", "..AKQJT9876.", ".432.432.432", "AKQJT9876..."]
    match = deal("cinch", hands, NAMED)
    while match.turn != 2 or len(legal(match)) > 1:
        match.play(match.legal_moves()[0])
    assert len(match.view(2).hand) == 2
    assert "too few cards" in refusal(match, f"discard {match.view(2).hand[0]}")


def test_the_dealer_takes_the_whole_stock_and_discards_to_six_with_no_done():
    for one in played("cinch"):
        own = [view for view, _ in one.turns if view["phase"] == "discard" and view["seat"] == view["dealer"]]
        assert all("done" not in view["legal_moves"] for view in own)
        assert set(one.table["trump_order"]) >= {
            c for c in one.pile(0, 1, 2, 3) if c[1] == one.table["trump"]
        }
        assert taken(one, range(4)) == 14


def test_the_bidder_leads_any_card():
    for one in played("cinch"):
        view = next(view for view, _ in one.turns if view["phase"] == "play")
        assert (view["seat"], set(view["legal_moves"])) == (one.table["bidder"], set(view["hand"]))


def test_by_difference_a_made_bid_scores_the_margin_and_a_failed_one_the_points_plus_the_bid():
    assert {one.table["made"] for one in played("cinch")} == {True, False}
    for one in played("cinch"):
        bidder, bid = one.table["bidder"], one.table["bid"]
        ours = taken(one, (bidder, (bidder + 2) % 4))
        wanted = (max(0, 2 * ours - 14), max(0, 14 - 2 * ours)) if ours >= bid else (0, 14 - ours + bid)
        assert (one.change[bidder], one.change[(bidder + 1) % 4]) == wanted


def test_by_set_back_each_scores_what_he_took_but_a_failed_bidder_loses_the_bid():
    for one in played("cinch", teams=False):
        wanted = [taken(one, [seat]) for seat in range(4)]
        if wanted[one.table["bidder"]] < one.table["bid"]:
            wanted[one.table["bidder"]] = -one.table["bid"]
        assert list(one.change) == wanted


def test_a_successful_bidder_goes_out_first_then_the_others_by_ace_two_jack_ten_and_the_fives():
    for one in played("cinch", scores=(50,) * 4, teams=False):
        trump, bidder = one.table["trump"], one.table["bidder"]
        order = [rank + trump for rank in "A2JT5"] + [one.table["off_five"]]
        owners = [seat for card in order for seat in range(4) if card in one.pile(seat) and seat != bidder]
        assert one.match.winners == ((bidder,) if one.table["made"] else (owners[0],))


def test_with_low_to_the_holder_the_two_scores_for_whoever_played_it():
    for one in played("cinch", 10, teams=False, low="holder"):
        holder = next(view["seat"] for view, move in one.turns if move == "2" + one.table["trump"])
        result = one.match.results[0]
        assert [item.seats for item in result.items + result.working if item.text == "Low"] == [(holder,)]


def test_scoring_by_difference_is_for_two_sides_only():
    assert eldest.new("widow-cinch", teams=True).options["scoring"] == "set_back"
    assert eldest.new("blind-cinch", teams=True).options["scoring"] == "difference"
    with pytest.raises(eldest.BadOption, match="two sides"):
        eldest.new("cinch", teams=False, scoring="difference")


def test_in_blind_cinch_the_bidder_takes_his_packet_before_naming_trumps_and_the_others_after():
    match = deal("blind-cinch", HANDS, "pass,bid 6,pass,pass", stock="3H 4H 5H 6H 2D 3D 4D 5D")
    assert match.view(None).hand_sizes == (9, 13, 9, 9)
    assert {"2D", "3D", "4D", "5D"} <= set(match.view(1).hand)
    play(match, "trump H," + discards("2D 3D 4D 5S 7H 8H 9H"))
    assert (match.turn, match.view(None).hand_sizes) == (2, (9, 6, 13, 9))


def test_in_widow_cinch_the_bidder_discards_six_and_the_others_two():
    for one in played("widow-cinch", 5):
        seats = [view["seat"] for view, move in one.turns if move.startswith("discard")]
        bidder = one.table["bidder"]
        assert seats == [bidder] * 6 + [(bidder + step) % 6 for step in range(1, 6) for _ in range(2)]


def test_widow_cinch_in_teams_has_three_pairs():
    match = finish(eldest.new("widow-cinch", teams=True, seed=1))
    assert match.sides == ((0, 3), (1, 4), (2, 5))
    assert match.scores[:3] == match.scores[3:]
