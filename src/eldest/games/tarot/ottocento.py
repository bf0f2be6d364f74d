"""Ottocento: Bologna's partnership tarot, in which combinations are worth far more than the cards."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, has, places
from eldest.engine.deal import Deal, Phase
from eldest.engine.errors import listing
from eldest.engine.events import Event, Holds, Moved, Scored
from eldest.engine.game import Game, Setup
from eldest.engine.moves import DONE, OWN, PLAY, Moves, card_moves, number_of, verb_of
from eldest.engine.options import Option, target
from eldest.engine.packs import BOLOGNESE
from eldest.engine.ranking import TAROTS
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.tarot.combinations import (
    ANGEL,
    BEGATO,
    LOVE,
    MATTO,
    MOOR,
    Combination,
    combinations,
    counting,
)
from eldest.games.tarot.common import Tarot, tarot_ranking

SHOW: Final = OWN
BUSSO: Final = OWN + 0x100
VOLO: Final = OWN + 0x200
STRISCIO: Final = OWN + 0x300

DECLARING: Final = Phase("declare", "declare combinations, if you wish")
SIGNALLING: Final = Phase("play", "lead, with a signal if you wish")

LAST_TRICK: Final = 6

RANKING: Final = tarot_ranking(
    BOLOGNESE, "T9876A", [*range(ANGEL, LOVE - 1, -1), MOOR, BEGATO], "Angel World Begato Matto"
)


@final
class Ottocento(Tarot):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, BOLOGNESE, 15, RANKING, MATTO, teams=True)
        self.signals: Final = setup.flag("signals")
        # By seat: the cards that it has shown, and how many of them are Moors.
        self.shown: Final = vec[i64]([0] * 4)
        self.shown_moors: Final = vec[i64]([0] * 4)
        # The cards that count in the hand of the seat that is declaring.
        self.showable: i64 = 0

    def vocabulary(self) -> dict[int, str]:
        moves = super().vocabulary() | card_moves(BOLOGNESE, SHOW, "show {}") | {DONE: "done"}
        for verb, word in ((BUSSO, "busso"), (VOLO, "volo"), (STRISCIO, "striscio")) if self.signals else ():
            moves |= card_moves(BOLOGNESE, verb, "{} " + word)
            del moves[verb + MATTO]
        return moves

    def begin(self) -> None:
        for seat in range(self.players):
            self.shown[seat] = self.shown_moors[seat] = 0
        super().begin()

    def never_face_down(self, card: i64) -> bool:
        return RANKING.value[card] == 4

    def must_keep(self, card: i64) -> str:
        return "a King or a tarocco may never be discarded" if self.never_face_down(card) else ""

    # Declarations.

    def on_discards(self) -> None:
        self._invite_declaration(self.eldest())

    def _invite_declaration(self, seat: i64) -> None:
        self.ask(seat, DECLARING)
        self.showable = counting(self.tricks.hands[seat], self.tricks.spill[seat])

    def unshown(self) -> i64:
        seat = self.turn
        more_moors = self.shown_moors[seat] < self.tricks.spill[seat]
        return self.showable & ~(self.shown[seat] & ~(1 << MOOR if more_moors else 0))

    def _idle(self) -> i64:
        """The shown cards that do not yet count among the shown cards."""
        shown, moors = self.shown[self.turn], self.shown_moors[self.turn]
        return shown & ~counting(shown, moors)

    def _show(self, card: i64) -> None:
        seat = self.turn
        self.shown[seat] |= 1 << card
        self.shown_moors[seat] += 1 if card == MOOR else 0
        self.tell_holds(seat, 1 << card, self.shown_moors[seat] if card == MOOR else 1)

    def _declare(self) -> None:
        seat, side = self.turn, self.side(self.turn)
        self.phase = self._lead_or_follow()
        points = self._score_combinations(side, self.shown[seat], self.shown_moors[seat], "Declared: ")
        self.on_declared(side, points)

    def on_declared(self, side: i64, points: i64) -> None:
        if points and self.goes_out(side):
            self.finish()

    def _score_combinations(self, side: i64, cards: i64, moors: i64, prefix: str) -> i64:
        lines: list[Combination] | None = None if self.log is None else []
        points = combinations(cards, moors, lines)
        self.scores[side] += points
        if self.log is not None and lines is not None:
            for line in lines:
                self.log.add(Scored(side, line.points, prefix + line.name, (), line.cards))
        return points

    # Signals.

    def _lead_or_follow(self) -> Phase:
        return SIGNALLING if self.signals and self.tricks.size == 0 else PLAYING

    def signal_cards(self) -> i64:
        """The cards in hand that may be led with a signal: trumps, and suits whose King has gone."""
        cards = RANKING.trumps
        for suit in range(4):
            cards |= RANKING.members[suit] if has(self.tricks.gone, 10 * suit + 9) else ZERO
        return cards & self.tricks.hands[self.turn]

    def _last_cards(self) -> i64:
        """The cards in hand that are the last of their suit."""
        cards: i64 = 0
        for suit in range(TAROTS + 1):
            held = self.tricks.hands[self.turn] & RANKING.members[suit]
            cards |= ZERO if held & (held - 1) else held
        return cards & ~(1 << MOOR) if self.tricks.spill[self.turn] > 1 else cards

    # Moves.

    def legal(self, out: Moves) -> None:
        if self.phase is DECLARING:
            self.tricks.list_moves(self.turn, self.unshown(), SHOW, out)
            if not self._idle():
                out.add(DONE)
            return
        super().legal(out)
        if self.phase is SIGNALLING:
            cards, last = self.signal_cards(), self._last_cards()
            self.tricks.list_moves(self.turn, cards, BUSSO, out)
            self.tricks.list_moves(self.turn, cards & last, VOLO, out)
            self.tricks.list_moves(self.turn, cards & ~last, STRISCIO, out)

    def random_move(self, rng: Rng) -> i64:
        """As even a choice as from the list of moves, with less work."""
        if self.phase is DECLARING:
            cards = self.unshown()
            if not cards or (rng.below(count(cards) + 1) == 0 and not self._idle()):
                return DONE
            return SHOW + self.tricks.pick(self.turn, cards, rng)
        if self.phase is not SIGNALLING:
            return super().random_move(rng)
        hand, cards = self.tricks.hands[self.turn], self.signal_cards()
        choice = rng.below(count(hand) + 2 * count(cards))
        if choice >= 2 * count(cards):
            return self.tricks.pick(self.turn, hand, rng)
        card = self.tricks.pick(self.turn, cards, rng)
        return card + (BUSSO if choice & 1 else VOLO if has(self._last_cards(), card) else STRISCIO)

    def allows(self, move: i64) -> bool:
        if self.phase is DECLARING and verb_of(move) == SHOW:
            return has(self.unshown(), number_of(move))
        if self.phase is SIGNALLING and verb_of(move) == PLAY:
            return self.tricks.holds(self.turn, move)
        return super().allows(move)

    def apply(self, move: i64) -> None:
        verb, card = verb_of(move), number_of(move)
        if verb == SHOW:
            self._show(card)
        elif verb == DONE:
            self._declare()
        elif verb < BUSSO:
            super().apply(move)
        else:
            if verb != BUSSO:
                suit = RANKING.members[RANKING.suit[card]]
                self.tell_holds(self.turn, suit, 1 if verb == VOLO else 2, 1 if verb == VOLO else 15)
            self.play_card(card)

    def play_card(self, card: i64) -> None:
        if self.tricks.size == 0:
            self.phase = PLAYING
        super().play_card(card)
        if self.tricks.played < self.players:
            self._invite_declaration(self.turn)

    def on_trick(self, seat: i64, cards: i64) -> None:
        super().on_trick(seat, cards)
        self.phase = self._lead_or_follow()

    def why_not(self, move: i64) -> str:
        verb, card = verb_of(move), number_of(move)
        if self.phase is DECLARING and verb == DONE:
            idle = listing([self.label(code) for code in places(self._idle())])
            return (
                f"Every card that you show must be part of a combination: show the rest of one with {idle}."
            )
        declares = self.phase is DECLARING and verb == SHOW
        if not declares and not (self.phase.name == "play" and verb >= BUSSO):
            return super().why_not(move)
        if not self.tricks.holds(self.turn, card):
            return f"You do not hold {self.label(card)}."
        if declares:
            reason = "is already shown" if has(self.showable, card) else "is in no combination in your hand"
            return f"{self.label(card)} {reason}. {self.expected()}"
        if self.phase is not SIGNALLING:
            return "Only the lead to a trick may carry a signal."
        if not has(self.signal_cards(), card):
            return "A signal may go only with a trump, or a suit whose King was played to an earlier trick."
        if verb == VOLO:
            return "Volo says that this is your last card of the suit, and it is not: you may say striscio."
        return "Striscio says that you have more of the suit, and you have none: you may say volo."

    # The count.

    def captured(self, side: i64) -> i64:
        """Card points: a trick is two pairs."""
        return super().captured(side) + 2 * self.tricks_of(side)

    def count_piles(self) -> None:
        tricks, discards = self.tricks, self.side(self.dealer)
        for seat in range(self.players):
            if not self.tricks_of(self.side(seat)):
                # A side with no trick loses the Matto and the discards.
                discards = self.side(self.after(seat))
                tricks.won[discards] |= tricks.won[seat]
                tricks.won_spill[discards] += tricks.won_spill[seat]
                tricks.won[seat] = tricks.won_spill[seat] = 0
        for side in range(self.sides):
            self.score_pile(side, side == discards)
        self.score_last_trick(self.side(tricks.takers[tricks.finished - 1]))

    def score_pile(self, side: i64, with_discards: bool) -> None:
        self._score_combinations(side, self.pile(side), self.pile_spill(side), "")
        self.score(side, self.captured(side) + (1 if with_discards else 0), "Card points")

    def score_last_trick(self, side: i64) -> None:
        self.score(side, LAST_TRICK, "Last trick")

    def score_range(self) -> tuple[int, int]:
        """The whole pack is worth 939, and no declaration is worth more than its combinations."""
        return 0, 939 + 2 * combinations(BOLOGNESE.bits(BOLOGNESE.deck), 4)

    def most_moves(self) -> int:
        return super().most_moves() + self.players * self.hand_size

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(Ottocento, other)
        self.showable = source.showable
        for seat in range(self.players):
            self.shown[seat] = source.shown[seat]
            self.shown_moors[seat] = source.shown_moors[seat]

    def facts(self) -> dict[str, object]:
        shown = [
            self.tricks.cards_of(self.shown[seat], self.shown_moors[seat]) for seat in range(self.players)
        ]
        return super().facts() | {
            "shown": [BOLOGNESE.texts(sorted(cards, key=self.sort_key)) for cards in shown]
        }

    def presume(self, events: tuple[Event, ...], unseen: list[int], rng: Rng) -> list[Holds]:
        """Half a declaration needs the rest of it in the same hand, which a shuffle will hardly ever give."""
        seat = -1
        shown: list[int] = []
        for event in events:
            if isinstance(event, Moved):
                seat = event.seat
                shown = [*shown, number_of(event.move)] if verb_of(event.move) == SHOW else []
        if not shown:
            return []
        # From all the cards that he might hold, drop each in turn that the shown ones can do without.
        hand: i64 = BOLOGNESE.bits(unseen + shown)
        moors, wanted = max(unseen.count(MOOR), shown.count(MOOR)), BOLOGNESE.bits(shown)
        spare = [card for card in unseen if card not in shown or card == MOOR]
        while spare:
            card = spare.pop(rng.below(len(spare)))
            fewer = moors - 1 if card == MOOR else moors
            rest = hand if card == MOOR and fewer else hand & ~(1 << card)
            if fewer >= shown.count(MOOR) and counting(rest, fewer) & wanted == wanted:
                hand, moors = rest, fewer
        return [Holds(seat, 1 << card, moors if card == MOOR else 1, 15) for card in places(hand)]


GAMES = (
    Game(
        "ottocento",
        "Ottocento",
        Ottocento,
        house_rules=(
            target(800),
            Option("signals", True, "A lead may carry a signal: busso, volo or striscio."),
        ),
        summary="Five centuries of Bolognese tarot: build sequences with your partner, and break theirs.",
        family="Tarot",
        difficulty=3,
        clockwise=False,
        aliases=("Tarocchino", "Tarocco Bolognese", "Tarocchini", "800"),
    ),
)
