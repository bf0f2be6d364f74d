"""The header of a table: all that is needed, with its entries, to rebuild it anywhere.

It is the keys of `from_settings` or `from_record`, and those of `conduct`. A table keeps any others for its maker.
"""

import secrets
from collections.abc import Mapping, Sequence

import eldest
from eldest import Match
from eldest.engine.secret import secret_from
from eldest.messages import Message
from eldest.review.sharing import read_code
from eldest.service.fields import LARGEST_NUMBER
from eldest.service.refusals import Invalid
from eldest.service.shapes import Json, OptionValues
from eldest.service.tokens import digest

FORMAT = 1
_NOT_OPTIONS = ("game", "players", "scores", "seed")


def new_seed(fixed: int | None = None) -> str:
    """A table's secret. Tables with the same one get the same deals."""
    return f"{secrets.randbits(256) if fixed is None else fixed:x}"


def seed_from(phrase: str) -> str:
    return digest(f"deals {phrase}")


def conduct(hold: bool = False, timer: int | None = None, hints: bool = False) -> Json:
    return {"hold": hold, "timer": timer, "hints": hints}


def from_settings(
    game: str, players: int, options: Mapping[str, object], scores: Sequence[int] | None, seed: str
) -> Json:
    for name in _NOT_OPTIONS:
        if name in options:
            raise Invalid(Message("service-not-an-option", name=name))
    _check_numbers(options, scores or ())
    match = build_match(
        {"game": game, "players": players, "options": options, "scores": scores, "seed": seed}
    )
    return {**settings_of(match), "scores": scores, "seed": seed}


def from_record(text: str, seed: str) -> Json:
    """Every card that the record does not list comes from the seed."""
    match = eldest.load(text, seed=int(seed, 16))
    if match.is_over:
        raise Invalid(Message("service-record-is-over"))
    _check_numbers(match.options, match.scores)
    return {**settings_of(match), "record": match.record(), "names": match.names, "seed": seed}


def settings_of(match: Match) -> Json:
    """With every option in force, so that a later change of default cannot change a stored table."""
    return {
        "format": FORMAT,
        "game": match.game.name,
        "players": match.players,
        "options": dict(match.options),
    }


def house_rules(match: Match) -> OptionValues:
    usual = match.game.setup(match.players, {}).options
    return {name: value for name, value in match.options.items() if value != usual.get(name)}


def _check_numbers(options: Mapping[str, object], scores: Sequence[int]) -> None:
    for name, value in options.items():
        if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
            raise Invalid(Message("service-option-too-large", name=name, most=LARGEST_NUMBER))
    if any(abs(score) > LARGEST_NUMBER for score in scores):
        raise Invalid(Message("service-score-too-large", most=LARGEST_NUMBER))


def build_match(header: Json) -> Match:
    if header.get("format", FORMAT) > FORMAT:
        raise ValueError(f"format {header['format']} is from a newer Eldest")
    seed = int(header["seed"], 16)
    if "challenge" in header:
        played = read_code(header["challenge"]).played
        return Match(played.setup, secret_from(seed), played.start)
    if "record" in header:
        return eldest.load(header["record"], seed=seed)
    return eldest.new(
        header["game"], players=header["players"], seed=seed, scores=header.get("scores"), **header["options"]
    )
