import pytest

import eldest
from tests.bots.blunders import casual, every_seed, position, strong

# A search of 75 cards is dear in plain Python.
both = pytest.mark.parametrize("bot", [casual, pytest.param(strong, marks=pytest.mark.slow)])

# Scarto: seat 2 deals, and plays last to the first trick.
NO_CUPS = "T1 T4 T9 AS 2S 3S 4S 5S 6S 7S 8S AB 2B 3B 4B 5B 6B 7B 8B 4D 5D 6D 7D 8D 9D"
SCARTO_DISCARDS = "discard 9S, discard 9B, discard TD"


def scarto(first, second, dealer):
    moves = f"{SCARTO_DISCARDS}, {first}, {second}"
    return position("scarto", [first, second, dealer], moves, stock="9S 9B TD")


@every_seed
@both
def test_a_threatened_bagatto_is_brought_home_by_the_last_to_play(bot, seed):
    assert bot(scarto("9C", "8C", NO_CUPS), seed) == "T1"


@every_seed
@both
def test_the_bagatto_is_not_played_under_a_higher_trump(bot, seed):
    assert bot(scarto("T12", "T15", NO_CUPS), seed) != "T1"


@every_seed
@both
def test_no_counter_is_thrown_to_a_king_with_a_blank_in_hand(bot, seed):
    hand = NO_CUPS.replace("AS 2S 3S 4S", "QC JC 7C 6C")
    assert bot(scarto("KC", "8C", hand), seed) in ("7C", "6C")


@every_seed
@both
def test_the_fool_saves_a_bare_queen_from_the_king(bot, seed):
    hand = NO_CUPS.replace("T1 ", "T2 ").replace("AS 2S", "QC Fool")
    assert bot(scarto("KC", "8C", hand), seed) == "Fool"


@every_seed
@both
def test_the_fool_saves_a_bare_bagatto_from_a_trump_lead(bot, seed):
    assert bot(scarto("T12", "T15", NO_CUPS.replace("T4 T9", "Fool 7C")), seed) == "Fool"


@every_seed
@both
def test_a_bagatto_that_is_led_is_captured(bot, seed):
    hand = NO_CUPS.replace("T1 ", "T15 ")
    assert bot(scarto("T1", "T10", hand), seed) == "T15"


def test_the_dealer_empties_a_short_suit_and_saves_its_queen():
    hand = NO_CUPS.replace("AS 2S", "KS KB").replace("AB", "KD")
    made = []
    for _ in range(3):
        made.append(casual(position("scarto", ["", "", hand], ", ".join(made), stock="QC 7C 8C")))
    assert sorted(made) == ["discard 7C", "discard 8C", "discard QC"]


# Ottocento: seat 3 deals, and plays last to the first trick.
PIPS = "6S 7S 8S 6B 7B 8B 6D 7D 8D 9D"
DISCARDS = "discard 9S, discard 9B"


def ottocento(trick, dealer):
    moves = ", ".join([DISCARDS, *(f"done, {card}" for card in trick.split()), "done"])
    return position("ottocento", [*trick.split(), dealer], moves, stock="9S 9B")


@every_seed
@both
def test_a_threatened_begato_is_brought_home_by_the_last_to_play(bot, seed):
    assert bot(ottocento("T6 Angel T8", f"Begato T5 6C 7C 8C {PIPS}"), seed) == "Begato"


def test_casual_ruffs_with_the_begato_at_the_first_safe_chance():
    assert casual(ottocento("9C 8C 7C", f"Begato T5 T7 TS TB {PIPS}")) == "Begato"


@every_seed
@both
def test_the_begato_is_not_given_to_the_opponents(bot, seed):
    assert bot(ottocento("T14 T6 T8", f"Begato T5 T7 TS TB {PIPS}"), seed) != "Begato"


@every_seed
@both
def test_the_angel_takes_the_world_from_the_opponents_grande(bot, seed):
    assert bot(ottocento("World T6 Sun", f"Angel T5 T7 TS TB {PIPS}"), seed) == "Angel"


@every_seed
@both
def test_the_sun_is_not_thrown_under_the_opponents_angel(bot, seed):
    assert bot(ottocento("Angel T6 T8", f"Sun T5 T7 TS TB {PIPS}"), seed) != "Sun"


@every_seed
@both
def test_no_court_card_is_thrown_to_the_opponents_king(bot, seed):
    assert bot(ottocento("KC 8C 7C", f"QC JC 9C TC T7 {PIPS}"), seed) in ("9C", "TC")


def eldest_hand(hand, moves=()):
    return position("ottocento", [hand, "", "", ""], ", ".join([DISCARDS, *moves]), stock="9S 9B")


@pytest.mark.parametrize("bot", [casual, strong])
def test_a_bot_declares_all_that_counts(bot):
    hand = "Angel Sun Begato Moor Moor KS QS 6B 7B 8B 6D 7D 8D 9D QC"
    match = eldest_hand(hand).sample(0)
    while (view := match.view(0)).phase == "declare":
        match.play(bot(view, 0))
    # Three sequences of three cards, doubled.
    assert match.view(0).scores[0] == 60


@pytest.mark.slow
def test_a_bot_signals_only_what_is_true_and_worth_saying():
    signals = []
    for seed in range(6):
        match, bot = eldest.new("ottocento", seed=seed), eldest.bot("casual", seed=seed)
        while not match.results:
            view = match.view(match.turn)
            move = bot.choose(view)
            if move.verb == "play" and " " in move.text:
                suit = [card for card in view.hand if card.suit == move.card.suit]
                signals.append(move.text.split()[1])
                assert (signals[-1], len(suit) > 1) in (("busso", True), ("volo", False))
            match.play(move)
    assert "busso" in signals
