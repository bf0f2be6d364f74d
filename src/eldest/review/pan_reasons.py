"""Reasons for a move in Pan."""

from eldest.engine.cards import Card
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.games.panguingue.deal import Panguingue
from eldest.games.panguingue.melds import OUT


def reason(view: View, deal: Panguingue, move: Move) -> str | None:
    """`deal` is a sample, which this uses up."""
    if move.verb == "meld":
        return _meld(deal, move)
    if move.verb == "take":
        return f"You can meld {deal.label(deal.upcard)} at once, and the stock may give you nothing."
    if move.verb == "force":
        return f"The next player must then meld {deal.label(deal.upcard)} and give up a card from the hand."
    if move.verb in ("stay", "drop"):
        matched = sum(_of_its_rank(view, card) > 0 for card in view.hand)
        return f"{matched} of your {len(view.hand)} cards have another of their rank to build on."
    if move.verb == "discard" and move.card is not None and not _of_its_rank(view, move.card):
        return f"No other card in your hand has the rank of {move.card.label}."
    return None


def _of_its_rank(view: View, card: Card) -> int:
    return sum(other.rank == card.rank for other in view.hand) - 1


def _meld(deal: Panguingue, move: Move) -> str:
    seat, before = deal.turn, deal.scores[deal.turn]
    deal.apply(move.code)
    if deal.winner == seat:
        return "That puts you out, and wins the deal."
    chips, laid = deal.scores[seat] - before, len(move.text.replace("/", " ").split()) - 1
    collects = f"It collects {chips} chip{'s' * (chips != 1)}. " if chips else ""
    return f"{collects}You will have melded {laid} of the {OUT} cards that you need."
