"""`Tricks`: the hands, the trick on the table and the tricks taken, for up to eight seats.

A set of cards is one word. The tarot packs do not fit in that, so all their cards from `Pack.shared` up
stand behind one bit, and a second number, the *spill*, says which: each adds `1 << (card - shared)` to it.
That makes it a set of Scarto's trumps, and a count of Ottocento's four identical Moors.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, first, has, nth, places
from eldest.engine.cards import Pack
from eldest.engine.moves import Moves
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.rng import Rng


@final
class Tricks:
    def __init__(self, pack: Pack, players: i64, ranking: Ranking) -> None:
        self.players: Final = players
        self.shared: Final[i64] = pack.shared
        self.spill_counts: Final = len(pack.cards) == pack.shared + 1
        self.ranking = ranking
        # By seat.
        self.hands: Final = vec[i64]([0] * players)
        self.spill: Final = vec[i64]([0] * players)
        self.won: Final = vec[i64]([0] * players)
        self.won_spill: Final = vec[i64]([0] * players)
        self.taken: Final = vec[i64]([0] * players)
        # Bit `led * 8 + suit` is set once the seat has played that suit to that lead.
        self.answers: Final = vec[i64]([0] * players)
        # Seats in the same camp do not count as opponents when following.
        self.camp: Final = vec[i64]([0] * players)
        # By card played: `seat * 256 + card`.
        self.plays: Final = vec[i64]([0] * len(pack.deck))
        self.played: i64 = 0
        # By finished trick: its cards, who took it, and how many cards had been played by its end.
        self.piles: Final = vec[i64]([0] * len(pack.deck))
        self.takers: Final = vec[i64]([0] * len(pack.deck))
        self.ends: Final = vec[i64]([0] * len(pack.deck))
        self.finished: i64 = 0
        self.gone: i64 = 0
        # The trick on the table. `best` is the winning card's force, with its turn and seat packed in.
        self.table: i64 = 0
        self.table_spill: i64 = 0
        self.size: i64 = 0
        self.led: i64 = NO_SUIT
        self.best: i64 = 0

    def reset(self, sides: i64) -> None:
        for seat in range(self.players):
            self.hands[seat] = self.spill[seat] = self.won[seat] = self.won_spill[seat] = 0
            self.taken[seat] = self.answers[seat] = 0
            self.camp[seat] = seat - sides if seat >= sides else seat
        self.played = self.finished = self.gone = 0
        self._clear_table()

    def _clear_table(self) -> None:
        self.table = self.table_spill = self.size = self.best = 0
        self.led = NO_SUIT

    def copy_from(self, other: "Tricks") -> None:
        for seat in range(self.players):
            self.hands[seat] = other.hands[seat]
            self.spill[seat] = other.spill[seat]
            self.won[seat] = other.won[seat]
            self.won_spill[seat] = other.won_spill[seat]
            self.taken[seat] = other.taken[seat]
            self.answers[seat] = other.answers[seat]
            self.camp[seat] = other.camp[seat]
        for index in range(other.played):
            self.plays[index] = other.plays[index]
        for index in range(other.finished):
            self.piles[index] = other.piles[index]
            self.takers[index] = other.takers[index]
            self.ends[index] = other.ends[index]
        self.ranking, self.played, self.finished = other.ranking, other.played, other.finished
        self.gone, self.table, self.table_spill = other.gone, other.table, other.table_spill
        self.size, self.led, self.best = other.size, other.led, other.best

    # Hands.

    def bit(self, card: i64) -> i64:
        return 1 << min(card, self.shared)

    def add(self, seat: i64, card: i64) -> None:
        self.hands[seat] |= self.bit(card)
        if card >= self.shared:
            self.spill[seat] += 1 << (card - self.shared)

    def remove(self, seat: i64, card: i64) -> None:
        if card >= self.shared:
            self.spill[seat] -= 1 << (card - self.shared)
            if self.spill[seat]:
                return
        self.hands[seat] ^= self.bit(card)

    def holds(self, seat: i64, card: i64) -> bool:
        if card < self.shared or self.spill_counts:
            return has(self.hands[seat], card)
        return has(self.spill[seat], card - self.shared)

    def count_of(self, cards: i64, spill: i64) -> i64:
        if not has(cards, self.shared):
            return count(cards)
        return count(cards) - 1 + (spill if self.spill_counts else count(spill))

    def held(self, seat: i64) -> i64:
        return self.count_of(self.hands[seat], self.spill[seat])

    def cards_of(self, cards: i64, spill: i64) -> list[int]:
        found = places(cards)
        if has(cards, self.shared):
            shared = found.pop()
            found += [shared] * spill if self.spill_counts else [shared + place for place in places(spill)]
        return found

    def list_moves(self, seat: i64, cards: i64, verb: i64, out: Moves) -> None:
        """Add a move for each different card that a seat has in a part of its hand."""
        while cards:
            card = first(cards)
            cards &= cards - 1
            if card < self.shared or self.spill_counts:
                out.add(verb + card)
            else:
                spill = self.spill[seat]
                while spill:
                    out.add(verb + card + first(spill))
                    spill &= spill - 1

    def pick(self, seat: i64, cards: i64, rng: Rng) -> i64:
        """One of the moves that `list_moves` would add, at random."""
        if not has(cards, self.shared) or self.spill_counts:
            return nth(cards, rng.below(count(cards)))
        plain, spill = count(cards) - 1, self.spill[seat]
        index = rng.below(plain + count(spill))
        return nth(cards, index) if index < plain else self.shared + nth(spill, index - plain)

    # The trick.

    def play(self, seat: i64, card: i64) -> None:
        if card < self.shared:
            self.hands[seat] ^= 1 << card
            self.table |= 1 << card
        else:
            self.remove(seat, card)
            self.table |= 1 << self.shared
            self.table_spill += 1 << (card - self.shared)
        suit = self.ranking.suit[card]
        led = suit if self.led == NO_SUIT else self.led
        self.led = led
        # Of equal cards the later wins, since its turn is the higher.
        self.best = max(self.best, self.ranking.force[led * 128 + card] + (self.size << 12) + (seat << 8))
        self.answers[seat] |= 1 << (led * 8 + suit)
        self.plays[self.played] = (seat << 8) + card
        self.played += 1
        self.size += 1

    def set_ranking(self, ranking: Ranking) -> None:
        """Change trumps, between tricks or just after a lead."""
        self.ranking = ranking
        if self.size:
            card = self.best_card()
            self.led = ranking.suit[card]
            self.best = ranking.force[self.led * 128 + card] + (self.best_seat() << 8)

    def best_card(self) -> i64:
        return self.best & 0xFF

    def best_seat(self) -> i64:
        return (self.best >> 8) & 0xF

    def would_win(self, card: i64) -> bool:
        """Whether a card played now would take the lead in the trick."""
        led = self.ranking.suit[card] if self.led == NO_SUIT else self.led
        power = self.ranking.force[led * 128 + card] >> 16
        return power > 0 and power >= self.best >> 16

    def friend_is_winning(self, seat: i64) -> bool:
        return self.camp[self.best_seat()] == self.camp[seat]

    def gather(self) -> i64:
        """Give the trick to its winner, and return that seat."""
        seat = self.best_seat()
        self.won[seat] |= self.table
        self.won_spill[seat] += self.table_spill
        self.taken[seat] += 1
        self.piles[self.finished] = self.table
        self.takers[self.finished] = seat
        self.ends[self.finished] = self.played
        self.finished += 1
        self.gone |= self.table
        self._clear_table()
        return seat

    def give_back(self, card: i64) -> None:
        """If a card was in the trick just taken, move it to the pile of the seat that played it."""
        if has(self.piles[self.finished - 1], card):
            self.won[self.takers[self.finished - 1]] ^= 1 << card
            for index in range(self.start_of(self.finished - 1), self.played):
                if self.plays[index] & 0xFF == card:
                    self.won[self.plays[index] >> 8] |= 1 << card

    def give_the_rest(self, seat: i64, pack_size: i64) -> None:
        """Add the cards of a tarot pack that nobody has won to a seat's pile."""
        spill = pack_size - self.shared if self.spill_counts else (1 << (pack_size - self.shared)) - 1
        for other in range(self.players):
            spill -= self.won_spill[other]
        self.won[seat] |= ((1 << self.shared) - 1) & ~self.gone | (1 << self.shared if spill else ZERO)
        self.won_spill[seat] += spill

    def hand_over(self, seat: i64, to: i64) -> None:
        """Move a seat's whole pile to another's."""
        self.won[to] |= self.won[seat]
        self.won_spill[to] += self.won_spill[seat]
        self.won[seat] = self.won_spill[seat] = 0

    def start_of(self, trick: i64) -> i64:
        """How many cards were played before a trick, counted from 0."""
        return self.ends[trick - 1] if trick else ZERO

    def suits_led(self) -> i64:
        """All the cards of the suits that have been led."""
        answers: i64 = 0
        for seat in range(self.players):
            answers |= self.answers[seat]
        cards: i64 = 0
        for suit in range(NO_SUIT):
            if has(answers, suit * 8 + suit):
                cards |= self.ranking.members[suit]
        return cards

    def trick(self, number: i64) -> list[tuple[int, int]]:
        """The seat and card of each play so far to a trick, counted from 0."""
        start, end = self.start_of(number), self.ends[number] if number < self.finished else self.played
        return [(self.plays[index] >> 8, self.plays[index] & 0xFF) for index in range(start, end)]
