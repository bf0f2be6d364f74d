"""Cinch, or Double Pedro, and its relatives: both Fives of the trump colour count, and hands are made up anew."""

from collections.abc import Mapping

from eldest.engine.cards import Pack
from eldest.engine.counters import OFF_FIVE, Counter, TrumpCounters
from eldest.engine.errors import BadOption
from eldest.engine.following import FOLLOW, FOLLOW_OR_TRUMP
from eldest.engine.game import Game, Setup
from eldest.engine.options import Option, Value, target
from eldest.engine.outcome import Scoring
from eldest.engine.packs import FRENCH
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.auction import OneRound
from eldest.engine.phases.base import BIDDER, Phase
from eldest.engine.phases.discard import Discard, DiscardAndDraw
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NameTrumps
from eldest.engine.phases.widow import BidderTakesWidow
from eldest.engine.ranking import NO_TRUMP, Order
from eldest.games.pedro.discards import HAND, KEEP_TRUMPS, BidderTakesPacket, DiscardWithPackets
from eldest.games.pedro.play import CUTTHROAT, LowToHolder, OnlyTrumps
from eldest.games.pedro.sancho import ACE_HIGH, GAME, JACK, PEDRO, TWO_LOW, teams
from eldest.games.pedro.score import BidderGoesOut, BidderWinsARace, ByDifference, SetBack
from eldest.messages import Message

_SAME_COLOUR = {"S": "C", "C": "S", "H": "D", "D": "H"}


def _off_five_ranks_below_the_five(pack: Pack, suits: list[list[int]], trump: int) -> None:
    if trump != NO_TRUMP:
        letters = [suit.letter for suit in pack.suits]
        own, other = letters[trump], _SAME_COLOUR[letters[trump]]
        five, off_five = pack.code("5" + own), pack.code("5" + other)
        suits[letters.index(other)].remove(off_five)
        suits[trump].insert(suits[trump].index(five) + 1, off_five)


ORDER = Order(adjust=_off_five_ranks_below_the_five)
OFF_PEDRO = Counter("off_five", OFF_FIVE, 5, Message("pedro-off-five"))
COUNTERS = TrumpCounters(FRENCH, ORDER, (ACE_HIGH, TWO_LOW, JACK, GAME, PEDRO, OFF_PEDRO))

FOLLOWING = {"follow_or_trump": FOLLOW_OR_TRUMP, "follow": FOLLOW, "free": CUTTHROAT}


def _rules(setup: Setup, phases: list[Phase], score: Scoring, hand_size: int = 9) -> Rules:
    """Each opens with one round of bids, from the least bid to all fourteen points."""
    return Rules(
        pack=FRENCH,
        hand_size=hand_size,
        teams=bool(setup.number("teams", True)),
        ranking=ORDER,
        counters=COUNTERS,
        phases=[OneRound(setup.number("least_bid"), COUNTERS.total), *phases],
        score=score,
    )


def cinch(setup: Setup) -> Rules:
    phases = [NameTrumps(by=BIDDER), DiscardAndDraw(to=HAND, keeping=KEEP_TRUMPS), _play(setup)]
    return _rules(setup, phases, _scoring(setup))


def blind_cinch(setup: Setup) -> Rules:
    phases = [BidderTakesPacket(), NameTrumps(by=BIDDER), DiscardWithPackets(), _play(setup)]
    return _rules(setup, phases, _scoring(setup))


def widow_cinch(setup: Setup) -> Rules:
    discard = Discard(to=HAND, first=BIDDER, keeping=KEEP_TRUMPS)
    phases = [BidderTakesWidow(), NameTrumps(by=BIDDER), discard, _play(setup)]
    return _rules(setup, phases, _scoring(setup), hand_size=8)


def louisiana_pedro(setup: Setup) -> Rules:
    play = LowToHolder(FOLLOWING[setup.word("following")])
    phases = [NameTrumps(by=BIDDER), DiscardAndDraw(to=HAND, keeping=KEEP_TRUMPS), play]
    return _rules(setup, phases, BidderGoesOut(COUNTERS, setup.number("least_bid"), setup.flag("slam")))


def pidro(setup: Setup) -> Rules:
    phases = [NameTrumps(by=BIDDER), DiscardAndDraw(to=HAND, keeping=KEEP_TRUMPS), OnlyTrumps()]
    return _rules(setup, phases, BidderWinsARace(COUNTERS))


def _play(setup: Setup) -> Play:
    return (
        LowToHolder(FOLLOW_OR_TRUMP)
        if setup.word("low") == "holder"
        else Play(FOLLOW_OR_TRUMP, led_by=BIDDER)
    )


def _scoring(setup: Setup) -> Scoring:
    if setup.word("scoring") == "set_back":
        return SetBack(COUNTERS, bidder_first=True)
    sides = setup.players // 2 if setup.flag("teams") else setup.players
    if sides != 2:
        raise BadOption(Message("pedro-difference-needs-two", sides=sides))
    return ByDifference(COUNTERS)


def _least_bid(default: int) -> Option:
    return Option("least_bid", default, Message("pedro-option-least-bid"), most=COUNTERS.total)


def _house_rules(in_teams: bool) -> tuple[Option, ...]:
    scoring = "difference" if in_teams else "set_back"
    return (
        target(51),
        teams(in_teams),
        Option("scoring", scoring, Message("pedro-option-scoring"), ("difference", "set_back")),
        Option("low", "capturer", Message("pedro-option-low"), ("capturer", "holder")),
        _least_bid(1),
    )


def _defaults(players: int, options: Mapping[str, Value]) -> Mapping[str, Value]:
    return {"scoring": "difference" if options["teams"] and players == 4 else "set_back"}


GAMES = (
    Game(
        "louisiana-pedro",
        "Louisiana Pedro",
        louisiana_pedro,
        house_rules=(
            target(62),
            _least_bid(7),
            Option("following", "follow_or_trump", Message("pedro-option-following"), (*FOLLOWING,)),
            Option("slam", False, Message("pedro-option-slam")),
        ),
        presets={
            "Thibodaux": {"following": "follow", "target": 52},
            "Houma": {"following": "free", "target": 52},
        },
        summary=Message("pedro-game-louisiana-pedro"),
        family="Pedro",
        difficulty=2,
        aliases=("Cajun Pedro", "Pedro"),
        languages=("en-US", "fr-US"),
    ),
    Game(
        "pidro",
        "Pidro",
        pidro,
        house_rules=(target(62), _least_bid(6)),
        summary=Message("pedro-game-pidro"),
        family="Pedro",
        difficulty=2,
        aliases=("Finnish Pedro", "Pitro"),
        languages=("sv-FI", "fi-FI"),
    ),
    Game(
        "cinch",
        "Cinch",
        cinch,
        house_rules=_house_rules(True),
        defaults=_defaults,
        presets={
            "Partners, by difference": {"teams": True, "scoring": "difference"},
            "Partners, with set-backs": {"teams": True, "scoring": "set_back"},
            "Everyone alone": {"teams": False, "scoring": "set_back"},
        },
        summary=Message("pedro-game-cinch"),
        family="Cinch",
        difficulty=2,
        aliases=("Double Pedro", "High Five"),
        languages=("en-US",),
    ),
    Game(
        "blind-cinch",
        "Blind Cinch",
        blind_cinch,
        house_rules=_house_rules(False),
        defaults=_defaults,
        summary=Message("pedro-game-blind-cinch"),
        family="Cinch",
        difficulty=2,
    ),
    Game(
        "widow-cinch",
        "Widow Cinch",
        widow_cinch,
        players=(6,),
        house_rules=_house_rules(False),
        defaults=_defaults,
        summary=Message("pedro-game-widow-cinch"),
        family="Cinch",
        difficulty=2,
    ),
)
