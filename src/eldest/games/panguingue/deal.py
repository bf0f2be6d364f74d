"""A deal of Pan: staying or dropping, then turns of drawing, melding, discarding and forcing."""

import re
from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.bits import count, first, has, nth, places
from eldest.engine.deal import NOBODY, Deal, Decision
from eldest.engine.errors import BadOption
from eldest.engine.events import Received
from eldest.engine.game import Setup
from eldest.engine.moves import DISCARD, OWN, PASS, Move, Moves, card_moves, number_of, verb_of
from eldest.engine.rng import Rng
from eldest.engine.vocabulary import LONGEST_MOVE
from eldest.games.panguingue.chips import ChipsDeal
from eldest.games.panguingue.facts import MeldFacts
from eldest.games.panguingue.finder import ALL, MELD, NO_CARD, Finder
from eldest.games.panguingue.melds import (
    CARDS,
    OUT,
    Bag,
    cards_of,
    closed_cards,
    melds_of,
    pan_pack,
    table_fits,
    table_value,
    value_of,
)
from eldest.games.panguingue.wording import describe, read_melds, table_labels, table_of, table_text
from eldest.messages import Listing, Message, Text

STAY: Final = OWN
DROP: Final = OWN + 0x100
DRAW: Final = OWN + 0x200
TAKE: Final = OWN + 0x300
FORCE: Final = OWN + 0x400

STAYING: Final = Decision("stay", Message("panguingue-task-stay"), "meld")
DRAWING: Final = Decision("draw", Message("panguingue-task-draw"), "meld")
MELDING: Final = Decision("meld", Message("panguingue-task-meld"), "meld")
MELDING_TAKEN: Final = Decision("meld", Message("panguingue-task-meld-taken"), "meld")
DISCARDING: Final = Decision("discard", Message("rules-task-discard"), "meld")
FORCING: Final = Decision("force", Message("panguingue-task-force"), "meld")

HAND: Final = 10
# A playout chooses evenly among the legal moves unless there are more than this.
_MELDS_IN_A_PLAYOUT: Final = 48
_MELD_WORD: Final = re.compile(r"\s*meld\b:?(.*)", re.IGNORECASE | re.DOTALL)


@final
class Player:
    """One seat's cards."""

    def __init__(self) -> None:
        self.hand: Final = Bag()
        self.laid: Final = Bag()
        self.table: i64 = 0
        # The cards that could be added to the table as it lies.
        self.fits: i64 = 0

    def clear(self) -> None:
        self.hand.clear()
        self.laid.clear()
        self.table = self.fits = 0

    def copy_from(self, other: "Player") -> None:
        self.hand.copy_from(other.hand)
        self.laid.copy_from(other.laid)
        self.table, self.fits = other.table, other.fits


@final
class Panguingue(ChipsDeal):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, pan_pack(setup.number("packs"), setup.flag("pips")), HAND)
        self.forcing: Final = setup.flag("forcing")
        self.keep_draw: Final = setup.flag("keep_draw")
        self.card_room: Final = setup.flag("card_room")
        if self.keep_draw and self.card_room:
            raise BadOption(Message("panguingue-card-room-shows-draws"))
        self.seats: Final = [Player() for _ in range(setup.players)]
        self.finder: Final = Finder()
        self._spread: Final = Bag()
        self._found: Final = Moves()
        # The top discard, and the one that shows when that is taken. No other can come to light again.
        self.upcard: i64 = NO_CARD
        self.beneath: i64 = NO_CARD
        self.upcard_is_live = True
        self.forced = False
        # The card just drawn or taken, until it is used or discarded.
        self.card: i64 = NO_CARD

    def vocabulary(self) -> dict[int, str]:
        calls = {STAY: "stay", DROP: "drop", DRAW: "draw", TAKE: "take", FORCE: "force", PASS: "pass"}
        return calls | card_moves(self.pack, DISCARD, "discard {}")

    def begin(self) -> None:
        for seat in range(self.players):
            self.seats[seat].clear()
            self.deal_hand(seat)
        self.begin_chips()
        self.upcard, self.beneath, self.card = self.turn_up(), NO_CARD, NO_CARD
        self.upcard_is_live, self.forced = True, False
        self.ask(self.eldest(), STAYING)

    def add_card(self, seat: i64, card: i64) -> None:
        self.seats[seat].hand.add(card)

    def hand(self, seat: i64) -> list[int]:
        return self.seats[seat].hand.to_list()

    # What may be done.

    def legal(self, out: Moves) -> None:
        if self.decision is STAYING:
            out.add(STAY)
            out.add(DROP)
        elif self.decision is FORCING:
            out.add(PASS)
            out.add(FORCE)
        elif self.decision is DRAWING:
            if not self.forced:
                out.add(DRAW)
            if self.may_take():
                out.add(TAKE)
        else:
            self._add_discards(out)
            if self.look_for_melds():
                self.finder.add_moves(out, ALL)

    def _add_discards(self, out: Moves) -> None:
        cards = self.discardable()
        while cards:
            out.add(DISCARD + first(cards))
            cards &= cards - 1

    def discardable(self) -> i64:
        """The set of the cards that the seat to move may discard."""
        if self.decision is not MELDING and self.decision is not DISCARDING:
            return 0
        return self.seats[self.turn].hand.cards if self.card == NO_CARD or self.keep_draw else 1 << self.card

    def may_meld(self) -> bool:
        return self.decision is MELDING or self.decision is MELDING_TAKEN

    def must_use(self) -> i64:
        return self.card if self.decision is MELDING_TAKEN or self.card_room else NO_CARD

    def look_for_melds(self) -> bool:
        """Make the finder ready for the seat to move. False if it will surely find nothing."""
        player = self.seats[self.turn]
        return self.may_meld() and self.finder.look(player.hand, player.laid, player.table, self.must_use())

    def may_take(self) -> bool:
        player = self.seats[self.turn]
        if not self.upcard_is_live or has(player.fits, self.upcard):
            return self.upcard_is_live
        self._found.clear()
        player.hand.add(self.upcard)
        if self.finder.look(player.hand, player.laid, player.table, self.upcard):
            self.finder.add_moves(self._found, 1)
        player.hand.remove(self.upcard)
        return self._found.size > 0

    def allows(self, move: i64) -> bool:
        if move >= MELD:
            return self.may_meld() and self._fault(move - MELD) is None
        if verb_of(move) == DISCARD:
            return number_of(move) < CARDS and has(self.discardable(), number_of(move))
        if move == DRAW:
            return self.decision is DRAWING and not self.forced
        return not self.may_meld() and self.legal_moves().has(move)

    def _fault(self, table: i64) -> Message | None:
        """Why a table of valid melds may not be this player's next, if it may not."""
        player, spread = self.seats[self.turn], self._spread
        spread.lay_out(table)
        cards = spread.cards | player.laid.cards
        while cards:
            card = first(cards)
            cards &= cards - 1
            owned = player.laid.counts[card] + player.hand.counts[card]
            if spread.counts[card] > owned:
                return Message("panguingue-too-few-copies", owned=owned, card=self.label(card))
            if spread.counts[card] < player.laid.counts[card]:
                return Message("panguingue-table-must-stay", melds=table_labels(self.pack, player.table))
        if spread.size == player.laid.size:
            return Message("panguingue-add-a-card")
        needed = self.must_use()
        if needed != NO_CARD and spread.counts[needed] == player.laid.counts[needed]:
            rule = (
                "panguingue-use-the-taken" if self.decision is MELDING_TAKEN else "panguingue-use-the-drawn"
            )
            return Message(rule, card=self.label(needed))
        broken = closed_cards(player.table) & ~closed_cards(table)
        return Message("panguingue-keep-the-group", card=self.label(first(broken))) if broken else None

    def random_move(self, rng: Rng) -> i64:
        if self.decision is DISCARDING:
            cards = self.discardable()
            return DISCARD + nth(cards, rng.below(count(cards)))
        if self.decision is DRAWING:
            return TAKE if self.forced or (rng.below(2) == 0 and self.may_take()) else DRAW
        if not self.may_meld():
            return super().random_move(rng)
        moves = self.scratch
        moves.clear()
        self._add_discards(moves)
        if self.look_for_melds():
            self.finder.shuffle(rng)
            self.finder.add_moves(moves, _MELDS_IN_A_PLAYOUT)
        return moves.at(rng.below(moves.size))

    # Doing it.

    def apply(self, move: i64) -> None:
        if move == DRAW:
            self.card = self.deck[self.drawn] if self.keep_draw else self.show(self.drawn)
            self.draw(self.turn, 1)
            self.decision = MELDING
        elif verb_of(move) == DISCARD:
            self._discard(number_of(move))
        elif move >= MELD:
            self._meld(move - MELD)
        elif move == TAKE:
            self.card, self.upcard, self.forced = self.upcard, self.beneath, False
            self.add_card(self.turn, self.card)
            if self.log is not None:
                self.log.add(Received(self.turn, (), (self.card,)))
            self.decision = MELDING_TAKEN
        elif self.decision is FORCING:
            self.forced = move == FORCE
            self.ask(self.next_in(self.turn), DRAWING)
        else:
            self._stay_or_drop(move)

    def _stay_or_drop(self, move: i64) -> None:
        if move == DROP:
            self.drop(self.turn)
        if self.winner != NOBODY:
            return
        if self.turn == self.dealer:
            self.ask(self.next_in(self.dealer), DRAWING)
        else:
            self.turn = self.after(self.turn)

    def _meld(self, table: i64) -> None:
        seat, spread = self.turn, self._spread
        player = self.seats[seat]
        spread.lay_out(table)
        cards = spread.cards
        while cards:
            card = first(cards)
            cards &= cards - 1
            while player.laid.counts[card] < spread.counts[card]:
                player.hand.remove(card)
                player.laid.add(card)
                self.tell_gave(seat, card)
                self.card = NO_CARD if card == self.card else self.card
        player.table, player.fits = table, table_fits(table)
        self.decision = DISCARDING
        self.pay_conditions(seat, table_value(table))
        if spread.size == OUT:
            self.go_out(seat, table_value(table))

    def _discard(self, card: i64) -> None:
        self.seats[self.turn].hand.remove(card)
        self.tell_gave(self.turn, card)
        self.upcard_is_live = not self.card_room or self.card != NO_CARD
        self.upcard, self.beneath, self.card = card, self.upcard, NO_CARD
        following = self.next_in(self.turn)
        if not self.stock_size():
            self.end_void()
        elif self.forcing and self.upcard_is_live and has(self.seats[following].fits, card):
            self.decision = FORCING
        else:
            self.ask(following, DRAWING)

    def score_range(self) -> tuple[int, int]:
        """The richest table, eleven of one valle spade, is worth 20. Going out collects it again, and 2."""
        others = self.players - 1
        return -(20 * others + 22), 42 * others

    def most_moves(self) -> int:
        """A turn of up to four moves either draws from the stock, or is one of a player's nine melds."""
        return self.players + 4 * (len(self.pack.deck) - self.players)

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(Panguingue, other)
        for seat in range(self.players):
            self.seats[seat].copy_from(source.seats[seat])
        self.upcard, self.beneath, self.card = source.upcard, source.beneath, source.card
        self.upcard_is_live, self.forced = source.upcard_is_live, source.forced

    # In words.

    def is_face_down(self, move: i64) -> bool:
        return False

    def move(self, code: i64) -> Move:
        return (
            Move(code, f"meld {table_text(self.pack, code - MELD)}") if code >= MELD else super().move(code)
        )

    def read(self, text: str) -> Move | None:
        """Cards that make no table raise `IllegalMove` here, since no code could stand for them."""
        meld = _MELD_WORD.fullmatch(text) if len(text) <= LONGEST_MOVE else None
        if meld is None:
            return super().read(text)
        return self.move(MELD + table_of(self.pack, read_melds(self.pack, meld[1])))

    def conditions(self, seat: i64) -> tuple[int, ...]:
        melds = melds_of(self.seats[seat].table)
        return tuple([card for meld in melds if value_of(meld) for card in cards_of(meld)])

    def expected(self) -> Text:
        if not self.may_meld():
            return super().expected()
        moves = Moves()
        if self.look_for_melds():
            self.finder.add_moves(moves, 1)
        discards = Listing(self.pack.texts(places(self.discardable())), "or")
        if not moves.size:
            return Message("panguingue-expect-discard", cards=discards)
        example = repr(self.move(moves.at(0)).text)
        if self.discardable():
            return Message("panguingue-expect-meld-or-discard", example=example, cards=discards)
        return Message("panguingue-expect-meld", example=example)

    def why_not(self, move: i64) -> Text:
        if move >= MELD and self.may_meld():
            return self._fault(move - MELD) or ""
        if move >= MELD and self.decision is DISCARDING:
            return self.refusal(Message("panguingue-meld-once"))
        if self.decision is DRAWING:
            if self.forced:
                return Message("panguingue-forced", card=self.label(self.upcard))
            if move != TAKE:
                return Message("panguingue-draw-first")
            rule = "panguingue-cannot-take" if self.upcard_is_live else "panguingue-dead-discard"
            return Message(rule, card=self.label(self.upcard))
        if verb_of(move) == DISCARD and self.decision is MELDING_TAKEN:
            return Message("panguingue-meld-the-taken", card=self.label(self.card))
        if verb_of(move) == DISCARD and self.discardable():
            if has(self.seats[self.turn].hand.cards, number_of(move)):
                return Message("panguingue-discard-the-drawn", card=self.label(self.card))
            return self.refusal(Message("panguingue-not-held", card=self.label(number_of(move))))
        return super().why_not(move)

    def facts(self) -> dict[str, object]:
        shown = self.card != NO_CARD and (self.decision is MELDING_TAKEN or not self.keep_draw)
        facts: MeldFacts = {
            "melds": [describe(self.pack, player.table) for player in self.seats],
            "values": [table_value(player.table) for player in self.seats],
            "stock": self.stock_size(),
            "discard": None if self.upcard == NO_CARD else self.pack.cards[self.upcard].text,
            "discard_is_dead": not self.upcard_is_live,
            "card": self.pack.cards[self.card].text if shown else None,
            "taken": self.decision is MELDING_TAKEN,
            "forced": self.forced,
        }
        return {**super().facts(), **facts}
