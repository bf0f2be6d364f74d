"""Playing in the terminal.

A family's part "terminal" may have any of these. `Listing`s of cards in its messages are shown in colour.

- `HELP`: a message, for after the usual help.
- `TOLD`: for each verb of its own, the id of the sentence that tells it, with `$who`, `$person` and `$move`.
- `rows(pack, seen, name)`: more labelled rows for the table, from the view as JSON. `name(seat)` is a player's.
- `offer(view)`: lines to show under the player's choices.
- `choices(view, verb)`: what may follow a verb, as typed, if the legal moves are a poor guide.
- `steps(view, line)`: what a line stands for, as lines and functions from the match to a move; or nothing.
"""

from typing import Any

from eldest.engine.game import Setup


def own(setup: Setup, name: str, otherwise: Any = lambda *_: ()) -> Any:
    """What the game's family has under this name."""
    return getattr(setup.game.part("terminal"), name, otherwise)
