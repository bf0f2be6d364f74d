"""Cards and moves can be typed in every language."""

import pytest

import eldest
from eldest.engine.errors import Ambiguous
from eldest.engine.packs import BOLOGNESE, FRENCH, FRENCH_32, FRENCH_WITH_JOKER, PIEDMONTESE, SPANISH
from eldest.engine.typed.words import fold, typed_in
from eldest.messages import LANGUAGES

PACKS = {"french": FRENCH_WITH_JOKER, "spanish": SPANISH, "piedmontese": PIEDMONTESE, "bolognese": BOLOGNESE}
FORTY = SPANISH.without("8S 8B 8C 8D 9S 9B 9C 9D")


def read(pack, text):
    return " ".join(pack.texts(pack.read(text)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_every_cards_name_reads_back_as_that_card(pack, language):
    for card in pack.cards:
        name, with_article = card.name_message.render(language), card.name_message.attributes(language)["the"]
        for typed in (name, name.upper(), fold(name), with_article, with_article.replace("'", "’")):
            assert read(pack, typed) == card.text, typed
        with typed_in(language):
            assert read(pack, card.message.render(language)) == card.text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("between", [" ", ", "])
@pytest.mark.parametrize("pack", PACKS.values(), ids=PACKS)
def test_a_whole_pack_by_name_reads_back(pack, between, language):
    typed = between.join(card.name_message.render(language) for card in pack.cards)
    assert pack.read(typed) == [card.code for card in pack.cards]


@pytest.mark.parametrize(
    ("pack", "typed", "cards"),
    [
        (SPANISH, "as d'oros, AS D´OROS, as d’oros, as d oros, asʼd oros, 1O, 1o", "AD AD AD AD AD AD AD"),
        (SPANISH, "12E 10o manilla de copes i l'as d'espases", "KS JD 9C AS"),
        (FORTY, "malilla de oros y el rey de bastos", "7D KB"),
        (FRENCH_32, "valet de trèfle; roi de carreau; D♥", "JC KD QH"),
        (FRENCH_32, "as de coeur et dix de CŒUR RS DH", "AH TH KS QH"),
        (FRENCH_32, "schoppen aas harten heer koeken zot hartenvrouw", "AS KH JD QH"),
        (FRENCH_WITH_JOKER, "🂽 🂡🃊\ufe0f🃛 🃏", "QH AS TD JC Joker"),
        (PIEDMONTESE, "🂬 🂱 🃁 🃑 🃠 🃡 🃵", "NS AC AD AB Fool T1 T21"),
        (PIEDMONTESE, "XXI X I IIII xviiii V", "T21 T10 T1 T4 T19 T5"),
        (PIEDMONTESE, "trionfo 21, atout XX, 3 d'atout, le Petit", "T21 T20 T3 T1"),
        (PIEDMONTESE, "rei i sota de copes", "KC JC"),
        (PIEDMONTESE, "re e cavallo di denari", "KD ND"),
    ],
)
def test_cards_are_read_in_any_language(pack, typed, cards):
    assert read(pack, typed) == cards


@pytest.mark.parametrize(
    ("pack", "typed", "cards"),
    [
        (PIEDMONTESE, "1 2 3 of cups", "AC 2C 3C"),
        (PIEDMONTESE, "21, 1 2 3 of cups", "T21 AC 2C 3C"),
        (PIEDMONTESE, "cups 1 2 3", "AC 2C 3C"),
        (PIEDMONTESE, "K, 5 and 3 of cups", "KC 5C 3C"),
        (PIEDMONTESE, "1 2; 3 of cups", "T1 T2 3C"),
        (PIEDMONTESE, "1. KS\n2. 21\n3) 3 of cups", "KS T21 3C"),
        (PIEDMONTESE, "1. 2. 3.", "T1 T2 T3"),
        (PIEDMONTESE, "1 2 3C", "T1 T2 3C"),
        (PIEDMONTESE, "20 21 King of cups", "T20 T21 KC"),
        (SPANISH, "1 2 cups 11 12 oros", "AC 2C ND KD"),
        (FRENCH, "A K Q J of hearts", "AH KH QH JH"),
        (FRENCH, "A K ♠", "AS KS"),
        (FRENCH, "Ace, King and Queen of clubs, 10 9 of spades", "AC KC QC TS 9S"),
        (FRENCH, "AKQ of hearts J109♣", "AH KH QH JC TC 9C"),
        (FRENCH, "hearts: A K spades: Q 9", "AH KH QS 9S"),
        (FRENCH, "as, roi et dame de pique", "AS KS QS"),
        (FRENCH, "as roi de cœur", "AH KH"),
        (FRENCH, "AS roi de cœur", "AS KH"),
        (FRENCH, "harten aas heer schoppen 7 8", "AH KH 7S 8S"),
    ],
)
def test_ranks_listed_beside_one_suit_all_take_it(pack, typed, cards):
    assert read(pack, typed) == cards


@pytest.mark.parametrize(
    ("pack", "typed", "readings"),
    [
        (FRENCH, "V♥", "JH .*Jack of hearts.* or QH .*Queen of hearts"),
        (FRENCH, "AS VS", "JS .* or QS"),
        (FRENCH, "♠ A V 10", "JS .* or QS"),
        (PIEDMONTESE, "1, 2, 3 of cups", "AC 2C 3C .* or T1 T2 3C"),
        (PIEDMONTESE, "T1 2 5 cups", "2C 5C .* or T2 5C"),
        (PIEDMONTESE, "21 5 King of cups", "5C KC .* or T5 KC"),
        (SPANISH, "malilla de oros", "7D .* or 9D"),
    ],
)
def test_what_could_be_read_two_ways_is_refused_with_both_readings(pack, typed, readings):
    with pytest.raises(Ambiguous, match=readings):
        pack.read(typed)


@pytest.mark.parametrize(("language", "card"), [("fr", "JH"), ("nl", "QH")])
def test_a_language_settles_only_what_is_ambiguous(language, card):
    with typed_in(language):
        assert read(FRENCH, "V♥ VH DA AS HK, rey de picas") == f"{card} {card} AD AS KH KS"


@pytest.mark.parametrize(
    ("pack", "typed", "message"),
    [
        (FRENCH_32, "deux de cœur", "2♥ is not in this game's pack"),
        (FRENCH_32, "🂲", "2♥ is not in this game's pack"),
        (FORTY, "manilla d'oros", "9 of coins is not in this game's pack, which has 40 cards"),
        (FRENCH, "🂼", "not a card in this pack"),
        (FRENCH, "vallet de trefle", "Did you mean 'valet de trèfle'"),
        (SPANISH, "tres", "not a card"),
        (FRENCH, "A K Q", "'A' is not a card"),
    ],
)
def test_what_is_no_card_here_is_refused(pack, typed, message):
    with pytest.raises(eldest.EldestError, match=message):
        pack.read(typed)


@pytest.mark.parametrize(
    ("game", "typed", "move"),
    [
        ("butifarra", "Passo", "pass"),
        ("butifarra", "trumfo oros", "trump D"),
        ("butifarra", "trumfo botifarra", "trump none"),
        ("butifarra", "delego", "delegate"),
        ("butifarra", "recontro", "double"),
        ("butifarra", "jugo l'as d'oros", "AD"),
        ("cinch", "troef harten", "trump H"),
        ("cinch", "harten is troef", "trump H"),
        ("cinch", "bied elf", "bid 11"),
        ("cinch", "j'écarte la dame de cœur", "discard QH"),
        ("cinch", "discard 🂽", "discard QH"),
        ("auction-manille-2", "sans atout", "trump none"),
        ("manille-parlee", "demande rois", "ask rank K"),
        ("scarto", "scarto 3 di coppe", "discard 3C"),
        ("scarto", "XXI", "T21"),
        ("scarto", "atout 21", "T21"),
        ("ottocento", "asso di spade, volo", "AS volo"),
        ("don", "passo", None),
    ],
)
def test_moves_are_read_in_any_language(game, typed, move):
    assert eldest.new(game, seed=1).view(None).setup.vocabulary.find(typed) == move


def test_a_card_equals_the_move_that_plays_it_and_can_be_played():
    match = eldest.new("don", seed=1)
    view = match.view(match.turn)
    card = view.hand[0]
    assert card in view.legal_moves()
    assert card in set(view.legal_moves())
    assert [move for move in view.legal_moves() if move == card] == [card]
    assert match.play(card) == card != view.hand[1]
