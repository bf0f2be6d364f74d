"""The public parts for writing a game of your own. The manual's tutorial says which of their members to use."""

from eldest.engine.counters import Counters
from eldest.engine.deal import Deal, Decision
from eldest.engine.following import FOLLOW, FOLLOW_ELSE_TRUMP, FOLLOW_OR_TRUMP, HEAD
from eldest.engine.game import Game, Setup
from eldest.engine.moves import OWN, Moves
from eldest.engine.options import ROUNDS, Option, target
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.packs import FRENCH, FRENCH_32, SPANISH
from eldest.engine.phased_deal import Rules
from eldest.engine.phases.auction import OneRound, RoundAndRound
from eldest.engine.phases.base import BIDDER, DEALER, ELDEST
from eldest.engine.phases.discard import Discard, DiscardAndDraw
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import DealersLastCard, NameTrumps, TurnUp
from eldest.engine.phases.widow import BidderTakesWidow
from eldest.engine.ranking import Order, rankings
from eldest.engine.scorecard import Scorecard
from eldest.engine.trick_deal import PLAYING, TrickDeal

Phase = Decision
"""For a game that is a subclass of `Deal` or `TrickDeal`: something that it asks a seat to do."""

__all__ = [
    "BIDDER",
    "DEALER",
    "ELDEST",
    "FOLLOW",
    "FOLLOW_ELSE_TRUMP",
    "FOLLOW_OR_TRUMP",
    "FRENCH",
    "FRENCH_32",
    "HEAD",
    "OWN",
    "PLAYING",
    "ROUNDS",
    "SPANISH",
    "BidderTakesWidow",
    "Counters",
    "Deal",
    "DealersLastCard",
    "Discard",
    "DiscardAndDraw",
    "Game",
    "Moves",
    "NameTrumps",
    "OneRound",
    "Option",
    "Order",
    "Outcome",
    "Phase",
    "Play",
    "RoundAndRound",
    "Rules",
    "Scorecard",
    "Scoring",
    "Setup",
    "TrickDeal",
    "TurnUp",
    "rankings",
    "target",
]
