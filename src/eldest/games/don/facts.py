"""What the Don family adds to a view's `table`."""

from eldest.engine.facts import NameFacts, PegFacts


class DonFacts(PegFacts, NameFacts, total=False):
    for_game: list[int]
    carry: int


FACTS = (DonFacts,)
