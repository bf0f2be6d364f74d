import json
import re

import pytest

import eldest
from eldest.cli.cards import short_name, show_move
from eldest.cli.language import speaking
from eldest.cli.play.session import Session
from eldest.messages import LANGUAGES, PSEUDO
from tests.records.samples import DON, edited

# The files' and moves' canonical words, and calls that are the same in every language.
UNTRANSLATED = re.compile(r"[A-Z]|busso|volo|striscio|invite|talk|lead|exchange")
NEW = ["manillen", "malilla", "louisiana-pedro", "pidro", "irish-don"]


@pytest.mark.parametrize(
    ("line", "variable"),
    [
        ("--lang fr count manille V♥", ""),
        ("count manille V♥ --lang=FR", "nl"),
        ("count manille V♥", "fr_BE.UTF-8"),
    ],
)
def test_the_language_is_the_flags_or_else_the_variables(eldest_cli, monkeypatch, line, variable):
    monkeypatch.setenv("ELDEST_LANG", variable)
    assert re.search(r"1 .*V♥", eldest_cli(line).out)


@pytest.mark.parametrize("line", ["games --lang de", "games --lang"])
def test_an_unknown_language_is_bad_usage(eldest_cli, line):
    ran = eldest_cli(line)
    assert (ran.status, ran.out) == (2, "")
    assert "must be en, ca, es, fr, it or nl" in ran.err


def test_json_stays_english_and_a_refusal_does_not(eldest_cli, tmp_path):
    (tmp_path / "r").write_text(edited(DON, '"8C",\n', '"TD",\n'), "utf-8")
    assert json.loads(eldest_cli(f"check r --json --lang {PSEUDO}").out) == json.loads(
        eldest_cli("check r --json").out
    )
    assert re.findall("[A-Za-z]{2,}", eldest_cli(f"check r --lang {PSEUDO}").err) == ["eldest", "Cat"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "game", ["butifarra", "manillen", "manille-parlee", "auction-manille-3", "ottocento", "pidro"]
)
def test_every_card_and_move_as_shown_can_be_typed_back(game, language):
    setup = eldest.new(game).game.setup()
    with speaking(language, in_json=False):
        cards = [setup.pack.cards[code] for code in setup.pack.distinct]
        assert setup.pack.read(" ".join(short_name(setup.pack, card) for card in cards)) == [
            *setup.pack.distinct
        ]
        moves = [move for move in setup.vocabulary.moves if move.card in (None, cards[-1], cards[5])]
        assert [setup.vocabulary.find(show_move(setup, move.text).plain) for move in moves] == moves


def play_a_deal(eldest_cli, monkeypatch, game, language):
    """The terminal's output, while a player looks about and then makes the last legal move each time."""
    asked = iter(["help", "moves", "zz", "history"])

    turns = iter(range(400))

    def read(session, prompt):
        if session.match.results or next(turns, None) is None:
            raise KeyboardInterrupt
        return next(asked, None) or session.match.legal_moves()[-1].text

    monkeypatch.setattr(Session, "_read", read)
    ran = eldest_cli(f"play {game} --seed 3 --bot random --save g --lang {language}")
    assert (ran.status, ran.err) == (0, "")
    return ran.out


@pytest.mark.slow
@pytest.mark.parametrize("game", NEW)
def test_a_deal_is_played_to_its_score(eldest_cli, monkeypatch, game):
    assert "Deal 1 is over." in play_a_deal(eldest_cli, monkeypatch, game, "en")


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game.name, marks=() if game.name == "manillen" else pytest.mark.slow)
        for game in eldest.catalog()
    ],
)
def test_the_terminal_has_no_word_that_is_not_in_a_catalogue(eldest_cli, monkeypatch, game):
    out = play_a_deal(eldest_cli, monkeypatch, game, PSEUDO)
    # The refusal lists the legal moves as a record has them.
    canonical = {
        word for move in eldest.new(game).game.setup().vocabulary.moves for word in move.text.split()
    }
    told = re.sub(r"(?s)'zz'.*?\.\n(?=  )", "", out)
    words = set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", told))
    assert {word for word in words if not UNTRANSLATED.fullmatch(word)} == set(), canonical & words


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bots_at_the_largest_table_have_different_names_of_the_players_language(
    eldest_cli, tmp_path, language
):
    eldest_cli(
        f"play panguingue --players 16 --bot random --save game.toml --lang {language}", typing="quit\n"
    )
    names = set(eldest.load((tmp_path / "game.toml").read_text("utf-8")).names)
    assert len(names) == 16
    assert ("Bob" in names) == (language == "en")
