"""`TrickPolicy`: a heuristic for any game of tricks in which tricks and counters are worth having."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.heuristics import features as f
from eldest.bots.heuristics.outlook import Outlook, none_of, real
from eldest.bots.heuristics.rated import RatedPolicy
from eldest.engine.bits import ZERO, count, first
from eldest.engine.moves import DISCARD, DONE, PASS, PLAY, TRUMP, Moves, number_of, verb_of
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.trick_deal import PLAYING, UNDECIDED, TrickDeal

# A follower's situation says who is winning, whether he can follow suit, and whether he plays last.
SITUATIONS: Final = (
    *("lead", "pitch", "trump", "discard", "call"),
    *("foe", "foe-last", "foe-void", "foe-void-last"),
    *("friend", "friend-last", "friend-void", "friend-void-last"),
)
LEAD: Final = 0
PITCH: Final = 1
NAME: Final = 2
THROW: Final = 3
CALL: Final = 4
FOLLOW: Final = 5

OWN_FEATURE: Final = f.COUNT
"""A subclass's features count up from here."""


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickPolicy(RatedPolicy):
    """Rates cards to play, cards to discard and suits to name. Of other moves it prefers to pass.

    Each of a subclass's `roles`, such as bidder and defender, has weights of its own.
    """

    def __init__(
        self, deal: TrickDeal, roles: tuple[str, ...] = (), features: dict[str, float] | None = None
    ) -> None:
        named = tuple([f"{role}-{situation}" for role in roles for situation in SITUATIONS])
        super().__init__(deal, named or SITUATIONS, f.FEATURES | (features or {}))
        self.play: Final = deal
        self.tricks: Final = deal.tricks
        self.outlook: Final = Outlook(deal)
        # By trump suit × 128 + card: its points. By trump suit: the cards that have any. And that of the spill.
        self._points: Final = vec[float]([0.0] * (128 * NO_SUIT))
        self._counters: Final = vec[i64]([0] * NO_SUIT)
        self._spill_counters: i64 = 0
        self._priced = False
        # Of the position.
        self.first_row: i64 = 0
        self.situation: i64 = 0
        self.on_table = 0.0
        self._standing = 0.0
        self._rescue = 0.0
        self._late = 0.0
        # Of the suit of the card being rated. `_shared` is the part of the rating that all its cards have.
        self._suit: i64 = -1
        self._row: i64 = 0
        self._shared = 0.0
        self._length = 0.0
        self._out = 0.0
        self._best: i64 = 0
        self._has_master = False
        self._points_held = 0.0
        self._points_out = 0.0
        # Of the card: the chance that our side's best card holds, and the unseen cards of its suit above it.
        self.wins = 0.0
        self.higher: i64 = 0

    # What a game may refine.

    def role(self) -> i64:
        """Which of the `roles` the seat to move has."""
        return 0

    def card_points(self, ranking: Ranking, card: i64) -> float:
        """What capturing a card is worth with these trumps. It is asked once, not in each position."""
        return float(ranking.value[card])

    def dead(self) -> i64:
        """The cards that the seat to move knows to be out of play."""
        return 0

    def deduce(self) -> None:
        """Tell `outlook` what else the seat to move knows, before any chances are worked out."""

    def rate_card(self, card: i64) -> None:
        """Add the game's own features of playing a card."""

    def rate_call(self, move: i64) -> None:
        """Add the features of any move but a card, a discard or a choice of trumps."""
        self.rating.total -= 0.0 if move in (PASS, DONE) else 1.0 + float(number_of(move))

    def alike(self, card: i64, other: i64) -> bool:
        """Whether two cards of a suit are as good as each other, when nothing ranks between them."""
        return self.points(card) == self.points(other) and self.play.value(card) == self.play.value(other)

    # Points.

    @final
    def _price_cards(self) -> None:
        self._priced = True
        deal, top = self.play, 0.0
        for ranking in deal.rankings:
            for card in deal.pack.distinct:
                points = self._points[ranking.trump * 128 + card] = self.card_points(ranking, card)
                top = max(top, abs(points))
                if points and card < deal.pack.shared:
                    self._counters[ranking.trump] |= 1 << card
                elif points:
                    self._spill_counters |= 1 << (card - deal.pack.shared)
        for index in range(len(self._points)):
            self._points[index] /= top or 1.0

    @final
    def points(self, card: i64) -> float:
        """A card's points, as a share of the best counter's."""
        return self._points[self.outlook.ranking.trump * 128 + card]

    @final
    def points_in(self, cards: i64, spill: i64) -> float:
        start, total = self.outlook.ranking.trump * 128, 0.0
        cards &= self._counters[start >> 7]
        while cards:
            total += self._points[start + first(cards)]
            cards &= cards - 1
        spill &= self._spill_counters
        while spill:
            total += self._points[start + self.tricks.shared + first(spill)]
            spill &= spill - 1
        return total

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
        if not self._priced:
            self._price_cards()
        tricks, outlook, seat = self.tricks, self.outlook, self.play.turn
        outlook.look(seat, tricks.ranking, self.dead())
        self.deduce()
        self.first_row, self._suit = self.role() * 13, -1
        self.on_table = self._standing = self._rescue = 0.0
        self._late = 1.0 / real(max(outlook.held, 1))
        if tricks.led == NO_SUIT:
            self.situation = LEAD
            if self.play.trump == UNDECIDED:
                self.situation = PITCH
            return
        friend, last = tricks.friend_is_winning(seat), tricks.size + 1 == tricks.players
        void = not tricks.hands[seat] & tricks.ranking.members[tricks.led]
        self.situation = FOLLOW + 4 * i64(friend) + 2 * i64(void) + i64(last)
        self.on_table = self.points_in(tricks.table & ~tricks.ranking.suitless, tricks.table_spill)
        outlook.read_threats(tricks.led)
        best = tricks.best_card()
        higher, ruffs = outlook.higher(best), tricks.ranking.suit[best] != tricks.led
        self._standing = outlook.survives(outlook.foes, higher, ruffs) if friend else 0.0
        self._rescue = 1.0 - outlook.survives(outlook.friends, higher, ruffs)

    @final
    def suppose_trumps(self, suit: i64) -> None:
        """Look at the hand as if a suit were trumps."""
        rankings = self.play.rankings
        self.outlook.look(self.play.turn, rankings[min(suit, len(rankings) - 1)], self.dead())
        self._suit = -1

    # Ratings.

    def rate(self, move: i64) -> None:
        verb, card = verb_of(move), number_of(move)
        if verb == PLAY:
            self.rating.start(self.first_row + self.situation)
            if self.situation == PITCH:
                self._rate_trumps(self.tricks.ranking.suit[card])
            self._rate_parting(card)
            self._rate_chances(card)
            self.rate_card(card)
        elif verb == DISCARD:
            self.rating.start(self.first_row + THROW)
            self._rate_parting(card)
        elif verb == TRUMP:
            self.rating.start(self.first_row + NAME)
            self._rate_trumps(card)
        else:
            self.rating.start(self.first_row + CALL)
            self.rate_call(move)

    @final
    def _rate_trumps(self, suit: i64) -> None:
        self.suppose_trumps(suit)
        outlook, tops = self.outlook, 0.0
        cards = outlook.hand & outlook.ranking.trumps
        self.rating.add(f.SUIT_LENGTH, real(count(cards)))
        self.rating.add(f.SUIT_POINTS, self.points_in(cards, 0))
        while cards:
            tops += none_of(16, outlook.higher(first(cards)))
            cards &= cards - 1
        self.rating.add(f.SUIT_TOPS, tops)

    @final
    def _look_at_suit(self, suit: i64) -> None:
        outlook, weights, row = self.outlook, self.rating.weights, self.rating.row
        members, spilt = outlook.ranking.members[suit], suit == outlook.spill_suit
        length, out = outlook.length(suit), outlook.out(suit)
        self._suit, self._row, self._length, self._out = suit, row, real(length), real(out)
        self._best = outlook.best(suit)
        self._has_master = length > 1 and outlook.higher(self._best) == 0
        self._points_held = self.points_in(outlook.hand & members, outlook.spill if spilt else ZERO)
        self._points_out = self.points_in(outlook.unseen & members, outlook.unseen_spill if spilt else ZERO)
        if self.situation < FOLLOW:
            outlook.read_threats(suit)
        if suit == outlook.ranking.trump:
            spare = self._length - self._out * real(min(outlook.trump_share, 32)) / 32.0
            self._shared = (
                weights[row + f.TRUMP]
                + weights[row + f.TRUMP_LENGTH] * 0.5 * spare
                + weights[row + f.TRUMP_POINTS_OUT] * self._points_out
                + weights[row + f.TRUMP_LATE] * self._late
                + (weights[row + f.TRUMP_UNOPPOSED] if not out or outlook.foes_lack(suit) else 0.0)
            )
        else:
            self._shared = (
                weights[row + f.LENGTH] * 0.25 * self._length
                + weights[row + f.OUT] * 0.1 * self._out
                + weights[row + f.POINTS_OUT] * self._points_out
                + weights[row + f.FOES_RUFF] * (1.0 - outlook.foes.no_ruff)
                + weights[row + f.FRIENDS_RUFF] * (1.0 - outlook.friends.no_ruff)
                + (weights[row + f.SINGLE] if length == 1 and outlook.trumps_held else 0.0)
            )

    @final
    def _rate_parting(self, card: i64) -> None:
        """What the hand gives up with a card. This is the hottest code of all, so it does its own sums."""
        outlook, weights, row = self.outlook, self.rating.weights, self.rating.row
        suit, points = outlook.ranking.suit[card], self.points(card)
        total = weights[row + f.POINTS] * points
        if suit == NO_SUIT:
            self.rating.total += (
                total + weights[row + f.SUITLESS] + weights[row + f.SUITLESS_LATE] * self._late
            )
            return
        if suit != self._suit or row != self._row:
            self._look_at_suit(suit)
        higher = self.higher = outlook.higher(card)
        rank, height = 0.1 * real(outlook.ranking.strength[card]), 1.0 - real(higher) / (self._out + 1.0)
        guards = (self._points_held - points) / self._length
        under_master = self._has_master and card != self._best
        total += self._shared + weights[row + f.RANK] * rank + weights[row + f.HEIGHT] * height
        if higher == 0:
            total += weights[row + f.MASTER] + weights[row + f.MASTER_POINTS] * points
        elif higher == 1:
            total += weights[row + f.SECOND]
        if under_master:
            total += weights[row + f.UNDER_MASTER]
        elif card == self._best and self._length > 1.0:
            total += weights[row + f.BEST]
        if suit == outlook.ranking.trump:
            total += (
                weights[row + f.TRUMP_POINTS] * points
                + weights[row + f.TRUMP_RANK] * rank
                + weights[row + f.TRUMP_HEIGHT] * height
                + weights[row + f.TRUMP_GUARDS] * guards
                + (0.0 if higher else weights[row + f.TRUMP_MASTER])
                + (weights[row + f.TRUMP_UNDER_MASTER] if under_master else 0.0)
            )
        else:
            total += weights[row + f.GUARDS] * guards
        self.rating.total += total

    @final
    def _rate_chances(self, card: i64) -> None:
        """What a card does to the trick."""
        outlook, weights, row = self.outlook, self.rating.weights, self.rating.row
        suit, wins, rescue = outlook.ranking.suit[card], self._standing, self._rescue
        points = total = prey = 0.0
        if suit != NO_SUIT:
            points = self.points(card)
            if self.situation < FOLLOW or self.tricks.would_win(card):
                ruffs = self.situation >= FOLLOW and suit != self.tricks.led
                wins = outlook.survives(outlook.foes, self.higher, ruffs)
                rescue = 1.0 - outlook.survives(outlook.friends, self.higher, ruffs)
                total = weights[row + f.HEADS]
                prey = 0.0 if ruffs else 3.0 * self._points_out / (self._out + 1.0)
        self.wins = wins
        if wins > 0.0:
            total += wins * (
                weights[row + f.WINS]
                + weights[row + f.WINS_TABLE] * self.on_table
                + weights[row + f.WINS_POINTS] * points
                + weights[row + f.WINS_PREY] * prey
                + weights[row + f.WINS_LATE] * self._late
                + weights[row + f.WINS_TRUMPS] * 0.5 * real(outlook.trumps_held)
            )
        if rescue > 0.0:
            total += (
                (1.0 - wins) * rescue * (weights[row + f.RESCUED] + weights[row + f.RESCUED_POINTS] * points)
            )
        self.rating.total += total

    def stand_in(self, move: i64) -> i64:
        """The lowest of a run of cards that are alike, with no live card between them."""
        if verb_of(move) not in (PLAY, DISCARD):
            return move
        self.look()
        verb, card = verb_of(move), number_of(move)
        if self.play.trump == UNDECIDED:
            self.suppose_trumps(self.tricks.ranking.suit[card])
        ranking = self.outlook.ranking
        order = ranking.order[ranking.suit[card]]
        for lower in order[len(order) - ranking.strength[card] + 1 :]:
            if self.outlook.is_live(lower) or self.outlook.is_live(card):
                break
            if self.tricks.holds(self.play.turn, lower):
                if not (self.alike(card, lower) and self.play.allows(verb + lower)):
                    break
                card = lower
        return verb + card
