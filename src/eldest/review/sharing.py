"""A deal and its moves as one short word, which a link can carry: JSON, deflated, in URL-safe Base64."""

import base64
import json
import zlib
from dataclasses import dataclass
from typing import Any

from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadOption, EldestError
from eldest.engine.history import Start, replay
from eldest.engine.match import checked_move
from eldest.engine.registry import find
from eldest.messages import Message
from eldest.review.deals import PlayedDeal

LONGEST_CODE = 8000
_LARGEST_JSON = 60_000
_MOST_CARRIED = 48
_FORMAT = 1


@dataclass(frozen=True)
class SharedDeal:
    played: PlayedDeal
    """Finished, and numbered 1 whatever its place in its match was."""
    seat: int
    name: str
    bots: tuple[str, ...]
    """By seat, who is to play against the one who takes it up."""


def _require_short(code: str) -> None:
    if len(code) > LONGEST_CODE:
        raise BadOption(Message("challenge-too-long", most=LONGEST_CODE))


def code_for(shared: SharedDeal) -> str:
    setup, start = shared.played.setup, shared.played.start
    fields = {
        "format": _FORMAT,
        "game": setup.game.name,
        "options": dict(setup.options),
        "dealer": start.dealer,
        "scores": setup.by_seat(start.scores),
        "carry": start.carry,
        "deck": " ".join(setup.pack.texts(start.deck)),
        "moves": ",".join(setup.blank.move(move).text for move in shared.played.moves),
        "seat": shared.seat,
        "name": shared.name,
        "bots": shared.bots,
    }
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode(), 9)
    code = base64.urlsafe_b64encode(packed).decode().rstrip("=")
    _require_short(code)
    return code


def read_code(code: str) -> SharedDeal:
    """Anyone can write a code, so every move is checked under the rules."""
    _require_short(code)
    try:
        inflater = zlib.decompressobj()
        text = inflater.decompress(base64.urlsafe_b64decode(code + "=="), _LARGEST_JSON)
        if not inflater.eof:
            raise ValueError("cut short, or too large")
        return _checked(json.loads(text))
    except (EldestError, ValueError, TypeError, LookupError, AttributeError, RecursionError, zlib.error):
        raise BadOption(Message("challenge-damaged")) from None


def _below(value: object, limit: int) -> int:
    if type(value) is not int or not 0 <= value < limit:
        raise ValueError("out of range")
    return value


def _checked(fields: dict[str, Any]) -> SharedDeal:
    setup = find(fields["game"]).setup(len(fields["bots"]), fields["options"])
    codes = {setup.pack.cards[card].text: card for card in setup.pack.deck}
    deck = tuple(codes[text] for text in fields["deck"].split())
    words = all(isinstance(word, str) for word in (fields["name"], *fields["bots"]))
    if fields["format"] != _FORMAT or sorted(deck) != sorted(setup.pack.deck) or not words:
        raise ValueError("not a deal")
    dealer, carry = _below(fields["dealer"], setup.players), _below(fields["carry"], _MOST_CARRIED + 1)
    start = Start(1, dealer, setup.starting_scores(fields["scores"]), carry, deck)
    deal, moves = replay(setup.new_deal(), start, ()), []
    for text in filter(None, fields["moves"].split(",")):
        moves.append(checked_move(deal, text).code)
        deal.apply(moves[-1])
    if deal.turn != NOBODY:
        raise ValueError("unfinished")
    seat = _below(fields["seat"], setup.players)
    return SharedDeal(PlayedDeal(setup, start, tuple(moves)), seat, fields["name"], tuple(fields["bots"]))
