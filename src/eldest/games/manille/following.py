"""The stricter ways to follow, each of which starts from *head*."""

from typing import Final, final

from mypy_extensions import i64

from eldest.engine.bits import first, has, rest
from eldest.engine.following import HEAD, Head
from eldest.engine.tricks import Tricks


class Stricter(Head):
    def own_duty(self, tricks: Tricks, seat: i64) -> str:
        raise NotImplementedError

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        if has(HEAD.allowed(tricks, seat, tricks.hands[seat]), card):
            return self.own_duty(tricks, seat)
        return super().duty(tricks, seat, card)


@final
class Eastern(Stricter):
    """Butifarra's: a card that does not take the lead must be the lowest of its suit, or a counter as a gift."""

    def __init__(self, second_loads: bool) -> None:
        self.second_loads: Final = second_loads

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        ranking, cards = tricks.ranking, super().allowed(tricks, seat, hand)
        losers = cards & ~ranking.above[tricks.best_card()]
        if self._may_give(tricks, seat, hand):
            losers &= ~ranking.counters
        while losers:
            card, losers = first(losers), rest(losers)
            if hand & ranking.below[card]:
                cards ^= 1 << card
        return cards

    def _may_give(self, tricks: Tricks, seat: i64, hand: i64) -> bool:
        if tricks.size == 1:
            return self.second_loads or not hand & tricks.ranking.members[tricks.led]
        return tricks.friend_is_winning(seat)

    def own_duty(self, tricks: Tricks, seat: i64) -> str:
        may_give = self._may_give(tricks, seat, tricks.hands[seat])
        return "manille-lowest-or-a-counter" if may_give else "manille-lowest"


@final
class NoUndertrumping(Stricter):
    """Manillen's: once a plain lead is trumped, a lower trump is played only by whoever has nothing else."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        ranking, cards = tricks.ranking, super().allowed(tricks, seat, hand)
        best = tricks.best_card()
        if tricks.led != ranking.trump and has(ranking.trumps, best) and cards & ~ranking.below[best]:
            return cards & ~ranking.below[best]
        return cards

    def own_duty(self, tricks: Tricks, seat: i64) -> str:
        return "manille-no-undertrumping"


@final
class KeepTheMalillas(Stricter):
    """Malilla's: the top card of a plain suit that has not been led is thrown only by whoever has nothing else."""

    def __init__(self, malillas: int) -> None:
        self.malillas: Final[i64] = malillas

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        cards = super().allowed(tricks, seat, hand)
        kept = cards & self.malillas & ~tricks.ranking.trumps & ~tricks.ranking.members[tricks.led]
        if kept:
            kept &= ~tricks.suits_led()
        return cards if kept == cards else cards & ~kept

    def own_duty(self, tricks: Tricks, seat: i64) -> str:
        return "manille-keep-the-malilla"
