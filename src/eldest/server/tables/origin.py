"""The header of a table: all that is needed, with its entries, to rebuild it on any server."""

import secrets
from collections.abc import Mapping, Sequence

import eldest
from eldest import Match
from eldest.server.live.room import Json
from eldest.server.refusals import Invalid
from eldest.server.settings import LARGEST_NUMBER

FORMAT = 1
_NOT_OPTIONS = ("game", "players", "scores", "seed")


def new_seed(fixed: int | None) -> str:
    return f"{secrets.randbits(256) if fixed is None else fixed:x}"


def from_settings(
    game: str, players: int, options: Mapping[str, object], scores: Sequence[int] | None
) -> Json:
    for name in _NOT_OPTIONS:
        if name in options:
            raise Invalid(f"{name!r} is not an option of any game.")
    _check_numbers(options, scores or ())
    match = build_match({"game": game, "players": players, "options": options, "scores": scores, "seed": "0"})
    return {**settings_of(match), "scores": scores}


def from_record(text: str) -> Json:
    match = eldest.load(text, seed=0)
    if match.is_over:
        raise Invalid("That match is over, so there is nothing left to play.")
    _check_numbers(match.options, match.scores)
    return {**settings_of(match), "record": match.record()}


def settings_of(match: Match) -> Json:
    """With every option in force, so that a later change of default cannot change a stored table."""
    return {
        "format": FORMAT,
        "game": match.game.name,
        "players": match.players,
        "options": dict(match.options),
    }


def _check_numbers(options: Mapping[str, object], scores: Sequence[int]) -> None:
    for name, value in [*options.items(), *(("A score", score) for score in scores)]:
        if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise Invalid(f"{name} may be at most {LARGEST_NUMBER:,} on this server.")


def build_match(header: Json) -> Match:
    if header.get("format", FORMAT) > FORMAT:
        raise ValueError(f"format {header['format']} is from a newer Eldest")
    seed = int(header["seed"], 16)
    if "record" in header:
        return eldest.load(header["record"], seed=seed)
    return eldest.new(
        header["game"], players=header["players"], seed=seed, scores=header.get("scores"), **header["options"]
    )
