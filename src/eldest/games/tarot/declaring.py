"""The play of Ottocento: declarations in the first trick, and signals with a lead."""

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from eldest.engine.bits import ZERO, count, has, places, several
from eldest.engine.deal import Decision
from eldest.engine.events import Event, Holds, Moved
from eldest.engine.moves import DONE, OWN, PLAY, Moves, card_moves, number_of, verb_of
from eldest.engine.outcome import Outcome
from eldest.engine.packs import BOLOGNESE
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import Phase
from eldest.engine.ranking import TAROTS
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING
from eldest.games.tarot.combinations import KINGS, MATTO, MOOR, counting
from eldest.games.tarot.common import PlayWithTheFool
from eldest.games.tarot.facts import ShownFacts
from eldest.games.tarot.ottocento_score import declare
from eldest.messages import Listing, Message, Text

SHOW: Final = OWN
BUSSO: Final = OWN + 0x100
VOLO: Final = OWN + 0x200
STRISCIO: Final = OWN + 0x300

DECLARING: Final = Decision("declare", Message("tarot-task-declare"), "declare")
SIGNALLING: Final = Decision("play", Message("tarot-task-signal"), "signal")


@final
class DeclareAndPlay(PlayWithTheFool):
    def __init__(self, signals: bool) -> None:
        super().__init__(MATTO)
        self.signals: Final = signals
        # By seat: the cards that it has shown, and how many of them are Moors.
        self.shown: Final = vec[i64]([0] * 4)
        self.shown_moors: Final = vec[i64]([0] * 4)
        # The cards that count in the hand of the seat that is declaring.
        self.showable: i64 = 0

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        moves = card_moves(BOLOGNESE, SHOW, "show {}") | {DONE: "done"}
        for verb, word in ((BUSSO, "busso"), (VOLO, "volo"), (STRISCIO, "striscio")) if self.signals else ():
            moves |= card_moves(BOLOGNESE, verb, "{} " + word)
            del moves[verb + MATTO]
        return moves

    def reset(self, deal: PhasedDeal) -> None:
        for seat in range(deal.players):
            self.shown[seat] = self.shown_moors[seat] = 0

    # Declarations.

    def enter(self, deal: PhasedDeal) -> None:
        self._invite_declaration(deal, deal.eldest())

    def _invite_declaration(self, deal: PhasedDeal, seat: i64) -> None:
        deal.ask(seat, DECLARING)
        self.showable = counting(deal.tricks.hands[seat], deal.tricks.spill[seat])

    def unshown(self, deal: PhasedDeal) -> i64:
        seat = deal.turn
        more_moors = self.shown_moors[seat] < deal.tricks.spill[seat]
        return self.showable & ~(self.shown[seat] & ~(1 << MOOR if more_moors else ZERO))

    def _idle(self, seat: i64) -> i64:
        """The shown cards that do not yet count among the shown cards."""
        return self.shown[seat] & ~counting(self.shown[seat], self.shown_moors[seat])

    def _show(self, deal: PhasedDeal, card: i64) -> None:
        seat = deal.turn
        self.shown[seat] |= 1 << card
        self.shown_moors[seat] += i64(card == MOOR)
        deal.tell_holds(seat, 1 << card, self.shown_moors[seat] if card == MOOR else 1)

    def _declare(self, deal: PhasedDeal) -> None:
        seat = deal.turn
        deal.decision = self._lead_or_follow(deal)
        declare(deal, deal.side(seat), self.shown[seat], self.shown_moors[seat])
        if deal.winners:
            deal.finish()

    # Signals.

    def _lead_or_follow(self, deal: PhasedDeal) -> Decision:
        return SIGNALLING if self.signals and deal.tricks.size == 0 else PLAYING

    def signal_cards(self, deal: PhasedDeal) -> i64:
        """The cards in hand that may be led with a signal: trumps, and suits whose King has gone."""
        ranking, cards = deal.tricks.ranking, deal.trumps()
        for suit in range(4):
            if deal.tricks.gone & KINGS & ranking.members[suit]:
                cards |= ranking.members[suit]
        return cards & deal.own_cards()

    def _last_cards(self, deal: PhasedDeal) -> i64:
        """The cards in hand that are the last of their suit."""
        cards: i64 = 0
        for suit in range(TAROTS + 1):
            held = deal.own_cards() & deal.tricks.ranking.members[suit]
            cards |= ZERO if several(held) else held
        return cards & ~(1 << MOOR) if deal.tricks.spill[deal.turn] > 1 else cards

    # Moves.

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        tricks, seat = deal.tricks, deal.turn
        if deal.decision is DECLARING:
            tricks.list_moves(seat, self.unshown(deal), SHOW, out)
            if not self._idle(seat):
                out.add(DONE)
            return
        deal.list_cards(out)
        if deal.decision is SIGNALLING:
            cards, last = self.signal_cards(deal), self._last_cards(deal)
            tricks.list_moves(seat, cards, BUSSO, out)
            tricks.list_moves(seat, cards & last, VOLO, out)
            tricks.list_moves(seat, cards & ~last, STRISCIO, out)

    def random_move(self, deal: PhasedDeal, rng: Rng) -> i64:
        """As even a choice as from the list of moves, with less work."""
        tricks, seat = deal.tricks, deal.turn
        if deal.decision is DECLARING:
            cards = self.unshown(deal)
            if not cards or (rng.below(count(cards) + 1) == 0 and not self._idle(seat)):
                return DONE
            return SHOW + tricks.pick(seat, cards, rng)
        if deal.decision is not SIGNALLING:
            return super().random_move(deal, rng)
        hand, cards = deal.own_cards(), self.signal_cards(deal)
        choice = rng.below(count(hand) + 2 * count(cards))
        if choice >= 2 * count(cards):
            return tricks.pick(seat, hand, rng)
        card = tricks.pick(seat, cards, rng)
        return card + (BUSSO if choice & 1 else VOLO if has(self._last_cards(deal), card) else STRISCIO)

    def allows(self, deal: PhasedDeal, move: i64) -> bool:
        if deal.decision is DECLARING and verb_of(move) == SHOW:
            return has(self.unshown(deal), number_of(move))
        if deal.decision is SIGNALLING and verb_of(move) == PLAY:
            return deal.tricks.holds(deal.turn, move)
        return super().allows(deal, move)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        verb, card = verb_of(move), number_of(move)
        if verb == SHOW:
            self._show(deal, card)
        elif verb == DONE:
            self._declare(deal)
        else:
            if verb > BUSSO:
                suit = deal.tricks.ranking.members[deal.tricks.ranking.suit[card]]
                deal.tell_holds(deal.turn, suit, 1 if verb == VOLO else 2, 1 if verb == VOLO else 15)
            if deal.tricks.size == 0:
                deal.decision = PLAYING
            deal.play_card(card)
            if deal.tricks.played < deal.players:
                self._invite_declaration(deal, deal.turn)

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        super().on_trick(deal, seat, cards)
        deal.decision = self._lead_or_follow(deal)

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        verb, card = verb_of(move), number_of(move)
        if deal.decision is DECLARING and verb == DONE:
            idle = Listing([deal.label(code) for code in places(self._idle(deal.turn))])
            return Message("tarot-show-the-rest", cards=idle)
        declares = deal.decision is DECLARING and verb == SHOW
        if not declares and (deal.decision is DECLARING or verb < BUSSO):
            return None
        if not deal.tricks.holds(deal.turn, card):
            return Message("rules-not-held", card=deal.label(card))
        if declares:
            rule = "tarot-already-shown" if has(self.showable, card) else "tarot-in-no-combination"
            return deal.refusal(Message(rule, card=deal.label(card)))
        if deal.decision is not SIGNALLING:
            return Message("tarot-signal-only-a-lead")
        if not has(self.signal_cards(deal), card):
            return Message("tarot-signal-not-this-suit")
        return Message("tarot-volo-is-untrue") if verb == VOLO else Message("tarot-striscio-is-untrue")

    # The count.

    def on_last_trick(self, deal: PhasedDeal) -> None:
        """A side with no trick loses the Matto and the discards."""
        super().on_last_trick(deal)
        for seat in range(deal.players):
            if not deal.tricks_of(deal.side(seat)):
                deal.tricks.hand_over(seat, deal.side(deal.after(seat)))

    def report(self, deal: PhasedDeal, outcome: Outcome) -> None:
        """The discards are a pair."""
        super().report(deal, outcome)
        dealers = deal.side(deal.dealer)
        outcome.points[dealers if deal.tricks_of(dealers) else 1 - dealers] += 1

    def more_moves(self, deal: PhasedDeal) -> int:
        return deal.players * deal.hand_size

    def copy_from(self, other: Phase) -> None:
        source = cast(DeclareAndPlay, other)
        self.showable = source.showable
        for seat in range(len(self.shown)):
            self.shown[seat] = source.shown[seat]
            self.shown_moors[seat] = source.shown_moors[seat]

    def facts(self, deal: PhasedDeal) -> ShownFacts:
        shown = [
            deal.tricks.cards_of(self.shown[seat], self.shown_moors[seat]) for seat in range(deal.players)
        ]
        return {"shown": [BOLOGNESE.texts(sorted(cards, key=deal.sort_key)) for cards in shown]}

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
