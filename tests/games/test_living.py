"""The games that have players today, and the options that their clubs use."""

import pytest

import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, some, table, worth

MANILLE = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
MALILLA = {"7": 5, "A": 4, "K": 3, "N": 2, "J": 1}


def items(one):
    return [item.text for item in one.match.results[0].items]


class TestALimitOfDeals:
    @pytest.mark.parametrize("game", ["don", "phat", "irish-don", "butifarra", "manillen", "malilla"])
    def test_the_top_score_wins_after_the_last_deal(self, game):
        match = eldest.new(game, seed=3, deals=2, target=9999)
        assert match.view(0).to_dict()["deals"] == 2
        assert not finish(match).is_over
        assert finish(match).is_over
        assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}

    def test_level_sides_draw(self):
        change = finish(eldest.new("butifarra", seed=1, deals=1, target=999)).scores
        level = finish(eldest.new("butifarra", seed=1, deals=1, target=999, scores=change[::-1]))
        assert level.winners == (0, 1, 2, 3)


class TestTheLeastBid:
    def test_nobody_may_bid_less(self):
        match = eldest.new("louisiana-pedro", seed=1)
        assert legal(match) == {"pass", *(f"bid {bid}" for bid in range(7, 15))}
        assert refusal(match, "bid 6").startswith("The lowest bid is 7.")

    def test_a_dealer_who_must_bid_must_bid_that_much(self):
        match = play(eldest.new("cinch", seed=1, least_bid=13), "pass,pass,pass")
        assert legal(match) == {"bid 13", "bid 14"}
        assert refusal(match, "pass").endswith("from 13 to 14.")


class TestDon:
    def test_the_leagues_peg_high_low_jack_and_five_for_game(self):
        for one in played("don", 10, after_play="high_low_jack", trump_order="natural"):
            result, trump = one.match.results[0], one.table["trump"]
            dealt = [card for card in one.table["trump_order"] if card in one.pile(0, 1, 2, 3)]
            pegged = {item.text: item for item in result.items}
            for name, card in (("High", dealt[0]), ("Low", dealt[-1]), ("Jack", f"J{trump}")):
                assert (name in pegged) == (card in dealt)
                assert card not in dealt or card in one.pile(*pegged[name].seats)
            level = len(set(one.table["for_game"])) == 1
            assert [item.points for item in result.items if item.text.startswith("Game")] == [5] * (not level)

    def test_a_deal_of_irish_don_pegs_eighty_and_names_its_dons(self):
        for one in played("irish-don", 5, target=999):
            assert one.change[0] + one.change[1] == 80
            assert {"Big Don", "Little Don"} <= set(items(one))

    def test_taking_all_eighty_is_a_bonk(self):
        suits = ["AKQJT98765432" if place == seat else "" for seat in range(4) for place in range(4)]
        match = finish(deal("irish-don", [".".join(suits[4 * seat : 4 * seat + 4]) for seat in range(4)]))
        assert (match.winners, table(match)["feat"]) == ((0, 2), "Bonk!")


class TestButifarra:
    def test_with_no_doubles_nobody_is_asked(self):
        assert play(eldest.new("butifarra", seed=1, most_doubles=0), "trump D").view(0).phase == "play"

    def test_the_doubling_ends_at_the_most_doubles(self):
        match = play(eldest.new("butifarra", seed=1, most_doubles=2), "trump D,double,double")
        assert (match.view(0).phase, table(match)["doubles"]) == ("play", ["Contro", "Recontro"])


# Seat 0 makes spades trumps. All fourteen are dealt: seat 0 has six, seat 1 one, seat 2 four and seat 3 three.
PEDRO_HANDS = ["AKQJT9.AKQ..", "2.JT987.AKQ.", "8765.432.JT.", "43..9876.AK5"]


def pedro(game, bid=7, **options):
    match = deal(game, PEDRO_HANDS, f"bid {bid},pass,pass,pass,trump S", **options)
    while match.view(0).phase == "discard":
        moves = match.legal_moves()
        match.play("done" if "done" in moves else moves[0])
    return match


class TestLouisianaPedro:
    def test_the_two_scores_for_the_side_that_played_it(self):
        assert finish(pedro("louisiana-pedro")).scores == (13, 1, 13, 1)

    def test_a_failed_bidder_loses_the_bid_and_the_others_keep_their_points(self):
        assert finish(pedro("louisiana-pedro", 14, slam=True)).scores == (-14, 1, -14, 1)

    def test_the_bidder_goes_out_when_both_sides_are_within_the_least_bid(self):
        match = finish(pedro("louisiana-pedro", scores=[55, 61, 55, 61]))
        assert (match.scores[:2], match.winners) == ((68, 62), (0, 2))

    def test_otherwise_two_sides_past_the_target_play_on(self):
        match = finish(pedro("louisiana-pedro", scores=[54, 61, 54, 61]))
        assert (match.scores[:2], match.is_over) == ((67, 62), False)

    def test_in_cutthroat_only_a_trump_lead_must_be_followed(self):
        for view, _ in some(
            turn for one in played("louisiana-pedro", 3, following="free") for turn in one.turns
        ):
            trick, trumps = view["table"]["trick"], set(view["table"]["trump_order"])
            if view["phase"] == "play" and trick:
                owed = set(view["hand"]) & trumps if trick[0]["card"] in trumps else set()
                assert set(view["legal_moves"]) == (owed or set(view["hand"]))


class TestPidro:
    def test_only_trumps_are_played_and_whoever_has_none_folds(self):
        match = play(pedro("pidro"), "AS")
        assert legal(match) == {"2S"}
        assert "only when you have no trump" in refusal(match, "fold")
        play(match, "2S,6S,3S,KS")
        assert legal(match) == {"fold"}
        assert "you must fold" in refusal(match, match.view(1).hand[0])

    def test_a_player_who_has_folded_is_passed_over(self):
        match = play(pedro("pidro"), "AS,2S,6S,3S,KS,fold,7S,4S,QS")
        assert (match.turn, table(match)["folded"]) == (2, [False, True, False, False])

    def test_the_deal_ends_with_the_last_trump_in_mid_trick_too(self):
        for one in played("pidro", 10):
            assert one.moves[-1] in one.table["trump_order"]
            assert sorted(one.pile(0, 1, 2, 3)) == sorted(set(one.moves) & set(one.table["trump_order"]))
        assert some(one for one in played("pidro", 10) if one.table["folded"].count(True) < 3)

    def test_the_bidder_wins_a_race(self):
        assert finish(pedro("pidro", scores=[49, 61, 49, 61])).winners == (0, 2)


class TestManillen:
    def test_a_deal_has_sixty_points_and_the_excess_is_doubled_for_each_call(self):
        for one in played("manillen", 10, carry=False, target=999):
            excess = worth(one.pile(0, 2), MANILLE) - 30
            times = 2 ** (one.moves.count("double") + ("trump none" in one.moves))
            assert one.change[:2] == (max(excess, 0) * times, max(-excess, 0) * times)

    def test_the_calls_have_their_own_names(self):
        match = play(eldest.new("manillen", seed=1), "trump H,double,double")
        assert (table(match)["doubles"], table(match)["match_name"]) == (["Meegaan", "Tegenkloppen"], "Boom")

    def test_the_dealer_delegates_only_by_the_option(self):
        assert "delegate" not in legal(eldest.new("manillen", seed=1))
        assert "delegate" in legal(eldest.new("manillen", seed=1, delegate=True))

    def test_nobody_undertrumps_who_has_another_card(self):
        hands = ("8.TAKQ.TAK.", "TA..QJ98.TA", "Q7..7.KQJ98", "KJ9.J987..7")
        strict, free = (
            deal("manillen", hands, "trump S,pass,pass,TH,AS", undertrump=u) for u in (False, True)
        )
        assert legal(free) - legal(strict) == {"QS", "7S"}
        assert "may not play a lower trump" in refusal(strict, "7S")


class TestMalilla:
    def test_the_turn_up_scores_for_the_dealer_at_the_first_lead(self):
        for one in some(one for one in played("malilla", 10) if one.table["turn_up"][0] in MALILLA):
            (before, _), (after, _) = one.turns[:2]
            assert before["scores"] == [0] * 4
            assert after["scores"][after["dealer"]] == MALILLA[one.table["turn_up"][0]]

    def test_a_turn_up_that_would_win_waits_for_the_deal(self):
        for one in some(
            one for one in played("malilla", 20, scores=(34,) * 4) if one.table["turn_up"][0] in MALILLA
        ):
            assert all(view["scores"] == [34] * 4 for view, _ in one.turns)
            points = worth(one.pile(0, 2), MALILLA) + sum(seat % 2 == 0 for seat, _ in one.tricks)
            assert ("Turn-up" in items(one)) == (points == 35)
            assert one.match.is_over

    def test_the_seven_of_a_suit_not_yet_led_is_not_thrown(self):
        def thrown(**options):
            for one in played("malilla", 20, **options):
                led = {one.table["trump"]}
                for view, move in one.turns:
                    led.add((view["table"]["trick"] or [{"card": move}])[0]["card"][1])
                    kept = {card for card in view["hand"] if card[0] == "7" and card[1] not in led}
                    if view["table"]["trick"] and kept != set(view["hand"]):
                        yield from kept & set(view["legal_moves"])

        assert not list(thrown())
        assert list(thrown(free_sevens=True))
