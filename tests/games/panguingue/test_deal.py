import random

import pytest

import eldest
from eldest.engine.match import position
from eldest.engine.rng import Rng
from tests.games.panguingue.tables import dealt, legal, staying, table

NEARLY_OUT = "3S 3H 3D 4C 5C 6C 5S 5S 5S 7C"
GOING_OUT = "meld 3S 3H 3D 3C / 4C 5C 6C 7C / 5S 5S 5S"
SECOND_TURN = "draw, discard KH, draw"


def refusal(match, move):
    before = match.record()
    with pytest.raises(eldest.IllegalMove) as error:
        match.play(move)
    assert match.record() == before
    return str(error.value)


def test_six_players_get_ten_cards_from_eight_packs_and_one_card_is_turned():
    view = eldest.new("Pan", seed=1).view(0)
    assert (view.game.name, view.hand_sizes) == ("panguingue", (10,) * 6)
    assert view.facts["stock"] == 320 - 60 - 1
    assert view.facts["discard"]


@pytest.mark.parametrize("options", [{"packs": 4}, {"packs": 12}, {"card_room": True, "keep_draw": True}])
def test_options_outside_the_rules_are_refused(options):
    with pytest.raises(eldest.BadOption):
        eldest.new("pan", **options)


def test_dropping_pays_two_chips_to_the_tops_and_the_turns_start_with_the_first_who_stayed():
    match = dealt(players=3, stock="KH", moves=["drop", "stay", "stay"])
    assert (match.scores, table(match)["tops"], table(match)["in"]) == ((-2, 0, 0), 2, [False, True, True])
    assert match.turn == 1


def test_the_last_player_left_wins_the_tops_without_speaking_and_is_eldest_next():
    match = dealt(players=3, stock="KH", moves=["drop", "drop"])
    assert (match.scores, match.deal_number, match.turn) == ((-2, -2, 4), 2, 2)


def test_the_discard_may_be_taken_only_to_meld_it_at_once():
    assert "only if you can meld it at once" in refusal(staying("5S 5S 7H", stock="7S"), "take")
    match = staying("5S 5S 7S 7H 7D", stock="5S", moves="take")
    assert legal(match) == {"meld 5S 5S 5S", "meld 5S 5S 5S / 7S 7H 7D"}
    assert "must use the 5♠ that you took" in refusal(match, "meld 7S 7H 7D")
    assert "must meld it before you discard" in refusal(match, "discard 5S")


def test_a_stock_card_is_shown_to_all():
    assert table(staying(stock="KH 7S", moves="draw"), 1)["card"] == "7S"


def test_an_unused_stock_card_must_be_the_discard():
    match = staying("7S 7H 7D", stock="KH 3C", moves="draw, meld 7S 7H 7D")
    assert legal(match) == {"discard 3C"}
    assert "3♣ that you drew, so it must be your discard" in refusal(match, "discard 2H")


def test_melding_a_copy_of_the_drawn_card_uses_it():
    match = staying("7S 7H 7D", stock="KH 7D", moves="draw, meld 7S 7H 7D")
    assert {"discard 7D", "discard 2H"} <= legal(match)


def test_there_is_one_meld_move_in_a_turn():
    match = staying("7S 7H 7D 7C", stock="KH 3C", moves="draw, meld 7S 7H 7D")
    assert "only once in a turn" in refusal(match, "meld 7S 7H 7D 7C")


def test_a_meld_move_keeps_every_card_on_the_table_and_adds_one_of_the_players_own():
    match = staying(
        "7S 7H 7D 3S 3S", stock="KH QS KH 3S", moves=f"draw, meld 7S 7H 7D, discard QS, {SECOND_TURN}"
    )
    assert "every card there must stay: 7♠ 7♥ 7♦" in refusal(match, "meld 3S 3S 3S")
    assert "at least one card" in refusal(match, "meld 7S 7H 7D")
    assert "do not have the 7♣" in refusal(match, "meld 7S 7H 7D 7C")
    assert "only 3 of the 3♠" in refusal(match, "meld 7S 7H 7D / 3S 3S 3S 3S")


def test_a_meld_may_be_split():
    opening = "draw, meld 2C 3C 4C 5C 6C, discard QS"
    match = staying("2C 3C 4C 5C 6C", stock="KH QS KH 4C", moves=f"{opening}, {SECOND_TURN}")
    assert "meld 2C 3C 4C / 4C 5C 6C" in legal(match)


def test_a_card_may_be_borrowed_from_one_meld_for_another():
    opening = "draw, meld 7S 7H 7D 7C, discard QS"
    match = staying("7S 7H 7D 7C 5S", stock="KH QS KH 6S", moves=f"{opening}, {SECOND_TURN}")
    assert "meld 5S 6S 7S / 7H 7D 7C" in legal(match)


@pytest.mark.parametrize(("rank", "allowed"), [("5", False), ("A", True), ("K", True)])
def test_a_one_suit_group_takes_no_other_suit_unless_it_is_aces_or_kings(rank, allowed):
    three = f"{rank}S {rank}S {rank}S"
    moves = f"draw, meld {three}, discard 7D, draw, discard 7H, draw"
    match = staying(f"{three} {rank}H", stock=f"7H 7D 7H {rank}D", moves=moves)
    move = f"meld {three} {rank}H {rank}D"
    assert (move in legal(match)) == allowed
    assert allowed or "takes no other suit" in refusal(match, move)


def test_a_meld_is_read_in_any_order_and_spelling_and_written_in_one():
    match = staying(NEARLY_OUT, stock="KH QS", moves="draw")
    assert match.play(" MELD 6♣ c4, five of clubs/3d 3s 3h / ") == "meld 3S 3H 3D / 4C 5C 6C"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("meld", "Name the cards"),
        ("meld 3S 3H 8D", "is not a card in this pack"),
        ("meld 3S 3H 3D 4C 5C 6C", "is not a meld"),
        ("meld" + " 3S 3H 3D /" * 4, "at most eleven cards"),
        ("meld" + " 3S" * 500, "is not a move"),
        ("stay", "It is your turn to meld, as in"),
    ],
)
def test_what_is_no_meld_is_refused_with_the_reason(move, reason):
    assert reason in refusal(staying(NEARLY_OUT, stock="KH QS", moves="draw"), move)


def test_conditions_are_paid_at_once_and_those_who_dropped_pay_nothing_more():
    match = dealt(
        "5S 5S", players=4, stock="5S", moves=["stay", "drop", "stay", "stay", "take", "meld 5S 5S 5S"]
    )
    assert match.scores == (8, -2, -4, -4)


def test_only_a_rise_above_the_tables_best_value_so_far_is_paid():
    moves = "draw, meld KS KS KS, discard QS, draw, discard 7D, draw, meld KS KS KS KH, discard 2H"
    match = staying("KS KS KS KD KD", stock="7H QS 7D KH 7D KD", moves=moves)
    assert (match.scores, table(match)["values"][0]) == ((2, -2), 0)
    for move in ("draw", "discard 7D", "draw", "meld KS KS KS / KH KD KD"):
        match.play(move)
    assert (match.scores, table(match)["values"][0]) == ((2, -2), 2)


def test_going_out_wins_the_tops_two_chips_and_the_tables_value_again():
    match = dealt(
        NEARLY_OUT, players=4, stock="3C", moves=["stay", "drop", "stay", "stay", "take", GOING_OUT]
    )
    assert match.scores == (2 + 2 * (5 + 2 + 5), -2, -12, -12)
    assert [item.points for item in match.results[0].items if item.seats == (0,)] == [10, 4, 10, 2]
    assert (match.deal_number, match.turn) == (2, 0)


def test_an_empty_stock_voids_the_deal_which_counts_and_the_same_dealer_deals():
    match = dealt(
        "5S 5S", players=3, packs=5, stock="5S", moves=["stay", "drop", "stay", "take", "meld 5S 5S 5S"]
    )
    while match.deal_number == 1:
        match.play(next(move for move in match.legal_moves() if move.verb in ("draw", "discard", "pass")))
    assert (match.scores, match.dealer, match.results[0].table["void"]) == ((4, 0, -4), 2, True)


def test_the_match_lasts_its_deals_and_all_with_the_most_chips_win():
    match = eldest.new("pan", 2, seed=1, deals=2)
    for move in ("drop", "drop"):
        match.play(move)
    assert (match.scores, match.winners) == ((0, 0), (0, 1))


FITTING_DISCARD = "draw, meld 7S 7H 7D, discard QS, draw, discard 7C"


def test_a_discard_that_fits_the_next_players_meld_may_be_forced_on_him():
    match = staying("7S 7H 7D", stock="KH QS 7C", moves=FITTING_DISCARD)
    assert (match.turn, legal(match)) == (1, {"force", "pass"})
    match.play("force")
    assert legal(match) == {"take"}
    assert "You have been forced" in refusal(match, "draw")
    match.undo()
    match.play("pass")
    assert legal(match) == {"draw", "take"}


def test_without_forcing_the_discarder_is_not_asked():
    assert staying("7S 7H 7D", stock="KH QS 7C", moves=FITTING_DISCARD, forcing=False).turn == 0


def test_with_keep_draw_the_stock_card_is_unseen_and_any_card_may_go():
    match = staying(stock="KH 7S", moves="draw", keep_draw=True)
    assert "7S" not in str(match.view(1).to_dict())
    assert len(legal(match)) == 11


def test_in_a_card_room_every_meld_uses_the_card_drawn():
    match = staying("7S 7H 7D", stock="KH 3C", moves="draw", card_room=True)
    assert "must use the 3♣ that you drew" in refusal(match, "meld 7S 7H 7D")


def test_in_a_card_room_a_discard_from_the_hand_is_dead_but_a_refused_stock_card_is_not():
    match = staying("5S 5S 3C", "3C 3C", stock="5S", moves="take, meld 5S 5S 5S, discard 3C", card_room=True)
    assert "dead" in refusal(match, "take")
    assert "take" in legal(staying("", "3C 3C", stock="KH 3C", moves="draw, discard 3C", card_room=True))


def test_with_pips_the_ten_has_the_place_and_role_of_the_king():
    ten = "8H 9H TS TS 2S 2H 4S 4D 6S 6D"
    match = staying(ten, ten, stock="TH", moves="take", pips=True)
    assert legal(match) == {"meld 8H 9H TH", "meld TS TS TH"}
    match.play("meld 8h 9h 10h")
    assert match.scores == (1, -1)


def test_a_random_move_can_be_any_legal_move_and_no_other():
    match = staying(NEARLY_OUT, stock="KH 3C", moves="draw")
    deal, rng = position(match), Rng(1)
    assert {deal.move(deal.random_move(rng)).text for _ in range(1500)} == legal(match)


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {}), (3, {"keep_draw": True}), (6, {"card_room": True}), (16, {"packs": 5, "pips": True})],
)
def test_a_sample_looks_like_its_view_and_the_items_add_up(players, options):
    match, rng = eldest.new("pan", players, seed=players, deals=1, **options), random.Random(1)
    while not match.is_over:
        if match.view(None).facts["taken"] or rng.random() < 0.02:
            seat = rng.choice([None, match.turn, rng.randrange(players)])
            assert match.view(seat).sample(seed=1).view(seat).to_dict() == match.view(seat).to_dict()
        match.play("stay" if "stay" in legal(match) else rng.choice(match.legal_moves()))
    items = match.results[0].items
    assert match.scores == tuple(sum(i.points for i in items if seat in i.seats) for seat in range(players))
    assert sum(match.scores) == 0
