"""Reasons for a move in Pan."""

from eldest.engine.cards import Card
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.games.panguingue.chips import TOP
from eldest.games.panguingue.deal import Panguingue
from eldest.games.panguingue.melds import OUT
from eldest.messages import Message, Text, sentences
from eldest.review.measures import Counts, Measure


def reason(view: View, deal: Panguingue, moves: list[Move]) -> Text | None:
    move = moves[0]
    if move.verb == "meld":
        return _meld(deal, move)
    if move.verb == "take":
        return Message("panguingue-hint-take", card=deal.label(deal.upcard))
    if move.verb == "force":
        return Message("panguingue-hint-force", card=deal.label(deal.upcard))
    if move.verb in ("stay", "drop"):
        matched = sum(_of_its_rank(view, card) > 0 for card in view.hand)
        return Message("panguingue-hint-matched", matched=matched, held=len(view.hand))
    if move.verb == "discard" and move.card is not None and not _of_its_rank(view, move.card):
        return Message("panguingue-hint-lone-rank", card=move.card.message)
    return None


def _of_its_rank(view: View, card: Card) -> int:
    return sum(other.rank == card.rank for other in view.hand) - 1


def _meld(deal: Panguingue, move: Move) -> Text:
    seat, before = deal.turn, deal.scores[deal.turn]
    deal.apply(move.code)
    if deal.winner == seat:
        return Message("panguingue-hint-out")
    chips, laid = deal.scores[seat] - before, deal.seats[seat].laid.size
    collects = Message("panguingue-hint-collects", chips=chips) if chips else None
    return sentences(collects, Message("panguingue-hint-melded", laid=laid, needed=OUT))


def measures(deal: Panguingue, seat: int) -> Counts:
    others = int(deal.players) - 1
    following = deal.next_in(seat)
    counts: Counts = {
        Measure("panguingue-explain-out", 5 * others): deal.winner == seat,
        Measure("panguingue-explain-conditions", others, is_chance=False): deal.paid[seat],
        Measure("panguingue-explain-melded", 0.5, is_chance=False): deal.seats[seat].laid.size,
        Measure("panguingue-explain-loses", -TOP): deal.change(seat) < -TOP,
        Measure("panguingue-explain-collects", others): deal.paid[seat] > 0,
    }
    if following != seat:
        counts[Measure("panguingue-explain-next-out", -2 * TOP)] = deal.winner == following
        counts[Measure("panguingue-explain-next-conditions", -1, is_chance=False)] = deal.paid[following]
    return counts
