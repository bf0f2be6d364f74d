import pytest

import eldest


def setup_of(game):
    return eldest.new(game, seed=1).view(None).setup


@pytest.mark.parametrize(
    ("game", "typed", "cards"),
    [
        ("don", "10h, T♥; ♥10 ♥️ 10", "TH TH TH TH"),
        ("don", "the Queen of Clubs and ace-of-spades", "QC AS"),
        ("don", "A♠K♠10♥ askh", "AS KS TH AS KH"),
        ("don", "♠ A K 10 ♥ Q9 ♦ — ♣ 2", "AS KS TS QH 9H 2C"),
        ("don", "ＡＳ\u00a0k\u200bs", "AS KS"),
        ("butifarra", "1 oros, 12C, cavall de bastos, sota de espases", "AD KC NB JS"),
        ("scarto", "1 2 21", "T1 T2 T21"),
        ("scarto", "T1 2; 5 cups", "T1 T2 5C"),
        ("scarto", "Hanged Man, Star (17), Angel(20), matto", "T12 T17 T20 Fool"),
        ("ottocento", "Bègato, Angelo, moro, trump 16", "Begato Angel Moor T16"),
    ],
)
def test_cards_are_read_however_they_are_written(game, typed, cards):
    pack = setup_of(game).pack
    assert pack.texts(pack.read(typed)) == cards.split()


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        ("don", "AS 11H", "'11H' is not a card in this pack. Cards are written like"),
        ("don", "quen of hearts", "Did you mean 'Queen of hearts'"),
        ("don", "A K", "'A' is not a card"),
        ("manille", "2h", "2♥ is not in this game's pack, which has 32 cards"),
        ("ottocento", "Angle", "Did you mean 'Angel'"),
        ("butifarra", "1 2", "'1' is not a card"),
    ],
)
def test_a_word_that_is_no_card_is_named(game, typed, message):
    with pytest.raises(eldest.EldestError, match=message):
        setup_of(game).pack.read(typed)


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("cinch", " Bid: 8. ", "bid 8"),
        ("cinch", "bid8", "bid 8"),
        ("cinch", "bid ten", "bid 10"),
        ("cinch", "no bid", "pass"),
        ("cinch", "Trumps ♥", "trump H"),
        ("cinch", "hearts are trumps", "trump H"),
        ("cinch", "discard the ten of hearts", "discard TH"),
        ("cinch", "play 10h", "TH"),
        ("butifarra", "No-trumps", "trump none"),
        ("butifarra", "Sant Vicenç", "double"),
        ("manille-parlee", "ask hearts", "ask suit H"),
        ("manille-parlee", "tell kings", "tell rank K"),
        ("manille-parlee", "order K♥", "order card KH"),
        ("ottocento", "Stella, busso", "T16 busso"),
        ("cinch", "bid -1", None),
        ("cinch", "bid 1 0", None),
        ("cinch", "bid 8.5", None),
        ("scarto", "1 2", None),
    ],
)
def test_a_move_is_read_however_it_is_written_but_never_guessed(game, typed, move):
    assert setup_of(game).vocabulary.find(typed) == move
