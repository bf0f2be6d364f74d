import pytest

import eldest
from eldest.cli.play.entry import played
from eldest.engine.packs import BOLOGNESE
from eldest.games.tarot.prospects import declaration, prospects
from eldest.games.tarot.terminal import offer
from tests.bots.blunders import position

HAND = "Angel Sun Begato Moor Moor KS QS 6B 7B 8B 6D 7D 8D 9D QC"


def declaring(*moves):
    made = ", ".join(["discard 9S, discard AB", *moves])
    return position("ottocento", [HAND, "World", "T5", "Matto"], made, stock="9S AB")


def test_the_best_declaration_has_every_card_that_counts():
    best = declaration(declaring())
    assert sorted(best.cards) == sorted(["Angel", "Sun", "Begato", "Moor", "Moor", "KS", "QS"])
    assert [line.points for line in best.lines] == [10, 10, 10, 30]


def test_a_card_that_does_not_count_is_named_and_no_moves_are_given():
    tried = declaration(declaring(), BOLOGNESE.codes("KS QS Begato Angel"))
    assert (tried.points, str(tried.fault), tried.moves) == (10, "Not yet part of a combination: Angel.", [])


def test_cards_already_shown_stay_in_the_declaration():
    tried = declaration(declaring("show Moor"), BOLOGNESE.codes("Moor Moor Begato"))
    assert tried.moves == ["show Moor", "show Begato", "done"]


def test_only_cards_in_hand_may_be_declared_and_only_in_time():
    with pytest.raises(eldest.IllegalMove, match="You do not hold Moor"):
        declaration(declaring(), BOLOGNESE.codes("Moor Moor Moor"))
    with pytest.raises(eldest.IllegalMove, match="only in the first trick"):
        declaration(declaring("done"))


@pytest.mark.parametrize(("line", "points"), [("declare", 60), ("Declare ks qs begato", 10)])
def test_one_word_declares_in_the_terminal(line, points):
    view = declaring()
    assert "score 60" in str(next(offer(view)))
    after = played(view.sample(0), line).view(0)
    assert (after.scores[0], after.phase) == (points, "play")


def test_the_angel_in_hand_closes_the_opponents_grande_only_for_its_holder():
    match = declaring().sample(0)
    assert [str(name) for name in prospects(match.view(0))[1].lost] == ["Grande"]
    assert prospects(match.view(None))[1].lost == []


def test_a_discard_is_counted_by_the_dealer_and_by_nobody_else():
    dealer = position("ottocento", ["", "", "", ""], "discard AB", stock="9S AB")
    match = dealer.sample(0)
    for seat, won in enumerate([[], [], [], ["AB"]]):
        aces = prospects(match.view(seat))[1].combinations[-1]
        assert (str(aces.name), aces.won) == ("Sequence of Aces", won)


@pytest.mark.parametrize("seed", range(2))
def test_what_a_side_scores_lies_between_what_it_had_and_what_was_open(seed):
    match, bot, seen = eldest.new("ottocento", seed=seed), eldest.bot("random", seed=seed), []
    while not match.results:
        view = match.view(match.turn)
        seen.append(prospects(view))
        match.play(bot.choose(view))
    assert prospects(view, tricks=0)[0].points == 0 < seen[-1][0].points + seen[-1][1].points
    for side in range(2):
        items = match.results[0].to_dict()["items"]
        scored = {item["text"]: item["points"] for item in items if side in item["seats"]}
        for sides in seen:
            assert not scored.keys() & map(str, sides[side].lost)
            for one in sides[side].combinations:
                assert one.points <= scored.get(str(one.name), 0) <= one.most
