"""What the tarots' rule pages show differently from the others."""

from eldest.engine.trick_deal import TrickDeal


def worth(deal: TrickDeal, card: int) -> int:
    """The games keep a counter's value as so much above a blank's 1. Scarto's Fool is counted alone, with none."""
    value = deal.value(card)
    return value + 1 if value and deal.pack.cards[card] != "Fool" else value
