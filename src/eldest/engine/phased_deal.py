"""`Rules`, a game of tricks as its rule page tells it, and `PhasedDeal`, which plays by them."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeVar, cast, final

from mypy_extensions import i64

from eldest.engine.cards import Pack
from eldest.engine.counters import Counters
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.events import Event, Holds
from eldest.engine.following import follow_at_random
from eldest.engine.game import Setup
from eldest.engine.moves import Moves
from eldest.engine.outcome import Outcome, Scoring
from eldest.engine.phases.base import BIDDER, DEALER, Phase
from eldest.engine.phases.play import Play
from eldest.engine.ranking import NO_SUIT, Order
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING, TrickDeal, end_trick
from eldest.messages import Message, Text, said

P = TypeVar("P", bound=Phase)


@final
class Rules:
    """`phases` are in the order in which they happen, and end with a `Play`.

    `names` has the table's own words for things, by the name of the fact that shows them.
    """

    def __init__(
        self,
        *,
        pack: Pack,
        hand_size: int,
        ranking: Order,
        counters: Counters,
        phases: Sequence[Phase],
        score: Scoring,
        teams: bool = False,
        names: Mapping[str, Message] | None = None,
    ) -> None:
        if not phases or not isinstance(phases[-1], Play):
            raise ValueError("The last of a game's phases must be a Play.")
        self.pack: Final = pack
        self.hand_size: Final = hand_size
        self.ranking: Final = ranking
        self.counters: Final = counters
        self.phases: Final = list(phases)
        self.score: Final = score
        self.teams: Final = teams
        self.names: Final[Mapping[str, Message]] = names or {}

    def dealt_for(self, setup: Setup) -> Deal:
        return PhasedDeal(setup, self)


@final
class PhasedDeal(TrickDeal):
    def __init__(self, setup: Setup, rules: Rules) -> None:
        play, counters = cast(Play, rules.phases[-1]), rules.counters
        rankings = rules.ranking.rankings(rules.pack, counters.values, counters.trump_values)
        super().__init__(setup, rules.pack, rules.hand_size, rankings, play.following, rules.teams)
        self.rules: Final = rules
        self.phases: Final = rules.phases
        self.play: Final = play
        self.counters: Final = counters
        self.scoring: Final = rules.score
        self._outcome: Final = Outcome(self.sides)
        self._first: Final = rules.phases[0]
        for place in range(1, len(rules.phases)):
            rules.phases[place - 1].next = rules.phases[place]
        self.running: Phase = play
        # The contract: what earlier phases settle for later ones.
        self.bidder: i64 = NOBODY
        self.bid: i64 = 0
        self.maker: i64 = NOBODY
        self.doubles: i64 = 0

    def find(self, kind: type[P]) -> P | None:
        for phase in self.phases:
            if isinstance(phase, kind):
                return phase
        return None

    def the(self, kind: type[P]) -> P:
        """The game's phase of a kind that it is known to have."""
        phase = self.find(kind)
        assert phase is not None
        return phase

    def seat(self, who: i64) -> i64:
        return self.bidder if who == BIDDER else self.dealer if who == DEALER else self.eldest()

    # From phase to phase.

    def begin(self) -> None:
        super().begin()
        self.bidder, self.bid, self.maker, self.doubles = NOBODY, 0, NOBODY, 0
        phase: Phase | None = self._first
        while phase is not None:
            phase.reset(self)
            phase = phase.next
        self.running = self._first
        self.running.enter(self)

    def next_phase(self) -> None:
        assert self.running.next is not None
        self.running = self.running.next
        self.running.enter(self)

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(PhasedDeal, other)
        self.bidder, self.bid = source.bidder, source.bid
        self.maker, self.doubles = source.maker, source.doubles
        ours: Phase | None = self._first
        theirs: Phase | None = source._first
        while ours is not None and theirs is not None:
            ours.copy_from(theirs)
            if theirs is source.running:
                self.running = ours
            ours, theirs = ours.next, theirs.next

    def outcome(self) -> Outcome:
        """The facts that the score needs, in an object that the next call overwrites."""
        outcome, tricks = self._outcome, self.tricks
        outcome.dealer, outcome.bidder, outcome.bid = self.dealer, self.bidder, self.bid
        outcome.trump, outcome.doubles = self.trump, self.doubles
        if tricks.finished:
            outcome.last_trick = self.side(tricks.takers[tricks.finished - 1])
        outcome.take_piles(tricks)
        phase: Phase | None = self._first
        while phase is not None:
            phase.report(self, outcome)
            phase = phase.next
        return outcome

    def settle(self) -> None:
        self.play.on_last_trick(self)
        if self.log is not None and self.log.in_full:
            for side in range(self.sides):
                self.counters.explain(self, side)
        self.scoring.score(self.outcome(), self)

    # Moves are the running phase's.

    def vocabulary(self) -> dict[int, str]:
        moves = super().vocabulary()
        for phase in self.phases:
            moves |= phase.vocabulary(self)
        return moves

    def legal(self, out: Moves) -> None:
        self.running.legal(self, out)

    def allows(self, move: i64) -> bool:
        return self.may_play(move) if self.decision is PLAYING else self.running.allows(self, move)

    def apply(self, move: i64) -> None:
        self.running.apply(self, move)

    def random_move(self, rng: Rng) -> i64:
        return self.running.random_move(self, rng)

    def play_out(self, rng: Rng) -> i64:
        made: i64 = 0
        tricks, play = self.tricks, self.play
        while self.turn != NOBODY:
            if self.decision is not PLAYING:
                self.running.apply(self, self.running.random_move(self, rng))
                made += 1
            elif tricks.finished and tricks.led != NO_SUIT and self.log is None:
                made += follow_at_random(self.following, tricks, self.turn, rng)
                end_trick(self)
            else:
                play.apply(self, tricks.pick(self.turn, play.allowed(self, tricks.hands[self.turn]), rng))
                made += 1
        return made

    def is_face_down(self, move: i64) -> bool:
        return self.running.is_face_down(self, move)

    def why_not(self, move: i64) -> Text:
        return self.running.why_not(self, move) or super().why_not(move)

    def expected(self) -> Text:
        return self.running.expected(self) or super().expected()

    # Cards are the play's, and their worth the counters'.

    def allowed(self, hand: i64) -> i64:
        return self.play.allowed(self, hand)

    def duty(self, card: i64) -> str:
        return self.play.duty(self, card)

    def on_trick(self, seat: i64, cards: i64) -> None:
        self.play.on_trick(self, seat, cards)

    def let_see(self, seat: i64, slot: i64, count: i64) -> None:
        if self.log is not None and self.play.may_look(self, seat):
            super().let_see(seat, slot, count)

    def sort_key(self, card: int) -> int:
        return self.play.sort_key(self, card)

    def next_dealer(self) -> i64:
        return self.play.next_dealer(self)

    def presume(self, events: tuple[Event, ...], unseen: list[int], rng: Rng) -> list[Holds]:
        return self.play.presume(events, unseen, rng)

    def value(self, card: i64) -> i64:
        return self.counters.value(self, card)

    def captured(self, side: i64) -> i64:
        return self.counters.captured(self, side)

    # The whole.

    def facts(self) -> dict[str, object]:
        facts = super().facts()
        for phase in self.phases:
            facts.update(phase.facts(self))
        facts.update(self.counters.facts(self))
        for fact, name in self.rules.names.items():
            facts.update(said(fact, name))
        return facts

    def score_range(self) -> tuple[int, int]:
        return self.scoring.least, self.scoring.most

    def most_moves(self) -> int:
        exchanges = any(phase.may_exchange() for phase in self.phases)
        stock = len(self.pack.deck) - int(self.players * self.hand_size) if exchanges else 0
        return super().most_moves() + stock + sum([phase.more_moves(self) for phase in self.phases])
