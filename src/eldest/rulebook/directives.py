"""The parts of a page that the engine fills in: how the cards rank, what they are worth, and the options."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from eldest.engine.game import Setup
from eldest.engine.options import LARGEST, Option, Value
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.trick_deal import TrickDeal
from eldest.rulebook.figures import Row, Shown, table


def worth(deal: TrickDeal, card: int) -> int:
    """A counter's value as players say it. The tarot games keep theirs as so much above a blank's 1."""
    value = deal.value(card)
    counted_alone = deal.pack.cards[card].text == "Fool"
    return value + 1 if value and deal.setup.game.family == "Tarot" and not counted_alone else value


@dataclass(frozen=True)
class Directives:
    setup: Setup
    draw: Callable[[Row], str]

    def _deal(self, trump: str) -> TrickDeal:
        deal = self.setup.new_deal()
        assert isinstance(deal, TrickDeal)
        deal.set_trump(self._suit(trump))
        return deal

    def _suit(self, letter: str) -> int:
        """A suit's number. Any other letter stands for the tarot trumps, or for none."""
        return next((n for n, suit in enumerate(self.setup.pack.suits) if suit.letter == letter), NO_TRUMP)

    def _cards(self, codes: Iterable[int]) -> list[Shown]:
        return [Shown(self.setup.pack.cards[code]) for code in codes]

    def ranking(self, caption: str, suit: str, trump: str = "H") -> str:
        """A suit from the highest card down, as it ranks when `trump` is trumps."""
        order = self._deal(trump).tricks.ranking.order[self._suit(suit)]
        return self.draw(Row(f"{caption} (highest first)", self._cards(order)))

    def counters(self, caption: str, suit: str, trump: str = "H", also: str = "") -> str:
        """The cards of a suit that are worth something, the best first, and those named in `also`."""
        deal, pack = self._deal(trump), self.setup.pack
        codes = [*deal.tricks.ranking.order[self._suit(suit)], *pack.codes(also)]
        valued = sorted((code for code in codes if worth(deal, code)), key=lambda code: -worth(deal, code))
        return self.draw(Row(caption, [Shown(pack.cards[code], str(worth(deal, code))) for code in valued]))

    def options(self) -> str:
        game = self.setup.game
        usual = game.setup(self.setup.players).options
        rows = (
            (f"`{name}`", f"{option.help} {_allowed(option)}".strip(), _written(usual[name]))
            for name, option in game.options.items()
        )
        return table(("Option", "What it does", "Usually"), rows)

    def changes(self) -> str:
        """The options that are not as usual, for a reader who is sitting at such a table."""
        game, options = self.setup.game, self.setup.options
        usual = game.setup(self.setup.players).options
        lines = [
            f"> - {_change(game.options[name], value, usual[name])}"
            for name, value in options.items()
            if value != usual[name]
        ]
        closing = "> Where the page says otherwise, these hold. They are explained under *House rules*."
        return "\n".join(["> **House rules at this table**", ">", *lines, ">", closing]) if lines else ""


def _change(option: Option, value: Value, usual: Value) -> str:
    if isinstance(value, bool):
        return f"This rule {'applies' if value else 'does **not** apply'}: “{option.help}”"
    return f"{option.name.capitalize()}: **{value}**, in place of {usual}.".replace("_", " ")


def _written(value: Value) -> str:
    return f"`{json.dumps(value)}`"


def _allowed(option: Option) -> str:
    if option.choices and not option.read:
        return f"Choose from {', '.join(map(_written, option.choices))}."
    if type(option.default) is int and option.most != LARGEST:
        return f"From {option.least} to {option.most}."
    return ""
