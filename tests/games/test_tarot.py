import pytest

import eldest
from eldest.engine.packs import BOLOGNESE, PIEDMONTESE
from eldest.games.tarot.combinations import MOOR, combinations, cricche, sequences
from eldest.games.tarot.scarto import threes
from tests.games.support import deal, finish, legal, play, played, refusal, some, table, turns


def suit(letter, ranks="A23456789TJNQK"):
    return " ".join(rank + letter for rank in ranks)


def trumps(low, high):
    return " ".join(f"T{number}" for number in range(low, high + 1))


def is_trump(card):
    return card not in ("Fool", "Matto") and not (len(card) == 2 and card[1] in "SBCD")


class TestScarto:
    HANDS = (
        f"{suit('S')} AC 2C {trumps(2, 8)} T21 Fool",
        f"{suit('B')} 3C TC {trumps(9, 16)} T20",
        f"{suit('D')} {suit('C', '456789JNQK')} T1",
    )
    DISCARDS = "discard 2D,discard 3D,discard 4D"

    def start(self, moves=""):
        return deal("scarto", self.HANDS, f"{self.DISCARDS},{moves}")

    def test_the_dealer_takes_three_and_may_not_discard_a_king_or_a_guarded_bagatto(self):
        match = deal("scarto", self.HANDS)
        assert {f"discard {card}" for card in match.view(2).hand} - legal(match) == {
            "discard KD",
            "discard KC",
            "discard T1",
        }

    def test_the_angel_and_the_fool_may_not_be_discarded_but_a_lone_bagatto_may(self):
        hands = [f"{suit('S')} {trumps(2, 12)}", f"{suit('B')} AC 2C {trumps(13, 21)}"]
        match = deal("scarto", [*hands, f"{suit('D')} {suit('C', '3456789TJN')} T1"])
        assert "discard T1" in legal(match)
        assert "may never be discarded" in refusal(match, "discard Fool")
        assert "discard T20" not in legal(deal("scarto", [self.HANDS[0], self.HANDS[2], self.HANDS[1]]))

    def test_a_player_who_cannot_follow_must_trump(self):
        assert legal(self.start("KS")) == {*trumps(9, 16).split(), "T20"}

    def test_the_angel_beats_the_world(self):
        assert self.start("T21,T20,T1").turn == 1

    def test_cups_and_coins_run_backwards(self):
        assert self.start("AC,TC,4C").turn == 0

    def test_the_fool_may_always_be_played_never_wins_and_is_kept(self):
        match = self.start("2C,3C,KC,4C")
        assert "Fool" in legal(match)
        assert table(play(match, "Fool,TC"))["captured"][0]["counters"] == ["Fool"]

    def test_after_a_led_fool_the_next_card_is_free_and_counts_as_the_lead(self):
        match = self.start("Fool")
        assert len(legal(match)) == 25
        assert legal(play(match, "3C")) == set(suit("C", "456789JNQK").split())

    @pytest.mark.parametrize(
        ("pile", "count"), [("T20 NS TS", 7), ("2S 3S 4S", 1), ("KS 2S", 5), ("Fool", 4)]
    )
    def test_cards_are_counted_in_threes_less_two_and_the_fool_by_itself(self, pile, count):
        assert sum(points for points, _ in threes(PIEDMONTESE.codes(pile))) == count

    def test_the_counts_with_the_discards_total_78_and_each_scores_his_less_26(self):
        for one in played("scarto", 6):
            working = one.match.results[0].working
            counts = [sum(line.points for line in working if line.seats == (seat,)) for seat in range(3)]
            assert (sum(counts), list(one.change)) == (78, [count - 26 for count in counts])
            dealers = {
                str(card) for line in working if line.seats == (one.end["dealer"],) for card in line.cards
            }
            assert {move.split()[1] for move in one.moves[:3]} <= dealers

    def test_ruling_whoever_finishes_last_owes_a_stake_to_everyone_above(self):
        def owing(scores):
            match = eldest.new("scarto", seed=2, scores=scores)
            while not match.is_over:
                finish(match)
            return match.scores, [line.seats for line in match.results[-1].working if "stake" in line.text]

        changes, last = owing([0, 0, 0])
        assert last == [(changes.index(min(changes)),)]
        assert owing([-changes[0], -changes[1], 500]) == ((0, 0, 500 + changes[2]), [(0,), (1,)])


def held(text):
    codes = BOLOGNESE.codes(text)
    return BOLOGNESE.bits(codes), codes.count(MOOR)


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("Angel World Moon T16", 15),
        ("KS NS JS", 10),
        ("KS QS Begato AS", 15),
        ("Moor Moor Begato", 10),
        (f"Angel World Sun Moon {trumps(5, 16)} Moor Moor Moor Moor Begato Matto", 105 + 25),
    ],
)
def test_a_sequence_scores_five_for_each_card_after_the_first(cards, points):
    assert sequences(*held(cards)) == points


def test_the_longest_grande_scores_105():
    lines = []
    combinations(*held(" ".join(BOLOGNESE.texts(BOLOGNESE.deck))), lines)
    assert next(line.points for line in lines if str(line.name) == "Grande") == 105


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("QS NS JS", 0),
        ("KS Begato Matto", 0),
        ("Moor Begato Matto", 0),
        ("AS AB", 0),
        ("World Sun Moon T16", 0),
    ],
)
def test_a_sequence_needs_its_head_and_two_real_cards(cards, points):
    assert sequences(*held(cards)) == points


@pytest.mark.parametrize(
    ("cards", "length"),
    [
        ("Angel World Sun T15 T14", 3),
        ("Angel World Sun T15 T14 Matto", 6),
        ("Angel World Sun T14 Matto Begato", 5),
        ("Angel Sun T15 Matto Begato", 5),
        ("Angel World T15 Matto Begato", 4),
        (f"Angel World Sun {trumps(6, 16)} Moor", 14),
        (f"Angel World Sun {trumps(6, 16)} Moor Matto", 16),
    ],
)
def test_a_wild_bridges_one_gap_in_a_grande_but_never_two_running(cards, length):
    assert sequences(*held(cards)) == 5 * (length - 1)


@pytest.mark.parametrize(
    ("cards", "three"),
    [
        ("Angel World Begato Matto", 18),
        ("KS KB KC KD", 17),
        ("QS QB QC QD", 14),
        ("NS NB NC ND", 13),
        ("JS JB JC JD", 12),
    ],
)
def test_a_cricca_of_four_is_worth_twice_one_of_three(cards, three):
    assert [cricche(held(" ".join(cards.split()[:size]))[0]) for size in (2, 3, 4)] == [0, three, 2 * three]


def test_three_cricche_or_three_sequences_double_their_own_kind():
    assert cricche(held("KS KB KC QS QB QC JS JB JC")[0]) == 2 * (17 + 14 + 12)
    assert combinations(*held("KS QS KB QB AC AD Matto")) == 2 * 30


class TestOttocento:
    PIPS = "A6789TJNQK"
    HANDS = (
        f"Angel World Sun Moon {trumps(6, 16)}",
        f"{suit('S', PIPS)} Moor Moor 6D 7D 8D",
        f"{suit('B', PIPS)} Moor Begato T5 9D TD",
        f"{suit('C', PIPS)} Moor Matto AD JD ND",
    )

    def start(self, moves="", **options):
        return deal("ottocento", self.HANDS, f"discard 6C,discard QD,{moves}", **options)

    def test_the_dealer_takes_two_and_may_not_discard_a_five_point_card(self):
        match = deal("ottocento", self.HANDS)
        kept = {f"discard {card}" for card in match.view(3).hand} - legal(match)
        assert (len(match.view(3).hand), kept) == (17, {"discard KC", "discard KD", "discard Matto"})

    def test_only_a_card_that_counts_in_the_hand_may_be_shown(self):
        assert legal(self.start("done,T6")) == {
            "done",
            *(f"show {card}" for card in suit("S", "AJNQK").split()),
        }

    def test_done_needs_every_shown_card_to_count_among_those_shown(self):
        match = self.start("show Angel,show World")
        assert "done" not in legal(match)
        assert play(match, "show Moon,done").scores == (10, 0, 10, 0)

    def test_shown_cards_are_public_and_stay_in_the_hand(self):
        match = self.start("show Angel,show World,show Sun,done")
        assert (table(match, 1)["shown"][0], len(match.view(0).hand)) == (["Angel", "World", "Sun"], 15)

    def test_a_declaration_can_win_the_match_at_once(self):
        assert self.start("show Angel,show World,show Sun,done", scores=[790, 0, 790, 0]).winners == (0, 2)

    def test_of_two_moors_the_later_is_higher(self):
        hands = [self.HANDS[1], self.HANDS[2], self.HANDS[3], self.HANDS[0]]
        hands[2:] = [self.HANDS[3].replace("AD", "T6"), self.HANDS[0].replace("T6", "AD")]
        match = deal("ottocento", hands, "discard AD,discard QD,done,Moor,done,Moor,done,Moor")
        assert table(match)["winning"] == 2

    def test_a_trump_lead_may_say_busso_and_volo_or_striscio_as_is_true(self):
        assert {move for move in legal(self.start("done")) if "T9" in move} == {
            "T9",
            "T9 busso",
            "T9 striscio",
        }
        for view, _ in some(
            turn for turn in turns("ottocento", 12) if any("volo" in m for m in turn[0]["legal_moves"])
        ):
            for card in (move.split()[0] for move in view["legal_moves"] if move.endswith("volo")):
                same = [c for c in view["hand"] if (is_trump(c) if is_trump(card) else c[1:] == card[1:])]
                assert same == [card]

    def test_a_suit_may_carry_a_signal_only_once_its_king_has_been_played(self):
        for view, _ in some(turn for turn in turns("ottocento", 12) if turn[0]["phase"] == "play"):
            gone = {card for event in view["history"] if event["type"] == "trick" for card in event["cards"]}
            may = {card for card in view["hand"] if is_trump(card) or "K" + card[1:] in gone}
            signalled = {move.split()[0] for move in view["legal_moves"] if move.endswith("busso")}
            assert signalled == (set() if view["table"]["trick"] else may)

    def test_signals_can_be_switched_off(self):
        assert len(legal(self.start("done", signals=False))) == 15

    def test_ruling_a_side_with_no_trick_loses_the_matto_and_the_discards_so_the_whole_pack_scores_939(self):
        match = self.start("done,Angel,done,Moor,done,Moor,done,Matto")
        while not match.is_over:
            match.play(match.view(0).hand[0].text if match.turn == 0 else match.legal_moves()[0])
        assert match.scores == (939, 0, 939, 0)

    def test_ruling_combinations_are_counted_over_the_whole_pile_with_the_discards_and_a_kept_matto(self):
        for one in played("ottocento", 12):
            matto = next(view["seat"] for view, move in one.turns if move == "Matto")
            items = [item for item in one.match.results[0].items if not item.text.startswith("Declared")]
            for side in (0, 1):
                pile = [card for card in one.pile(side, side + 2) if card != "Matto"] + ["Matto"] * (
                    matto % 2 == side
                )
                pile += [move.split()[1] for move in one.moves[:2]] * (one.end["dealer"] % 2 == side)
                ours = [
                    i.points for i in items if side in i.seats and i.text not in ("Card points", "Last trick")
                ]
                assert sum(ours) == combinations(*held(" ".join(pile)))

    def test_ruling_card_points_total_87_with_a_blank_for_the_matto_and_the_last_trick_is_6(self):
        for one in played("ottocento", 12):
            items = one.match.results[0].items
            assert sum(item.points for item in items if item.text == "Card points") == 87
            assert (items[-1].points, one.tricks[-1][0] in items[-1].seats) == (6, True)

    def test_if_both_sides_reach_the_target_the_higher_wins(self):
        match = finish(eldest.new("ottocento", seed=3, target=5000, scores=[4999] * 4))
        assert match.is_over
        assert match.scores[match.winners[0]] == max(match.scores)
