import pytest

import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, some, table, worth

HANDS = ["AK2.A2.A2.A2", "95Q.K3.K3.K3", "J43.5Q4.Q4.4", "T876.9J.5J.9"]
FOR_GAME = {"A": 4, "K": 3, "Q": 2, "J": 1, "T": 10}


def test_the_suit_that_eldest_pitches_is_trumps():
    assert table(deal("don", HANDS))["trump"] is None
    assert table(deal("don", HANDS, "2H"))["trump"] == "H"


def test_eldests_partner_does_not_see_his_cards_until_the_pitch():
    match = deal("don", HANDS)
    assert match.view(2).hand == ()
    assert match.view(2).hand_sizes == (9, 9, 9, 9)
    assert len(play(match, "2H").view(2).hand) == 9


def test_a_player_must_follow_suit_and_may_not_trump_instead():
    match = deal("don", HANDS, "AH,3H,4H,JH,2S")
    assert legal(match) == {"9S", "5S", "QS"}
    assert refusal(match, "KH") == "You must follow suit: you hold Q♠, 9♠ and 5♠."


@pytest.mark.parametrize(("game", "winner"), [("don", 1), ("welsh-don", 0)])
def test_the_five_and_nine_top_the_trumps_in_lancashire_but_not_in_wales(game, winner):
    assert deal(game, HANDS, "AS,9S,3S,6S").turn == winner


def test_the_leagues_rank_trumps_naturally():
    assert deal("don", HANDS, "AS,5S,3S,6S", trump_order="natural").turn == 0


def test_trump_counters_are_pegged_after_each_trick():
    assert deal("don", HANDS, "AS,5S,JS").scores == (0, 0, 0, 0)
    assert deal("don", HANDS, "AS,5S,JS,6S").scores == (0, 15, 0, 15)


def test_a_plain_five_pegs_five_and_a_plain_nine_nothing():
    assert deal("welsh-don", HANDS, "AS,QS,3S,6S,AH,3H,5H,9H").scores[0] == 4 + 2 + 5


def test_the_side_with_more_for_game_pegs_eight():
    for one in played("don"):
        ours, theirs = worth(one.pile(0, 2), FOR_GAME), worth(one.pile(1, 3), FOR_GAME)
        pegged = [item.seats for item in one.match.results[0].items if item.text.startswith("Game")]
        assert pegged == ([] if ours == theirs else [(0, 2) if ours > theirs else (1, 3)])


def test_a_side_wins_at_once_in_mid_deal():
    match = deal("don", HANDS, "AS,5S,JS,6S", scores=[90, 76, 90, 76])
    assert (match.is_over, match.winners, match.turn) == (True, (1, 3), None)


def test_the_targets_are_91_and_121():
    assert [eldest.new(game).options["target"] for game in ("don", "welsh-don", "phat")] == [91, 121, 121]


def test_a_deal_of_don_pegs_at_most_44_in_play_and_8_after():
    assert max(one.change[0] + one.change[1] for one in played("don")) <= 52


def test_ruling_phat_ranks_naturally_and_pegs_80_in_play_and_dons_8_for_game():
    assert eldest.new("phat").options["trump_order"] == "natural"
    for one in played("phat", 10):
        level = worth(one.pile(0, 2), FOR_GAME) == 40
        assert one.change[0] + one.change[1] == (80 if level else 88)


@pytest.mark.parametrize(("carry", "carried"), [(False, 0), (True, 8)])
def test_with_carry_a_level_deals_eight_goes_on_to_the_next(carry, carried):
    def first_deal(seed):
        return finish(eldest.new("phat", seed=seed, carry=carry, target=500))

    match = next(m for m in map(first_deal, range(500)) if m.results[0].table["for_game"] == [40, 40])
    assert table(match)["carry"] == carried
    second = some(r for r in finish(match).results[1:] if r.table["for_game"] != [40, 40])[0]
    assert second.change[0] + second.change[1] == 88 + carried
