"""The arena's figures."""

from dataclasses import asdict, dataclass
from math import inf, isfinite, sqrt
from typing import Any

from eldest.arena.bouts import Bout
from eldest.engine.options import Value

_Z = 1.959964
_SMALL_SAMPLES = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582)


def t95(freedom: int) -> float:
    """The 97.5% point of Student's t. Past the table, Fisher's expansion is good to three decimals."""
    if freedom <= len(_SMALL_SAMPLES):
        return _SMALL_SAMPLES[freedom - 1]
    terms = (
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return _Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


@dataclass
class Contracts:
    """How one bot fared as the bidder. The forced contracts of a dealer are counted apart."""

    bid: int = 0
    made: int = 0
    forced: int = 0
    forced_made: int = 0


class Tally:
    """Running totals. The playings of one deal make one observation, since they share their cards."""

    def __init__(self) -> None:
        self.deals = self.won = self.lost = 0
        self.contracts = (Contracts(), Contracts())
        self.margin = 0.0
        self._squares = 0.0

    def add(self, bouts: list[Bout]) -> None:
        margin = round(sum(bout.margin for bout in bouts) / len(bouts), 9)
        self.deals += 1
        self.won += margin > 0
        self.lost += margin < 0
        step = margin - self.margin
        self.margin += step / self.deals
        self._squares += step * (margin - self.margin)
        for bout in bouts:
            if bout.bidder is not None and bout.forced:
                self.contracts[bout.bidder].forced += 1
                self.contracts[bout.bidder].forced_made += bout.made
            elif bout.bidder is not None:
                self.contracts[bout.bidder].bid += 1
                self.contracts[bout.bidder].made += bout.made

    @property
    def ci95(self) -> tuple[float, float]:
        freedom = self.deals - 1
        reach = t95(freedom) * sqrt(self._squares / freedom / self.deals) if freedom > 0 else inf
        return self.margin - reach, self.margin + reach


@dataclass(frozen=True)
class Report:
    """How the first bot did against the second."""

    game: str
    players: int
    options: dict[str, Value]
    bots: tuple[str, str]
    seed: int
    deals: int
    margin: float
    """The mean, per deal, of its side's change of score less the mean change of the other sides."""
    ci95: tuple[float, float]
    """Unbounded after a single deal."""
    won: int
    """The deals in which its margin, over all the sides that it took, was above zero."""
    drawn: int
    lost: int
    contracts: tuple[Contracts, Contracts]
    """The first bot's, then the second's."""

    def to_dict(self) -> dict[str, Any]:
        """The report as plain JSON data."""
        return asdict(self) | {
            "bots": list(self.bots),
            "ci95": [bound if isfinite(bound) else None for bound in self.ci95],
            "contracts": [asdict(contracts) for contracts in self.contracts],
        }
