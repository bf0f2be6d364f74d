"""`Match`: deal after deal, behind a checked and forgiving interface."""

from collections.abc import Iterable
from datetime import date as Date
from typing import Any, Final, final

from eldest.engine.bits import has
from eldest.engine.cards import Card
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.errors import BadOption, EldestError, IllegalMove, quoted
from eldest.engine.events import Answered, Moved, Received, Turned
from eldest.engine.game import Game, Setup
from eldest.engine.history import Past, Start, following, in_order, replay
from eldest.engine.moves import Move
from eldest.engine.options import Value, whole_number
from eldest.engine.playouts import mean_changes
from eldest.engine.record import Heading, write_record
from eldest.engine.results import Result
from eldest.engine.secret import first_dealer, secret_from, shuffled
from eldest.engine.view import View
from eldest.engine.viewing import view_of
from eldest.engine.vocabulary import Vocabulary
from eldest.messages import Message


def checked_move(deal: Deal, move: object) -> Move:
    """The legal move that a caller's move or text means."""
    if not isinstance(move, (Move, Card, str)):
        raise IllegalMove(Message("rules-not-a-move-at-all", move=quoted(move)))
    if deal.turn == NOBODY:
        raise IllegalMove(Message("rules-match-over"))
    meant = deal.read(str(move))
    if meant is None:
        game = deal.setup.game.title_message
        raise IllegalMove(deal.refusal(Message("rules-not-a-move", move=quoted(str(move)), game=game)))
    if not deal.allows(meant.code):
        raise IllegalMove(deal.why_not(meant.code))
    return meant


@final
class Match:
    """A match of one game. Make one with `eldest.new` or `eldest.load`."""

    def __init__(
        self, setup: Setup, secret: bytes, start: Start, moves: Iterable[int] = (), past: Past | None = None
    ) -> None:
        self._setup: Final = setup
        self._vocabulary: Final[Vocabulary] = setup.vocabulary
        self._secret: Final = secret
        self._heading = Heading()
        self._past = past
        self._start = start
        self._moves = list(moves)
        self._deal: Final = replay(setup.new_deal(), start, self._moves)
        # The same deal with its events, which catches up only when someone looks.
        self._logged: Deal | None = None
        self._logged_moves = 0
        # The decks of deals that were undone: one from a record does not follow from the secret.
        self._undone: dict[int, tuple[int, ...]] = {}
        if self._deal.turn == NOBODY:
            self._end_deal()

    @property
    def game(self) -> Game:
        return self._setup.game

    @property
    def players(self) -> int:
        return self._setup.players

    @property
    def options(self) -> dict[str, Value]:
        """Every option, with the value in force."""
        return dict(self._setup.options)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self._setup.sides

    @property
    def turn(self) -> int | None:
        """The seat to move, or None when the match is over."""
        return None if self._deal.turn == NOBODY else int(self._deal.turn)

    @property
    def dealer(self) -> int:
        return self._deal.dealer

    @property
    def deal_number(self) -> int:
        return self._deal.number

    @property
    def scores(self) -> tuple[int, ...]:
        deal = self._deal
        return tuple([deal.scores[deal.side(seat)] for seat in range(deal.players)])

    @property
    def is_over(self) -> bool:
        return self._deal.turn == NOBODY

    @property
    def winners(self) -> tuple[int, ...]:
        deal = self._deal
        return tuple([seat for seat in range(deal.players) if has(deal.winners, deal.side(seat))])

    @property
    def results(self) -> tuple[Result, ...]:
        """One for each finished deal."""
        return tuple([past.result(self._setup) for past in in_order(self._finished())])

    @property
    def names(self) -> tuple[str, ...] | None:
        """The players' names, if they have been given. They, the title and the date go into the record."""
        return self._heading.names

    @names.setter
    def names(self, names: Iterable[str] | None) -> None:
        self._heading = self._heading.with_names(names, self.players)

    @property
    def title(self) -> str | None:
        return self._heading.title

    @title.setter
    def title(self, title: Any) -> None:
        self._heading = self._heading.with_title(title)

    @property
    def date(self) -> Date | str | None:
        return self._heading.date

    @date.setter
    def date(self, date: Any) -> None:
        self._heading = self._heading.with_date(date)

    def legal_moves(self) -> list[Move]:
        codes = self._deal.legal_moves()
        moves: list[Move] = []
        for index in range(codes.size):
            move = self._vocabulary.get(codes.at(index))
            moves.append(self._deal.move(codes.at(index)) if move is None else move)
        return moves

    def check(self, move: object) -> Move:
        """The move that `play` would make for this `Move` or text. Raises `IllegalMove` if there is none."""
        own = isinstance(move, Move) and self._vocabulary.get(move.code) is move
        if own and isinstance(move, Move) and self._deal.turn != NOBODY and self._deal.allows(move.code):
            return move
        return checked_move(self._deal, move)

    def play(self, move: object) -> Move:
        """Make a move, given as a `Move` or as text, and return it. The next deal follows by itself."""
        legal = self.check(move)
        self._deal.apply(legal.code)
        self._moves.append(legal.code)
        if self._deal.turn == NOBODY:
            self._end_deal()
        return legal

    def _end_deal(self) -> None:
        if not self._deal.winners:
            number = self._start.number + 1
            deck = self._undone.get(number) or shuffled(self._secret, number, self._setup.pack.deck)
            self._past = Past(self._past, self._start, tuple(self._moves))
            self._go_to(following(self._deal, deck), [])

    def _go_to(self, start: Start, moves: list[int]) -> None:
        self._start, self._moves, self._logged = start, moves, None
        replay(self._deal, start, moves)

    def undo(self) -> Move:
        """Take back the last move, into the deal before if need be, and return it."""
        start, moves = self._start, self._moves
        if not moves:
            if self._past is None:
                raise IllegalMove(Message("rules-nothing-to-undo"))
            self._undone[start.number] = start.deck
            start, moves, self._past = self._past.start, list(self._past.moves), self._past.earlier
        code = moves.pop()
        self._go_to(start, moves)
        return self._deal.move(code)

    @property
    def last_move_revealed(self) -> bool:
        """Whether the last move ended a deal, drew or turned up a card, or got an answer about a hand."""
        log = self._with_log().log
        assert log is not None
        for event in reversed(log.public):
            if isinstance(event, Moved):
                return self.is_over
            if isinstance(event, (Received, Turned, Answered)):
                break
        return True

    def _with_log(self) -> Deal:
        if self._logged is None:
            self._logged, self._logged_moves = replay(self._setup.new_deal(), self._start, (), True), 0
        for move in self._moves[self._logged_moves :]:
            self._logged.apply_logged(move)
        self._logged_moves = len(self._moves)
        return self._logged

    def _finished(self) -> Past | None:
        return Past(self._past, self._start, tuple(self._moves)) if self.is_over else self._past

    def view(self, seat: object, deal: object = None) -> View:
        """What a seat may know, or with None a spectator. `deal` asks for the end of a finished deal."""
        viewer = whole_number(seat)
        if seat is not None and (viewer is None or not 0 <= viewer < self.players):
            raise BadOption(f"A seat is from 0 to {self.players - 1}, or None to watch, not {quoted(seat)}.")
        if deal is None:
            return view_of(self._with_log(), viewer, self._start, self._past)
        past, number = self._finished(), whole_number(deal)
        while past is not None and past.start.number != number:
            past = past.earlier
        if past is None:
            raise EldestError(Message("rules-no-such-deal", number=quoted(deal)))
        ended = replay(self._setup.new_deal(), past.start, past.moves, True)
        return view_of(ended, viewer, past.start, past.earlier)

    def playouts(self, count: object, seed: object = None) -> tuple[float, ...]:
        """Play the deal out at random `count` times, and give each seat's mean change of score from now."""
        times = whole_number(count)
        if times is None or times < 1:
            raise BadOption(f"The number of playouts must be a whole number from 1, not {quoted(count)}.")
        return mean_changes(self._deal, times, seed)

    def record(self, finished: bool = False) -> str:
        """The match as TOML, with every hand. `finished=True` leaves out the deal in progress."""
        deals = [(past.start, past.moves) for past in in_order(self._finished())]
        first = deals[0][0] if deals else self._start
        if not finished and not self.is_over:
            deals.append((self._start, tuple(self._moves)))
        return write_record(self._setup, self._heading, first.scores, deals)

    def copy(self) -> "Match":
        return _restore(*self._state())

    def _state(self) -> "_State":
        return self._setup, self._secret, self._start, self._moves, self._past, self._heading, self._undone

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, self._state()

    def __repr__(self) -> str:
        return f"<Match of {self.game.name}: deal {self.deal_number}, scores {self.scores}>"


_Decks = dict[int, tuple[int, ...]]
_State = tuple[Setup, bytes, Start, list[int], Past | None, Heading, _Decks]


def _restore(
    setup: Setup,
    secret: bytes,
    start: Start,
    moves: list[int],
    past: Past | None,
    head: Heading,
    undone: _Decks,
) -> Match:
    match = Match(setup, secret, start, moves, past)
    match._heading, match._undone = head, dict(undone)
    return match


def first_start(setup: Setup, secret: bytes, scores: object) -> Start:
    deck = shuffled(secret, 1, setup.pack.deck)
    return Start(1, first_dealer(secret, setup.players), setup.starting_scores(scores), 0, deck)


def new_match(setup: Setup, seed: object = None, scores: object = None) -> Match:
    secret = secret_from(seed)
    return Match(setup, secret, first_start(setup, secret, scores))


def position(match: Match) -> Deal:
    """A copy of the true deal, for the arena, the benchmarks and the tests. No bot is given one."""
    deal = match._setup.new_deal()
    deal.copy_from(match._deal)
    return deal


def logged(match: Match) -> tuple[Start, Deal]:
    """The true deal itself, with its log, for an environment that follows each seat's events as they come."""
    return match._start, match._with_log()


def deals_of(match: Match) -> list[tuple[Start, tuple[int, ...]]]:
    """Every deal with its moves, the one in progress too."""
    return [(past.start, past.moves) for past in in_order(match._past)] + [
        (match._start, tuple(match._moves))
    ]
