from tests.games.support import deal, finish, legal, play, played, refusal, some, table

HANDS = ["AK2.A.72.2", "Q3.K3.A3.3"]
BLANKS = "4C 5C 6C 7C 8C 9C TC 4S"


def test_ruling_a_hand_with_no_honour_may_be_redealt_even_with_the_peneech():
    match = deal("peneech", ["T98.T9.7.T", "AK2.A.32.2"], "redeal")
    assert (match.deal_number, match.dealer, match.scores) == (2, 1, (0, 0))
    assert "you hold A♠, K♠ and A♥" in refusal(deal("peneech", HANDS), "redeal")


def test_the_peneech_is_always_the_highest_diamond():
    assert deal("peneech", HANDS, "keep,keep,7D,AD", BLANKS).turn == 0


def test_each_trick_has_its_own_trumps():
    match = deal("peneech", HANDS, "keep,keep", "4C 4H")
    assert (table(match)["trump"], table(play(match, "2S,3S"))["trump"]) == ("C", "H")


def test_the_reply_is_the_suit_led_or_a_trump_as_he_likes():
    assert legal(deal("peneech", HANDS, "keep,keep,2S", BLANKS)) == {"QS", "3S", "3C"}


def test_a_player_who_cannot_follow_must_trump_unless_that_rule_is_off():
    hands = ["AK2.A.72.2", ".K32.A43.3"]
    assert legal(deal("peneech", hands, "keep,keep,2S", BLANKS)) == {"3C"}
    assert len(legal(deal("peneech", hands, "keep,keep,2S", BLANKS, must_trump=False))) == 7


def test_the_winner_pegs_the_honours_of_the_trick_and_the_turn_up():
    assert deal("peneech", HANDS, "keep,keep,AS,QS", "JC").scores == (5 + 3 + 2, 0)


def test_the_peneech_is_fourteen_turned_up_and_seven_played_as_a_trump():
    assert deal("peneech", ["AK2.A.82.2", HANDS[1]], "keep,keep,2S,3S", "7D").scores == (0, 14)
    assert deal("peneech", HANDS, "keep,keep,7D,3D", "4D").scores == (7, 0)
    assert deal("peneech", HANDS, "keep,keep,7D,3D", "4C").scores == (0, 0)


SWEEP = ["T987654...", ".T987654.."]


def test_an_eighth_card_is_pegged_with_the_last_trick():
    match = finish(deal("peneech", SWEEP, "keep,keep", "2C 3C 4C 5C 6C 7C 8C AC"))
    assert next((item.text, item.points) for item in match.results[0].items) == ("Turn-up", 5)


def test_ruling_the_player_with_four_tricks_or_more_pegs_his_cards_above_seven():
    for one in some(one for one in played("peneech", target=500) if "redeal" not in one.moves):
        tricks, last = one.table["tricks"], one.match.results[0].items[-1]
        assert (last.seats, last.points) == (
            (tricks.index(max(tricks)),),
            {4: 5, 5: 8, 6: 11, 7: 14}[max(tricks)],
        )


def test_the_first_to_reach_61_wins_in_mid_deal():
    assert deal("peneech", HANDS, "keep,keep,AS,3S", BLANKS, scores=[56, 60]).winners == (0,)


def test_cotton_counts_only_trump_honours_and_pegs_each_turn_up_a_trick_early():
    assert deal("peneech", HANDS, "keep,keep,AS,QS", "AC JH", scoring="cotton").scores == (2, 0)
    assert deal("peneech", HANDS, "keep,keep,AS,QS", "JS 4C", scoring="cotton").scores == (8, 0)


def test_cotton_counts_two_cards_a_trick():
    assert finish(
        deal("peneech", SWEEP, "keep,keep", "2C 3C 4C 5C 6C 7C 8C 9C", scoring="cotton")
    ).scores == (7, 0)
