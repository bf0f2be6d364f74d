"""The play of Don: the pitch makes trumps, and counters are pegged as each trick is won."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first, only, rest
from eldest.engine.counters import TrumpCounters
from eldest.engine.following import FOLLOW
from eldest.engine.outcome import Outcome
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.play import Play
from eldest.engine.trick_deal import UNDECIDED
from eldest.games.don.facts import DonFacts
from eldest.games.don.score import FOR_GAME
from eldest.messages import Message

_TRUMP_COUNTER: Final = Message("don-trump-counter")
_PLAIN_COUNTER: Final = Message("don-plain-counter")
_COUNT_FOR_GAME: Final = Message("don-count-for-game")
_BONK: Final = Message("don-bonk")


class PitchAndPeg(Play):
    """Eldest's partner leaves his cards face down until the pitch. A side that pegs to the target wins at once."""

    def __init__(self) -> None:
        super().__init__(FOLLOW)

    def may_look(self, deal: PhasedDeal, seat: i64) -> bool:
        return deal.trump != UNDECIDED or seat != deal.partner(deal.eldest())

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        deal.play_card(move)
        if deal.tricks.played == 1:
            waiting = deal.partner(deal.eldest())
            deal.let_see(waiting, waiting * deal.hand_size, deal.hand_size)

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        ranking, side = deal.tricks.ranking, deal.side(seat)
        counters = cards & ranking.counters
        while counters:
            card, counters = first(counters), rest(counters)
            deal.score(side, ranking.value[card], self.name_of(deal, card), only(card))
        deal.goes_out(side)

    def name_of(self, deal: PhasedDeal, card: i64) -> Message:
        return _TRUMP_COUNTER if only(card) & deal.trumps() else _PLAIN_COUNTER

    def facts(self, deal: PhasedDeal) -> DonFacts:
        return {"pegged": True}


@final
class PegAndCountForGame(PitchAndPeg):
    """After the last trick the piles are counted for "game". Some leagues also look for `honours` in them."""

    def __init__(self, honours: TrumpCounters | None = None) -> None:
        super().__init__()
        self.honours: Final = honours

    def on_last_trick(self, deal: PhasedDeal) -> None:
        if deal.log is not None:
            for side in range(deal.sides):
                pile = deal.pile(side)
                deal.note(side, FOR_GAME.total(pile), _COUNT_FOR_GAME, pile & FOR_GAME.counters)

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        if self.honours is not None:
            self.honours.report(deal, outcome)
        for side in range(deal.sides):
            outcome.points[side] = FOR_GAME.total(outcome.piles[side])

    def facts(self, deal: PhasedDeal) -> DonFacts:
        for_game = [FOR_GAME.total(deal.pile(side)) for side in range(deal.sides)]
        return {"pegged": True, "for_game": for_game, "carry": deal.carry}


@final
class IrishPegging(PitchAndPeg):
    """The Irish have names for the two best trumps, and for taking every counter."""

    def name_of(self, deal: PhasedDeal, card: i64) -> Message:
        if deal.log is not None and only(card) & deal.trumps():
            return IRISH_NAMES.get(deal.pack.cards[card].rank, _TRUMP_COUNTER)
        return _PLAIN_COUNTER

    def facts(self, deal: PhasedDeal) -> DonFacts:
        if max(deal.change(0), deal.change(1)) < deal.scoring.most:
            return {"pegged": True, "feat": None, "feat_message": None}
        return {"pegged": True, "feat": str(_BONK), "feat_message": _BONK.to_dict()}


IRISH_NAMES: Final = {"9": Message("don-big-don"), "5": Message("don-little-don")}
