"""`TrickSense`: card sense for any game of tricks in which tricks and counters are worth having."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.bots.senses.outlook import Outlook, none_of, real
from eldest.bots.senses.rated import RatedSense
from eldest.engine.bits import count, first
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

# Points are measured in the game's best counter, so that one set of weights is a fair start for any game.
FEATURES: Final = {
    "wins": 5.0,  # The chance that our side takes the trick with the best card so far.
    "wins_table": 16.0,  # That, times the points on the table.
    "wins_points": 20.0,  # That, times the card's own points.
    "wins_prey": 2.0,  # That, times the points that the others may have to play to it.
    "rescued": 2.0,  # The chance that it does not, but a partner can beat that card.
    "rescued_points": 6.0,
    "heads": -0.2,  # The card is the best so far.
    "points": -12.0,
    "rank": -0.5,  # Its place in the suit.
    "height": -1.5,  # The share of its suit's unseen cards that it beats.
    "master": -0.5,
    "master_points": -3.0,
    "second": 0.0,  # One unseen card of its suit beats it.
    "best": 0.0,  # It is the hand's highest of several.
    "under_master": 0.0,  # It is not, and that one is a master.
    "length": 0.0,
    "single": 0.3,  # It is the last of its suit, in a hand with trumps.
    "out": 0.0,  # How many of its suit are unseen.
    "points_out": 0.0,
    "guards": -1.0,  # The hand's other points in the suit, over the cards that are left to guard them.
    "trump": -1.5,
    "trump_points": 0.0,
    "trump_height": 0.0,
    "trump_master": 0.0,
    "trump_length": 0.5,  # How many more trumps the hand has than another is likely to.
    "trump_points_out": 0.0,
    "trump_guards": 0.0,
    "trump_unopposed": -1.0,  # The opponents have no trumps.
    "trump_late": 0.0,
    "suitless": 6.0,
    "suitless_late": 0.0,
    "suit_length": 3.0,  # For a choice of trumps.
    "suit_points": 2.0,
    "suit_tops": 2.0,
}
WINS: Final = 0
WINS_TABLE: Final = 1
WINS_POINTS: Final = 2
WINS_PREY: Final = 3
RESCUED: Final = 4
RESCUED_POINTS: Final = 5
HEADS: Final = 6
POINTS: Final = 7
RANK: Final = 8
HEIGHT: Final = 9
MASTER: Final = 10
MASTER_POINTS: Final = 11
SECOND: Final = 12
BEST: Final = 13
UNDER_MASTER: Final = 14
LENGTH: Final = 15
SINGLE: Final = 16
OUT: Final = 17
POINTS_OUT: Final = 18
GUARDS: Final = 19
IS_TRUMP: Final = 20
TRUMP_POINTS: Final = 21
TRUMP_HEIGHT: Final = 22
TRUMP_MASTER: Final = 23
TRUMP_LENGTH: Final = 24
TRUMP_POINTS_OUT: Final = 25
TRUMP_GUARDS: Final = 26
TRUMP_UNOPPOSED: Final = 27
TRUMP_LATE: Final = 28
SUITLESS: Final = 29
SUITLESS_LATE: Final = 30
SUIT_LENGTH: Final = 31
SUIT_POINTS: Final = 32
SUIT_TOPS: Final = 33
OWN_FEATURE: Final = 34
"""A subclass's features count up from here."""


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickSense(RatedSense):
    """Rates cards to play, cards to discard and suits to name. Of other moves it prefers to pass.

    Each of a subclass's `roles`, such as bidder and defender, has weights of its own.
    """

    def __init__(
        self, deal: TrickDeal, roles: tuple[str, ...] = (), features: dict[str, float] | None = None
    ) -> None:
        named = tuple([f"{role}-{situation}" for role in roles for situation in SITUATIONS])
        super().__init__(deal, named or SITUATIONS, FEATURES | (features or {}))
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
        # Of the suit of the card being rated.
        self._suit: i64 = -1
        self._length: i64 = 0
        self._out: i64 = 0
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
        if deal.phase is PLAYING:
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
        if tricks.led == NO_SUIT:
            self.situation = PITCH if self.play.trump == UNDECIDED else LEAD
            return
        friend, last = tricks.friend_is_winning(seat), tricks.size + 1 == tricks.players
        void = not tricks.hands[seat] & tricks.ranking.members[tricks.led]
        self.situation = FOLLOW + (4 if friend else 0) + (2 if void else 0) + (1 if last else 0)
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

    @final
    def _look_at_suit(self, suit: i64) -> None:
        outlook = self.outlook
        members, spilt = outlook.ranking.members[suit], suit == outlook.spill_suit
        self._suit, self._length, self._out = suit, outlook.length(suit), outlook.out(suit)
        self._best = outlook.best(suit)
        self._has_master = outlook.higher(self._best) == 0
        self._points_held = self.points_in(outlook.hand & members, outlook.spill if spilt else 0)
        self._points_out = self.points_in(outlook.unseen & members, outlook.unseen_spill if spilt else 0)
        if self.situation < FOLLOW:
            outlook.read_threats(suit)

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
        self.rating.add(SUIT_LENGTH, real(count(cards)))
        self.rating.add(SUIT_POINTS, self.points_in(cards, 0))
        while cards:
            tops += none_of(16, outlook.higher(first(cards)))
            cards &= cards - 1
        self.rating.add(SUIT_TOPS, tops)

    @final
    def _rate_parting(self, card: i64) -> None:
        """What the hand gives up with a card."""
        rating, outlook = self.rating, self.outlook
        suit, points, late = outlook.ranking.suit[card], self.points(card), 1.0 / real(outlook.held)
        rating.add(POINTS, points)
        if suit == NO_SUIT:
            rating.add(SUITLESS, 1.0)
            rating.add(SUITLESS_LATE, late)
            return
        if suit != self._suit:
            self._look_at_suit(suit)
        higher = self.higher = outlook.higher(card)
        height = real(self._out - higher + 1) / real(self._out + 1)
        guards = (self._points_held - points) / real(self._length)
        rating.add(RANK, 0.1 * real(outlook.ranking.strength[card]))
        rating.add(HEIGHT, height)
        if higher < 2:
            rating.add(SECOND if higher else MASTER, 1.0)
            rating.add(MASTER_POINTS, 0.0 if higher else points)
        if card != self._best:
            rating.add(UNDER_MASTER, 1.0 if self._has_master else 0.0)
        elif self._length > 1:
            rating.add(BEST, 1.0)
        if suit != outlook.ranking.trump:
            rating.add(LENGTH, 0.25 * real(self._length))
            rating.add(SINGLE, 1.0 if self._length == 1 and outlook.trumps_held else 0.0)
            rating.add(OUT, 0.1 * real(self._out))
            rating.add(POINTS_OUT, self._points_out)
            rating.add(GUARDS, guards)
            return
        rating.add(IS_TRUMP, 1.0)
        rating.add(TRUMP_POINTS, points)
        rating.add(TRUMP_HEIGHT, height)
        rating.add(TRUMP_MASTER, 0.0 if higher else 1.0)
        rating.add(TRUMP_LENGTH, 0.5 * (real(self._length) - real((self._out * outlook.trump_share) >> 5)))
        rating.add(TRUMP_POINTS_OUT, self._points_out)
        rating.add(TRUMP_GUARDS, guards)
        rating.add(TRUMP_UNOPPOSED, 1.0 if not self._out or outlook.foes_lack(suit) else 0.0)
        rating.add(TRUMP_LATE, late)

    @final
    def _rate_chances(self, card: i64) -> None:
        """What a card does to the trick."""
        rating, outlook, tricks = self.rating, self.outlook, self.tricks
        suit, wins, rescue = outlook.ranking.suit[card], self._standing, self._rescue
        if suit != NO_SUIT and (self.situation < FOLLOW or tricks.would_win(card)):
            ruffs = self.situation >= FOLLOW and suit != tricks.led
            wins = outlook.survives(outlook.foes, self.higher, ruffs)
            rescue = 1.0 - outlook.survives(outlook.friends, self.higher, ruffs)
            rating.add(HEADS, 1.0)
            rating.add(WINS_PREY, 0.0 if ruffs else wins * self._points_out / real(self._out + 1) * 3.0)
        points = 0.0 if suit == NO_SUIT else self.points(card)
        self.wins = wins
        rating.add(WINS, wins)
        rating.add(WINS_TABLE, wins * self.on_table)
        rating.add(WINS_POINTS, wins * points)
        if rescue > 0.0:
            rating.add(RESCUED, (1.0 - wins) * rescue)
            rating.add(RESCUED_POINTS, (1.0 - wins) * rescue * points)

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
