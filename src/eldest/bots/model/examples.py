"""What self-play hands to the trainer: `Examples` for the quick network, and `Lessons` for the expert."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from eldest.bots.model.expert_inputs import blank_pictures
from eldest.bots.model.inputs import Description
from eldest.bots.model.plays import place_of
from eldest.bots.model.policy import ModelPolicy
from eldest.bots.model.rows import DEPTHS, NO_HAND
from eldest.bots.model.suit_words import SUITS
from eldest.engine.bits import ZERO
from eldest.engine.moves import Moves


class Choices:
    """Some decisions, with what each of their moves turned out to be worth."""

    def __init__(self) -> None:
        self.worths = vec[float]()
        self.decisions: i64 = 0
        self.deals: i64 = 0

    def add_choice(self, policy: ModelPolicy, moves: Moves) -> None:
        raise NotImplementedError


@final
class Examples(Choices):
    """Descriptions end to end."""

    def __init__(self) -> None:
        super().__init__()
        self.inputs = vec[i64]()
        self.ends = vec[i64]()
        self.levels = vec[i64]()

    def add_choice(self, policy: ModelPolicy, moves: Moves) -> None:
        policy.describe(moves)
        self.add(policy.description)

    def add(self, description: Description) -> None:
        inputs, start = self.inputs, len(self.inputs)
        for index in range(description.size):
            inputs = append(inputs, description.inputs[index])
        self.inputs = inputs
        for part in range(description.parts):
            self.ends = append(self.ends, start + description.ends[part])
            self.levels = append(self.levels, description.levels[part])
        self.decisions += 1


@final
class Lessons(Choices):
    """Pictures, and where the hidden cards really were."""

    def __init__(self) -> None:
        super().__init__()
        self.pictures: Final = blank_pictures()
        # By hidden card: its suit's row × `DEPTHS` + its depth; as bits the places where it might be; its place.
        self.cards = vec[i64]()
        self.open_places = vec[i64]()
        self.places = vec[i64]()
        self._hands: Final = vec[i64]([0] * (8 * SUITS))

    def add_choice(self, policy: ModelPolicy, moves: Moves) -> None:
        policy.draw(self.pictures, moves)
        self.decisions += 1
        memory, plays, deal = policy.memory, policy.plays, policy.deal
        placed, held = vec[i64]([0] * SUITS), ZERO
        for suit in range(SUITS):
            placed[suit] = memory.gone[suit]
        seat = deal.turn
        for ahead in range(deal.players):
            memory.order.sort_hand(policy.tricks, seat, placed, self._hands, ahead * SUITS)
            for suit in range(SUITS):
                placed[suit] |= self._hands[ahead * SUITS + suit]
            held += policy.tricks.held(seat) if ahead else ZERO
            seat = deal.after(seat)
        for suit in range(SUITS):
            cards = plays.unseen[suit]
            while cards:
                self._add_card(policy, suit, cards & -cards, plays.hidden > held)
                cards &= cards - 1

    def _add_card(self, policy: ModelPolicy, suit: i64, bit: i64, any_aside: bool) -> None:
        deal, order, seat = policy.deal, policy.memory.order, policy.deal.turn
        place, open_places = ZERO + NO_HAND, i64(any_aside) << NO_HAND
        for ahead in range(1, deal.players):
            seat = deal.after(seat)
            here = place_of(ahead, deal.players)
            open_places |= i64(policy.plays.may_hold(seat, suit) & bit != 0) << here
            place = here if self._hands[ahead * SUITS + suit] & bit else place
        self.cards = append(
            self.cards, policy.picture.rows[suit] * DEPTHS + order.depth[order.card_at(suit, bit)]
        )
        self.open_places = append(self.open_places, open_places | 1 << place)
        self.places = append(self.places, place)
