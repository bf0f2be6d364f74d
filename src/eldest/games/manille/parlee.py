"""Manille Parlée: Manille in which the leader may first talk to his partner, in everyone's hearing."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count
from eldest.engine.deal import Deal, Phase
from eldest.engine.events import Answered
from eldest.engine.game import Game, Setup
from eldest.engine.moves import OWN, PLAY, Moves, number_of, verb_of
from eldest.engine.packs import FRENCH_32
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.manille import muette as manille
from eldest.games.manille.muette import Manille

TELL: Final = OWN
ASK: Final = OWN + 0x100
ORDER: Final = OWN + 0x200
INVITE_TALK: Final = OWN + 0x300
INVITE_LEAD: Final = OWN + 0x301

TALKING: Final = Phase("talk", "talk or lead")
REPLYING: Final = Phase("reply", "tell or ask your partner something")
ORDERING: Final = Phase("order", "tell your partner what to lead")

# A topic is a set of cards: first each card, then each suit, then each rank. Only the first two can be ordered.
CARDS: Final = 32
ORDERABLE: Final = 36
TOPICS: Final = 44

_TOPICS: Final = [
    *[(f"card {FRENCH_32.cards[code]}", 1 << code) for code in FRENCH_32.deck],
    *[(f"suit {suit}", FRENCH_32.mask(" ".join([rank + suit for rank in "789TJQKA"]))) for suit in "SHDC"],
    *[(f"rank {rank}", FRENCH_32.of_rank(rank)) for rank in "789TJQKA"],
]


def cards_of(topic: i64) -> i64:
    return _TOPICS[topic][1]


@final
class Parlee(Manille):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.leader: i64 = 0
        # The cards that the leader has been told to lead from.
        self.ordered: i64 = 0
        # By seat: the topics that have been answered for its hand, as bits.
        self.told: Final = vec[i64]([0] * 4)

    def vocabulary(self) -> dict[int, str]:
        moves = super().vocabulary() | {INVITE_TALK: "invite talk", INVITE_LEAD: "invite lead"}
        for verb, word, topics in ((TELL, "tell", TOPICS), (ASK, "ask", TOPICS), (ORDER, "order", ORDERABLE)):
            moves |= {verb + topic: f"{word} {_TOPICS[topic][0]}" for topic in range(topics)}
        return moves

    def begin(self) -> None:
        super().begin()
        for seat in range(self.players):
            self.told[seat] = 0
        self.on_trick(self.turn, 0)

    def on_trick(self, seat: i64, cards: i64) -> None:
        self.leader, self.ordered, self.phase = seat, 0, TALKING

    def allowed(self, hand: i64) -> i64:
        return hand & self.ordered if self.tricks.size == 0 and hand & self.ordered else super().allowed(hand)

    def duty(self, card: i64) -> str:
        return "You must lead what your partner ordered" if self.tricks.size == 0 else super().duty(card)

    def legal(self, out: Moves) -> None:
        if self.phase is ORDERING:
            out.add_range(ORDER, 0, ORDERABLE - 1)
            return
        if self.phase is not REPLYING:
            super().legal(out)
        if self.phase is not PLAYING:
            out.add_range(TELL, 0, TOPICS - 1)
            out.add_range(ASK, 0, TOPICS - 1)
        if self.phase is TALKING:
            out.add_range(INVITE_TALK, 0, 1)

    def apply(self, move: i64) -> None:
        verb = verb_of(move)
        if verb == PLAY:
            self.phase = PLAYING
            self.play_card(move)
        elif verb == INVITE_TALK:
            self.ask(self.partner(self.turn), REPLYING if move == INVITE_TALK else ORDERING)
        else:
            if verb == ORDER:
                self.ordered = cards_of(number_of(move))
            else:
                self._answer(self.turn if verb == TELL else self.partner(self.turn), number_of(move))
            self.ask(self.leader, PLAYING)

    def _answer(self, seat: i64, topic: i64) -> None:
        self.told[seat] |= 1 << topic
        if self.log is not None:
            answer = count(self.tricks.hands[seat] & cards_of(topic))
            self.log.add(Answered(seat, answer))
            self.tell_holds(seat, cards_of(topic), answer, answer)

    def random_move(self, rng: Rng) -> i64:
        """As even a choice as from the list of moves, without making that long list."""
        if self.phase is ORDERING:
            return ORDER + rng.below(ORDERABLE)
        if self.phase is PLAYING:
            return super().random_move(rng)
        hand = self.tricks.hands[self.turn]
        choice = rng.below(2 * TOPICS + (2 + count(hand) if self.phase is TALKING else ZERO)) - 2 * TOPICS
        if choice < 0:
            return TELL + choice + 2 * TOPICS if choice < -TOPICS else ASK + choice + TOPICS
        return INVITE_TALK + choice if choice < 2 else self.tricks.pick(self.turn, hand, rng)

    def expected(self) -> str:
        if self.phase is PLAYING:
            return super().expected()
        if self.phase is ORDERING:
            return "Your partner asks what to lead: say, for instance, 'order suit H' or 'order card KH'."
        talk = "say 'tell' or 'ask' with a fact such as 'suit H', 'rank K' or 'card KH'"
        if self.phase is REPLYING:
            return f"Your partner has invited you to talk: {talk}."
        return f"Lead a card, or first {talk}, or 'invite talk' or 'invite lead'."

    def why_not(self, move: i64) -> str:
        if self.phase is PLAYING and verb_of(move) != PLAY:
            return f"There is one turn of talk before each lead, and the leader starts it. {self.expected()}"
        return super().why_not(move)

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(Parlee, other)
        self.leader, self.ordered = source.leader, source.ordered
        for seat in range(self.players):
            self.told[seat] = source.told[seat]


GAMES = (
    Game(
        "manille-parlee",
        "Manille Parlée",
        Parlee,
        house_rules=manille.HOUSE_RULES,
        defaults=manille.defaults,
        presets=manille.PRESETS,
        summary="Manille with table talk allowed: ask your partner anything, but the opponents hear too.",
        family="Manille",
        difficulty=2,
        clockwise=False,
        aliases=("Parlée",),
    ),
)
