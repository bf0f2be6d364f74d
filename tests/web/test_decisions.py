"""A deal of each trick game by tapping, through every kind of decision that it has."""

import re

import pytest

from tests.web.driver import arranged, sit_down


@pytest.fixture
def phone(same_phone):
    return same_phone


def begin(page, server, game, players=4, **how):
    sitter = sit_down(page, server, game, players, record=arranged(game, players, **how))
    sitter.wait()
    return sitter


def choose(sitter, phase, name):
    assert sitter.wait() == phase
    sitter.button(name, ".decision").click()


def finish(sitter):
    """Play the deal out, check that its count is all there, and return this seat's moves."""
    sitter.play_deal()
    result = sitter.player.do("GET", "/deals/1")["result"]
    sitter.expect("dialog ul.count li").to_have_count(len(result["items"]) + len(result["working"]))
    return sitter.history(deal=1)


@pytest.mark.parametrize(("game", "players", "top"), [("sancho-pedro", 7, 18), ("dom-pedro", 2, 21)])
@pytest.mark.slow
def test_pedro_has_a_long_row_of_bids_and_shows_counters_as_they_are_captured(
    phone, server, game, players, top
):
    sitter = begin(phone, server, game, players)
    sitter.bid(top)
    assert sitter.wait() == "play"
    sitter.expect(".facts").to_contain_text(f"You bid {top}")
    assert finish(sitter)[0] == f"bid {top}"
    captured = sitter.player.do("GET", "/deals/1")["view"]["table"]["captured"]
    counters = sum(len(side["counters"]) for side in captured)
    assert counters
    sitter.expect(".seat .chip, .side .chip").to_have_count(counters)


@pytest.mark.slow
def test_whoever_leads_the_snoozer_first_names_trumps(phone, server):
    sitter = begin(phone, server, "snoozer", hand=lambda cards: "Joker" in cards)
    sitter.bid(36)
    sitter.wait()
    sitter.play_card("Joker")
    choose(sitter, "trump", "Clubs")
    assert finish(sitter)[:3] == ["bid 36", "Joker", "trump C"]


@pytest.mark.slow
def test_pedro_sancho_discards_from_a_full_deal_and_lists_the_order_of_going_out(phone, server):
    moves = ["pass", "pass", "pass"]
    sitter = begin(phone, server, "pedro-sancho", dealer=0, moves=moves, full_deal=True, scores=[99] * 4)
    sitter.expect(".prompt").to_have_text("You must bid")
    assert sitter.play_deal() == "nothing"
    assert sitter.decided[:3] == ["bid", "trump", "discard"]
    winner = ["You", "Bert", "Cora", "Dino"][sitter.player.state()["winners"][0]]
    sitter.expect("dialog ol.count .won").to_contain_text(re.compile(f"{winner}: .* out first"))


def test_in_cinch_one_tap_takes_the_plain_cards_and_the_off_five_is_a_trump(phone, server):
    sitter = begin(phone, server, "cinch", hand=lambda cards: {"5D", "AH", "2H"} <= set(cards))
    sitter.bid(14)
    choose(sitter, "trump", "Hearts")
    choose(sitter, "discard", "All plain cards")
    hand = sitter.cards()
    assert hand.index("AH") < hand.index("5D") < hand.index("2H")
    plain = [card for card in hand if card[1] != "H" and card != "5D"]
    assert sitter.cards(".raised") == plain
    sitter.expect('.hand [data-card="5D"]').to_have_accessible_name("5 of diamonds, a trump")
    choose(sitter, "discard", f"Discard {len(plain)}")
    assert sitter.wait() == "play"

    sitter.button("Undo").click()
    sitter.expect(".hand .card").to_have_count(9)
    assert sitter.wait() == "discard"
    assert sitter.cards() == hand
    assert finish(sitter)[2 : len(plain) + 3] == [*(f"discard {card}" for card in plain), "done"]


@pytest.mark.slow
def test_a_cinch_hand_of_seven_trumps_throws_its_plain_cards_and_then_a_trump(phone, server):
    hands = ["AH KH QH JH TH 9H 8H 2C 3C", "2S 3S 4S 5S 6S 7S 8S 9S TS", "2D 3D 4D 5D 6D 7D 8D 9D TD"]
    hands.append("4C 5C 6C 7C 8C 9C TC JC QC")
    moves = ["bid 14", "pass", "pass", "pass", "trump H"]
    record = f'format = 1\ngame = "cinch"\n[[deal]]\ndealer = 3\nhands = {hands}\nmoves = {moves}\n'
    sitter = sit_down(phone, server, "cinch", record=record)
    assert sitter.play_until("play") == "play"
    assert sitter.history()[2:] == ["discard 3C", "discard 2C", "discard KH", "done"]


@pytest.mark.parametrize(("game", "players", "held"), [("blind-cinch", 4, 13), ("widow-cinch", 6, 12)])
@pytest.mark.slow
def test_the_bidder_takes_up_the_blind_or_the_widow_and_discards(phone, server, game, players, held):
    sitter = begin(phone, server, game, players)
    sitter.expect(".widow .card, .seat .note").to_have_count(4)
    sitter.bid(14)
    assert sitter.wait() == "trump"
    assert (len(sitter.cards()), len(sitter.cards(".new"))) == (held, 4)
    assert sum(move.startswith("discard") for move in finish(sitter)) == held - 6


@pytest.mark.slow
def test_manilles_turn_up_lies_on_the_table_until_the_first_lead(phone, server):
    sitter = begin(phone, server, "manille")
    sitter.expect(".turn-up [data-card]").to_have_attribute("data-card", sitter.view()["table"]["turn_up"])
    sitter.decide()
    sitter.expect(".turn-up .card").to_have_count(0)
    assert len(finish(sitter)) == 8


@pytest.mark.slow
def test_parlees_talk_is_composed_spoken_and_kept(phone, server, axe):
    sitter = begin(phone, server, "manille-parlee")
    sitter.button("Ask partner…").click()
    axe(phone)
    sitter.talk("Hearts", "King")
    assert sitter.wait() == "play"
    answer = "I have got" if sitter.view()["history"][-1]["answer"] else "I haven’t got"
    said = [f"{answer} the King of hearts.", "Have you got the King of hearts?"]
    sitter.expect(".speech:visible").to_have_text(said)
    assert finish(sitter)[0] == "ask card KH"
    phone.keyboard.press("Escape")
    sitter.button("This deal").click()
    sitter.expect("dialog .transcript").to_contain_text(f"You{said[1]}Cora{said[0]}")


@pytest.mark.parametrize(
    ("invitation", "taps", "move"),
    [("invite lead", ["Spades"], "order suit S"), ("invite talk", ["Tell partner…", "Ace"], "tell rank A")],
)
@pytest.mark.slow
def test_parlees_invitations_are_answered_in_a_few_taps(phone, server, invitation, taps, move):
    sitter = begin(phone, server, "manille-parlee", dealer=1, moves=[invitation])
    sitter.talk(*taps)
    sitter.wait()
    assert sitter.history() == [move]


@pytest.mark.slow
def test_auction_manille_1_declares_and_draws_at_a_stake(phone, server):
    sitter = begin(phone, server, "auction-manille-1", 3)
    choose(sitter, "bid", re.compile("Declare"))
    choose(sitter, "draw", "2 stake 2")
    moves = finish(sitter)
    assert [move.split()[0] for move in moves[:5]] == ["declare", "draw", "discard", "discard", "trump"]


@pytest.mark.slow
def test_auction_manille_2_bids_every_trick_without_trumps(phone, server):
    sitter = begin(phone, server, "auction-manille-2", 5)
    choose(sitter, "bid", "All the tricks")
    choose(sitter, "trump", "No trumps")
    assert finish(sitter)[:2] == ["bid all", "trump none"]


@pytest.mark.slow
def test_auction_manille_3_shows_the_widow_and_exchanges_with_it(phone, server):
    sitter = begin(phone, server, "auction-manille-3", 7)
    sitter.expect(".facts .chip").to_have_count(2)
    sitter.bid(64)
    choose(sitter, "exchange", re.compile("Exchange"))
    moves = finish(sitter)
    assert [move.split()[0] for move in moves[:7]] == ["bid", "exchange", *["discard"] * 4, "trump"]


@pytest.mark.slow
def test_butifarra_names_its_doubles_and_numbers_its_cards(phone, server):
    moves = ["trump none", "double", "double"]
    sitter = begin(phone, server, "butifarra", dealer=1, moves=moves, hand=lambda cards: "NB" in cards)
    sitter.expect(".speech:visible").to_have_text(["Botifarra", "Contro!", "Recontro!"])
    sitter.expect('.hand [data-card="NB"]').to_have_accessible_name("11 of batons")
    choose(sitter, "double", re.compile("Sant Vicenç"))
    sitter.expect(".facts").to_contain_text("Sant Vicenç ×16")
    assert finish(sitter)[0] == "double"


@pytest.mark.slow
def test_butifarras_dealer_may_leave_trumps_to_his_partner(phone, server):
    sitter = begin(phone, server, "butifarra", dealer=0)
    choose(sitter, "trump", "Let partner choose")
    sitter.expect(".facts").to_contain_text("by Cora")


def honourless(cards):
    return not any(card[0] in "AKQJ" for card in cards)


@pytest.mark.slow
def test_peneech_turns_up_new_trumps_and_pegs_after_every_trick(phone, server):
    sitter = begin(phone, server, "peneech", 2, hand=honourless)
    choose(sitter, "keep", "Keep my hand")
    turned = set()
    while sitter.wait() == "play":
        view = sitter.view()
        turned.add(view["table"]["turn_up"])
        sitter.expect(".turn-up [data-card]").to_have_attribute("data-card", view["table"]["turn_up"])
        pegged = "Cribbage board: You {}, Bert {}. Game is 61.".format(*view["scores"])
        sitter.expect(".cribbage").to_have_accessible_name(pegged)
        sitter.decide()
    assert len(turned) == 7


@pytest.mark.slow
def test_peneech_offers_a_redeal_only_when_it_is_allowed(phone, server):
    sitter = begin(phone, server, "peneech", 2, hand=honourless)
    choose(sitter, "keep", "Redeal")
    assert finish(sitter) == ["redeal"]
    sitter = begin(phone, server, "peneech", 2, hand=lambda cards: not honourless(cards))
    assert (sitter.wait(), sitter.history()) == ("play", ["keep"])


@pytest.mark.slow
def test_oh_hells_dealer_cannot_choose_the_bid_that_would_add_up(phone, server):
    sitter = begin(phone, server, "oh-hell", dealer=0, moves=["bid 1", "bid 0", "bid 1"], tricks=3)
    sitter.expect("[data-bid]:disabled").to_have_text(["1"])
    sitter.bid(2)
    assert finish(sitter)[0] == "bid 2"


@pytest.mark.slow
def test_scartos_dealer_chooses_three_discards_and_confirms_once(phone, server):
    sitter = begin(phone, server, "scarto", 3, dealer=0)
    chosen = sitter.cards(".legal")[-4:]
    for card in chosen:
        sitter.tap(card)
    sitter.expect(".decision .primary").to_be_disabled()
    sitter.tap(chosen.pop())
    choose(sitter, "discard", "Discard 3")
    sitter.wait()
    assert sitter.view()["discards"] == chosen
