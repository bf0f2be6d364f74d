"""Why a move in a record is refused: who made it, the rule, and any penalty."""

from eldest.engine.deal import NOBODY, Deal
from eldest.engine.errors import IllegalMove, listing, quote, suggest
from eldest.engine.moves import Move
from eldest.engine.trick_deal import TrickDeal
from eldest.games.don.rules import OUT_OF_TURN, REVOKE, Don
from eldest.records.faults import Fault, Faulty, Kind, Penalty, counted, wrong
from eldest.records.heading import Terms


def legal_move(terms: Terms, deal: Deal, text: str) -> Move:
    """The move that a text means, if the rules allow it."""
    seat = deal.turn
    if seat == NOBODY:
        ended = "The match is already won" if deal.winners else "The deal is already over"
        cure = "Remove the moves from here on." if deal.winners else "Is a [[deal]] line missing before it?"
        raise wrong(f"{ended}, so {quote(text)} is one move too many. {cure}")
    try:
        move = deal.read(text)
    except IllegalMove as error:
        raise Faulty(_by(terms, seat, text, f"cannot say {quote(text)}. {error}")) from None
    if move is None:
        hint = suggest(text, [known.text for known in deal.setup.vocabulary.moves if len(text) > 3])
        what = f"says {quote(text)}, which is not a move in {deal.setup.game.title}.{hint} {deal.expected()}"
        raise Faulty(_by(terms, seat, text, what, "record"))
    if not deal.allows(move.code):
        raise Faulty(_illegal(terms, deal, move))
    return move


def _by(
    terms: Terms, seat: int, text: str, what: str, kind: Kind = "illegal_move", penalty: Penalty | None = None
) -> Fault:
    player = terms.heading.names[seat] if terms.heading.names else None
    return Fault(f"{terms.who(seat)} {what}", kind, text=text[:80], seat=seat, player=player, penalty=penalty)


def _illegal(terms: Terms, deal: Deal, move: Move) -> Fault:
    seat, rule = deal.turn, deal.why_not(move.code)
    due = {deal.move(code).verb for code in deal.legal_moves().to_list()} if move.verb == "play" else ()
    if move.card is None or "play" not in due:
        return _by(terms, seat, move.text, f"cannot make the move {move.text!r}. {rule}")
    card = move.card
    holders = [other for other in range(deal.players) if card.code in deal.hand(other)]
    if seat in holders:
        if isinstance(deal, Don):
            return _by(
                terms, seat, move.text, f"revokes with {card.label}. {rule}", "revoke", _revoke(deal, seat)
            )
        return _by(terms, seat, move.text, f"cannot play {card.label}. {rule}")
    if holders:
        penalty = _out_of_turn(deal, holders[0]) if isinstance(deal, Don) else None
        what = f"plays {card.label} out of turn, unless a move is missing here: {terms.who(seat)} is to play."
        return _by(terms, holders[0], move.text, what, "out_of_turn", penalty)
    return _by(terms, seat, move.text, f"cannot play {card.label}, which {_fate(deal, card.code)}. {rule}")


def _fate(deal: Deal, card: int) -> str:
    for trick in range(deal.tricks.finished + 1) if isinstance(deal, TrickDeal) else ():
        assert isinstance(deal, TrickDeal)
        if any(played == card for _, played in deal.tricks.trick(trick)):
            return f"was already played to trick {trick + 1}"
    return "is in nobody's hand"


def _penalty(deal: Deal, seat: int, scores: list[int], points: int, text: str) -> Penalty:
    side = deal.side(seat)
    scores[side] -= points
    league = f"In league play that side also loses {points}, which leaves it on {scores[side]}."
    return Penalty(deal.setup.sides[side], points, deal.setup.by_seat(scores), f"{text} {league}")


def _revoke(deal: Deal, seat: int) -> Penalty:
    text = "The deal is abandoned, what was pegged in it is taken back, and the same dealer deals again."
    return _penalty(deal, seat, list(deal.scores_before), REVOKE, text)


def _out_of_turn(deal: Deal, seat: int) -> Penalty:
    text = "The card stays face up, and must be played at the first legal chance."
    return _penalty(deal, seat, list(deal.scores), OUT_OF_TURN, text)


def unlisted(deal: Deal, listed: int, needed: int, rest: list[int]) -> Faulty:
    """A move depends on cards that the record does not give."""
    dealt = deal.players * deal.hand_size
    labels = listing(deal.label(card) for card in rest)
    hint = f" The cards not listed are {labels}." if len(rest) <= 4 else ""
    return wrong(
        f"This move needs {counted(needed - dealt, 'card')} of the stock, but the record lists "
        f'{listed - dealt or "none"}. Give them in stock = "...", top first.{hint}'
    )
