"""Each statement of an explanation is counted again, through the public API and on other deals."""

import pytest

import eldest
from eldest.engine.match import deals_of
from eldest.review.deals import PlayedDeal
from eldest.review.explaining import explain
from eldest.review.themes import theme_of
from tests.games.support import deal

# Seat 0 pitched spades. Seat 3 plays last to its Ace, and may throw the Pedro under it or the Three.
PEDRO = ("AKQ.AK.A.", "98.QJ.KQ.", "76.T9.JT.", "53.87..AK"), "bid 5,pass,pass,pass,AS,8S,6S"


def so_far(match):
    return PlayedDeal(match.view(None).setup, *deals_of(match)[-1])


def pedro_thrown(deals=30):
    match = deal("sancho-pedro", *PEDRO)
    view = match.view(3)
    return match, explain(view, match.check("5S"), match.check("3S"), so_far(match), deals=deals)


def played_out(view, move, seed):
    match, bot = view.sample(seed), eldest.bot("instinct", seed=seed)
    match.play(move)
    while match.deal_number == view.deal_number and not match.is_over:
        match.play(bot.choose(match.view(match.turn)))
    return match.view(None, deal=view.deal_number).to_dict()


def test_a_counter_thrown_away_is_named_with_its_true_chances():
    match, why = pedro_thrown(200 if eldest.COMPILED else 40)
    reason, sentence = why.reasons[0], str(why.sentences()[0])
    assert sentence.startswith("Pedro goes to the opponents in 10")
    assert "deals after the 5♠, and in" in sentence
    ends = [played_out(match.view(3), "3S", seed) for seed in range(30)]
    kept = sum(
        any(e["type"] == "trick" and e["seat"] == 3 and "5S" in e["cards"] for e in end["history"])
        for end in ends
    )
    assert reason.played == 1
    assert reason.best == pytest.approx(1 - kept / 30, abs=0.25)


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


def test_luck_is_told_from_the_true_cards():
    """The bidder's King catches the Pedro on the next trick anyway."""
    assert "made no difference" in str(pedro_thrown()[1].luck())


def test_nothing_but_the_word_on_luck_depends_on_hidden_cards():
    match, why = pedro_thrown()
    alike = match.view(3).sample(seed=5)
    other = explain(alike.view(3), why.played, why.best, so_far(alike), deals=30)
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
