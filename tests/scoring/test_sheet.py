import csv
import io
import json
import random

import pytest

import eldest
from eldest.engine import registry
from eldest.engine.following import FOLLOW
from eldest.engine.options import target
from eldest.engine.packs import FRENCH
from eldest.engine.ranking import rankings
from eldest.engine.trick_deal import TrickDeal
from eldest.games import GAMES
from eldest.games.panguingue.sheet import settle_up
from eldest.scoring.export import to_csv
from eldest.scoring.fields import Impossible
from eldest.scoring.sheet import MOST_ENTRIES, Sheet
from tests.scoring.paper import Paper


def peg(sheet, side, *counters):
    return [sheet.write("peg", side=side, counter=counter) for counter in counters][-1]


@pytest.mark.parametrize(
    ("game", "players", "form", "facts", "reason"),
    [
        ("manille", 4, "deal", {"points": [40, 30]}, "add up to 70, and a deal has 68. That is 2 too many"),
        ("butifarra", 4, "deal", {"points": [40, 31]}, "1 too few"),
        ("butifarra", 4, "deal", {"points": [73, None]}, "from 0 to 72, not 73"),
        ("scarto", 3, "deal", {"counts": [30, None, None]}, "no number for Bert or Cass"),
        ("scarto", 3, "deal", {"counts": [0, 39, 39]}, "discards count at least 1"),
        ("oh-hell", 3, "deal", {"bids": [3, 3, 4], "tricks": [3, 3, 4]}, "bids add up to 10 tricks"),
        ("peneech", 2, "tricks", {"tricks": [4, 4]}, "a deal has 7"),
        ("cinch", 4, "deal", {"bidder": 0, "bid": 15}, "from 1 to 14"),
        ("cinch", 4, "deal", {"bidder": 0, "bid": 7, "high": 0}, "Low: this needs an answer"),
        ("cinch", 4, "deal", {"bidder": "0"}, "must be 0, 1, 2 or 3"),
        ("snoozer", 4, "deal", {"bidder": 0, "bid": 1, "high": 1}, "Some trump is always Low"),
        ("auction-manille-2", 5, "deal", {"bidder": 0, "bid": 20, "points": 67}, "from 0 to 66"),
        ("ottocento", 4, "declare", {"player": 0, "cards": "KS QS"}, "no cricca and no sequence"),
        ("ottocento", 4, "declare", {"player": 0, "cards": "KS KS KC"}, "listed twice"),
        ("ottocento", 4, "count", {"last_trick": 0, "side": 0, "cards": "KS QS NS JS"}, "cannot be 4 cards"),
        ("ottocento", 4, "count", {"last_trick": 0, "side": 0, "cards": ""}, "won no trick"),
        ("don", 4, "out_of_turn", {"side": 0}, "no form 'out_of_turn'"),
        ("don", 4, "peg", {"sied": 0}, "Did you mean 'side'"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_reason(game, players, form, facts, reason):
    sheet = Paper(game, players)
    with pytest.raises(Impossible, match=reason):
        sheet.write(form, **facts)
    assert (sheet.entries, sheet.scores) == ([], (0,) * players)


def test_no_more_counters_can_be_missing_than_cards_were_undealt():
    sheet = Paper("pedro-sancho", 5, options={"full_deal": True})
    taken = {"bidder": 0, "bid": 1, "high": 0, "low": 0, "jack": 0, "pedro": "none", "sancho": "none"}
    with pytest.raises(Impossible, match="Only 2 cards stayed undealt"):
        sheet.write("deal", game="none", **taken)
    sheet.write("deal", game=0, **taken)
    assert sheet.scores[0] == 4


@pytest.mark.parametrize(("order", "winner"), [(["high", "low"], 1), (["high", "pedro"], 0)])
def test_sancho_pedro_asks_for_the_order_of_capture_only_until_it_settles_who_went_out(order, winner):
    sheet = Paper("sancho-pedro", 2, scores=[45, 49])
    facts = {"bidder": 0, "bid": 2, "high": 0, "low": 1, "pedro": 0}
    for too_short in (None, ["high"]):
        with pytest.raises(Impossible, match="Ann needed 5 and Bert needed 1"):
            sheet.write("deal", order=too_short, **facts)
    sheet.write("deal", order=order, **facts)
    assert (sheet.scores, sheet.winners) == ((51, 50), (winner,))


def test_a_lone_joker_is_high_and_there_is_no_low():
    sheet = Paper("snoozer", 2)
    sheet.write("deal", bidder=1, bid=16, high=1, snoozer=1)
    assert sheet.scores == (0, 16)


def test_a_counter_is_pegged_only_as_often_as_the_pack_has_it():
    sheet = Paper("don")
    peg(sheet, 0, "trump_five", "plain_five", "plain_five", "plain_five")
    for counter in ("trump_five", "plain_five"):
        with pytest.raises(Impossible, match="already been pegged"):
            peg(sheet, 1, counter)
    sheet.write("game", side="level")
    peg(sheet, 1, "trump_five")
    assert sheet.scores[:2] == (25, 10)


def test_a_revoke_takes_back_the_pegging_but_not_a_penalty_and_the_same_dealer_deals():
    sheet = Paper("don", league=True, dealer=2, scores=[30, 40, None, None])
    peg(sheet, 0, "trump_five")
    peg(sheet, 1, "trump_nine")
    sheet.write("out_of_turn", side=0)
    sheet.write("revoke", side=1)
    assert (sheet.scores[:2], sheet.deals[-1].start.dealer) == ((30 - 19, 40 - 52), 2)


def test_outside_a_league_a_revoke_costs_nothing_more():
    sheet = Paper("phat", options={"carry": True})
    sheet.write("game", side="level")
    peg(sheet, 0, "trump_nine")
    sheet.write("revoke", side=0)
    sheet.write("game", side=1)
    assert sheet.scores[:2] == (0, 16)


def test_a_match_is_an_agreed_number_of_legs():
    sheet = Paper("don", legs=3, options={"target": 10})
    with pytest.raises(Impossible, match="Leg 1 has not been won"):
        sheet.write("leg")
    for side in (1, 0):
        peg(sheet, side, "trump_five")
        with pytest.raises(Impossible, match="leg has already been won"):
            peg(sheet, 1 - side, "trump_ace")
        assert not sheet.finished
        sheet.write("leg")
    assert (sheet.scores[:2], sheet.deals[-1].start.dealer) == ((0, 0), 2)
    peg(sheet, 1, "trump_five")
    assert (sheet.legs_won, sheet.winners) == ([1, 2], (1, 3))
    with pytest.raises(Impossible, match="All 3 legs"):
        sheet.write("leg")


def test_a_correction_in_one_leg_leaves_the_next_alone():
    sheet = Paper("don", legs=2, options={"target": 10})
    winning = peg(sheet, 0, "trump_five")
    leg = sheet.write("leg")
    peg(sheet, 1, "trump_ace")
    sheet.change(winning, "peg", side=0, counter="trump_nine")
    assert (sheet.legs_won, sheet.scores[:2]) == ([0, 0], (0, 4))
    sheet.write("peg", before=leg, side=0, counter="trump_jack")
    assert (sheet.legs_won, sheet.scores[:2]) == ([1, 0], (0, 4))


def test_entries_that_a_correction_upsets_are_kept_and_count_again_when_it_is_undone():
    sheet = Paper("manille")
    first, *_ = [sheet.write("deal", points=[points, None]) for points in (20, 40, 10)]
    assert sheet.winners == (1, 3)
    sheet.change(first, "deal", points=[50, None])
    assert (sheet.winners, sheet.faults) == ((0, 2), ["The match has already been won."])
    sheet.change(first, "deal", points=[20, None])
    assert (sheet.winners, sheet.faults) == ((1, 3), [])


def test_the_end_of_a_deal_cannot_be_removed_from_between_two():
    sheet = Paper("don")
    peg(sheet, 0, "trump_five")
    end = sheet.write("game", side=0)
    peg(sheet, 1, "trump_five")
    with pytest.raises(Impossible, match="Change it instead"):
        sheet.edit("remove", entry=end)


def test_a_declaration_wins_ottocento_before_the_others_can_declare():
    sheet = Paper("ottocento", scores=[790, 795, None, None])
    sheet.write("declare", player=2, cards="king of swords, qs, kn s")
    assert (sheet.scores[:2], sheet.winners) == ((800, 795), (0, 2))
    with pytest.raises(Impossible, match="already been won"):
        sheet.write("declare", player=3, by="points", points=50)


def test_ottocento_takes_the_players_own_count():
    sheet = Paper("ottocento")
    sheet.write("count", last_trick=1, by="points", combinations=[120, 35], card_points=[50, None])
    assert sheet.scores[:2] == (170, 35 + 37 + 6)


def test_the_ledger_leaves_the_tops_out_until_they_are_won():
    sheet = Paper("pan", 3)
    sheet.write("drop", player=0)
    sheet.write("collect", player=1, chips=3)
    with pytest.raises(Impossible, match="Ann has dropped"):
        sheet.write("out", player=0)
    assert sheet.to_dict()["debts"] == [{"from": 2, "to": 1, "chips": 3}]
    sheet.write("out", player=1)
    assert sheet.to_dict()["debts"] == [{"from": 2, "to": 1, "chips": 8}, {"from": 0, "to": 1, "chips": 2}]


def test_paying_the_debts_makes_everyone_square():
    rng = random.Random(1)
    for players in [*range(2, 17)] * 10:
        chips = [rng.randint(-9, 9) for _ in range(players - 1)]
        chips.append(-sum(chips))
        payments = settle_up(chips)
        for payer, payee, paid in payments:
            assert chips[payer] <= -paid < 0 < paid <= chips[payee]
            chips[payer] += paid
            chips[payee] -= paid
        assert not any(chips)
        assert len(payments) < players


def any_answer(field, rng):
    if rng.random() < 0.04:
        return rng.choice([None, -1, 10**9, "x", [], [None], ["x", 1]])
    about = field.to_dict()
    if about["type"] == "cards":
        pack = field.setup.pack
        return pack.texts(rng.sample(pack.deck, rng.randint(0, 30)))
    if about["type"] == "order":
        return [choice.value for choice in rng.sample(field.choices, len(field.choices))]
    if about["type"] == "choice":
        return rng.choice(field.choices).value
    if about["type"] == "number":
        return rng.randint(field.least, min(field.most, 70))
    most = (field.total or field.most) // 2
    return [rng.randint(0, most) for _ in field.labels[1:]] + [None if field.total else 1]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_after_any_edits_a_sheet_reads_as_it_would_if_loaded_afresh(game):
    rng = random.Random(game.name)
    league = {"legs": 3, "league": True, "options": {"target": 21}} if game.family == "Don" else {}
    sheet = Paper(game.name, game.default_players, **league)
    made = 0
    for _ in range(60):
        form = rng.choice(list(sheet.forms.values()))
        written = {"form": form.name, "facts": {field.name: any_answer(field, rng) for field in form.fields}}
        entry = rng.choice([entry.id for entry in sheet.entries] or ["none"])
        edits = [("add", written)] * 3 + [("add", written | {"before": entry})]
        do, rest = rng.choice([*edits, ("change", written | {"entry": entry}), ("remove", {"entry": entry})])
        try:
            sheet.edit(do, **rest)
        except Impossible:
            continue
        made += 1
        fresh = Sheet(Sheet.header(sheet.heading))
        fresh.entries = sheet.entries
        assert json.dumps(sheet.to_dict()) == json.dumps(fresh.to_dict())
    assert made > 10


def test_a_full_sheet_says_so():
    sheet = Paper("don", league=True)
    sheet.write("out_of_turn", side=0)
    sheet.entries *= MOST_ENTRIES
    with pytest.raises(Impossible, match="holds 1,500 entries"):
        sheet.write("out_of_turn", side=0)


def test_a_sheet_in_format_1_reads_for_ever_and_a_later_format_is_refused():
    heading = {"game": "don", "names": list("ABCD"), "options": {"target": 91, "trump_order": "five_nine"}}
    heading |= {"dealer": 1, "scores": [5, 0, 5, 0], "legs": 2, "league": True}
    sheet = Sheet({"format": 1, "heading": heading})
    for edit in (
        {
            "id": "a",
            "do": "add",
            "form": "peg",
            "facts": {"side": 0, "counter": "trump_five"},
            "before": None,
        },
        {"id": "b", "do": "add", "form": "out_of_turn", "facts": {"side": 1}, "before": "a"},
        {"id": "c", "do": "add", "form": "game", "facts": {"side": 0}, "before": None},
        {"id": "d", "do": "change", "entry": "c", "form": "game", "facts": {"side": 1}},
        {"id": "e", "do": "remove", "entry": "a"},
        {"id": "f", "do": "heading", "heading": heading | {"scores": [6, 0, 6, 0]}},
    ):
        sheet.apply(edit)
    assert sheet.scores == (6, -11, 6, -11)
    with pytest.raises(eldest.EldestError, match="format 2"):
        Sheet({"format": 2, "heading": heading})


@pytest.mark.parametrize("name", ["=1+1", "+1", "-2+3", "@SUM(A1)", "<b>x</b>", 'Zoë, "Z"'])
def test_in_the_csv_a_name_reads_as_itself_and_starts_no_cell(name):
    sheet = Paper("sancho-pedro", names=[name, "Bert"], scores=[0, 49])
    sheet.write("deal", bidder=0, bid=5, high=0, low=1)
    head, row = csv.reader(io.StringIO(to_csv(sheet).removeprefix("\ufeff")))
    assert head[4:8] == [f"Change for {name}", "Change for Bert", f"Score of {name}", "Score of Bert"]
    entry = f"Deal: {name} bid 5 and failed with 1"
    assert row == ["1", "1", f"Dealt by {name}", entry, "-5", "1", "-5", "50", "Won by Bert"]


def test_a_spreadsheet_that_splits_at_semicolons_finds_no_formula_either():
    sheet = Paper("peneech", names=["a;=1+1;", 'b;"=2+2'])
    sheet.write("peg", side=0, counter="ace")
    cells = [cell for row in csv.reader(io.StringIO(to_csv(sheet)), delimiter=";") for cell in row]
    assert len(cells) > 2
    assert not [cell for cell in cells if cell.lstrip('"').startswith("=")]


def test_a_game_from_another_package_gets_a_sheet_of_plain_points(monkeypatch):
    class Whist(TrickDeal):
        def __init__(self, setup):
            super().__init__(setup, FRENCH, 13, rankings(FRENCH), FOLLOW, teams=True)

    whist = eldest.Game("whist", "Whist", Whist, house_rules=(target(5),))
    monkeypatch.setattr(registry, "find", lambda name: whist)
    sheet = Paper("whist")
    for points in ([3, -1], [2, 0]):
        sheet.write("deal", points=points)
    assert (sheet.scores, sheet.winners) == ((5, -1, 5, -1), (0, 2))


def test_a_match_with_a_leg_that_is_no_longer_won_has_no_winner():
    sheet = Paper("don", legs=2, options={"target": 10})
    first = peg(sheet, 0, "trump_five")
    sheet.write("leg")
    peg(sheet, 1, "trump_five")
    assert sheet.to_dict()["drawn"]
    sheet.change(first, "peg", side=0, counter="trump_nine")
    assert (sheet.finished, sheet.winners, sheet.to_dict()["drawn"]) == (False, (), False)


def test_an_entry_that_was_to_follow_another_is_refused_once_that_is_no_longer_the_last():
    sheet, deal = Paper("butifarra"), {"form": "deal", "facts": {"points": [40, None]}}
    first = sheet.edit("add", after="", **deal)
    with pytest.raises(Impossible) as refusal:
        sheet.edit("add", after="", **deal)
    assert refusal.value.code == "overtaken"
    sheet.edit("add", after=first, **deal)
    assert sheet.scores[0] == 8


def test_an_entry_that_is_not_counted_still_says_what_was_written():
    sheet = Paper("manille", options={"target": 1})
    last = sheet.write("deal", points=[20, None])
    sheet.write("deal", before=last, points=[50, None])
    assert sheet.to_dict()["deals"][0]["entries"][1]["text"] == "Deal: Points taken Ann & Cass 20"
