"""Why a move in a record is refused: who made it, the rule, and any penalty.

A family's part "penalties" has `revoke(deal, seat)` and `out_of_turn(deal, seat)`. Each gives a `Penalty` for the
seat at fault, or None if the game has none.
"""

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.errors import Ambiguous, IllegalMove, quoted, suggestion
from eldest.engine.moves import Move
from eldest.engine.trick_deal import TrickDeal
from eldest.messages import Listing, Message, Text, sentences
from eldest.records.faults import Fault, Faulty, Kind, Penalty, explained, wrong
from eldest.records.heading import Terms


def legal_move(terms: Terms, deal: Deal, text: str) -> Move:
    """The move that a text means, if the rules allow it."""
    seat = deal.turn
    if seat == NOBODY:
        raise wrong(Message("record-match-won" if deal.winners else "record-deal-over", typed=quoted(text)))
    try:
        move = deal.read(text)
    except IllegalMove as error:
        reason = sentences(
            Message("record-cannot-say", who=terms.who(seat), typed=quoted(text)), explained(error)
        )
        kind: Kind = "record" if isinstance(error, Ambiguous) else "illegal_move"
        raise Faulty(_by(terms, seat, text, reason, kind)) from None
    if move is None:
        unknown = Message(
            "record-no-such-move", who=terms.who(seat), typed=quoted(text), game=deal.setup.game.title
        )
        hint = suggestion(text, [known.text for known in deal.setup.vocabulary.moves if len(text) > 3])
        raise Faulty(_by(terms, seat, text, sentences(unknown, hint, deal.expected()), "record"))
    if not deal.allows(move.code):
        raise Faulty(_illegal(terms, deal, move))
    return move


def _by(
    terms: Terms,
    seat: int,
    text: str,
    reason: Text,
    kind: Kind = "illegal_move",
    penalty: Penalty | None = None,
) -> Fault:
    player = terms.heading.names[seat] if terms.heading.names else None
    return Fault(reason, kind, text=text[:80], seat=seat, player=player, penalty=penalty)


def _illegal(terms: Terms, deal: Deal, move: Move) -> Fault:
    seat, who, rule = deal.turn, terms.who(deal.turn), deal.why_not(move.code)
    due = {deal.move(code).verb for code in deal.legal_moves().to_list()} if move.verb == "play" else ()
    if move.card is None or "play" not in due:
        refused = Message("record-cannot-move", who=who, typed=repr(move.text))
        return _by(terms, seat, move.text, sentences(refused, rule))
    card, penalties = move.card.message, deal.setup.game.part("penalties")
    holders = [other for other in range(deal.players) if move.card.code in deal.hand(other)]
    if seat in holders:
        penalty = penalties and penalties.revoke(deal, seat)
        refused = Message("record-revokes" if penalty else "record-cannot-play", who=who, card=card)
        return _by(
            terms, seat, move.text, sentences(refused, rule), "revoke" if penalty else "illegal_move", penalty
        )
    if holders:
        early = Message("record-out-of-turn", who=terms.who(holders[0]), card=card, due=who)
        return _by(
            terms,
            holders[0],
            move.text,
            early,
            "out_of_turn",
            penalties and penalties.out_of_turn(deal, holders[0]),
        )
    if trick := _trick_with(deal, move.card.code):
        refused = Message("record-already-played", who=who, card=card, trick=trick)
    else:
        refused = Message("record-in-no-hand", who=who, card=card)
    return _by(terms, seat, move.text, sentences(refused, rule))


def _trick_with(deal: Deal, card: int) -> int | None:
    """The trick that a card was played to, from 1."""
    if isinstance(deal, TrickDeal):
        for trick in range(deal.tricks.finished + 1):
            if any(played == card for _, played in deal.tricks.trick(trick)):
                return trick + 1
    return None


def unlisted(deal: Deal, listed: int, needed: int, rest: list[int]) -> Faulty:
    """A move depends on cards that the record does not give."""
    dealt = deal.players * deal.hand_size
    short = Message("record-stock-short", needed=needed - dealt, listed=listed - dealt)
    left = Message("record-stock-left", cards=Listing(deal.pack.cards[card].message for card in rest))
    return wrong(sentences(short, left if len(rest) <= 4 else None))
