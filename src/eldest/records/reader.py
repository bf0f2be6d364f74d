"""From a record's text to a match, by replaying it under the rules."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadRecord
from eldest.engine.history import Past, Start, following, replay
from eldest.engine.match import Match, first_start
from eldest.engine.secret import secret_from, shuffled
from eldest.engine.typed.words import typed_in
from eldest.messages import Message
from eldest.records import referee
from eldest.records.dealing import read_cards, read_dealer
from eldest.records.decoding import text_of
from eldest.records.faults import Fault, Faulty, wrong
from eldest.records.heading import Terms, read_terms
from eldest.records.splitting import Typed, split_moves
from eldest.records.syntax import Node, parse
from eldest.records.values import DEAL_KEYS, leaves, refuse_unknown


def read_record(source: str | bytes, seed: int | None = None) -> Match:
    """The match in a record. Raises `BadRecord` at the first fault."""
    match, fault = examine(source, seed)
    if match is None or fault is not None:
        raise BadRecord(fault.message if fault else "")
    return match


def examine(source: str | bytes, seed: int | None = None) -> tuple[Match | None, Fault | None]:
    """The match as far as it is sound, and the first fault. There is no match if the heading is at fault."""
    secret = secret_from(seed)
    try:
        top = parse(text_of(source))
        replayed = _Replay(read_terms(top), secret)
    except Faulty as error:
        return None, error.fault
    try:
        with typed_in(replayed.terms.language):
            replayed.add_deals(top.get("deal"))
    except Faulty as error:
        return replayed.match(), error.fault
    return replayed.match(), None


def cards_listed(source: str) -> list[int]:
    """For each deal that can be read, how many cards the record gives. The rest of its deck is shuffled in."""
    listed = []
    with suppress(Faulty):
        top = parse(text_of(source))
        replayed = _Replay(read_terms(top), secret_from(0))
        listed = replayed.listed
        with typed_in(replayed.terms.language):
            replayed.add_deals(top.get("deal"))
    return listed


class _Replay:
    def __init__(self, terms: Terms, secret: bytes) -> None:
        self.terms = terms
        self.secret = secret
        self.deal = terms.setup.new_deal()
        self.past: Past | None = None
        self.start: Start = first_start(terms.setup, secret, None)._replace(scores=terms.scores)
        self.moves: list[int] = []
        self.listed: list[int] = []

    def match(self) -> Match:
        match, heading = (
            Match(self.terms.setup, self.secret, self.start, self.moves, self.past),
            self.terms.heading,
        )
        match.names, match.title, match.date = heading.names, heading.title, heading.date
        return match

    def add_deals(self, deals: Node | None) -> None:
        listed = [] if deals is None else deals.value if isinstance(deals.value, list) else [deals]
        for number, node in enumerate(listed, 1):
            if number > 1 and self.deal.turn != NOBODY:
                raise Faulty(Fault(self._unfinished(), line=listed[number - 2].line, deal=number - 1))
            try:
                self._add_deal(number, node)
            except Faulty as error:
                raise Faulty(replace(error.fault, deal=number)) from None

    def _unfinished(self) -> Message:
        who, task = self.terms.who(self.deal.turn), self.deal.decision.task
        return Message("record-deal-unfinished", moves=len(self.moves), who=who, task=task)

    def _add_deal(self, number: int, node: Node) -> None:
        keys, first = node.value, number == 1
        if not isinstance(keys, dict):
            raise wrong(Message("record-deal-form"), node.line)
        if not first and self.deal.winners:
            raise wrong(Message("record-deal-after-end", deal=number - 1), node.line)
        refuse_unknown(keys, DEAL_KEYS, list(self.terms.setup.options))
        cards, rest = read_cards(self.terms, node, keys)
        dealer = read_dealer(self.terms, node, keys, None if first else self.deal.next_dealer())
        deck = (*cards, *shuffled(self.secret, number, rest))
        if first:
            self.start = self.start._replace(dealer=dealer, deck=deck)
        else:
            self.past, self.start = Past(self.past, self.start, tuple(self.moves)), following(self.deal, deck)
        self.moves = []
        self.listed.append(len(cards))
        replay(self.deal, self.start, ())
        for line, typed in self._typed(keys.get("moves")):
            try:
                self._add_move(typed, len(cards), rest)
            except Faulty as error:
                raise Faulty(replace(error.fault, line=line, move=len(self.moves) + 1)) from None

    def _typed(self, moves: Node | None) -> Iterator[tuple[int, Typed]]:
        for leaf, text in leaves(moves, Message("record-what-move")) if moves else ():
            line, counted_to = leaf.line, 0
            for typed in split_moves(self.terms.setup, text):
                if leaf.spans_lines:
                    line, counted_to = line + text.count("\n", counted_to, typed.offset), typed.offset
                yield line, typed

    def _add_move(self, typed: Typed, listed: int, rest: list[int]) -> None:
        deal = self.deal
        # A move must not be judged by a card that was shuffled in, nor draw one.
        if deal.turn != NOBODY and deal.drawn > listed:
            raise referee.unlisted(deal, listed, deal.drawn, rest)
        text = typed.meaning(map(deal.move, deal.legal_moves().to_list())) if typed.verb else typed.text
        move = referee.legal_move(self.terms, deal, text)
        deal.apply(move.code)
        if deal.needed > listed:
            raise referee.unlisted(deal, listed, deal.needed, rest)
        self.moves.append(move.code)
