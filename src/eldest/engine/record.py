"""Writing a record. Reading one, with all that people do to it, is the job of `eldest.records`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date as Date

from eldest.engine.errors import BadOption, quoted
from eldest.engine.game import Setup
from eldest.engine.history import Start
from eldest.messages import Message

FORMAT = 1
_WIDTH = 96


def _is_text(value: object) -> bool:
    """Whether a value is a string that a file can hold: half a surrogate pair is not."""
    return isinstance(value, str) and not any("\ud800" <= letter <= "\udfff" for letter in value)


@dataclass(frozen=True)
class Heading:
    """What a record says about a match besides the play."""

    names: tuple[str, ...] | None = None
    title: str | None = None
    date: Date | str | None = None

    def with_names(self, names: Iterable[str] | None, players: int) -> "Heading":
        given = tuple(names) if isinstance(names, Iterable) and not isinstance(names, str | dict) else ()
        if names is not None and (len(given) != players or not all(map(_is_text, given))):
            raise BadOption(Message("game-names-are-texts", players=players))
        return replace(self, names=given or None)

    def with_title(self, title: str | None) -> "Heading":
        if title is not None and not _is_text(title):
            raise BadOption(Message("game-title-is-a-text", value=quoted(title)))
        return replace(self, title=title)

    def with_date(self, date: Date | str | None) -> "Heading":
        if not (date is None or isinstance(date, Date) or _is_text(date)):
            raise BadOption(Message("game-date-is-a-date", value=quoted(date)))
        return replace(self, date=date)


def _line(key: str, value: object) -> str:
    import tomli_w  # Not needed until a record is written.

    if isinstance(value, tuple):
        return f"{key} = [{', '.join(_line('_', item)[4:] for item in value)}]"
    return tomli_w.dumps({key: value}).rstrip("\n")


def _rows(moves: Iterable[str]) -> Iterator[str]:
    row = " "
    for move in moves:
        if row.strip() and len(row) + len(move) > _WIDTH:
            yield row
            row = " "
        row += f' "{move}",'
    yield row


def _deal_lines(setup: Setup, start: Start, moves: Sequence[int]) -> list[str]:
    cards, size = setup.pack.texts(start.deck), setup.blank.hand_size
    hands = [f'  "{" ".join(cards[seat * size : (seat + 1) * size])}",' for seat in range(setup.players)]
    texts = [setup.blank.move(move).text for move in moves]
    return [
        *("", "[[deal]]", f"dealer = {start.dealer}"),
        *("hands = [", *hands, "]"),
        f'stock = "{" ".join(cards[setup.players * size :])}"',
        *(("moves = [", *_rows(texts), "]") if texts else ("moves = []",)),
    ]


def write_record(
    setup: Setup, heading: Heading, scores: Sequence[int], deals: Iterable[tuple[Start, Sequence[int]]]
) -> str:
    top = {"format": FORMAT, "game": setup.game.name, "players": setup.players}
    lines = [_line(key, value) for key, value in (top | {"scores": setup.by_seat(scores)}).items()]
    lines += [_line(key, value) for key, value in vars(heading).items() if value is not None]
    lines += ["", "[options]", *(_line(key, value) for key, value in setup.options.items())]
    for start, moves in deals:
        lines += _deal_lines(setup, start, moves)
    return "\n".join(lines) + "\n"
