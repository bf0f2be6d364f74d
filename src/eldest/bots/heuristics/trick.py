"""`TrickPolicy`: a heuristic for any game of tricks in which tricks and counters are worth having."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from eldest.bots.heuristics.outlook import Outlook, none_of, real
from eldest.bots.heuristics.rated import RatedPolicy
from eldest.engine.bits import count, first, rest
from eldest.engine.moves import DISCARD, DONE, PASS, PLAY, TRUMP, Moves, number_of, verb_of
from eldest.engine.ranking import NO_SUIT
from eldest.engine.trick_deal import PLAYING, UNDECIDED, TrickDeal


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickPolicy(RatedPolicy):
    """Rates cards to play, cards to discard and suits to name. Of other moves it prefers to pass.

    Points are measured in the game's best counter, so that one set of weights is fair in any game.
    """

    def __init__(self, deal: TrickDeal) -> None:
        super().__init__(deal)
        self.play: Final = deal
        self.tricks: Final = deal.tricks
        self.outlook: Final = Outlook(deal)
        values = [ranking.value[card] for ranking in deal.rankings for card in deal.pack.distinct]
        self._best_counter: Final[float] = float(max([abs(value) for value in values]) or 1)
        # The chance that our side's best card holds, and that a partner can beat the trick as it stands.
        self._standing = 0.0
        self._rescue = 0.0

    @final
    def _points(self, card: i64) -> float:
        return float(self.outlook.ranking.value[card]) / self._best_counter

    @final
    def _points_in(self, cards: i64) -> float:
        return float(self.outlook.ranking.total(cards & self.outlook.plain)) / self._best_counter

    # The position.

    def options(self, out: Moves) -> None:
        deal = self.play
        if deal.decision is PLAYING:
            self.tricks.list_moves(deal.turn, deal.playable(), PLAY, out)
            return
        # Where a card may be played, whatever else might be said is left unsaid.
        legal = deal.legal_moves()
        for index in range(legal.size):
            if verb_of(legal.at(index)) == PLAY:
                out.add(legal.at(index))
        if not out.size:
            deal.legal(out)

    def look(self) -> None:
        tricks, outlook, seat = self.tricks, self.outlook, self.play.turn
        outlook.look(seat, tricks.ranking)
        self._standing = self._rescue = 0.0
        if tricks.led == NO_SUIT:
            return
        outlook.read_threats(tricks.led)
        best = tricks.best_card()
        higher, ruffs = outlook.higher(best), tricks.ranking.suit[best] != tricks.led
        if tricks.friend_is_winning(seat):
            self._standing = outlook.survives(outlook.foes, higher, ruffs)
        self._rescue = 1.0 - outlook.survives(outlook.friends, higher, ruffs)

    @final
    def _suppose_trumps(self, suit: i64) -> None:
        rankings = self.play.rankings
        self.outlook.look(self.play.turn, rankings[min(suit, len(rankings) - 1)])

    # Ratings.

    def rate(self, move: i64) -> float:
        verb, number = verb_of(move), number_of(move)
        if verb == PLAY:
            pitches = self.play.trump == UNDECIDED and self.tricks.led == NO_SUIT
            as_trumps = self._as_trumps(self.tricks.ranking.suit[number]) if pitches else 0.0
            return as_trumps + self._chances(number) - self._cost(number)
        if verb == DISCARD:
            return -self._cost(number)
        if verb == TRUMP:
            return self._as_trumps(number)
        return 0.0 if move in (PASS, DONE) else -1.0 - float(number)

    @final
    def _as_trumps(self, suit: i64) -> float:
        """A suit's length, points and top cards. The outlook is left with it as trumps."""
        self._suppose_trumps(suit)
        cards = self.outlook.hand & self.outlook.ranking.trumps
        merit = 3.0 * real(count(cards)) + 2.0 * self._points_in(cards)
        while cards:
            merit += 2.0 * none_of(16, self.outlook.higher(first(cards)))
            cards = rest(cards)
        return merit

    @final
    def _cost(self, card: i64) -> float:
        """What the hand gives up with a card."""
        outlook, ranking, points = self.outlook, self.outlook.ranking, self._points(card)
        suit = ranking.suit[card]
        if suit == NO_SUIT:
            return 12.0 * points - 6.0
        length, out, higher = outlook.length(suit), outlook.out(suit), outlook.higher(card)
        height = 1.0 - real(higher) / real(out + 1)
        cost = 12.0 * points + 0.05 * real(ranking.strength[card]) + 1.5 * height
        if not higher:
            cost += 0.5 + 3.0 * points
        if suit == ranking.trump:
            spare = real(length) - real(out) * real(min(outlook.share, 32)) / 32.0
            return cost + (2.5 if not out or outlook.foes_lack(suit) else 1.5) - 0.25 * spare
        unguarded = (self._points_in(outlook.hand & ranking.members[suit]) - points) / real(length)
        return cost + unguarded - (0.3 if length == 1 and outlook.trumps_held else 0.0)

    @final
    def _chances(self, card: i64) -> float:
        """What a card does to the trick."""
        outlook, tricks, ranking = self.outlook, self.tricks, self.outlook.ranking
        suit, wins, rescue, leads = ranking.suit[card], self._standing, self._rescue, tricks.led == NO_SUIT
        points = 0.0 if suit == NO_SUIT else self._points(card)
        prize = 5.0 + 16.0 * self._points_in(tricks.table & ~ranking.suitless) + 20.0 * points
        heads = suit != NO_SUIT and (leads or tricks.would_win(card))
        if heads:
            if leads:
                outlook.read_threats(suit)
            higher, ruffs = outlook.higher(card), not leads and suit != tricks.led
            wins = outlook.survives(outlook.foes, higher, ruffs)
            rescue = 1.0 - outlook.survives(outlook.friends, higher, ruffs)
            if not ruffs:
                prize += (
                    6.0
                    * self._points_in(outlook.unseen & ranking.members[suit])
                    / real(outlook.out(suit) + 1)
                )
        return wins * prize + (1.0 - wins) * rescue * (2.0 + 6.0 * points) - (0.2 if heads else 0.0)

    def stand_in(self, move: i64) -> i64:
        """The lowest of a run of cards of one value, with no live card between them."""
        if verb_of(move) not in (PLAY, DISCARD):
            return move
        self.look()
        verb, card = verb_of(move), number_of(move)
        if self.play.trump == UNDECIDED:
            self._suppose_trumps(self.tricks.ranking.suit[card])
        ranking = self.outlook.ranking
        order = ranking.order[ranking.suit[card]]
        for lower in order[len(order) - ranking.strength[card] + 1 :]:
            if self.outlook.is_live(lower) or self.outlook.is_live(card):
                break
            if self.tricks.holds(self.play.turn, lower):
                if ranking.value[card] != ranking.value[lower] or not self.play.allows(verb + lower):
                    break
                card = lower
        return verb + card
