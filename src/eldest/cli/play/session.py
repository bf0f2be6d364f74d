"""The conversation between one player and a table of bots."""

import io
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from rich.rule import Rule
from rich.text import Text

from eldest import EldestError, IllegalMove, Match, bots
from eldest.arena.bouts import derived_seed
from eldest.bots.strong import DEFAULT_SECONDS
from eldest.cli.output import complain, console, print_markdown, safe
from eldest.cli.play import declaring, melding
from eldest.cli.play.entry import choices, played
from eldest.cli.play.narration import narrate, show_move
from eldest.cli.play.panels import table_of
from eldest.cli.play.saving import SavedGame
from eldest.cli.scores import Company
from eldest.review.hints import hint

NAMES = (
    "Ann",
    "Bob",
    "Cat",
    "Dan",
    "Eve",
    "Fay",
    "Gus",
    "Hal",
    "Ivy",
    "Joe",
    "Kit",
    "Liz",
    "Max",
    "Nan",
    "Oz",
)

_LONGEST_LINE = 1000
_MOST_WORKING = 16
_HELP = """\
Type a move: a card (10h, TH, ten of hearts) or words (bid 8, trump hearts).
You can discard or show several cards in one line: discard 4c 2c 3s.
If there is only one legal move, Enter makes it.

  moves        list the legal moves
  look         show the table again
  history      show this deal so far
  hint         ask what the strong bot would do
  undo         take back your last move
  rules        read the rules
  save [FILE]  choose the file (every move is saved anyway)
  quit         leave; so do Ctrl-C and Ctrl-D"""


class _Leaving(Exception):
    """The player has asked to leave, or his input has ended."""


class Session:
    def __init__(self, match: Match, seat: int, bot: str, seed: int | None, saved: SavedGame) -> None:
        self.match = match
        self.seat = seat
        self.saved = saved
        self.seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
        others = (other for other in range(match.players) if other != seat)
        self.bots = {other: bots.from_spec(bot, derived_seed(self.seed, f"bot {other}")) for other in others}
        self.company = Company(match.view(None).setup, match.names, seat)
        self.screen = console()
        self.screen.width = min(self.screen.width, 110)
        self.at_keyboard = sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
        self.begun = False
        # The deal being told, and how many of its events have been.
        self.deal = self.told = 0

    def run(self) -> None:
        self.saved.start(self.match)
        self._prepare_input()
        try:
            self._greet()
            while not self.match.is_over:
                self._tell()
                self._own_turn() if self.match.turn == self.seat else self._bots_turn()
            self._tell()
            winners = self.company.does(self.match.winners, "win")
            self.screen.print(
                f"\n{winners} the match.  {self.company.score_line(self.match.scores)}", style="bold"
            )
        except (_Leaving, KeyboardInterrupt):
            print()
        finally:
            self._part()

    def _prepare_input(self) -> None:
        if self.at_keyboard:
            with suppress(ImportError):
                import readline  # noqa: F401  Importing it gives the prompt its arrow keys.
        elif isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")

    def _greet(self) -> None:
        match, company = self.match, self.company
        order = [company.name((self.seat + step) % match.players) for step in range(match.players)]
        partners = [seat for side in match.sides if self.seat in side for seat in side if seat != self.seat]
        self.screen.print(f"{match.game.title}. {match.game.summary}", style="bold")
        partner = f" Your partner is {company.side(partners)}." if partners else ""
        self.screen.print(f"The order of play is {', '.join(order)}.{partner} Type help for the commands.")

    def _part(self) -> None:
        saved = self.saved
        saved.flush(self.match)
        if not saved.is_safe:
            print(f"The game could not be saved. Here is its record:\n\n{safe(saved.text)}")
        elif saved.path is not None:
            path = safe(f'"{saved.path}"' if os.name == "nt" else shlex.quote(str(saved.path)))
            over = self.match.is_over
            print(f"The record is in {path}" if over else f"Saved. To go on: eldest play --resume {path}")

    # Telling.

    def _tell(self) -> None:
        """Whatever has happened since the last telling."""
        if self.deal and (self.match.is_over or self.deal < self.match.deal_number):
            self._tell_end()
        match = self.match
        if match.is_over:
            return
        seen = match.view(self.seat).to_dict()
        if self.deal != match.deal_number:
            self.deal, self.told = match.deal_number, 0
            length = f" of {seen['deals']}" if seen["deals"] else ""
            title = f"Deal {self.deal}{length} · {self.company.does([match.dealer], 'deal')}"
            self.screen.print("", Rule(Text(title, "bold"), style="dim", align="left"))
        self._narrate(seen["history"])

    def _narrate(self, history: list[dict[str, object]], scores: bool = True) -> None:
        for line in narrate(self.company, history, self.told, scores):
            self.screen.print(Text("  ") + line)
        self.told = len(history)

    def _tell_end(self) -> None:
        self._narrate(self.match.view(self.seat, self.deal).to_dict()["history"], scores=False)
        result = self.match.results[self.deal - 1].to_dict()
        self.screen.print(f"\nDeal {self.deal} is over.", style="bold")
        for row in self.company.result(result, len(result["working"]) <= _MOST_WORKING):
            self.screen.print(row)
        self.screen.print(f"Score  {self.company.score_line(result['scores'])}", style="bold")
        self.deal = 0
        if self.at_keyboard and not self.match.is_over:
            line = self._read("Press Enter for the next deal. ")
            while self._obey(line) and self.deal == 0:
                line = self._read("Press Enter for the next deal. ")

    # Turns.

    def _bots_turn(self) -> None:
        """One bot's moves, up to a card: its discards are told together, and each trick as it falls."""
        match, seat, deal = self.match, self.match.turn, self.match.deal_number
        assert seat is not None
        while match.turn == seat and match.deal_number == deal:
            try:
                move = match.play(self.bots[seat].choose(match.view(seat)))
            except Exception as error:  # A user's own bot may do anything.
                raise EldestError(f"The bot in seat {seat} failed. {type(error).__name__}: {error}") from None
            if move.verb == "play":
                break
        self.saved.keep(match, self.begun)

    def _read(self, prompt: str) -> str:
        try:
            if self.at_keyboard:
                return input(prompt)[:_LONGEST_LINE]
        except EOFError:
            raise _Leaving from None
        except UnicodeError:
            return "\ufffd"
        print(prompt, end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not line:
            raise _Leaving
        print(safe(line[:_LONGEST_LINE].rstrip()))
        return line[:_LONGEST_LINE]

    def _own_turn(self) -> None:
        self._look()
        before = self.match
        while self.match is before:
            line = self._read("> ")
            if not self._obey(line):
                try:
                    self._become(played(self.match, line))
                except IllegalMove as error:
                    self.screen.print(safe(str(error)), style="yellow")

    def _become(self, match: Match) -> None:
        self.match, self.begun = match, True
        self.saved.keep(match, self.begun)

    # Commands.

    def _obey(self, line: str) -> bool:
        """Carry out a line if it is a command."""
        word, _, rest = line.strip().partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "help": self._help,
            "moves": self._moves,
            "look": self._look,
            "history": self._history,
            "hint": self._hint,
            "undo": self._undo,
            "rules": self._rules,
            "save": lambda: self._save(rest.strip().strip("\"'")),
        }
        word = {"?": "help", "score": "look", "hand": "look"}.get(word.lower(), word.lower())
        if word in ("quit", "exit", "q") and not rest:
            raise _Leaving
        if word in commands:
            commands[word]()
        return word in commands

    def _help(self) -> None:
        self.screen.print(_HELP)
        if "melds" in self.match.view(None).facts:
            self.screen.print(f"\n{melding.HELP}")

    def _look(self) -> None:
        view = self.match.view(self.seat)
        self.screen.print("", table_of(self.company, view.to_dict()))
        if view.legal:
            only = "  (Enter)" if len(view.legal) == 1 else ""
            task = (
                "Your turn" if view.task in ("play a card", "bid", "discard") else f"Your turn to {view.task}"
            )
            self.screen.print(Text.assemble((f"{task}: ", "bold cyan"), choices(view), (only, "dim")))
            for line in declaring.offer(view):
                self.screen.print(line)

    def _moves(self) -> None:
        view = self.match.view(self.seat)
        self.screen.print(choices(view, most=200) or "It is not your turn.")

    def _history(self) -> None:
        for line in narrate(self.company, self.match.view(self.seat).to_dict()["history"], 0):
            self.screen.print(Text("  ") + line)

    def _hint(self) -> None:
        view = self.match.view(self.seat)
        if not view.legal:
            self.screen.print("It is not your turn.")
            return
        advice = hint(view, DEFAULT_SECONDS, derived_seed(self.seed, "hint"))
        moves = Text(", ").join(show_move(view.setup.pack, move) for move in advice.moves)
        self.screen.print(Text("The strong bot suggests ") + moves)
        self.screen.print(advice.reason)

    def _undo(self) -> None:
        earlier = self.match.copy()
        try:
            move = earlier.undo()
            while earlier.turn != self.seat:
                move = earlier.undo()
        except IllegalMove:
            self.screen.print("You have made no move to take back.", style="yellow")
            return
        self._become(earlier)
        view = earlier.view(self.seat)
        self.deal, self.told = earlier.deal_number, len(view.to_dict()["history"])
        self.screen.print(Text("You take back ") + show_move(view.setup.pack, str(move)))

    def _rules(self) -> None:
        from eldest.rulebook import markdown

        try:
            print_markdown(markdown(self.match.game.name, self.match.players, self.match.options))
        except EldestError as error:
            complain(str(error))

    def _save(self, name: str) -> None:
        saved = self.saved
        try:
            saved.move_to(Path(name).expanduser() if name else saved.path or saved.default_path(self.match))
        except (OSError, ValueError, RuntimeError) as error:
            complain(f"Cannot save to {name or saved.path}: {getattr(error, 'strerror', error)}.")
        else:
            self.screen.print(safe(f"Saved in {saved.path}"), soft_wrap=True)
