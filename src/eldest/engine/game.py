"""A game's entry in the catalogue, and its `Setup`: the game with its players and options settled."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from eldest.engine.cards import Pack
from eldest.engine.errors import BadOption, quoted, suggestion
from eldest.engine.options import Option, Value, whole_number
from eldest.engine.texts import English, beside, slug
from eldest.engine.vocabulary import Vocabulary
from eldest.messages import Listing, Message, Text, said, sentences
from eldest.messages.catalogues import first_word

if TYPE_CHECKING:
    from eldest.engine.deal import Deal
    from eldest.engine.family import Family
    from eldest.engine.phased_deal import Rules

LARGEST_SCORE = 10**12


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """An entry in the catalogue."""

    name: str
    title: str
    deal: Callable[["Setup"], "Rules | Deal"]
    """Makes the `Rules` anew, or a `Deal` of its own. It raises `BadOption` for options that do not go together."""
    players: tuple[int, ...] = (4,)
    default_players: int = 0
    """Four if the game allows it, and otherwise the fewest."""
    house_rules: Sequence[Option] = ()
    defaults: Callable[[int, Mapping[str, Value]], Mapping[str, Value]] | None = None
    """The defaults that depend on the number of players or on other options."""
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    question: tuple[str, Mapping[str, str]] | None = None
    """Where players are divided: what to ask them once, and for each preset the answer that picks it."""
    summary: English = English()  # noqa: RUF009
    """For a built-in game a message, whose id with `-title` and `-place` names two more."""
    family: str = "Other"
    difficulty: int = 1
    """From 1, learnt in a deal, to 3."""
    clockwise: bool = True
    aliases: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    """The languages and regions of those who play it, such as `nl-BE`."""
    parts: tuple[str, ...] = ("tricks",)
    """The parts of the page that its table needs."""
    page_options: Mapping[str, Value] = field(default_factory=dict)
    """The house rules that the page starts with, where today's players have left the book behind."""
    home: "Family | None" = field(default=None, init=False)
    """None for a game from another package."""

    def __post_init__(self) -> None:
        if not self.default_players:
            object.__setattr__(self, "default_players", 4 if 4 in self.players else self.players[0])

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def part(self, name: str) -> Any:
        """The module in which its family keeps something of its own, such as "sheet", or None."""
        return self.home and self.home.part(name)

    @cached_property
    def options(self) -> Mapping[str, Option]:
        return MappingProxyType({option.name: option for option in self.house_rules})

    @property
    def summary_message(self) -> Text:
        text: Text = vars(self)["summary"]
        return text

    @property
    def title_message(self) -> Text:
        return beside(self.summary_message, "title", self.title)

    @property
    def place_message(self) -> Text:
        """Where it is played, and how it differs from its relatives."""
        return beside(self.summary_message, "place", "")

    @property
    def family_message(self) -> Text:
        return Message(f"game-family-{slug(self.family)}") if self.home else self.family

    def preset_message(self, title: str) -> Text:
        summary = self.summary_message
        return (
            Message(f"{first_word(summary.id)}-preset-{slug(title)}")
            if isinstance(summary, Message)
            else title
        )

    def option(self, name: str) -> Option:
        if name in self.options:
            return self.options[name]
        unknown = Message("game-no-such-option", game=self.title_message, option=quoted(name))
        known = Message("game-options", options=Listing(self.options))
        raise BadOption(
            sentences(
                unknown, suggestion(name, self.options), known if self.options else Message("game-no-options")
            )
        )

    def setup(self, players: object = None, options: Mapping[str, object] | None = None) -> "Setup":
        count = self.default_players if players is None else whole_number(players)
        if count is None or count not in self.players:
            raise BadOption(
                Message(
                    "game-wrong-players",
                    game=self.title_message,
                    players=self.players_message,
                    given=quoted(players),
                )
            )
        given = {name: self.option(name).checked(value) for name, value in (options or {}).items()}
        values = {name: option.default for name, option in self.options.items()} | given
        if self.defaults:
            values |= {**self.defaults(count, values), **given}
        return _shared_setup(self, count, tuple(values.items()))

    @property
    def players_message(self) -> Message | Listing:
        fewest, most = self.players[0], self.players[-1]
        if 2 < len(self.players) > most - fewest:
            return Message("game-from-to", least=fewest, most=most)
        return Listing(self.players, "or")

    @property
    def players_text(self) -> str:
        return str(self.players_message)

    def to_dict(self) -> dict[str, object]:
        pack = self.setup().pack
        return {
            "name": self.name,
            **said("title", self.title_message),
            "aliases": list(self.aliases),
            **said("summary", self.summary_message),
            **said("place", self.place_message),
            **said("family", self.family_message),
            "languages": list(self.languages),
            "parts": list(self.parts),
            "page_options": dict(self.page_options),
            "difficulty": self.difficulty,
            "players": list(self.players),
            "default_players": self.default_players,
            "clockwise": self.clockwise,
            "pack": pack.art,
            "pack_size": len(pack.deck),
            "options": [option.to_dict() for option in self.house_rules],
            "presets": [
                {**said("title", self.preset_message(title)), "options": dict(values)}
                for title, values in self.presets.items()
            ],
            "question": self.question and {"text": self.question[0], "answers": dict(self.question[1])},
        }

    def __reduce__(self) -> tuple[object, ...]:
        from eldest.engine.registry import find  # The registry imports this module.

        return find, (self.name,)


class Setup:
    """What stays the same through a match. It holds no cards, so views and bots may have it."""

    def __init__(self, game: Game, players: int, options: Mapping[str, Value]) -> None:
        self.game = game
        self.players = players
        self.options = MappingProxyType(dict(options))
        self.blank = self.new_deal()
        """A deal that is never dealt, for questions about the rules."""
        self.pack: Pack = self.blank.pack
        sides = self.blank.sides
        self.sides = tuple(tuple(range(side, players, sides)) for side in range(sides))
        self.vocabulary = Vocabulary(self.pack, self.blank.vocabulary())

    def new_deal(self) -> "Deal":
        return self.game.deal(self).dealt_for(self)

    def number(self, name: str, otherwise: int = 0) -> int:
        return int(self.options.get(name, otherwise))

    def flag(self, name: str) -> bool:
        return bool(self.options.get(name))

    def word(self, name: str) -> str:
        return str(self.options.get(name, ""))

    def by_seat(self, by_side: Sequence[int]) -> tuple[int, ...]:
        return tuple(by_side) * (self.players // len(self.sides))

    def starting_scores(self, scores: object) -> tuple[int, ...]:
        """A score for each side, from a caller's score for each seat."""
        if scores is None:
            return (0,) * len(self.sides)
        listed = isinstance(scores, Iterable) and not isinstance(scores, str | bytes | Mapping)
        given = [whole_number(score) for score in scores] if listed and isinstance(scores, Iterable) else []
        numbers = tuple(n for n in given if n is not None and abs(n) <= LARGEST_SCORE)
        if not len(given) == len(numbers) == self.players:
            raise BadOption(Message("game-scores-are-numbers", players=self.players))
        for side in self.sides:
            if len({numbers[seat] for seat in side}) > 1:
                raise BadOption(Message("game-partners-scores", seats=Listing(side)))
        if 0 < self.blank.target <= max(numbers):
            raise BadOption(Message("game-scores-below-target", target=self.blank.target, score=max(numbers)))
        return numbers[: len(self.sides)]

    def __reduce__(self) -> tuple[object, ...]:
        return _setup, (self.game, self.players, tuple(self.options.items()))


def _setup(game: Game, players: int, options: tuple[tuple[str, Value], ...]) -> Setup:
    """Pickles name this function. An older one lacks the options that were added since."""
    return game.setup(players, dict(options))


@lru_cache(maxsize=256)
def _shared_setup(game: Game, players: int, options: tuple[tuple[str, Value], ...]) -> Setup:
    return Setup(game, players, dict(options))
