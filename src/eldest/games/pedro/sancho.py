"""Sancho Pedro and its relatives: bid for the right to pitch trumps, then hunt the Five and the Nine."""

from eldest.engine.cards import Pack
from eldest.engine.counters import HIGHEST, LOWEST, Counter, TrumpCounters
from eldest.engine.errors import BadOption
from eldest.engine.following import FOLLOW_OR_TRUMP
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, target
from eldest.engine.packs import FRENCH, FRENCH_WITH_JOKER
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.auction import OneRound
from eldest.engine.phases.base import BIDDER, ELDEST
from eldest.engine.phases.discard import Discard
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NameTrumps
from eldest.engine.ranking import NO_TRUMP, Order
from eldest.games.pedro.discards import HAND, KEEP_COUNTERS
from eldest.games.pedro.play import LeadATrumpFirst, PitchOrNameForTheJoker
from eldest.games.pedro.score import SetBack
from eldest.messages import Message


def _joker_is_lowest_trump(pack: Pack, suits: list[list[int]], trump: int) -> None:
    if trump != NO_TRUMP and pack.code("Joker") in pack.deck:
        suits[trump].append(pack.code("Joker"))


ORDER = Order(adjust=_joker_is_lowest_trump)

HIGH = Counter("high", HIGHEST, 1, Message("pedro-high"))
LOW = Counter("low", LOWEST, 1, Message("pedro-low"))
ACE_HIGH, TWO_LOW = HIGH._replace(trump="A"), LOW._replace(trump="2")
JACK = Counter("jack", "J", 1, Message("pedro-jack"))
GAME = Counter("game", "T", 1, Message("pedro-game"))
PEDRO = Counter("pedro", "5", 5, Message("pedro-pedro"))
SANCHO = Counter("sancho", "9", 9, Message("pedro-sancho"))
DOM = Counter("dom", "3", 3, Message("pedro-dom"))
SNOOZER = Counter("snoozer", "Joker", 15, Message("pedro-snoozer"))


def _as_captured(pack: Pack, *more: Counter) -> TrumpCounters:
    return TrumpCounters(pack, ORDER, (HIGH, LOW, JACK, GAME, PEDRO, SANCHO, *more), as_captured=True)


SANCHO_PEDRO = _as_captured(FRENCH)
DOM_PEDRO = _as_captured(FRENCH, DOM)
WITH_SNOOZER = _as_captured(FRENCH_WITH_JOKER, SNOOZER)
WITH_DOM_AND_SNOOZER = _as_captured(FRENCH_WITH_JOKER, DOM, SNOOZER)
NINE_FIVE = TrumpCounters(FRENCH, ORDER, (ACE_HIGH, TWO_LOW, JACK, GAME, PEDRO, SANCHO))


def _pitched(setup: Setup, pack: Pack, counters: TrumpCounters, play: Play) -> Rules:
    """The bidder leads, and the suit of that card is trumps."""
    return Rules(
        pack=pack,
        hand_size=_hand_size(setup, pack),
        teams=_in_teams(setup),
        ranking=ORDER,
        counters=counters,
        phases=[OneRound(1, counters.total, dealer_may_equal=True), play],
        score=SetBack(counters),
    )


def sancho_pedro(setup: Setup) -> Rules:
    return _pitched(setup, FRENCH, SANCHO_PEDRO, Play(FOLLOW_OR_TRUMP, led_by=BIDDER))


def dom_pedro(setup: Setup) -> Rules:
    return _pitched(setup, FRENCH, DOM_PEDRO, Play(FOLLOW_OR_TRUMP, led_by=BIDDER))


def snoozer(setup: Setup) -> Rules:
    counters = WITH_DOM_AND_SNOOZER if setup.flag("dom") else WITH_SNOOZER
    return _pitched(setup, FRENCH_WITH_JOKER, counters, PitchOrNameForTheJoker())


def pedro_sancho(setup: Setup) -> Rules:
    full_deal = setup.flag("full_deal")
    return Rules(
        pack=FRENCH,
        hand_size=52 // setup.players if full_deal else HAND,
        teams=_in_teams(setup),
        ranking=ORDER,
        counters=NINE_FIVE,
        phases=[
            OneRound(1, NINE_FIVE.total, dealer_may_equal=True),
            NameTrumps(by=BIDDER, must_hold=True),
            *([Discard(to=HAND, first=ELDEST, keeping=KEEP_COUNTERS)] if full_deal else []),
            LeadATrumpFirst(),
        ],
        score=SetBack(NINE_FIVE, loses_take=setup.word("set_back") == "taken"),
    )


def _hand_size(setup: Setup, pack: Pack) -> int:
    size, most = setup.number("hand_size"), len(pack.deck) // setup.players
    if size > most:
        raise BadOption(
            Message("pedro-hand-too-big", players=setup.players, least=HAND, most=most, size=size)
        )
    return size


def _in_teams(setup: Setup) -> bool:
    if setup.flag("teams") and setup.players != 4:
        raise BadOption(
            Message("pedro-teams-need-four", game=setup.game.title_message, players=setup.players)
        )
    return setup.flag("teams")


def teams(default: bool) -> Option:
    return Option("teams", default, Message("pedro-option-teams"))


_HAND_SIZE = Option("hand_size", HAND, Message("pedro-option-hand-size"), least=HAND, most=26)
_TWO_TO_SEVEN = (2, 3, 4, 5, 6, 7)

GAMES = (
    Game(
        "sancho-pedro",
        "Sancho Pedro",
        sancho_pedro,
        players=_TWO_TO_SEVEN,
        house_rules=(target(50), _HAND_SIZE, teams(False)),
        summary=Message("pedro-game-sancho-pedro"),
        family="Pedro",
        aliases=("Pedro",),
        languages=("en-US",),
    ),
    Game(
        "dom-pedro",
        "Dom Pedro",
        dom_pedro,
        players=_TWO_TO_SEVEN,
        house_rules=(target(50), _HAND_SIZE, teams(False)),
        summary=Message("pedro-game-dom-pedro"),
        family="Pedro",
    ),
    Game(
        "snoozer",
        "Snoozer",
        snoozer,
        players=_TWO_TO_SEVEN,
        house_rules=(target(100), _HAND_SIZE, teams(False), Option("dom", True, Message("pedro-option-dom"))),
        summary=Message("pedro-game-snoozer"),
        family="Pedro",
    ),
    Game(
        "pedro-sancho",
        "Pedro Sancho",
        pedro_sancho,
        players=(4, 5, 6, 7),
        house_rules=(
            target(100),
            teams(False),
            Option("set_back", "taken", Message("pedro-option-set-back"), ("taken", "bid")),
            Option("full_deal", False, Message("pedro-option-full-deal")),
        ),
        presets={"As published": {"set_back": "taken"}, "As most tables play": {"set_back": "bid"}},
        summary=Message("pedro-game-pedro-sancho"),
        family="Pedro",
        aliases=("Nine-Five", "9-5"),
    ),
)
