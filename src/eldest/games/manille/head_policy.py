"""The heuristic for the Manille family, where a player who does not head a trick shows that he cannot."""

from typing import Final

from mypy_extensions import i64

from eldest.bots.heuristics.trick import OWN_FEATURE, TrickPolicy
from eldest.engine.bits import has
from eldest.engine.moves import PLAY, Moves
from eldest.engine.phased_deal import PhasedDeal
from eldest.engine.trick_deal import PLAYING, TrickDeal
from eldest.games.manille.score import ByDeals
from eldest.games.manille.sensible import sensible_cards

FEATURES: Final = {
    "clear": 3.0,  # Higher cards are unseen, but no opponent who is still to play can hold one.
    "clear_points": 4.0,
    "to_partner": 3.0,  # The suit's master is unseen, and can only be with a partner who is still to play.
    "to_partner_points": 4.0,
    "to_master": 0.0,  # That master cannot be with a partner.
    "to_master_points": 0.0,
    "sequence": 0.5,  # The hand also has the next best card that is left in the suit.
    "forces": 0.0,  # Only the master beats it, and the hand has the next best.
    "partner_ruffs": 2.0,  # A partner who is still to play lacks the suit led, and may have trumps.
    "cashable": 0.0,  # For a trump: how many masters the hand has in other suits.
}
CLEAR: Final = OWN_FEATURE
TO_PARTNER: Final = OWN_FEATURE + 2
TO_MASTER: Final = OWN_FEATURE + 4
SEQUENCE: Final = OWN_FEATURE + 6
FORCES: Final = OWN_FEATURE + 7
PARTNER_RUFFS: Final = OWN_FEATURE + 8
CASHABLE: Final = OWN_FEATURE + 9


class HeadPolicy(TrickPolicy):
    def __init__(self, deal: TrickDeal, roles: tuple[str, ...] = ()) -> None:
        super().__init__(deal, roles, FEATURES)
        # The unseen cards that the opponents, and the partners, who are still to play might hold.
        self.with_foes: i64 = 0
        self.with_friends: i64 = 0
        self._masters = -1.0

    def listen(self) -> None:
        """Add to `outlook.denied` what is known apart from the play."""

    def deduce(self) -> None:
        deal, tricks, outlook = self.play, self.tricks, self.outlook
        self._read_play()
        self.listen()
        self.with_foes = self.with_friends = 0
        self._masters = -1.0
        seat = deal.turn
        for _ in range(deal.players - 1 - tricks.size):
            seat = deal.after(seat)
            if tricks.camp[seat] == tricks.camp[deal.turn]:
                self.with_friends |= outlook.unseen & ~outlook.denied[seat]
            else:
                self.with_foes |= outlook.unseen & ~outlook.denied[seat]

    def _read_play(self) -> None:
        tricks, denied, ranking = self.tricks, self.outlook.denied, self.tricks.ranking
        for seat in range(tricks.players):
            denied[seat] = 0
        lead: i64 = 0
        while lead < tricks.played:
            best = tricks.plays[lead]
            suit = ranking.members[ranking.suit[best & 0xFF]]
            for index in range(lead + 1, min(lead + tricks.players, tricks.played)):
                play = tricks.plays[index]
                seat, higher, follows = play >> 8, ranking.above[best & 0xFF], has(suit, play & 0xFF)
                if not follows:
                    denied[seat] |= suit
                if has(higher, play & 0xFF):
                    best = play
                elif tricks.camp[seat] != tricks.camp[best >> 8]:
                    denied[seat] |= higher & suit if follows else higher
            lead += tricks.players

    def options(self, out: Moves) -> None:
        deal, tricks = self.play, self.tricks
        if deal.decision is not PLAYING:
            super().options(out)
            return
        tricks.list_moves(deal.turn, sensible_cards(deal), PLAY, out)

    def is_master(self, card: i64) -> bool:
        return self.outlook.higher(card) == 0

    def side_masters(self) -> float:
        """In how many plain suits the hand has the master."""
        outlook = self.outlook
        if self._masters < 0.0:
            self._masters = 0.0
            for suit in range(4):
                cards = outlook.hand & outlook.ranking.members[suit] & ~outlook.ranking.trumps
                if cards and self.is_master(outlook.ranking.highest(cards)):
                    self._masters += 1.0
        return self._masters

    def rate_card(self, card: i64) -> None:
        tricks, outlook, rating, ranking = self.tricks, self.outlook, self.rating, self.outlook.ranking
        heads = not tricks.size or tricks.would_win(card)
        best = card if heads else tricks.best_card()
        led = ranking.members[tricks.led if tricks.size else ranking.suit[card]]
        higher = outlook.unseen & ranking.above[best] & ranking.members[ranking.suit[best]]
        if higher and tricks.size + 1 < tricks.players:
            if not higher & self.with_foes and (heads or tricks.friend_is_winning(outlook.seat)):
                self._add_with_points(CLEAR, card)
            elif higher & led:
                master = 1 << ranking.highest(higher)
                if not master & self.with_friends:
                    self._add_with_points(TO_MASTER, card)
                elif not master & self.with_foes:
                    self._add_with_points(TO_PARTNER, card)
        if self.with_friends & ranking.trumps and not self.with_friends & led:
            rating.add(PARTNER_RUFFS, 1.0 + self.points(card))
        lower = outlook.hand & ranking.below[card]
        if lower and not outlook.unseen & ranking.below[card] & ranking.above[ranking.highest(lower)]:
            rating.add(FORCES if self.higher == 1 else SEQUENCE, 1.0)
        if not tricks.size and has(ranking.trumps, card) and self.with_foes & ranking.trumps:
            rating.add(CASHABLE, self.side_masters())

    def _add_with_points(self, feature: i64, card: i64) -> None:
        self.rating.add(feature, 1.0)
        self.rating.add(feature + 1, self.points(card))


class ManillePolicy(HeadPolicy):
    def __init__(self, deal: PhasedDeal) -> None:
        super().__init__(deal)
        if isinstance(deal.scoring, ByDeals):
            self.stake = 1.0

    def listen(self) -> None:
        """The turn-up is in the dealer's hand."""
        deal = self.play
        for seat in range(deal.players):
            if seat != deal.dealer:
                self.outlook.denied[seat] |= 1 << deal.upcard
