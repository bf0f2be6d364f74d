"""Keeping the game on disk after every move, without ever writing over something else."""

import os
import re
import shutil
import time
from itertools import count
from pathlib import Path

from eldest import Match
from eldest.bots import NAMES
from eldest.cli.files import write_safely
from eldest.cli.output import complain
from eldest.messages import Message, sentences

# Only a built-in bot is remembered: a file from someone else must not name a module to import.
_BUILT_IN = "|".join([*NAMES, r"strong:(?:iterations|seconds)=[0-9.]{1,9}"])
_NOTE = re.compile(rf"# Saved by eldest play: seat ([0-9]{{1,2}})(?:, bot ({_BUILT_IN}))?\s")


def remembered(path: Path) -> tuple[int, str] | None:
    """The seat and the bot, if `eldest play` wrote this file."""
    with path.open("rb") as file:
        note = _NOTE.match(file.read(200).decode(errors="replace"))
    return (int(note[1]), note[2] or "strong") if note else None


def _unused(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


class SavedGame:
    """With no `path`, the game goes to the user's data folder once he has made a move."""

    def __init__(self, path: Path | None, resumed: Path | None, seat: int, bot: str) -> None:
        self.path = path
        self._note = f"# Saved by eldest play: seat {seat}"
        self._note += f", bot {bot}\n" if re.fullmatch(_BUILT_IN, bot) else "\n"
        self._resumed = resumed
        # The file that may be written over.
        self._ours = resumed if resumed and remembered(resumed) else None
        self.text = self._written = ""
        self._warned = False

    @property
    def is_safe(self) -> bool:
        return self.text == self._written

    def start(self, match: Match) -> None:
        """A file that cannot be written is refused now, rather than after an hour's play."""
        self.text = self._written = self._note + match.record()
        if self.path is not None and self.path != self._resumed:
            self.move_to(self.path)

    def keep(self, match: Match, begun: bool) -> None:
        self.text = self._note + match.record()
        if self.path is None and not begun:
            self._written = self.text
        self.flush(match)

    def flush(self, match: Match) -> None:
        """Write the last whole position. A failure is told once, and the game goes on."""
        try:
            if not self.is_safe:
                self.move_to(self.path or self.default_path(match))
            self._warned = False
        except OSError as error:
            if not self._warned:
                failure = Message("cli-cannot-save", file=str(error.filename), reason=str(error.strerror))
                complain(sentences(failure, Message("cli-try-save")))
            self._warned = True

    def move_to(self, path: Path) -> None:
        """Save here from now on. Whatever else was in the file is kept beside it."""
        if path != self._ours and path.is_file() and path.stat().st_size:
            backup = shutil.copy2(path, _unused(path.parent, path.name, ".bak"))
            complain(Message("cli-backed-up", file=str(path), backup=str(backup)))
            self._ours = path
        write_safely(path, self.text)
        self.path = self._ours = path
        self._written = self.text

    @staticmethod
    def default_path(match: Match) -> Path:
        from platformdirs import user_data_path

        folder = user_data_path("eldest", appauthor=False) / "games"
        folder.mkdir(parents=True, exist_ok=True)
        return _unused(folder, f"{match.game.name}-{time.strftime('%Y-%m-%d-%H%M%S')}", ".toml")
