import pytest

import eldest
from tests.games.support import deal, finish, legal, play, played, refusal, some, table, turns, worth

VALUES = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}
# The dealer's last card makes clubs trumps.
HANDS = ["AK.A7.TA.T7", "T7.T8.KQ.A8", "QJ98..J9.K9", ".KQJ9.87.QJ"]


def points(one, *seats):
    return worth(one.pile(*seats), VALUES) + sum(one.table["tricks"][seat] for seat in seats)


def test_the_dealers_last_card_is_shown_and_fixes_trumps():
    seen = table(deal("manille", HANDS), 0)
    assert (seen["turn_up"], seen["trump"]) == ("JC", "C")


def test_the_ten_beats_the_ace_and_a_player_must_head_an_opponent():
    match = deal("manille", HANDS, "AS")
    assert legal(match) == {"TS"}
    assert "must head the trick" in refusal(match, "7S")


def test_a_player_who_cannot_follow_must_trump_an_opponent_but_not_his_partner():
    assert legal(deal("manille", HANDS, "7H,8H")) == {"KC", "9C"}
    assert len(legal(deal("manille", HANDS, "AS,TS,8S"))) == 8


def test_counters_and_tricks_make_68_and_35_wins_the_deal():
    for one in played("manille"):
        ours = points(one, 0, 2)
        assert ours + points(one, 1, 3) == 68
        assert one.change[:2] == (ours >= 35, ours <= 33)


def level_deal(**options):
    deals = (finish(eldest.new("manille", seed=seed, **options)) for seed in range(500))
    return next(match for match in deals if match.results[0].table["captured"][0]["points"] == 34)


def test_ruling_at_34_each_nobody_wins_the_deal():
    assert level_deal().scores == (0, 0, 0, 0)


def test_the_score_may_be_the_points_or_the_excess_over_34():
    for by_points, by_excess in zip(
        *(played("manille", 8, scoring=s) for s in ("points", "excess")), strict=True
    ):
        assert by_points.change[0] == points(by_points, 0, 2)
        assert by_excess.change[0] == max(0, points(by_excess, 0, 2) - 34)


def test_the_target_follows_the_scoring():
    assert [eldest.new("manille", scoring=s).options["target"] for s in ("deals", "points", "excess")] == [
        2,
        100,
        50,
    ]


def test_if_both_reach_the_target_the_higher_wins_and_if_level_they_play_on():
    assert not level_deal(scoring="points", target=30).is_over
    for one in some(one for one in played("manille", 8, scoring="points", target=1) if one.change[0] != 34):
        assert one.match.winners == ((0, 2) if one.change[0] > 34 else (1, 3))


class TestParlee:
    def answer(self, moves):
        return deal("manille-parlee", HANDS, moves).view(1).to_dict()["history"][-1]

    def test_tell_states_a_fact_about_the_speakers_hand_to_everyone(self):
        assert self.answer("tell rank A") == {"type": "answer", "seat": 0, "answer": 3}

    def test_ask_states_a_fact_about_the_partners_hand(self):
        assert self.answer("ask suit S") == {"type": "answer", "seat": 2, "answer": 4}
        assert self.answer("ask card KH")["answer"] == 0

    def test_there_is_one_move_of_talk_and_only_before_a_lead(self):
        assert "tell suit S" not in legal(deal("manille-parlee", HANDS, "tell suit H"))
        assert "tell suit S" not in legal(deal("manille-parlee", HANDS, "AS"))

    def test_invited_to_talk_the_partner_must_tell_or_ask(self):
        match = deal("manille-parlee", HANDS, "invite talk")
        assert (match.turn, len(legal(match))) == (2, 2 * (4 + 8 + 32))
        assert self.answer("invite talk,ask suit D") == {"type": "answer", "seat": 0, "answer": 2}

    def test_the_leader_must_obey_an_order_if_he_can(self):
        assert legal(deal("manille-parlee", HANDS, "invite lead,order suit H")) == {"AH", "7H"}
        assert len(legal(deal("manille-parlee", HANDS, "invite lead,order card KH"))) == 8


class TestAuctionManille:
    @pytest.mark.parametrize(
        ("version", "sizes"), [(1, [10, 8, 6, 5, 4]), (2, [10, 8, 6, 5, 4]), (3, [9, 7, 6, 5, 4])]
    )
    def test_ruling_the_size_of_a_hand_follows_the_players(self, version, sizes):
        assert [len(eldest.new(f"auction-manille-{version}", n).view(0).hand) for n in range(3, 8)] == sizes

    @pytest.mark.parametrize(("players", "sevens"), [(3, "7H 7S"), (4, "7C 7D 7H 7S"), (7, "")])
    def test_the_second_version_removes_sevens(self, players, sevens):
        match = eldest.new("auction-manille-2", players)
        held = [str(card) for seat in range(players) for card in match.view(seat).hand]
        assert sorted(card for card in held if card[0] == "7") == sevens.split()

    def test_ruling_the_declarers_opponents_need_not_head_each_other(self):
        assert legal(deal("auction-manille-2", HANDS, "pass,pass,bid 1,pass,trump C,AS")) == {"TS", "7S"}
        assert legal(deal("auction-manille-2", HANDS, "bid 1,pass,pass,pass,trump C,AS")) == {"TS"}

    @pytest.mark.parametrize("version", [1, 2, 3])
    def test_ruling_if_all_pass_the_deal_counts_with_no_score(self, version):
        match = play(eldest.new(f"auction-manille-{version}", 3), "pass,pass,pass")
        assert (match.deal_number, match.scores) == (2, (0, 0, 0))

    def test_the_first_to_declare_draws_from_the_widow_and_discards_as_many(self):
        match = play(eldest.new("auction-manille-1", 3), "pass,declare")
        declarer = match.turn
        assert legal(match) == {"draw 0", "draw 1", "draw 2"}
        assert len(play(match, "draw 2").view(declarer).hand) == 12

    @pytest.mark.parametrize(("players", "needs"), [(3, 21), (4, 21), (7, 15)])
    def test_ruling_the_stake_is_the_tariffs_entry_for_the_cards_drawn_and_discards_count_for_nobody(
        self, players, needs
    ):
        deals = played("auction-manille-1", 12, players, tariff="10-6-3-1")
        for one in some(one for one in deals if "declare" in one.moves):
            drawn, declarer = sum(move.startswith("discard") for move in one.moves), one.table["bidder"]
            stake = (10, 6, 3, 1)[min(drawn, 3)] * (1 if points(one, declarer) >= needs else -1)
            assert list(one.change) == [
                stake * (players - 1) if s == declarer else -stake for s in range(players)
            ]

    def test_a_tariff_is_any_four_whole_numbers(self):
        assert eldest.new("auction-manille-1", tariff="9_7_5_2").options["tariff"] == "9-7-5-2"
        with pytest.raises(eldest.BadOption, match="four whole numbers"):
            eldest.new("auction-manille-1", tariff="4-3-2-0")

    def test_the_auction_goes_round_and_round_and_a_pass_is_final(self):
        match = deal("auction-manille-2", HANDS, "bid 20,pass,bid 67,pass")
        assert (match.turn, legal(match)) == (0, {"pass", "bid 68", "bid all"})
        assert play(match, "bid 68").turn == 2

    def test_eldest_leads_but_after_bid_all_the_bidder_does(self):
        assert deal("auction-manille-2", HANDS, "pass,bid 9,pass,pass,trump none").turn == 0
        assert deal("auction-manille-2", HANDS, "pass,bid all,trump none").turn == 1

    def test_the_bidder_alone_scores_plus_or_minus_his_bid(self):
        for one in some(one for one in played("auction-manille-2") if isinstance(one.table["bid"], int)):
            bidder, bid = one.table["bidder"], one.table["bid"]
            score = bid if points(one, bidder) >= bid else -bid
            assert list(one.change) == [score * (seat == bidder) for seat in range(4)]

    def test_ruling_bid_all_is_worth_the_total(self):
        suits = ["TAKQJ987...", ".TAKQJ987..", "..TAKQJ987.", "...TAKQJ987"]
        assert finish(deal("auction-manille-2", suits, "bid all,trump S")).scores == (68, 0, 0, 0)
        assert finish(deal("auction-manille-2", suits, "bid all,trump H")).scores == (-68, 0, 0, 0)

    SEVENS = ("TAKQJ98...", ".TAKQJ98..", "..TAKQJ98.", "...TAKQJ98")

    def test_everyone_sees_the_face_up_cards_of_the_widow(self):
        assert table(deal("auction-manille-3", self.SEVENS, stock="7S 7H 7D 7C"))["widow_up"] == ["7D", "7C"]

    def test_ruling_the_third_version_bids_like_the_second_and_exchanges_all_or_nothing(self):
        match = deal("auction-manille-3", self.SEVENS, "bid 30,pass,pass,pass")
        assert legal(match) == {"keep", "exchange"}
        assert len(play(match, "exchange").view(0).hand) == 11

    @pytest.mark.parametrize(("moves", "score"), [("bid 30,pass,pass,pass,keep", 60), ("bid all,keep", 268)])
    def test_doubles_are_for_keeping_and_for_bidding_all(self, moves, score):
        assert (
            finish(deal("auction-manille-3", self.SEVENS, moves + ",trump S", doubles=True)).scores[0]
            == score
        )


class TestButifarra:
    def start(self, moves):
        match = eldest.new("butifarra", seed=1)
        return match.dealer, play(match, moves)

    def test_the_dealer_names_trumps_or_delegates_and_then_his_partner_must(self):
        dealer, match = self.start("delegate")
        assert match.turn == (dealer + 2) % 4
        assert legal(match) == {"trump S", "trump B", "trump C", "trump D", "trump none"}

    def test_each_side_in_turn_may_double_and_two_passes_end_it(self):
        dealer, match = self.start("trump D")
        seats = []
        for move in ("pass", "double", "pass", "pass"):
            seats.append((match.turn - dealer) % 4)
            match.play(move)
        assert (seats, match.view(0).phase, match.turn) == ([1, 3, 0, 2], "play", (dealer + 1) % 4)

    def test_the_third_double_is_the_last(self):
        _, match = self.start("botifarra,contro,recontro,Sant Vicenç")
        assert (table(match)["doubles"], match.view(0).phase) == (
            ["Contro", "Recontro", "Sant Vicenç"],
            "play",
        )

    def test_the_excess_over_36_is_doubled_for_no_trumps_and_for_each_double(self):
        for one in played("butifarra", 12):
            ours = worth(one.pile(0, 2), {"9": 5, "A": 4, "K": 3, "N": 2, "J": 1}) + sum(
                one.table["tricks"][::2]
            )
            times = 2 ** (one.moves.count("double") + one.moves.count("trump none"))
            assert one.change[:2] == (max(0, ours - 36) * times, max(0, 36 - ours) * times)

    HANDS = (
        "9S 8S 7S 9B AB KB NB JB 8B 7B 6B 5B",
        "AS 6S 2S 9C AC KC NC JC 8C 7C 6C 5C",
        "KS 5S 3S 9D AD KD ND JD 8D 7D 6D 5D",
        "NS JS 4S 4B 3B 2B 4C 3C 2C 4D 3D 2D",
    )

    def test_in_the_western_style_a_losing_card_is_free(self):
        assert legal(deal("butifarra", self.HANDS, "trump none,pass,pass,9S", style="western")) == {
            "AS",
            "6S",
            "2S",
        }

    def test_in_the_eastern_style_a_losing_card_is_the_lowest_or_a_counter_for_partner(self):
        match = deal("butifarra", self.HANDS, "trump none,pass,pass,9S")
        assert legal(match) == {"2S"}
        assert legal(play(match, "2S")) == {"KS", "3S"}

    def test_in_the_eastern_style_the_second_player_may_throw_a_counter_if_he_has_none_of_the_suit(self):
        match = deal("butifarra", self.HANDS, "trump none,pass,pass,9B")
        assert legal(match) == {"AS", "2S", "9C", "AC", "KC", "NC", "JC", "5C"}

    def test_cards_are_accepted_by_their_numbers(self):
        match = deal("butifarra", self.HANDS, "trump oros,pass,pass")
        assert [str(match.check(text)) for text in ("1b", "10B", "11 bastos", "12 of batons")] == [
            "AB",
            "JB",
            "NB",
            "KB",
        ]


def test_nobody_may_play_under_an_opponent_when_he_could_beat_him_in_the_suit_led():
    order = "TAKQJ987"
    for view, _ in some(turn for turn in turns("manille") if len(turn[0]["table"]["trick"]) == 1):
        led = view["table"]["trick"][0]["card"]
        higher = [
            card for card in view["hand"] if card[1] == led[1] and order.index(card[0]) < order.index(led[0])
        ]
        assert not higher or set(view["legal_moves"]) == set(higher)
