"""`View`: all that one seat may know, put together from what it has seen."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from eldest.engine.cards import Card
from eldest.engine.events import Answered, Event, Moved, Received, Turned
from eldest.engine.game import Game, Setup
from eldest.engine.history import Past, Start, replay
from eldest.engine.json_forms import copied, history_of, move_text
from eldest.engine.moves import DISCARD, PLAY, Move, number_of, verb_of
from eldest.engine.rng import Rng
from eldest.engine.sampler import Sampler
from eldest.engine.secret import secret_from
from eldest.messages import Message, Text, said

if TYPE_CHECKING:
    from eldest.engine.match import Match


@dataclass(repr=False, eq=False, slots=True)
class View:
    """A snapshot of a match from one seat, with no path back to it."""

    seat: int | None
    turn: int | None
    phase: str
    """The kind of decision that is due: `bid`, `trump`, `discard`, `play`, `over`, or a game's own."""
    hand: tuple[Card, ...]
    """Sorted by the game's ranking."""
    hand_sizes: tuple[int, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    # The rest is for the package itself, and may change.
    setup: Setup
    start: Start
    """Its deck is empty until the deal is over."""
    events: tuple[Event, ...]
    task: Text
    control: str
    facts: dict[str, Any]
    legal: tuple[Move, ...]
    past: Past | None

    @property
    def game(self) -> Game:
        return self.setup.game

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.setup.sides

    @property
    def dealer(self) -> int:
        return self.start.dealer

    @property
    def deal_number(self) -> int:
        return self.start.number

    def legal_moves(self) -> list[Move]:
        """Empty when it is another seat's turn."""
        return list(self.legal)

    def brief(self) -> "View":
        """The same view without the finished deals, which is all that a bot needs."""
        return replace(self, past=None)

    def sampler(self) -> Sampler:
        return Sampler(self.setup, self.seat, self.start, self.events)

    def sample(self, seed: int | None = None) -> "Match":
        """A whole match, with a legal history, that looks the same from this seat."""
        from eldest.engine.match import Match  # A match makes views, so its module imports this one.

        secret = secret_from(seed, "sample")
        if self.start.deck:
            moves = [event.move for event in self.events if isinstance(event, Moved)]
            return Match(self.setup, secret, self.start, moves, self.past)
        start, moves = self.sampler().history(Rng(seed))
        return Match(self.setup, secret, start, moves, self.past)

    def refusals(self) -> dict[str, str]:
        """For each card in hand that cannot be played or discarded now, the reason."""
        return {card: str(reason) for card, reason in self.refusal_messages().items()}

    def refusal_messages(self) -> dict[str, Text]:
        verbs = {verb_of(move.code) for move in self.legal}
        verb = DISCARD if self.phase == "discard" or DISCARD in verbs else PLAY
        codes = {move.code for move in self.legal}
        cards = [card for card in self.hand if verb + card.code not in codes]
        if not self.legal or not cards:
            return {}
        deal = replay(self.setup.new_deal(), *self.sampler().history(Rng(0)))
        if verb == PLAY and PLAY not in verbs:
            return dict.fromkeys(map(str, cards), Message("rules-your-turn", task=self.task))
        return {card.text: deal.why_not(verb + card.code) for card in cards}

    def to_dict(self) -> dict[str, Any]:
        """The view as plain JSON data."""
        setup, size = self.setup, self.setup.blank.hand_size
        own = [event.move for event in self.events if type(event) is Moved and event.seat == self.seat]
        deck = setup.pack.texts(self.start.deck)
        hands = [deck[seat * size : (seat + 1) * size] for seat in range(self.players) if deck]
        return {
            "game": self.game.name,
            "pack": setup.pack.art,
            "players": self.players,
            "options": dict(setup.options),
            "sides": [list(side) for side in self.sides],
            "target": setup.blank.target or None,
            "deals": setup.blank.length or None,
            "deal_number": self.deal_number,
            "dealer": self.dealer,
            "seat": self.seat,
            "turn": self.turn,
            "phase": self.phase,
            **said("task", self.task),
            "control": self.control,
            "hand": [card.text for card in self.hand],
            "hand_sizes": list(self.hand_sizes),
            "discards": setup.pack.texts(number_of(move) for move in own if verb_of(move) == DISCARD),
            "scores": list(self.scores),
            "scores_before": list(setup.by_seat(self.start.scores)),
            "over": bool(self.winners),
            "winners": list(self.winners),
            "legal_moves": [move.text for move in self.legal],
            "table": copied(self.facts),
            "history": history_of(setup.blank, self.events),
            "dealt": {"hands": hands, "stock": deck[self.players * size :]} if deck else None,
        }

    def key(self) -> str:
        """A text that is equal exactly when the same seat has seen the same, in the same state of the match."""
        setup, start = self.setup, self.start
        options = ",".join(f"{name}={value}" for name, value in setup.options.items())
        number = start.number if setup.blank.length else ""
        parts = [f"{self.game.name}({options}) seat {self.seat} dealer {start.dealer}"]
        parts.append(f"deal {number} scores {list(setup.by_seat(start.scores))} carry {start.carry}")
        for event in self.events:
            match event:
                case Moved(seat, move):
                    parts.append(f"{seat}:{move_text(setup.blank, move)}")
                case Received(seat, _, cards) if cards:
                    parts.append(f"{seat}+{' '.join(setup.pack.texts(cards))}")
                case Turned(card):
                    parts.append(f"^{setup.pack.cards[card]}")
                case Answered(_, answer):
                    parts.append(f"={answer}")
        if start.deck:
            parts.append(" ".join(setup.pack.texts(start.deck)))
        return "|".join(parts)

    def __repr__(self) -> str:
        return f"<View of {self.game.name} from seat {self.seat}: {' '.join(map(str, self.hand))}>"
