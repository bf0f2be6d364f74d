"""`Deal`: the state of one deal of any game, from the shuffled deck to the score."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from eldest.engine.cards import Pack
from eldest.engine.events import Event, Holds, Moved, Received, Turned
from eldest.engine.game import Setup
from eldest.engine.moves import DISCARD, UNSEEN, Move, Moves, verb_of
from eldest.engine.rng import Rng
from eldest.engine.scorecard import NOBODY as NOBODY
from eldest.engine.scorecard import Scorecard
from eldest.messages import Listing, Message, Text, sentences

_MOST_LISTED: Final = 15


@final
class Decision:
    """What a seat can be asked for. `task` completes "It is your turn to …", and `control` is the page's for it."""

    def __init__(self, name: str, task: Text, control: str = "buttons") -> None:
        self.name: Final = name
        self.task: Final = task
        self.control: Final = control


OVER: Final = Decision("over", Message("rules-task-wait"))


@mypyc_attr(allow_interpreted_subclasses=True)
class Deal(Scorecard):
    """The object is used again for deal after deal.

    The deck lists each seat's cards in turn, then the stock. Events are made only while there is a `log`, which
    playouts do without.
    """

    def __init__(self, setup: Setup, pack: Pack, hand_size: int, teams: bool = False) -> None:
        super().__init__(setup, setup.players // 2 if teams else setup.players)
        self.pack: Final = pack
        self.hand_size: Final[i64] = hand_size
        self.scratch: Final = Moves()
        self.deck = vec[i64]()
        self.decision = OVER
        self.dealer: i64 = 0
        self.turn: i64 = NOBODY
        # How far into the deck cards have been drawn, and how far the moves so far depend on them.
        self.drawn: i64 = 0
        self.needed: i64 = 0

    @property
    def phase(self) -> Decision:
        """The name under which `eldest.kit` released `decision`."""
        return self.decision

    @phase.setter
    def phase(self, decision: Decision) -> None:
        self.decision = decision

    def dealt_for(self, setup: Setup) -> "Deal":
        return self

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
        self.deck, self.decision, self.number = other.deck, other.decision, other.number
        self.dealer, self.turn, self.carry = other.dealer, other.turn, other.carry
        self.winners, self.drawn, self.needed = other.winners, other.drawn, other.needed
        for side in range(self.sides):
            self.scores[side] = other.scores[side]
            self.scores_before[side] = other.scores_before[side]

    def held(self, seat: i64) -> i64:
        return len(self.hand(seat))

    def allows(self, move: i64) -> bool:
        return self.legal_moves().has(move)

    def why_not(self, move: i64) -> Text:
        """The rule that an illegal move breaks, and what would be right."""
        return self.refusal(Message("rules-not-now", move=repr(self.move(move).text)))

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
            if self.is_face_down(move):
                self.log.add_private(
                    self.turn, Moved(self.turn, move), Moved(self.turn, verb_of(move) + UNSEEN)
                )
            else:
                self.log.add_move(self.turn, move)
        self.apply(move)

    @final
    def legal_moves(self) -> Moves:
        """The legal moves, in a list that the next call overwrites."""
        self.scratch.clear()
        if self.turn != NOBODY:
            self.legal(self.scratch)
        return self.scratch

    def expected(self) -> Text:
        """A sentence that says what the seat to move can do."""
        texts = [self.move(code).text for code in self.legal_moves().to_list()[:200]]
        if len(texts) <= _MOST_LISTED:
            return Message("rules-expected", task=self.decision.task, moves=Listing(texts, "or"))
        some = Listing(texts[:8], ", ")
        return Message("rules-expected-many", task=self.decision.task, moves=some, last=texts[-1])

    @final
    def refusal(self, rule: Text) -> Text:
        """A rule, followed by what would be right."""
        return sentences(rule, self.expected())

    @final
    def eldest(self) -> i64:
        return self.after(self.dealer)

    @final
    def ask(self, seat: i64, phase: Decision) -> None:
        self.turn = seat
        self.decision = phase

    @final
    def finish(self) -> None:
        self.ask(NOBODY, OVER)
        self.close()

    # Cards.

    @final
    def label(self, card: i64) -> Message:
        return self.pack.cards[card].message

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
            self.log.add_card(seat, card)

    @final
    def tell_holds(self, seat: i64, cards: i64, least: i64, most: i64 = 99) -> None:
        """Record what everyone can now tell about a hand, for the sampler."""
        if self.log is not None:
            self.log.add(Holds(seat, self.pack.spread(cards), least, most))
