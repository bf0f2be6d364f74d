"""The play of Manille Parlée, in which the leader may first talk to his partner, in everyone's hearing."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count
from eldest.engine.deal import Decision
from eldest.engine.events import Answered
from eldest.engine.following import HEAD
from eldest.engine.moves import OWN, PLAY, Moves, number_of, verb_of
from eldest.engine.packs import FRENCH_32
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.engine.phases.play import Play
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.messages import Message, Text

TELL: Final = OWN
ASK: Final = OWN + 0x100
ORDER: Final = OWN + 0x200
INVITE_TALK: Final = OWN + 0x300
INVITE_LEAD: Final = OWN + 0x301

TALKING: Final = Decision("talk", Message("manille-task-talk"), "talk")
REPLYING: Final = Decision("reply", Message("manille-task-reply"), "talk")
ORDERING: Final = Decision("order", Message("manille-task-order"), "talk")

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
class TalkAndPlay(Play):
    def __init__(self) -> None:
        super().__init__(HEAD)
        self.leader: i64 = 0
        # The cards that the leader has been told to lead from.
        self.ordered: i64 = 0
        # By seat: the topics that have been answered for its hand, as bits.
        self.told: Final = vec[i64]([0] * 4)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        moves = {INVITE_TALK: "invite talk", INVITE_LEAD: "invite lead"}
        for verb, word, topics in ((TELL, "tell", TOPICS), (ASK, "ask", TOPICS), (ORDER, "order", ORDERABLE)):
            moves |= {verb + topic: f"{word} {_TOPICS[topic][0]}" for topic in range(topics)}
        return moves

    def enter(self, deal: PhasedDeal) -> None:
        for seat in range(deal.players):
            self.told[seat] = 0
        self.on_trick(deal, deal.eldest(), 0)

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        self.leader, self.ordered = seat, 0
        deal.ask(seat, TALKING)

    def allowed(self, deal: PhasedDeal, hand: i64) -> i64:
        return hand & self.ordered if deal.tricks.size == 0 and hand & self.ordered else deal.may_follow(hand)

    def duty(self, deal: PhasedDeal, card: i64) -> str:
        return "manille-lead-as-ordered" if deal.tricks.size == 0 else super().duty(deal, card)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        if deal.decision is ORDERING:
            out.add_range(ORDER, 0, ORDERABLE - 1)
            return
        if deal.decision is not REPLYING:
            deal.list_cards(out)
        if deal.decision is not PLAYING:
            out.add_range(TELL, 0, TOPICS - 1)
            out.add_range(ASK, 0, TOPICS - 1)
        if deal.decision is TALKING:
            out.add_range(INVITE_TALK, 0, 1)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        verb = verb_of(move)
        if verb == PLAY:
            deal.decision = PLAYING
            deal.play_card(move)
        elif verb == INVITE_TALK:
            deal.ask(deal.partner(deal.turn), REPLYING if move == INVITE_TALK else ORDERING)
        else:
            if verb == ORDER:
                self.ordered = cards_of(number_of(move))
            else:
                self._answer(deal, deal.turn if verb == TELL else deal.partner(deal.turn), number_of(move))
            deal.ask(self.leader, PLAYING)

    def _answer(self, deal: PhasedDeal, seat: i64, topic: i64) -> None:
        self.told[seat] |= 1 << topic
        if deal.log is not None:
            answer = count(deal.tricks.hands[seat] & cards_of(topic))
            deal.log.add(Answered(seat, answer))
            deal.tell_holds(seat, cards_of(topic), answer, answer)

    def random_move(self, deal: PhasedDeal, rng: Rng) -> i64:
        """As even a choice as from the list of moves, without making that long list."""
        if deal.decision is ORDERING:
            return ORDER + rng.below(ORDERABLE)
        if deal.decision is PLAYING:
            return super().random_move(deal, rng)
        hand = deal.own_cards()
        choice = rng.below(2 * TOPICS + (2 + count(hand) if deal.decision is TALKING else ZERO)) - 2 * TOPICS
        if choice < 0:
            return TELL + choice + 2 * TOPICS if choice < -TOPICS else ASK + choice + TOPICS
        return INVITE_TALK + choice if choice < 2 else deal.tricks.pick(deal.turn, hand, rng)

    def expected(self, deal: PhasedDeal) -> Text | None:
        if deal.decision is ORDERING:
            return Message("manille-expect-order")
        if deal.decision is REPLYING:
            return Message("manille-expect-reply")
        return Message("manille-expect-talk") if deal.decision is TALKING else None

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if deal.decision is PLAYING and verb_of(move) != PLAY:
            return deal.refusal(Message("manille-one-turn-of-talk"))
        return None

    def copy_from(self, other: Phase) -> None:
        source = cast(TalkAndPlay, other)
        self.leader, self.ordered = source.leader, source.ordered
        for seat in range(len(self.told)):
            self.told[seat] = source.told[seat]
