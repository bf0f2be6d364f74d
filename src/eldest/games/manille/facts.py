"""What the Manille family adds to a view's `table`."""

from eldest.engine.facts import WidowFacts


class StakeFacts(WidowFacts):
    needs: int
    tariff: list[int]
    stake: int


class OpenWidowFacts(WidowFacts):
    widow_up: list[str]
    kept: bool


FACTS = (StakeFacts, OpenWidowFacts)
