"""The three Auction Manilles."""

import re

from eldest.engine.cards import Pack
from eldest.engine.errors import BadOption, quoted
from eldest.engine.following import HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.options import LARGEST, ROUNDS, Option
from eldest.engine.outcome import Scoring
from eldest.engine.packs import FRENCH_32
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.auction import RoundAndRound
from eldest.engine.phases.base import BIDDER, Phase
from eldest.engine.phases.discard import Discard
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NameTrumps
from eldest.engine.phases.widow import Widow
from eldest.games.manille.alone import (
    BidderOfAllLeads,
    BidderPlaysAlone,
    ByBid,
    ByTariff,
    DrawFromWidow,
    ExchangeOrKeep,
    FirstToDeclare,
)
from eldest.games.manille.counters import FRENCH_ORDER, IN_THE_CARDS, BiddersTopFive
from eldest.messages import Message

COUNTERS = BiddersTopFive(FRENCH_ORDER)

_WITHOUT_TWO_SEVENS = FRENCH_32.without("7D 7C")
_EVEN_PACKS = {4: FRENCH_32, 7: FRENCH_32.without("7S 7H 7D 7C")}
# By players: the size of a hand, and how many of the widow's cards are face up.
_WIDOWS = {3: (9, 2), 4: (7, 2), 5: (6, 1), 6: (5, 1), 7: (4, 2)}


def _rules(pack: Pack, hand_size: int, phases: list[Phase], score: Scoring) -> Rules:
    return Rules(
        pack=pack, hand_size=hand_size, ranking=FRENCH_ORDER, counters=COUNTERS, phases=phases, score=score
    )


def first_version(setup: Setup) -> Rules:
    """There are no bids, and the first to declare pays for what he draws."""
    size, widow = divmod(32, setup.players)
    scoring = ByTariff(setup.players, [int(stake) for stake in setup.word("tariff").split("-")])
    phases = [
        FirstToDeclare(scoring, IN_THE_CARDS + size),
        BidderPlaysAlone(),
        DrawFromWidow(scoring, widow),
        *([Discard(to=size, first=BIDDER, alone=True)] if widow else []),
        NameTrumps(by=BIDDER),
        Play(HEAD),
    ]
    return _rules(FRENCH_32, size, phases, scoring)


def second_version(setup: Setup) -> Rules:
    """Sevens are removed until the pack deals out evenly, so the widow is empty."""
    size = 32 // setup.players
    total = IN_THE_CARDS + size
    phases = [
        RoundAndRound(1, total),
        BidderPlaysAlone(),
        Widow(),
        NameTrumps(by=BIDDER, or_none=True),
        BidderOfAllLeads(),
    ]
    return _rules(_EVEN_PACKS.get(setup.players, _WITHOUT_TWO_SEVENS), size, phases, ByBid(total, size))


def third_version(setup: Setup) -> Rules:
    size, face_up = _WIDOWS[setup.players]
    total = IN_THE_CARDS + size
    phases = [
        RoundAndRound(1, total),
        BidderPlaysAlone(),
        ExchangeOrKeep(face_up),
        Discard(to=size, first=BIDDER, alone=True),
        NameTrumps(by=BIDDER, or_none=True),
        BidderOfAllLeads(),
    ]
    return _rules(FRENCH_32, size, phases, ByBid(total, size, setup.flag("doubles")))


def _read_tariff(text: str) -> str:
    stakes = re.split(r"\s*[-_–]\s*", text.strip())
    if len(stakes) != 4 or not all(s.isdecimal() and len(s) < 9 and 1 <= int(s) <= LARGEST for s in stakes):
        raise BadOption(Message("manille-bad-tariff", most=LARGEST, value=quoted(text)))
    return "-".join([str(int(stake)) for stake in stakes])


_TARIFFS = ("4-3-2-1", "8-4-2-1", "10-6-3-1")
_TARIFF = Option("tariff", _TARIFFS[0], Message("manille-option-tariff"), _TARIFFS, read=_read_tariff)
_DOUBLES = Option("doubles", False, Message("manille-option-doubles"))
_THREE_TO_SEVEN = (3, 4, 5, 6, 7)

GAMES = (
    Game(
        "auction-manille-1",
        "Auction Manille 1",
        first_version,
        players=_THREE_TO_SEVEN,
        default_players=3,
        house_rules=(ROUNDS, _TARIFF),
        summary=Message("manille-game-auction-1"),
        family="Manille",
        difficulty=2,
        clockwise=False,
    ),
    Game(
        "auction-manille-2",
        "Auction Manille 2",
        second_version,
        players=_THREE_TO_SEVEN,
        house_rules=(ROUNDS,),
        summary=Message("manille-game-auction-2"),
        family="Manille",
        difficulty=2,
        clockwise=False,
        languages=("fr-FR",),
    ),
    Game(
        "auction-manille-3",
        "Auction Manille 3",
        third_version,
        players=_THREE_TO_SEVEN,
        house_rules=(ROUNDS, _DOUBLES),
        summary=Message("manille-game-auction-3"),
        family="Manille",
        difficulty=2,
        clockwise=False,
    ),
)
