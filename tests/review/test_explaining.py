"""Each statement of an explanation is counted again, in positions where no bot's taste matters."""

import re
from statistics import fmean

import pytest

import eldest
from eldest.engine.match import deals_of
from eldest.review import explaining
from eldest.review.deals import PlayedDeal
from eldest.review.explaining import explain
from eldest.review.measures import measures
from eldest.review.themes import theme_of
from tests.games.support import deal

# Seat 0 pitched spades. Seat 3 plays last to its Ace, and may throw the Pedro under it or the Three.
PEDRO = ("AKQ.AK.A.", "98.QJ.KQ.", "76.T9.JT.", "53.87..AK"), "bid 5,pass,pass,pass,AS,8S,6S"


def so_far(match):
    return PlayedDeal(match.view(None).setup, *deals_of(match)[-1])


def pedro_thrown(deals=6):
    match = deal("sancho-pedro", *PEDRO)
    view = match.view(3)
    return match, explain(view, match.check("5S"), match.check("3S"), so_far(match), deals=deals)


def pedro_at_the_end(bidders_last, deals):
    """The same choice at the fifth trick, when the Six is the only higher trump unseen, and the rest is forced."""
    bidder = {"6S": "AKQ6.AK..", "AD": "AKQ.AK.A."}[bidders_last]
    tricks = "QS,9S,7S,2S,KS,TS,8S,4S,AH,JH,9H,7H,KH,QH,TH,8H,AS,JS,TD"
    hands = (bidder, "JT9.QJ.K.", "87.T9.JT.", "5432.87..")
    match = deal("sancho-pedro", hands, f"bid 5,pass,pass,pass,{tricks}")
    return explain(match.view(3), match.check("5S"), match.check("3S"), so_far(match), deals=deals)


def test_a_counter_thrown_away_is_named_with_its_true_chances(monkeypatch):
    caught, likely_positions = [], explaining.likely_positions

    def watched(view, rng):
        for position in likely_positions(view, rng):
            caught.append(any("6S" in view.setup.pack.texts(position.deal.hand(seat)) for seat in range(3)))
            yield position

    monkeypatch.setattr(explaining, "likely_positions", watched)
    why = pedro_at_the_end("AD", deals=16)
    assert why.reasons[0][1:] == pytest.approx((1, fmean(caught)))
    assert re.fullmatch(
        r"Pedro goes to the opponents in 10 of 10 deals after the 5♠, and in \d after the 3♠\.",
        str(why.sentences()[0]),
    )


def test_more_deals_are_played_only_if_the_first_give_no_reason(monkeypatch):
    match = eldest.new("peneech", seed=1)
    view, played, both_ways = match.view(match.turn), [], explaining._both_ways
    monkeypatch.setattr(explaining, "_both_ways", lambda *given: played.append(1) or both_ways(*given))
    assert explain(view, view.legal[0], view.legal[0], deals=2).reasons == []
    assert len(played) == 10
    played.clear()
    match = deal("sancho-pedro", *PEDRO)
    monkeypatch.setattr(explaining, "_reasons", lambda layouts: ["a reason"])
    explain(match.view(3), match.check("5S"), match.check("3S"), deals=2)
    assert len(played) == 2


@pytest.mark.parametrize("seed", range(4))
def test_what_is_counted_in_pan_is_what_the_table_saw(seed):
    match, bot = eldest.new("panguingue", players=4, seed=seed, deals=1), eldest.bot("instinct", seed=seed)
    for move in ("stay", "drop", "stay", "stay"):
        match.play(move)
    while not match.is_over:
        match.play(bot.choose(match.view(match.turn)))
    table = match.view(None).to_dict()["table"]
    playing = [seat for seat in range(4) if table["in"][seat]]
    *_, end = so_far(match).positions()
    for seat, following in zip(playing, playing[1:] + playing[:1], strict=True):
        counts = {measure.id: count for measure, count in measures(end, end, seat).items()}
        assert counts == {
            "explain-match-lost": seat not in match.winners,
            "panguingue-explain-out": table["winner"] == seat,
            "panguingue-explain-conditions": table["paid"][seat],
            "panguingue-explain-collects": table["paid"][seat] > 0,
            "panguingue-explain-melded": sum(len(meld["cards"]) for meld in table["melds"][seat]),
            "panguingue-explain-loses": match.scores[seat] < -2,
            "panguingue-explain-next-out": table["winner"] == following,
            "panguingue-explain-next-conditions": table["paid"][following],
        }


def test_the_layout_fits_the_view_and_both_its_lines_are_legal_and_score_as_told():
    match, why = pedro_thrown()
    layout = why.to_dict()["layout"]
    assert layout["hands"][3] == match.view(3).to_dict()["hand"]
    before = [
        " ".join([*hand, played]).strip()
        for hand, played in zip(layout["hands"], ("AS", "8S", "6S", ""), strict=True)
    ]
    for line in (layout["played"], layout["best"]):
        again = deal("sancho-pedro", before, PEDRO[1])
        for step in line["moves"]:
            assert again.turn == step["seat"]
            again.play(step["move"])
        assert again.results[0].change[3] == line["change"]


@pytest.mark.parametrize(("last", "told"), [("6S", "made no difference"), ("AD", "would have gained too")])
def test_luck_is_told_from_the_true_cards(last, told):
    assert told in str(pedro_at_the_end(last, deals=1).luck())


def test_nothing_but_the_word_on_luck_depends_on_hidden_cards():
    match, why = pedro_thrown()
    alike = match.view(3).sample(seed=5)
    other = explain(alike.view(3), why.played, why.best, so_far(alike), deals=6)
    assert {**other.to_dict(), "luck": 0, "luck_message": 0} == {
        **why.to_dict(),
        "luck": 0,
        "luck_message": 0,
    }


def test_whereabouts_name_only_unseen_counters_and_other_seats():
    _, why = pedro_thrown()
    found = why.to_dict()["whereabouts"]
    assert found
    assert all(
        each["card"] in ("9S", "JS", "TS", "2S") and each["seat"] != 3 and 0 < each["chance"] <= 1
        for each in found
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", [game.name for game in eldest.catalog()])
def test_any_two_moves_of_any_game_can_be_compared(game):
    match, bot = eldest.new(game, seed=2), eldest.bot("casual", seed=2)
    for number in range(12):
        view = match.view(match.turn)
        if number % 5 == 0 and len(view.legal) > 1:
            told = explain(view, view.legal[0], view.legal[-1], so_far(match), deals=8).to_dict()
            assert all(
                reason["text"].endswith(".") and "{" not in reason["text"] for reason in told["reasons"]
            )
            first = told["layout"]["best"]["moves"][0]
            assert (first["seat"], first["move"]) == (view.seat, view.legal[-1])
        match.play(bot.choose(view))


@pytest.mark.parametrize(
    ("moves", "theme"),
    [
        ("", "bid"),
        ("bid 5,pass,pass,pass", "lead"),
        (PEDRO[1], "counter"),
        ("bid 5,pass,pass,pass,AS,8S", "follow"),
    ],
)
def test_a_position_has_the_theme_of_its_decision(moves, theme):
    match = deal("sancho-pedro", PEDRO[0], moves)
    assert theme_of(match.view(match.turn)) == theme
