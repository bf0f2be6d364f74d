"""`Deal`: the rules of a game, as the state of one deal. Every game is a subclass."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import ZERO, places
from eldest.engine.cards import Pack
from eldest.engine.errors import listing
from eldest.engine.events import Event, Gave, Holds, Moved, Received, Scored, Turned
from eldest.engine.game import Setup
from eldest.engine.log import Log
from eldest.engine.moves import DISCARD, UNSEEN, Move, Moves, verb_of
from eldest.engine.rng import Rng

NOBODY: Final[i64] = -1


@final
class Phase:
    """A kind of decision. `task` completes "It is your turn to …"."""

    def __init__(self, name: str, task: str) -> None:
        self.name: Final = name
        self.task: Final = task


OVER: Final = Phase("over", "wait")


@mypyc_attr(allow_interpreted_subclasses=True)
class Deal:
    """One deal, from the shuffled deck to the score. The object is used again for deal after deal.

    The deck lists each seat's cards in turn, then the stock. Seat `s` is on side `s % sides`.
    Events are made only while there is a `log`, which playouts do without.
    """

    def __init__(self, setup: Setup, pack: Pack, hand_size: int, teams: bool = False) -> None:
        self.setup: Final = setup
        self.pack: Final = pack
        self.players: Final[i64] = setup.players
        self.sides: Final[i64] = setup.players // 2 if teams else setup.players
        self.hand_size: Final[i64] = hand_size
        self.target: Final[i64] = setup.number("target")
        # The number of deals in a match that has no target.
        self.length: Final[i64] = setup.number("deals", setup.number("rounds") * setup.players)
        self.scores: Final = vec[i64]([0] * self.sides)
        self.scores_before: Final = vec[i64]([0] * self.sides)
        self.scratch: Final = Moves()
        self.deck = vec[i64]()
        self.log: Log | None = None
        self.phase = OVER
        self.number: i64 = 1
        self.dealer: i64 = 0
        self.turn: i64 = NOBODY
        # What one deal leaves to the next besides the score.
        self.carry: i64 = 0
        # The sides that have won the match, as bits.
        self.winners: i64 = 0
        # How far into the deck cards have been drawn, and how far the moves so far depend on them.
        self.drawn: i64 = 0
        self.needed: i64 = 0

    # What a game defines.

    def vocabulary(self) -> dict[int, str]:
        """The text of every move, by code."""
        raise NotImplementedError

    def begin(self) -> None:
        """Forget the last deal, hand out the cards, and `ask` for the first move."""
        raise NotImplementedError

    def legal(self, out: Moves) -> None:
        """Add the legal moves to `out`."""
        raise NotImplementedError

    def apply(self, move: i64) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def add_card(self, seat: i64, card: i64) -> None:
        raise NotImplementedError

    def hand(self, seat: i64) -> list[int]:
        raise NotImplementedError

    # What a game may refine.

    def copy_from(self, other: "Deal") -> None:
        """Become the same position as another deal of the same setup."""
        self.deck, self.phase, self.number = other.deck, other.phase, other.number
        self.dealer, self.turn, self.carry = other.dealer, other.turn, other.carry
        self.winners, self.drawn, self.needed = other.winners, other.drawn, other.needed
        for side in range(self.sides):
            self.scores[side] = other.scores[side]
            self.scores_before[side] = other.scores_before[side]

    def held(self, seat: i64) -> i64:
        return len(self.hand(seat))

    def allows(self, move: i64) -> bool:
        return self.legal_moves().has(move)

    def why_not(self, move: i64) -> str:
        """The rule that an illegal move breaks, and what would be right."""
        return f"You cannot say {self.move(move).text!r} now. {self.expected()}"

    def random_move(self, rng: Rng) -> i64:
        moves = self.legal_moves()
        return moves.at(rng.below(moves.size))

    def play_out(self, rng: Rng) -> i64:
        """Finish the deal at random, and return how many moves that took."""
        made: i64 = 0
        while self.turn != NOBODY:
            self.apply(self.random_move(rng))
            made += 1
        return made

    def is_face_down(self, move: i64) -> bool:
        """Whether the card in a move is hidden from the other seats."""
        return verb_of(move) == DISCARD

    def next_dealer(self) -> i64:
        return self.after(self.dealer)

    def facts(self) -> dict[str, object]:
        """What everyone at the table can see, as JSON data."""
        return {}

    def sort_key(self, card: int) -> int:
        """Where a card goes in a hand, from left to right."""
        return card

    def move(self, code: i64) -> Move:
        """The public form of a move. A game with too many moves to list extends this and `read`."""
        move = self.setup.vocabulary.get(code)
        assert move is not None
        return move

    def read(self, text: str) -> Move | None:
        return self.setup.vocabulary.find(text)

    def score_range(self) -> tuple[int, int]:
        """The least and the most that one deal can add to a side's score. OpenSpiel needs true bounds."""
        return -1000, 1000

    def most_moves(self) -> int:
        """No deal has more moves than this."""
        return 2 * len(self.pack.deck) + 4 * self.players

    def presume(self, events: tuple[Event, ...], unseen: list[int], rng: Rng) -> list[Holds]:
        """Guesses that would make the seen moves legal, for when random hands too rarely do."""
        return []

    # Running a deal.

    @final
    def start(self, dealer: i64, deck: vec[i64], carry: i64) -> None:
        """Deal from `deck`, with the score at `scores_before`."""
        self.dealer, self.deck, self.carry = dealer, deck, carry
        self.winners = 0
        self.drawn = self.needed = self.players * self.hand_size
        for side in range(self.sides):
            self.scores[side] = self.scores_before[side]
        self.begin()

    @final
    def apply_logged(self, move: i64) -> None:
        if self.log is not None:
            event = Moved(self.turn, move)
            if self.is_face_down(move):
                self.log.add_private(self.turn, event, Moved(self.turn, verb_of(move) + UNSEEN))
            else:
                self.log.add(event)
        self.apply(move)

    @final
    def legal_moves(self) -> Moves:
        """The legal moves, in a list that the next call overwrites."""
        self.scratch.clear()
        if self.turn != NOBODY:
            self.legal(self.scratch)
        return self.scratch

    def expected(self) -> str:
        """A sentence that says what the seat to move can do."""
        texts = [self.move(code).text for code in self.legal_moves().to_list()[:200]]
        choices = listing(texts, "or") if len(texts) <= 15 else f"{', '.join(texts[:8])} … or {texts[-1]}"
        return f"It is your turn to {self.phase.task}: {choices}."

    # Seats.

    @final
    def after(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else ZERO

    @final
    def eldest(self) -> i64:
        return self.after(self.dealer)

    @final
    def partner(self, seat: i64) -> i64:
        return seat + self.sides if seat + self.sides < self.players else self.side(seat)

    @final
    def side(self, seat: i64) -> i64:
        return seat - self.sides if seat >= self.sides else seat

    @final
    def ask(self, seat: i64, phase: Phase) -> None:
        self.turn = seat
        self.phase = phase

    # Cards.

    @final
    def label(self, card: i64) -> str:
        return self.pack.cards[card].label

    @final
    def stock_size(self) -> i64:
        return len(self.deck) - self.drawn

    @final
    def deal_hand(self, seat: i64) -> None:
        self.give(seat, seat * self.hand_size, self.hand_size)

    @final
    def draw(self, seat: i64, count: i64) -> None:
        """Give a seat cards from the top of the stock, face down."""
        self.give(seat, self.drawn, count)

    @final
    def give(self, seat: i64, slot: i64, count: i64) -> None:
        """Give a seat `count` cards of the deck from `slot` on, face down."""
        for place in range(slot, slot + count):
            self.add_card(seat, self.deck[place])
        self.drawn = max(self.drawn, slot + count)
        self.needed = max(self.needed, slot + count)
        self.let_see(seat, slot, count)

    def let_see(self, seat: i64, slot: i64, count: i64) -> None:
        if self.log is not None and count:
            slots = tuple(range(slot, slot + count))
            cards = tuple(sorted([self.deck[place] for place in range(slot, slot + count)]))
            self.log.add_private(seat, Received(seat, slots, cards), Received(seat, slots, ()))

    @final
    def show(self, slot: i64) -> i64:
        """Show everyone the card in a slot, wherever it is."""
        if self.log is not None:
            self.log.add(Turned(self.deck[slot], slot))
        return self.deck[slot]

    @final
    def turn_up(self) -> i64:
        """Turn the top card of the stock."""
        self.drawn += 1
        return self.show(self.drawn - 1)

    @final
    def tell_gave(self, seat: i64, card: i64) -> None:
        """Record that a card left a hand in everyone's sight."""
        if self.log is not None:
            self.log.add(Gave(seat, card))

    @final
    def tell_holds(self, seat: i64, cards: i64, least: i64, most: i64 = 99) -> None:
        """Record what everyone can now tell about a hand, for the sampler."""
        if self.log is not None:
            self.log.add(Holds(seat, self.pack.spread(cards), least, most))

    # Scoring.

    @final
    def score(self, side: i64, points: i64, reason: str, cards: i64 = 0, a: i64 = 0, b: i64 = 0) -> None:
        """Add points to a side. `a` and `b` fill any `{}` in the reason."""
        self.scores[side] += points
        if self.log is not None:
            self.log.add(Scored(side, points, reason, (a, b), tuple(places(cards))))

    @final
    def note(self, side: i64, points: i64, reason: str, cards: i64 = 0, a: i64 = 0, b: i64 = 0) -> None:
        """Add a line to the working: a count that is not itself scored."""
        if self.log is not None:
            self.log.add(Scored(side, points, reason, (a, b), tuple(places(cards)), False))

    @final
    def change(self, side: i64) -> i64:
        return self.scores[side] - self.scores_before[side]

    @final
    def goes_out(self, side: i64) -> bool:
        """Give the match to a side if it is the first to reach the target. True once anyone has won."""
        if not self.winners and self.scores[side] >= self.target:
            self.winners = 1 << side
        return self.winners != 0

    @final
    def finish(self) -> None:
        """End the deal. Unless a side has gone out, the top score wins at the target or after the last deal."""
        self.ask(NOBODY, OVER)
        if self.winners:
            return
        top = self.scores[0]
        for side in range(1, self.sides):
            top = max(top, self.scores[side])
        if top >= self.target if self.target else self.number >= self.length:
            for side in range(self.sides):
                if self.scores[side] == top:
                    self.winners |= 1 << side
            if self.target and self.winners & (self.winners - 1):
                self.winners = 0  # Level at the target: they play on.
