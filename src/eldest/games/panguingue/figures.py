"""The directives of Panguingue's page, which has melds where the others have tricks."""

from collections.abc import Sequence
from dataclasses import dataclass

from eldest.games.panguingue.melds import meld_of, value_of
from eldest.messages import Listing, Message
from eldest.rulebook.figures import Reader, Shown
from eldest.rulebook.worked import example, player


@dataclass(frozen=True)
class Melds:
    reader: Reader

    def ranks(self, caption: str) -> str:
        pack = self.reader.setup.pack
        return self.reader.row(
            caption, [Shown(pack.cards[code]) for code in pack.distinct if pack.cards[code].suit == "H"]
        )

    def conditions(self, head: Sequence[str], *kinds: Sequence[str]) -> str:
        """A table of values. Each kind is its name and a meld of four, whose first three are a meld too."""
        pack, rows = self.reader.setup.pack, []
        for name, meld in kinds:
            cards = pack.codes(meld)
            three, four = value_of(meld_of(cards[:3])), value_of(meld_of(cards))
            labels = Listing((pack.cards[card].message for card in cards[:3]), " ")
            rows.append(
                (Message("rulebook-item-cards", item=name, cards=labels), str(three), str(four - three))
            )
        return self.reader.table(head, rows)

    def winning_table(self) -> str:
        match = example(self.reader.setup.game)
        pack, facts = match.game.setup().pack, match.results[0].table
        parts = [self.reader.words(Message("panguingue-page-gone-out", name=player(facts["winner"])))]
        for meld in facts["melds"][facts["winner"]]:
            caption = Message(
                "panguingue-page-meld", meld=Message.from_dict(meld["name_message"]), worth=meld["value"]
            )
            parts.append(
                self.reader.row(caption, [Shown(pack.cards[pack.code(text)]) for text in meld["cards"]])
            )
        return "\n\n".join(parts)


def directives(reader: Reader) -> dict[str, object]:
    return {"melds": Melds(reader)}
