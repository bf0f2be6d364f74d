import errno
from pathlib import Path

import pytest

import eldest
from eldest.cli.cards import short_name
from eldest.cli.play.saving import SavedGame, remembered
from eldest.cli.play.session import Session
from tests.records.samples import DON, fixture

CINCH = fixture("cinch")
# Seat 1 holds JC 2D AH QS TS TC 6D 5C 7H, and is to discard with spades as trumps.
DISCARDING = "play --resume game.toml --seat 1 --bot random --seed 1"


@pytest.fixture
def game(eldest_cli):
    path = Path("game.toml")
    path.write_text(CINCH, encoding="utf-8")
    return path


def saved(path="game.toml"):
    return eldest.load(Path(path).read_bytes())


def own_moves(match, seat):
    history = match.view(seat).to_dict()["history"]
    return [event["move"] for event in history if event["type"] == "move" and event["seat"] == seat]


@pytest.mark.parametrize("entry", eldest.catalog(), ids=lambda entry: entry.name)
def test_a_deal_of_every_game_can_be_played(eldest_cli, monkeypatch, entry):
    bot = eldest.bot("random", seed=1)

    def type_a_move(session, prompt):
        return "quit" if session.match.results else str(bot.choose(session.match.view(0)))

    monkeypatch.setattr(Session, "_read", type_a_move)
    monkeypatch.setattr("os.fsync", lambda _: None)
    status, out, err = eldest_cli(
        f"play {entry.name} --players {entry.players[0]} --seed 3 --bot random --save game.toml"
    )
    assert (status, err) == (0, "")
    assert "Deal 1 is over" in out
    assert saved().results


@pytest.mark.parametrize("entry", eldest.catalog(), ids=lambda entry: entry.name)
def test_every_card_can_be_typed_as_it_is_shown(entry):
    pack = entry.setup().pack
    assert pack.read(" ".join(short_name(pack, pack.cards[code]) for code in pack.distinct)) == [
        *pack.distinct
    ]


def test_a_player_sees_his_own_cards_and_no_others(eldest_cli, game):
    out = eldest_cli(DISCARDING, typing="history\nmoves\nlook\n").out
    assert "Q♠ 10♠ 5♣" in out
    assert "Zoë discards 3 cards face down" in out
    assert not [card for card in ("5♦", "9♥", "Q♦", "Q♥", "K♦", "5♥") if card in out]


@pytest.mark.parametrize("line", ["discard 2d 6d 7h done", "2♦, six of diamonds, 7H, Done"])
def test_several_discards_go_in_one_line(eldest_cli, game, line):
    eldest_cli(DISCARDING, typing=line)
    assert own_moves(saved(), 1)[1:] == ["discard 2D", "discard 6D", "discard 7H", "done"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2d 6d 5c", "You must keep 5♣"),
        ("2d 6d 7h done ah", "Your turn is over"),
        ("[/x] \x1b", "is not a move"),
    ],
)
def test_a_line_with_one_bad_move_changes_nothing(eldest_cli, game, line, message):
    status, out, _ = eldest_cli(DISCARDING, typing=line)
    assert (status, game.read_text(encoding="utf-8")) == (0, CINCH)
    assert message in out


def test_a_number_is_a_bid_and_a_suit_names_trumps(eldest_cli):
    eldest_cli("play cinch --seed 3 --bot casual --save game.toml", typing="14\nhearts\n")
    assert own_moves(saved(), 0) == ["bid 14", "trump H"]


def test_undo_goes_back_to_the_players_own_last_move(eldest_cli):
    start = "play cinch --seed 3 --bot casual --save"
    assert "no move to take back" in eldest_cli(f"{start} before.toml", typing="undo\n").out
    assert "You take back bid 14" in eldest_cli(f"{start} game.toml", typing="14\nhearts\nundo\nundo\n").out
    assert saved().record() == saved("before.toml").record()


def test_a_game_with_no_file_is_kept_in_the_data_folder_and_resumes_in_its_seat(eldest_cli, tmp_path):
    eldest_cli("play cinch --seed 3 --bot casual", typing="help\nquit\n")
    assert not (tmp_path / "data").exists()
    out = eldest_cli("play cinch --seed 3 --seat 3 --bot casual", typing="14\n").out
    [path] = (tmp_path / "data" / "games").iterdir()
    assert path.name in out
    eldest_cli(f"play --resume {path.relative_to(tmp_path)}", typing="clubs\n")
    assert own_moves(saved(path), 3) == ["bid 14", "trump C"]
    assert [*path.parent.iterdir()] == [path]


def test_ctrl_c_while_a_bot_thinks_loses_nothing(eldest_cli, game, monkeypatch):
    def interrupt(bot, view):
        raise KeyboardInterrupt

    monkeypatch.setattr(type(eldest.bot("random")), "choose", interrupt)
    status, out, _ = eldest_cli(DISCARDING, typing="2d 6d 7h done\n")
    assert (status, own_moves(saved(), 1)[-1]) == (0, "done")
    assert "eldest play --resume" in out


def test_a_file_that_held_something_else_is_kept(eldest_cli, game):
    Path("game.toml.bak").write_text("older")
    assert "game.toml-2.bak" in eldest_cli("play don --bot random --save game.toml").err
    assert Path("game.toml-2.bak").read_text(encoding="utf-8") == CINCH
    assert (saved().game.name, Path("game.toml.bak").read_text()) == ("don", "older")


def test_a_full_disk_leaves_the_old_file_whole_and_prints_the_record(eldest_cli, game, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    _, out, err = eldest_cli(DISCARDING, typing="2d\n6d\n")
    assert err.count("No space left") == 1
    assert game.read_text(encoding="utf-8") == CINCH
    assert not [*Path().glob(".*.tmp")]
    assert own_moves(eldest.load(out[out.index("format = 1") :]), 1)[-1] == "discard 6D"


def test_a_saved_game_cannot_name_a_module_to_import(eldest_cli):
    Path("planted.py").write_text("raise SystemExit(9)")
    Path("game.toml").write_text(f"# Saved by eldest play: seat 3, bot planted:make\n{DON}", encoding="utf-8")
    assert eldest_cli("play --resume game.toml --seat 3").status == 0


def test_the_end_of_a_match_names_the_winners(eldest_cli):
    moves = "\n".join(["keep", *[card.text for card in eldest.new("peneech", seed=1).view(0).hand] * 7])
    status, out, _ = eldest_cli(
        "play peneech --seed 1 -o target=1 --bot casual --save game.toml", typing=moves
    )
    assert (status, saved().is_over) == (0, True)
    assert ("You win the match" if saved().winners == (0,) else "Ann wins the match") in out


@pytest.mark.parametrize("bot", [*eldest.bots.NAMES, "strong:iterations=2"])
def test_a_saved_game_remembers_any_built_in_bot(tmp_path, bot):
    SavedGame(tmp_path / "game.toml", None, 1, bot).start(eldest.new("don", seed=1))
    assert remembered(tmp_path / "game.toml") == (1, bot)
