"""Each way in which a record can be wrong gets its own message, with the place."""

import json
import re

import pytest

import eldest
from eldest.records import LARGEST, check
from tests.records.samples import DON, edited, fixture

SECOND_DEAL = DON[DON.index("[[deal]]") :].replace("dealer = 1\n", "")


def refusal(source):
    with pytest.raises(eldest.BadRecord) as caught:
        eldest.load(source)
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2\nnovelty = 1", "line 1: .*format 2, which is newer.*Upgrade"),
        ("format = 1", "format = 0", "line 1: There is no format 0"),
        ('game = "don"\n', "", "does not name its game"),
        ("game =", "gaem =", "line 2: .*no key 'gaem'. Did you mean 'game'"),
        ('"don"', '"donn"', "line 2: .*Did you mean 'don'"),
        ('"don"', '"don', "line 2: .*no closing quotation mark"),
        ('"don"', 'don"', "line 2: .*no opening one"),
        ('game = "don"', "game don", "line 2: Expected a line of the form key = value"),
        ("players = 4", "players = 5", "line 3: Don is for 4 players, not 5"),
        ("players = 4", "players = true", "line 3: .*must be a whole number, not 'true'"),
        ("players = 4", "players =", "line 3: Expected the value of 'players'"),
        ("players = 4", 'players = ["Ann"]', "line 3: .*names go in names"),
        ("players = 4", "target = 61", r"line 3: target is an option: put it under a line \[options\]"),
        ("20, 60, 20, 60", "20, 60, 21, 60", "line 4: Seats 0 and 2 are partners"),
        ("20, 60, 20, 60", "20, 60", "line 4: The scores must be 4 whole numbers"),
        ("20, 60, 20, 60", "20.5, 60, 20.5, 60", "line 4: A score must be a whole number"),
        ("20, 60, 20, 60", "121, 60, 121, 60", "line 4: .*below the target"),
        (', "Dan"', "", "line 5: names has 3 names for 4 players"),
        ("[options]", "[option]", "line 7: .*Did you mean 'options'"),
        ("target = 121", "traget = 121", "line 8: .*Did you mean 'target'"),
        ("target = 121", "target = -3", "line 8: The option target must be a whole number from 1"),
        ("target = 121", 'trump_order = "naturel"', "line 8: .*Did you mean 'natural'"),
        ("target = 121", 'title = "Final"', "line 8: title belongs at the top"),
        ("target = 121", "target = 121\nTarget = 91", "line 9: 'target' is already given on line 8"),
        ("[[deal]]\n", "", r"line 10: dealer belongs to a deal: put a line \[\[deal\]\]"),
        ("dealer = 1\n", "", r"deal 1 \(line 10\): The first deal must say who dealt"),
        ("dealer = 1", "dealer = 4", r"deal 1 \(line 11\): .*a seat from 0 to 3, not 4"),
        ("hands =", "hand =", r"\(line 12\): .*Did you mean 'hands'"),
        ('3D",\n]', '3D",', r"line 12: .*needs its closing \] before line 17"),
        ('  "4S 5C 7D 9C KS QH 6D 6C 3D",\n', "", r"\(line 12\): hands lists 3 hands for 4 players"),
        ("8S 7H", "8S", r"\(line 14\): The hand of Bob \(seat 1\) has 8 cards, but each player is dealt 9"),
        ("8S 7H", "8S 7X", r"\(line 14\): In the hand of Bob \(seat 1\), '7X' is not a card"),
        ("8S 7H", "8S 7?", r"\(line 14\): .*save the file as UTF-8"),
        ("8S 7H", "8S Joker", "Joker is not in this game's pack"),
        ("8S 7H", "8S AS", r"\(line 14\): A♠ is listed twice, in the hand of Zoë .* of Bob .*Not listed: 7♥"),
        ('"AC 9D', '"KC 9D', r"\(line 18\): K♣ is listed twice, .* and in the stock"),
        ('"4H", "3H"', '"4H", "banana"', r"deal 1, move 7 \(line 21\): Bob .* 'banana', which is not a move"),
        ('"4H", "3H"', '"4H", "KC"', "move 7 .*already played to trick 1"),
        ('"4H", "3H"', '"4H", "AC"', "move 7 .*in nobody's hand"),
        (
            '"8C",\n]\n',
            '"8C",\n]\n' + SECOND_DEAL,
            r"deal 1 \(line 10\): .*stops after 8 moves.*Only the last deal",
        ),
        ("20, 60, 20, 60", "20, 120, 20, 120", r"move 5 \(line 21\): The match is already won"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    assert re.search(message, refusal(edited(DON, old, new)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("dealer = 2", "dealer = 0", r"deal 2 \(line 35\): By the rules the dealer is now =1\+1 \(seat 2\)"),
        ('"7D", "QD",', '"7D", "QD", "pass",', "deal 1, move 61 .*The deal is already over"),
        ("[[deal]]\ndealer = 2", "dealer = 2", r"Is a \[\[deal\]\] line missing"),
        (
            "AC 9D QS 6S JS 7C TC 4C TH KD 5D 3S AD 8H 3C 8D",
            "AC 9D",
            "move 17 .*needs 16 cards of the stock.*lists 2",
        ),
        ("target = 61", "target = 31", "deal 3 .*The match ended with deal 2"),
        ('"bid 1"', '"bid -1"', "move 4 .*'bid -1', which is not a move"),
        ('"bid 1"', '"pass"', r"move 4 .*O'Neill \(seat 1\) cannot make the move 'pass'"),
    ],
)
def test_deals_must_follow_from_each_other_and_from_their_cards(old, new, message):
    assert re.search(message, refusal(edited(fixture("cinch"), old, new)))


def test_a_fault_in_a_text_of_many_lines_has_its_own_line():
    text = DON[: DON.index("moves")] + 'moves = """\n2C 5C KC 5S\n9C 4H 3H TD\n"""'
    assert refusal(text).startswith("deal 1, move 8 (line 21): Cat (seat 2) revokes with 10♦")


def test_a_record_cut_off_within_its_deal_is_refused_unless_the_cut_leaves_whole_keys():
    whole = {DON.index("\nstock"), DON.index("\nmoves"), len(DON) - 1}
    for end in range(DON.index("[[deal]]") + 1, len(DON)):
        if end in whole or end - 1 in whole:
            assert check(DON[:end])["ok"]
        else:
            assert "cut off" in refusal(DON[:end]), DON[:end]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "is empty"),
        (None, "its text or its bytes"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        ("\ud800", "not a text file"),
        ("{\\rtf1 game = don}", "rich text"),
        ("a = " + "[" * 100_000, "brackets within brackets"),
        ("a" + ".a" * 100_000 + " = 1", "Expected ="),
        ('game = "don"\nplayers = ' + "9" * 5000, "must be a whole number"),
        (b"#" * (LARGEST + 1), "the limit is 5 MB"),
    ],
    ids=range(9),
)
def test_what_is_no_record_is_told_so_briefly(source, message):
    assert message in refusal(source)
    assert len(refusal(source)) < 200


def test_a_revoke_in_don_takes_back_the_deal_and_costs_52():
    verdict = json.loads(json.dumps(check(edited(DON, '"8C",\n', '"TD",\n'))))
    fault = verdict["fault"]
    assert not verdict["ok"]
    assert [fault[key] for key in ("kind", "deal", "move", "seat", "player")] == ["revoke", 1, 8, 2, "Cat"]
    assert "You must follow suit" in fault["reason"]
    assert verdict["scores"] == [20, 78, 20, 78]
    assert [fault["penalty"][key] for key in ("seats", "points", "scores")] == [
        [0, 2],
        52,
        [-32, 60, -32, 60],
    ]


def test_a_card_out_of_turn_in_don_costs_the_side_that_held_it_19():
    fault = check(edited(DON, '"4H", "3H"', '"3H", "4H"'))["fault"]
    assert [fault[key] for key in ("kind", "move", "seat", "player")] == ["out_of_turn", 6, 1, "Bob"]
    assert [fault["penalty"][key] for key in ("seats", "points", "scores")] == [[1, 3], 19, [20, 59, 20, 59]]


def test_a_slip_of_the_pen_and_a_fault_in_another_game_carry_no_penalty():
    assert check(edited(DON, '"4H", "3H"', '"4H", "AC"'))["fault"]["penalty"] is None
    fault = check(edited(fixture("cinch"), '"TS", "2S"', '"TS", "AH"'))["fault"]
    assert (fault["kind"], fault["move"], fault["penalty"]) == ("illegal_move", 38, None)


def test_the_verdict_on_a_sound_record_has_what_is_pegged_so_far():
    verdict = check(DON)
    assert (verdict["ok"], verdict["over"], verdict["winners"]) == (True, False, [])
    assert sum(item["points"] for item in verdict["in_progress"]["items"]) == verdict["scores"][1] - 60 == 27


def with_a_revoke(game, calls, **options):
    """A record that ends with the first card that a player holds and may not play, and that player's seat."""
    match = eldest.new(game, seed=1, scores=[3, 7, 3, 7], **options)
    for call in calls:
        match.play(call)
    while not (barred := [card for card in match.view(match.turn).hand if card not in match.legal_moves()]):
        match.play(match.legal_moves()[0])
    return match.record().rstrip("]\n") + f'"{barred[0]}"]', match.turn


@pytest.mark.parametrize(
    ("game", "calls", "points"),
    [
        ("butifarra", ["trump D", "pass", "pass"], 36),
        ("butifarra", ["trump none", "double", "pass", "pass"], 144),
        ("manillen", ["trump H", "double", "double"], 120),
    ],
)
def test_a_renunci_gives_the_other_side_the_whole_deal_with_its_doubles(game, calls, points):
    record, seat = with_a_revoke(game, calls)
    fault = check(record)["fault"]
    scores = [before + points * (other % 2 != seat % 2) for other, before in enumerate([3, 7, 3, 7])]
    assert (fault["kind"], fault["penalty"]["points"], fault["penalty"]["scores"]) == (
        "revoke",
        points,
        scores,
    )


def test_a_revoke_loses_the_match_in_malilla_and_costs_52_in_irish_don():
    assert check(with_a_revoke("malilla", [])[0])["fault"]["message"].endswith("loses the match.")
    assert check(with_a_revoke("irish-don", [])[0])["fault"]["penalty"]["points"] == 52
    assert check(with_a_revoke("manille", [], target=9)[0])["fault"]["penalty"] is None
