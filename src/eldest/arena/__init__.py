"""The arena: `compare` plays two bots against each other on the same cards."""

from eldest.arena.bouts import BotFault
from eldest.arena.comparison import compare
from eldest.arena.report import Contracts, Report

__all__ = ["BotFault", "Contracts", "Report", "compare"]
