"""The directives of Panguingue's page, which has melds where the others have tricks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from eldest.engine.game import Setup
from eldest.games.panguingue.melds import meld_of, value_of
from eldest.games.panguingue.wording import labels
from eldest.rulebook.figures import Row, Shown, table
from eldest.rulebook.worked import NAMES, example


@dataclass(frozen=True)
class Melds:
    setup: Setup
    draw: Callable[[Row], str]

    def ranks(self) -> str:
        pack = self.setup.pack
        hearts = [Shown(pack.cards[code]) for code in pack.distinct if pack.cards[code].suit == "H"]
        return self.draw(Row("Every suit (lowest first)", hearts))

    def conditions(self, *kinds: Sequence[str]) -> str:
        """A table of values. Each kind is its name and a meld of four, whose first three are a meld too."""
        pack, rows = self.setup.pack, []
        for name, meld in kinds:
            cards = pack.codes(meld)
            three, four = value_of(meld_of(cards[:3])), value_of(meld_of(cards))
            rows.append((f"{name}: {labels(pack, cards[:3])}", three, four - three))
        return table(("Condition", "Three cards", "Each extra"), rows)

    def winning_table(self) -> str:
        match = example(self.setup.game.name)
        pack, facts = match.game.setup().pack, match.results[0].table
        winner = facts["winner"]
        parts = [f"{NAMES[winner]} has just gone out, with these eleven cards on the table."]
        for meld in facts["melds"][winner]:
            worth = f"worth {meld['value']}" if meld["value"] else "not a condition"
            cards = [Shown(pack.cards[pack.code(text)]) for text in meld["cards"]]
            parts.append(self.draw(Row(f"{meld['name']}, {worth}", cards)))
        return "\n\n".join(parts)
