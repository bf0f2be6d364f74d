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
from eldest.cli.cards import show_move, styled
from eldest.cli.language import spoken, words
from eldest.cli.output import complain, console, print_markdown, safe
from eldest.cli.play import own
from eldest.cli.play.entry import choices, played
from eldest.cli.play.narration import narrate
from eldest.cli.play.panels import table_of
from eldest.cli.play.saving import SavedGame
from eldest.cli.scores import Seating
from eldest.engine.typed.words import fold, listed_in
from eldest.messages import ENGLISH, Listing, Message, sentences
from eldest.review.hints import hint

_LONGEST_LINE = 1000
_MOST_WORKING = 16
_COMMANDS = {
    "help": "cli-command-help",
    "moves": "cli-command-moves",
    "look": "cli-command-look",
    "history": "cli-command-history",
    "hint": "cli-command-hint",
    "undo": "cli-command-undo",
    "rules": "cli-command-rules",
    "save": "cli-command-save",
    "quit": "cli-command-quit",
}
# These need no words, since the choices that follow begin with them.
_PLAIN_TASKS = (Message("rules-task-play"), Message("rules-task-bid"), Message("rules-task-discard"))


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
        self.seating = Seating(match.view(None).setup, match.names, seat)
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
            end = words(self.seating.ending(self.match.winners, "cli-wins-match"))
            self.screen.print(f"\n{end}  {self.seating.score_line(self.match.scores)}", style="bold")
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
        match, seating = self.match, self.seating
        order = [seating.name((self.seat + step) % match.players) for step in range(match.players)]
        partners = [seat for side in match.sides if self.seat in side for seat in side if seat != self.seat]
        self.screen.print(
            f"{words(match.game.title_message)}. {words(match.game.summary_message)}", style="bold"
        )
        partner = Message("cli-partner", names=seating.side(partners)) if partners else None
        self.screen.print(
            words(
                sentences(Message("cli-order", names=Listing(order, ", ")), partner, Message("cli-type-help"))
            )
        )

    def _part(self) -> None:
        saved = self.saved
        saved.flush(self.match)
        if not saved.is_safe:
            print(words(Message("cli-not-saved")), safe(saved.text), sep="\n\n")
        elif saved.path is not None:
            path = safe(f'"{saved.path}"' if os.name == "nt" else shlex.quote(str(saved.path)))
            over = self.match.is_over
            print(words(Message("cli-record-is-in" if over else "cli-to-go-on", file=path)))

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
            number = Message("cli-deal-of", deal=self.deal, deals=seen["deals"] or 0)
            title = (
                words(number) + " · " + words(Message("cli-deals", **self.seating.subject([match.dealer])))
            )
            self.screen.print("", Rule(Text(title, "bold"), style="dim", align="left"))
        self._narrate(seen["history"])

    def _narrate(self, history: list[dict[str, object]], scores: bool = True) -> None:
        for line in narrate(self.seating, history, self.told, scores):
            self.screen.print(Text("  ") + line)
        self.told = len(history)

    def _tell_end(self) -> None:
        self._narrate(self.match.view(self.seat, self.deal).to_dict()["history"], scores=False)
        result = self.match.results[self.deal - 1].to_dict()
        self.screen.print("\n" + words(Message("cli-deal-over", deal=self.deal)), style="bold")
        for row in self.seating.result(result, len(result["working"]) <= _MOST_WORKING):
            self.screen.print(row)
        self.screen.print(
            words(Message("cli-score")) + "  " + self.seating.score_line(result["scores"]), style="bold"
        )
        self.deal = 0
        if self.at_keyboard and not self.match.is_over:
            prompt = words(Message("cli-press-enter")) + " "
            line = self._read(prompt)
            while self._obey(line) and self.deal == 0:
                line = self._read(prompt)

    # Turns.

    def _bots_turn(self) -> None:
        """One bot's moves, up to a card: its discards are told together, and each trick as it falls."""
        match, seat, deal = self.match, self.match.turn, self.match.deal_number
        assert seat is not None
        while match.turn == seat and match.deal_number == deal:
            try:
                move = match.play(self.bots[seat].choose(match.view(seat)))
            except Exception as error:  # A user's own bot may do anything.
                failure = f"{type(error).__name__}: {error}"
                raise EldestError(Message("cli-bot-failed", seat=seat, error=failure)) from None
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
                    self.screen.print(safe(words(error.message)), style="yellow")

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
        named = (name for name, id in _COMMANDS.items() if fold(word) in listed_in(id, (ENGLISH, spoken())))
        word = next(named, "help" if word == "?" else "")
        if word == "quit" and not rest:
            raise _Leaving
        if word in commands:
            commands[word]()
        return word in commands

    def _help(self) -> None:
        self.screen.print(words(Message("cli-help")), end="\n\n")
        commands = {name: Message(id) for name, id in _COMMANDS.items() if name != "help"}
        typed = {name: words(command).partition(",")[0] for name, command in commands.items()}
        typed["save"] += f" [{words(Message('cli-file'))}]"
        for name, command in commands.items():
            self.screen.print(
                f"  {typed[name]:{max(map(len, typed.values()))}}  {command.attributes(spoken())['does']}"
            )
        if more := own(self.seating.setup, "HELP", None):
            self.screen.print(f"\n{words(more)}")

    def _look(self) -> None:
        view = self.match.view(self.seat)
        self.screen.print("", table_of(self.seating, view.to_dict()))
        if view.legal:
            only = "  " + words(Message("cli-enter")) if len(view.legal) == 1 else ""
            task = (
                Message("cli-your-turn")
                if view.task in _PLAIN_TASKS
                else Message("cli-your-turn-to", task=view.task)
            )
            self.screen.print(Text.assemble((f"{words(task)} ", "bold cyan"), choices(view), (only, "dim")))
            for line in own(view.setup, "offer")(view):
                self.screen.print(styled(view.setup.pack, line))

    def _moves(self) -> None:
        view = self.match.view(self.seat)
        self.screen.print(choices(view, most=200) or words(Message("cli-not-your-turn")))

    def _history(self) -> None:
        for line in narrate(self.seating, self.match.view(self.seat).to_dict()["history"], 0):
            self.screen.print(Text("  ") + line)

    def _hint(self) -> None:
        view = self.match.view(self.seat)
        if not view.legal:
            self.screen.print(words(Message("cli-not-your-turn")))
            return
        advice = hint(view, DEFAULT_SECONDS, derived_seed(self.seed, "hint"))
        moves = Text(", ").join(show_move(view.setup, move) for move in advice.moves)
        self.screen.print(styled(view.setup.pack, Message("cli-suggests"), move=moves))
        self.screen.print(words(advice.reason))

    def _undo(self) -> None:
        earlier = self.match.copy()
        try:
            move = earlier.undo()
            while earlier.turn != self.seat:
                move = earlier.undo()
        except IllegalMove:
            self.screen.print(words(Message("cli-nothing-to-undo")), style="yellow")
            return
        self._become(earlier)
        view = earlier.view(self.seat)
        self.deal, self.told = earlier.deal_number, len(view.to_dict()["history"])
        self.screen.print(
            styled(view.setup.pack, Message("cli-taken-back"), move=show_move(view.setup, str(move)))
        )

    def _rules(self) -> None:
        from eldest.rulebook import markdown

        try:
            print_markdown(markdown(self.match.game.name, self.match.players, self.match.options, spoken()))
        except EldestError as error:
            complain(error.message)

    def _save(self, name: str) -> None:
        saved = self.saved
        try:
            saved.move_to(Path(name).expanduser() if name else saved.path or saved.default_path(self.match))
        except (OSError, ValueError, RuntimeError) as error:
            reason = str(getattr(error, "strerror", error))
            complain(Message("cli-cannot-save", file=str(name or saved.path), reason=reason))
        else:
            self.screen.print(safe(words(Message("cli-saved-in", file=str(saved.path)))), soft_wrap=True)
