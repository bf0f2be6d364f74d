"""The Pedro family's ways to play the tricks. The bidder always leads."""

from typing import Final, cast, final

from mypy_extensions import i64

from eldest.engine.bits import first, has
from eldest.engine.deal import Decision
from eldest.engine.following import FOLLOW_OR_TRUMP, Following
from eldest.engine.moves import OWN, TRUMP, Moves, number_of, verb_of
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.phases.base import BIDDER, Phase
from eldest.engine.phases.play import Play
from eldest.engine.phases.trumps import NAMING, trump_moves
from eldest.engine.rng import Rng
from eldest.engine.trick_deal import PLAYING, UNDECIDED, gather, lay
from eldest.engine.tricks import Tricks
from eldest.games.pedro.facts import FoldFacts
from eldest.messages import Listing, Message, Text

FOLD: Final = OWN

_SEATS: Final = 4
_EVERYONE: Final = 0b1111

TRUMPING: Final = Decision("play", Message("pedro-task-trump-or-fold"), "cards")


@final
class Cutthroat(Following):
    """A trump lead must be followed, and any other may be answered with any card."""

    def allowed(self, tricks: Tricks, seat: i64, hand: i64) -> i64:
        return super().allowed(tricks, seat, hand) if tricks.led == tricks.ranking.trump else hand

    def duty(self, tricks: Tricks, seat: i64, card: i64) -> str:
        return "rules-must-follow-trumps"


CUTTHROAT: Final = Cutthroat()


@final
class PitchOrNameForTheJoker(Play):
    """The Joker has no suit to pitch, so whoever leads it first must name one."""

    def __init__(self) -> None:
        super().__init__(FOLLOW_OR_TRUMP, BIDDER)

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return trump_moves(deal.pack)

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        if deal.decision is NAMING:
            out.add_range(TRUMP, 0, 3)
        else:
            deal.list_cards(out)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        if verb_of(move) == TRUMP:
            deal.set_trump(number_of(move))
            deal.ask(deal.after(deal.bidder), PLAYING)
            return
        deal.play_card(move)
        if deal.trump == UNDECIDED:
            deal.ask(deal.bidder, NAMING)


@final
class LeadATrumpFirst(Play):
    def __init__(self) -> None:
        super().__init__(FOLLOW_OR_TRUMP, BIDDER)

    def allowed(self, deal: PhasedDeal, hand: i64) -> i64:
        if deal.tricks.played == 0 and hand & deal.trumps():
            return hand & deal.trumps()
        return deal.may_follow(hand)

    def duty(self, deal: PhasedDeal, card: i64) -> str:
        return "pedro-lead-a-trump" if deal.tricks.played == 0 else super().duty(deal, card)


class LowToHolder(Play):
    """The Two of trumps scores for the side that played it."""

    def __init__(self, following: Following) -> None:
        super().__init__(following, BIDDER)

    def on_trick(self, deal: PhasedDeal, seat: i64, cards: i64) -> None:
        deal.tricks.give_back(deal.tricks.ranking.lowest_trump)


@final
class OnlyTrumps(LowToHolder):
    """Whoever has no trump left folds. The deal ends with the last trump, and that trick is won as it stands."""

    def __init__(self) -> None:
        super().__init__(CUTTHROAT)
        # The seats that have folded, and those that have had their turn in this trick, as bits.
        self.folded: i64 = 0
        self.heard: i64 = 0
        # The trumps still in hands. That is no secret: every trump is held, or was shown.
        self.unplayed: i64 = 0

    def vocabulary(self, deal: PhasedDeal) -> dict[int, str]:
        return {FOLD: "fold"}

    def reset(self, deal: PhasedDeal) -> None:
        self.folded = self.heard = 0

    def enter(self, deal: PhasedDeal) -> None:
        self.unplayed = 0
        for seat in range(deal.players):
            self.unplayed |= deal.tricks.hands[seat] & deal.trumps()
        deal.ask(deal.bidder, TRUMPING)

    def allowed(self, deal: PhasedDeal, hand: i64) -> i64:
        return hand & deal.trumps()

    def duty(self, deal: PhasedDeal, card: i64) -> str:
        return "pedro-only-trumps"

    def legal(self, deal: PhasedDeal, out: Moves) -> None:
        if deal.playable():
            deal.list_cards(out)
        else:
            out.add(FOLD)

    def allows(self, deal: PhasedDeal, move: i64) -> bool:
        return not deal.playable() if move == FOLD else deal.may_play(move)

    def random_move(self, deal: PhasedDeal, rng: Rng) -> i64:
        trumps = deal.own_cards() & deal.trumps()
        if not trumps:
            return FOLD
        return deal.tricks.pick(deal.turn, trumps, rng)

    def apply(self, deal: PhasedDeal, move: i64) -> None:
        seat = deal.turn
        if move == FOLD:
            self.folded |= 1 << seat
            deal.tell_holds(seat, deal.trumps(), 0, 0)
        else:
            lay(deal, move)
            self.unplayed ^= 1 << move
        heard = self.heard | 1 << seat
        if heard == _EVERYONE or not self.unplayed:
            gather(deal)
            seat, heard = deal.turn, self.folded
        if not self.unplayed:
            deal.settle()
            deal.finish()
            return
        self.heard = heard
        # The first seat from this one round the table that has not been heard.
        deal.turn = (seat + first(~(heard | heard << _SEATS) >> seat & _EVERYONE)) % _SEATS

    def why_not(self, deal: PhasedDeal, move: i64) -> Text | None:
        if move == FOLD:
            return Message("pedro-cannot-fold", cards=Listing(deal.name_cards(deal.playable())))
        return None if deal.playable() else Message("pedro-must-fold")

    def facts(self, deal: PhasedDeal) -> FoldFacts:
        return {"folded": [has(self.folded, seat) for seat in range(deal.players)]}

    def copy_from(self, other: Phase) -> None:
        source = cast(OnlyTrumps, other)
        self.folded, self.heard, self.unplayed = source.folded, source.heard, source.unplayed
