"""Don, Welsh Don, Phat and Irish Don."""

from functools import cache

from eldest.engine.counters import Counters, TrumpCounters
from eldest.engine.game import Game, Setup
from eldest.engine.options import DEALS, Option, target
from eldest.engine.packs import FRENCH
from eldest.engine.phased_deal import Rules
from eldest.engine.ranking import Order
from eldest.games.don.play import IrishPegging, PegAndCountForGame
from eldest.games.don.score import HIGH_LOW_JACK, ForGame, NothingMore
from eldest.messages import Message

ORDERS = {"five_nine": Order(trumps="59AKQJT876432"), "natural": Order()}

DON_COUNTERS, DON_PEGS = Counters("5:5", trumps="5:10 9:9 A:4 K:3 Q:2 J:1"), 44
PHAT_COUNTERS, PHAT_PEGS = Counters("9:9 5:5", trumps="9:18 5:10 A:4 K:3 Q:2 J:1"), 80


@cache
def _high_low_jack(order: Order) -> TrumpCounters:
    return TrumpCounters(FRENCH, order, HIGH_LOW_JACK)


def don(setup: Setup) -> Rules:
    """Welsh Don differs only in its options' defaults."""
    order = ORDERS[setup.word("trump_order")]
    honours = _high_low_jack(order) if setup.word("after_play") == "high_low_jack" else None
    return Rules(
        pack=FRENCH,
        hand_size=9,
        teams=True,
        ranking=order,
        counters=DON_COUNTERS,
        phases=[PegAndCountForGame(honours)],
        score=ForGame(DON_PEGS, honours),
    )


def phat(setup: Setup) -> Rules:
    return Rules(
        pack=FRENCH,
        hand_size=13,
        teams=True,
        ranking=ORDERS[setup.word("trump_order")],
        counters=PHAT_COUNTERS,
        phases=[PegAndCountForGame()],
        score=ForGame(PHAT_PEGS, carry=setup.flag("carry")),
    )


def irish_don(setup: Setup) -> Rules:
    return Rules(
        pack=FRENCH,
        hand_size=13,
        teams=True,
        ranking=ORDERS["natural"],
        counters=PHAT_COUNTERS,
        phases=[IrishPegging()],
        score=NothingMore(PHAT_PEGS),
    )


def _trump_order(default: str) -> Option:
    return Option("trump_order", default, Message("don-option-trump-order"), (*ORDERS,))


_AFTER_PLAY = Option("after_play", "game", Message("don-option-after-play"), ("game", "high_low_jack"))
_CARRY = Option("carry", False, Message("don-option-carry"))
_LEAGUES = {"trump_order": "natural"}
_MACCLESFIELD = _LEAGUES | {"after_play": "high_low_jack"}

GAMES = (
    Game(
        "don",
        "Don",
        don,
        house_rules=(target(91), _trump_order("five_nine"), _AFTER_PLAY, DEALS),
        presets={
            "The book's": {"trump_order": "five_nine"},
            "The leagues'": _LEAGUES,
            "Macclesfield": _MACCLESFIELD,
            "Burnley": {**_MACCLESFIELD, "deals": 4, "target": 999},
        },
        page_options=_LEAGUES,
        summary=Message("don-don"),
        family="Don",
        aliases=("Lancashire Don", "Nine Card Don"),
        languages=("en-GB",),
    ),
    Game(
        "welsh-don",
        "Welsh Don",
        don,
        house_rules=(target(121), _trump_order("natural"), _AFTER_PLAY, DEALS),
        summary=Message("don-welsh-don"),
        family="Don",
        languages=("en-GB", "cy-GB"),
    ),
    Game(
        "phat",
        "Phat",
        phat,
        house_rules=(target(121), _trump_order("natural"), _CARRY, DEALS),
        presets={"Twice round": {"target": 121}, "Three times round": {"target": 181}},
        summary=Message("don-phat"),
        family="Don",
        aliases=("Fat",),
        languages=("en-GB",),
    ),
    Game(
        "irish-don",
        "Irish Don",
        irish_don,
        house_rules=(target(80), DEALS),
        summary=Message("don-irish-don"),
        family="Don",
        aliases=("Big Don", "Thirteen Card Don"),
        languages=("en-IE", "ga-IE"),
    ),
)
