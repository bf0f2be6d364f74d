"""`TrickDeal`: hands, trumps and the play of tricks. `PhasedDeal` runs every built-in game on it."""

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from eldest.engine.bits import ZERO
from eldest.engine.cards import Pack
from eldest.engine.deal import NOBODY, Deal, Decision
from eldest.engine.facts import Captures, Played, TrickFacts
from eldest.engine.following import Following
from eldest.engine.game import Setup
from eldest.engine.moves import PLAY, Moves, card_moves, verb_of
from eldest.engine.ranking import NO_SUIT, Ranking
from eldest.engine.rng import Rng
from eldest.engine.scorecard import partner_of
from eldest.engine.tricks import Tricks
from eldest.messages import Listing, Message, Text

PLAYING: Final = Decision("play", Message("rules-task-play"), "cards")
"""While this is the decision, the legal moves are exactly the cards that `allowed` gives."""

UNDECIDED: Final = -1
NO_CARD: Final[i64] = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class TrickDeal(Deal):
    """A game of tricks. Unless `begin` says otherwise, eldest leads, and that card's suit is trumps."""

    def __init__(
        self,
        setup: Setup,
        pack: Pack,
        hand_size: int,
        rankings: list[Ranking],
        following: Following,
        teams: bool = False,
    ) -> None:
        super().__init__(setup, pack, hand_size, teams)
        # By trump suit. The last holds until trumps are known.
        self.rankings: Final = rankings
        self.following: Final = following
        self.tricks: Final = Tricks(pack, setup.players, rankings[-1])
        self.trump: i64 = UNDECIDED
        self.upcard: i64 = NO_CARD

    # What a subclass defines.

    def settle(self) -> None:
        """Score the deal after the last trick, from the piles and counts in `tricks`."""

    def on_trick(self, seat: i64, cards: i64) -> None:
        """A seat has taken a trick, and is to lead."""

    def allowed(self, hand: i64) -> i64:
        """The cards of `hand` that the seat to move could play, if that were its hand."""
        return self.may_follow(hand)

    def duty(self, card: i64) -> str:
        """The id of the message that forbids a card that is held."""
        return self.following.duty(self.tricks, self.turn, card)

    def value(self, card: i64) -> i64:
        """What capturing a card is worth, as far as everyone knows: 0 for all but counters."""
        return self.tricks.ranking.value[card]

    def captured(self, side: i64) -> i64:
        """The points that a side has in its tricks so far."""
        return self.tricks.ranking.total(self.pile(side))

    # The deal.

    def vocabulary(self) -> dict[int, str]:
        return card_moves(self.pack, PLAY, "{}")

    def begin(self) -> None:
        self.tricks.reset(self.sides)
        self.tricks.set_ranking(self.rankings[-1])
        self.trump, self.upcard = UNDECIDED, NO_CARD
        for seat in range(self.players):
            self.deal_hand(seat)
        self.ask(self.eldest(), PLAYING)

    def copy_from(self, other: Deal) -> None:
        super().copy_from(other)
        source = cast(TrickDeal, other)
        self.tricks.copy_from(source.tricks)
        self.trump, self.upcard = source.trump, source.upcard

    def most_moves(self) -> int:
        """Every card, and room for two rounds of calls and eight more."""
        return self.players * self.hand_size + 2 * self.players + 8

    def add_card(self, seat: i64, card: i64) -> None:
        self.tricks.add(seat, card)

    def hand(self, seat: i64) -> list[int]:
        return self.tricks.cards_of(self.tricks.hands[seat], self.tricks.spill[seat])

    def held(self, seat: i64) -> i64:
        return self.tricks.held(seat)

    @final
    def set_trump(self, suit: i64) -> None:
        self.trump = suit
        self.tricks.set_ranking(self.rankings[min(suit, len(self.rankings) - 1)])

    @final
    def set_upcard(self, card: i64) -> None:
        """Let a card that all have seen fix trumps."""
        self.upcard = card
        self.set_trump(self.tricks.ranking.suit[card])

    @final
    def own_cards(self) -> i64:
        """The hand of the seat to move."""
        return self.tricks.hands[self.turn]

    @final
    def trumps(self) -> i64:
        return self.tricks.ranking.trumps

    @final
    def may_follow(self, hand: i64) -> i64:
        if self.tricks.led == NO_SUIT:
            return hand
        return self.following.allowed(self.tricks, self.turn, hand)

    @final
    def playable(self) -> i64:
        return self.allowed(self.tricks.hands[self.turn])

    @final
    def pile(self, side: i64) -> i64:
        return self.tricks.won[side] | self.tricks.won[partner_of(self, side)]

    @final
    def pile_spill(self, side: i64) -> i64:
        spill = self.tricks.won_spill[side]
        return spill if self.sides == self.players else spill + self.tricks.won_spill[partner_of(self, side)]

    @final
    def pile_cards(self, side: i64) -> list[int]:
        return self.tricks.cards_of(self.pile(side), self.pile_spill(side))

    @final
    def tricks_of(self, side: i64) -> i64:
        taken = self.tricks.taken[side]
        return taken if self.sides == self.players else taken + self.tricks.taken[partner_of(self, side)]

    # Moves.

    def legal(self, out: Moves) -> None:
        self.list_cards(out)

    @final
    def list_cards(self, out: Moves) -> None:
        self.tricks.list_moves(self.turn, self.playable(), PLAY, out)

    def allows(self, move: i64) -> bool:
        return self.may_play(move) if self.decision is PLAYING else super().allows(move)

    @final
    def may_play(self, move: i64) -> bool:
        return (
            verb_of(move) == PLAY
            and self.tricks.holds(self.turn, move)
            and self.playable() & self.tricks.bit(move) != 0
        )

    def apply(self, move: i64) -> None:
        self.play_card(move)

    @final
    def play_card(self, card: i64) -> None:
        """Play a card to a trick to which every seat plays."""
        lay(self, card)
        if self.tricks.size < self.players:
            self.turn = self.turn + 1 if self.turn + 1 < self.players else ZERO
        else:
            end_trick(self)

    def play_out(self, rng: Rng) -> i64:
        made: i64 = 0
        while self.turn != NOBODY:
            if self.decision is PLAYING:
                self.apply(self.tricks.pick(self.turn, self.playable(), rng))
            else:
                self.apply(self.random_move(rng))
            made += 1
        return made

    def why_not(self, move: i64) -> Text:
        if verb_of(move) != PLAY or not any(verb_of(code) == PLAY for code in self.legal_moves().to_list()):
            return super().why_not(move)
        if not self.tricks.holds(self.turn, move):
            cards = Listing(self.name_cards(self.playable()), "or")
            return Message("rules-not-held-play", card=self.label(move), cards=cards)
        return Message(self.duty(move), cards=Listing(self.name_cards(self.playable())))

    @final
    def name_cards(self, cards: i64) -> list[Message]:
        """Part of the hand of the seat to move, for a sentence."""
        codes = sorted(self.tricks.cards_of(cards, self.tricks.spill[self.turn]), key=self.sort_key)
        return [self.label(card) for card in codes]

    # What the table shows.

    def sort_key(self, card: int) -> int:
        return self.tricks.ranking.sort_key(card)

    def facts(self) -> dict[str, object]:
        tricks, ranking = self.tricks, self.tricks.ranking
        facts: TrickFacts = {
            "trump": None if self.trump == UNDECIDED else ranking.trump_name,
            "trump_order": [ranking.texts[card] for card in ranking.order[ranking.trump]],
            "turn_up": None if self.upcard == NO_CARD else ranking.texts[self.upcard],
            "trick": self._plays(tricks.finished),
            "winning": tricks.best_seat() if tricks.led != NO_SUIT else None,
            "last_trick": self._plays(tricks.finished - 1) if tricks.finished else [],
            "tricks": [tricks.taken[seat] for seat in range(self.players)],
            "captured": [self._captures(side) for side in range(self.sides)],
        }
        return cast("dict[str, object]", facts)

    @final
    def _plays(self, trick: i64) -> list[Played]:
        return [
            {"seat": seat, "card": self.tricks.ranking.texts[card]} for seat, card in self.tricks.trick(trick)
        ]

    @final
    def _captures(self, side: i64) -> Captures:
        keys = [self.sort_key(card) * 256 + card for card in self.pile_cards(side) if self.value(card)]
        keys.sort()
        return {
            "points": self.captured(side),
            "counters": [self.tricks.ranking.texts[key % 256] for key in keys],
        }


# These are the hottest code of all. As functions they are inlined, which no method of an open class can be.


def lay(deal: TrickDeal, card: i64) -> None:
    """Put a card of the seat to move on the table. The first with a suit makes trumps, if nothing else has."""
    if deal.log is not None:
        deal.log.add_card(deal.turn, card)
        if deal.log.in_full:
            _tell_lacks(deal, card)
    if deal.trump == UNDECIDED and deal.tricks.ranking.suit[card] != NO_SUIT:
        deal.set_trump(deal.tricks.ranking.suit[card])
    deal.tricks.play(deal.turn, card)


def gather(deal: TrickDeal) -> None:
    """Give the trick as it stands to its winner, whose turn it then is."""
    cards = deal.tricks.table
    deal.turn = deal.tricks.gather()
    if deal.log is not None:
        deal.log.add_last_trick(deal.tricks)
    deal.on_trick(deal.turn, cards)


def end_trick(deal: TrickDeal) -> None:
    gather(deal)
    if deal.winners:
        deal.finish()
    elif not deal.tricks.hands[deal.turn]:
        deal.settle()
        deal.finish()


def _tell_lacks(deal: TrickDeal, card: i64) -> None:
    """Record that the hand lacks every card that would have forbidden this one."""
    played = deal.tricks.bit(card)
    lacks: i64 = 0
    for other in range(min(len(deal.pack.cards), deal.tricks.shared + 1)):
        if not deal.allowed(played | (1 << other)) & played:
            lacks |= 1 << other
    if lacks:
        deal.tell_holds(deal.turn, lacks, 0, 0)
