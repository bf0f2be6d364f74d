"""The parts of a page that the engine fills in: how the cards rank, what they are worth, and the house rules."""

import json
from dataclasses import dataclass

from eldest.engine.options import LARGEST, Option, Value
from eldest.engine.ranking import NO_TRUMP
from eldest.engine.trick_deal import TrickDeal
from eldest.messages import Listing, Message, Text, sentences
from eldest.rulebook.figures import Reader, Shown


def worth(deal: TrickDeal, card: int) -> int:
    """A counter's value as players say it, which a family may put otherwise than its score does."""
    own = getattr(deal.setup.game.part("figures"), "worth", None)
    return int(own(deal, card) if own else deal.value(card))


@dataclass(frozen=True)
class Directives:
    reader: Reader

    def _deal(self, trump: str) -> TrickDeal:
        deal = self.reader.setup.new_deal()
        assert isinstance(deal, TrickDeal)
        deal.set_trump(self._suit(trump))
        return deal

    def _suit(self, letter: str) -> int:
        """A suit's number. Any other letter stands for the tarot trumps, or for none."""
        return next(
            (n for n, suit in enumerate(self.reader.setup.pack.suits) if suit.letter == letter), NO_TRUMP
        )

    def ranking(self, caption: str, suit: str, trump: str = "H") -> str:
        """A suit from the highest card down, as it ranks when `trump` is trumps."""
        deal = self._deal(trump)
        cards = [Shown(deal.pack.cards[code]) for code in deal.tricks.ranking.order[self._suit(suit)]]
        return self.reader.row(Message("rulebook-highest-first", caption=caption), cards)

    def counters(self, caption: str, suit: str, trump: str = "H", also: str = "") -> str:
        """The cards of a suit that are worth something, the best first, and those named in `also`."""
        deal, pack = self._deal(trump), self.reader.setup.pack
        codes = [*deal.tricks.ranking.order[self._suit(suit)], *pack.codes(also)]
        valued = sorted((code for code in codes if worth(deal, code)), key=lambda code: -worth(deal, code))
        return self.reader.row(caption, [Shown(pack.cards[code], str(worth(deal, code))) for code in valued])

    def option(self, name: str) -> str:
        """A house rule, by the title that the page's form gives it."""
        return f"*{self.reader.words(self.reader.setup.game.option(name).title_message)}*"

    def choice(self, name: str, value: Value) -> str:
        option = self.reader.setup.game.option(name)
        return f"*{self.reader.words(option.value_message(option.checked(value)))}*"

    def _usual(self) -> dict[str, Value]:
        """The page starts some games otherwise than the terminal and Python do."""
        game = self.reader.setup.game
        return dict(
            game.setup(self.reader.setup.players, game.page_options if self.reader.in_browser else {}).options
        )

    def options(self) -> str:
        """Only someone at a terminal has a use for an option's own name."""
        usual, typed = self._usual(), not self.reader.in_browser
        head = [Message("rulebook-option"), Message("rulebook-what-it-does"), Message("rulebook-usually")]
        rows = [
            (
                option.title_message,
                sentences(option.help_message, self._allowed(option)),
                option.value_message(usual[name]),
                *([f"`{name}`"] if typed else []),
            )
            for name, option in self.reader.setup.game.options.items()
        ]
        table = self.reader.table([*head, *([Message("rulebook-typed-as")] if typed else [])], rows)
        return (
            table
            if typed or not self.reader.setup.game.home
            else f'<div class="rule-options">\n\n{table}\n\n</div>'
        )

    def _allowed(self, option: Option) -> Text | None:
        if option.choices and not option.read:
            names = [self.choice(option.name, choice) for choice in option.choices]
            if not self.reader.in_browser:
                names = [
                    f"{name} (`{json.dumps(key)}`)" for name, key in zip(names, option.choices, strict=True)
                ]
            return Message("rulebook-choose-from", choices=Listing(names, "or"))
        if type(option.default) is int and option.most != LARGEST:
            return Message("rulebook-from-to", least=option.least, most=option.most)
        return None

    def presets(self) -> str:
        game = self.reader.setup.game
        rows = [
            (
                game.preset_message(title),
                " · ".join(self._setting(game.options[key], values[key]) for key in values),
            )
            for title, values in game.presets.items()
            if values
        ]
        return (
            self.reader.table([Message("rulebook-preset"), Message("rulebook-what-it-sets")], rows)
            if rows
            else ""
        )

    def _setting(self, option: Option, value: Value) -> str:
        return self.reader.words(
            Message("rulebook-setting", option=option.title_message, value=option.value_message(value))
        )

    def changes(self) -> str:
        """The options that are not as usual, for a reader who is sitting at such a table."""
        setup, usual, words = self.reader.setup, self._usual(), self.reader.words
        lines = [
            f"> - {words(_change(setup.game.options[name], value, usual[name]))}"
            for name, value in setup.options.items()
            if value != usual[name]
        ]
        title, closing = words(Message("rulebook-at-this-table")), words(Message("rulebook-these-hold"))
        return "\n".join([f"> **{title}**", ">", *lines, ">", f"> {closing}"]) if lines else ""


def _change(option: Option, value: Value, usual: Value) -> Message:
    if isinstance(value, bool):
        return Message(
            "rulebook-rule-applies" if value else "rulebook-rule-does-not-apply", rule=option.help_message
        )
    return Message(
        "rulebook-changed",
        option=option.title_message,
        value=option.value_message(value),
        usual=option.value_message(usual),
    )
