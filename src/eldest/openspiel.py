"""Importing this registers every game with OpenSpiel, as `eldest_don`, `eldest_sancho_pedro` and so on."""

import random
from collections.abc import Callable, Sequence
from typing import Any

from eldest.engine import registry
from eldest.engine.deal import NOBODY
from eldest.engine.errors import BadOption
from eldest.engine.game import Game
from eldest.engine.match import deals_of
from eldest.engine.moves import Move
from eldest.engine.view import View
from eldest.extras import needs_extra

with needs_extra("openspiel"):
    import numpy as np
    import pyspiel

    from eldest.learning.chance import ChanceDeal
    from eldest.learning.numbers import encoding_of

__all__ = ["PolicyBot", "state_from_view"]

# What a parameter is when its default depends on the others.
_UNSET: dict[type, int | str] = {int: 0, str: "default"}


def _parameters(game: Game) -> dict[str, Any]:
    values = dict(game.setup().options)
    dependent = game.defaults(game.default_players, values) if game.defaults else {}
    values |= {name: _UNSET[type(value)] for name, value in dependent.items()}
    # A game string cannot hold a hyphen.
    values = {
        name: value.replace("-", "_") if isinstance(value, str) else value for name, value in values.items()
    }
    return {"players": game.default_players} | values


def _game_type(game: Game) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"eldest_{game.name.replace('-', '_')}",
        long_name=f"{game.title} (Eldest)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


class CardGame(pyspiel.Game):  # type: ignore[misc]
    """One deal from a score of nothing. A seat's return is its side's score less the mean of the others'."""

    entry: Game

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        unset = {name for name, value in _parameters(self.entry).items() if value in _UNSET.values()}
        given = {
            name: value
            for name, value in (params or {}).items()
            if isinstance(value, bool) or not (name in unset and value in _UNSET.values())
        }
        setup = self.entry.setup(given.pop("players", None), given)
        numbers, (least, most) = encoding_of(setup), setup.blank.score_range()
        info = pyspiel.GameInfo(
            num_distinct_actions=len(numbers.actions),
            max_chance_outcomes=max(len(numbers.cards), setup.players),
            num_players=setup.players,
            min_utility=least - most,
            max_utility=most - least,
            utility_sum=0.0,
            max_game_length=numbers.most_steps,
        )
        super().__init__(_game_type(self.entry), info, params or {})
        self.setup, self.encoding = setup, numbers

    def new_initial_state(self) -> "CardState":
        return CardState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1 + len(self.setup.pack.deck)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> "_Observer | None":
        """None for any kind of observation but one player's: what is public, and his own cards."""
        if isinstance(iig_obs_type, dict):  # `make_observer(params)` passes them first.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise BadOption(f"The observer takes no parameters, but was given {params}.")
        own = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type is not None and not (iig_obs_type.public_info and iig_obs_type.private_info == own):
            return None
        return _Observer(self)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (str(self),)


def _load(text: str) -> Any:
    return pyspiel.load_game(text)


class CardState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: CardGame) -> None:
        super().__init__(game)
        self.deal = ChanceDeal(game.setup)

    def current_player(self) -> Any:
        if self.deal.is_chance:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.deal.turn == NOBODY else self.deal.turn

    def is_terminal(self) -> bool:
        return not self.deal.is_chance and self.deal.turn == NOBODY

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.deal.outcomes()

    def _legal_actions(self, player: int) -> list[int]:
        view = self.deal.view(player)
        return [] if view is None else encoding_of(self.deal.setup).legal_actions(view, self.deal.pending)

    def _apply_action(self, action: int) -> None:
        self.deal.step(action)

    def _action_to_string(self, player: int, action: int) -> str:
        numbers = encoding_of(self.deal.setup)
        if player != pyspiel.PlayerId.CHANCE:
            return numbers.actions[action]
        return f"dealer {action}" if self.deal.dealer is None else f"card {numbers.cards[action]}"

    def returns(self) -> list[float]:
        return self.deal.returns()

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "CardState":
        view = self.deal.view(player)
        if view is None or self.deal.is_chance:
            raise BadOption("A state can be resampled only when it is not chance's turn.")
        pending = self.deal.pending if player == view.turn else ()
        return _replayed(self.get_game(), view, int(sampler() * 2**53), pending)

    def __str__(self) -> str:
        deal = self.deal
        moves = ", ".join(deal.setup.blank.move(move).text for move in deal.moves)
        cards = " ".join(deal.setup.pack.texts(deal.cards))
        return f"dealer {deal.dealer}\ncards {cards}\nmoves {moves} {deal.pending}"


class _Observer:
    """Both the observation and the information state: it recalls everything that the seat has seen."""

    def __init__(self, game: CardGame) -> None:
        self._numbers = game.encoding
        self.tensor = np.zeros(game.encoding.size, np.float32)
        self.dict = game.encoding.parts(self.tensor)

    @staticmethod
    def _seen(state: CardState, player: int) -> tuple[View | None, Sequence[int]]:
        view = state.deal.view(player)
        return view, state.deal.pending if view is not None and player == view.turn else ()

    def set_from(self, state: CardState, player: int) -> None:
        view, pending = self._seen(state, player)
        self.tensor[:] = 0 if view is None else self._numbers.observe(view, pending)

    def string_from(self, state: CardState, player: int) -> str:
        view, pending = self._seen(state, player)
        steps = [self._numbers.actions[action] for action in pending]
        return f"seat {player}, before the deal" if view is None else "|".join([view.key(), *steps])


def _replayed(game: CardGame, view: View, seed: int | None, pending: Sequence[int] = ()) -> CardState:
    start, moves = deals_of(view.brief().sample(seed))[0]
    state, numbers = game.new_initial_state(), game.encoding
    cards = (numbers.cards.index(text) for text in view.setup.pack.texts(start.deck))
    steps = [step for move in moves for step in numbers.to_actions(view.setup.blank.move(move))]
    for action in (start.dealer, *steps, *pending):
        state.apply_action(action)
        while state.is_chance_node():
            state.apply_action(next(cards))
    return state


def state_from_view(game: CardGame, view: View, seed: int | None = None) -> CardState:
    """A state of an OpenSpiel game that looks like the view from its seat. Hidden cards are sampled."""
    if (game.setup.game, game.setup.players) != (view.game, view.players):
        raise BadOption(f"{game} is not {view.game.title} for {view.players} players.")
    return _replayed(game, view, seed)


class PolicyBot:
    """An OpenSpiel policy, or a bot such as its ISMCTS, for the arena and the table."""

    def __init__(self, game: CardGame, policy: Any, seed: int | None = None) -> None:
        self._game, self._policy, self._rng = game, policy, random.Random(seed)

    def _action(self, state: CardState) -> int:
        if not hasattr(self._policy, "action_probabilities"):
            return int(self._policy.step(state))
        chances = self._policy.action_probabilities(state)
        return int(self._rng.choices(list(chances), list(chances.values()))[0])

    def choose(self, view: View) -> Move:
        state = state_from_view(self._game, view, self._rng.getrandbits(64))
        made = len(state.deal.moves)
        while len(state.deal.moves) == made:
            state.apply_action(self._action(state))
        return self._game.setup.blank.move(state.deal.moves[made])


for _game in registry.games():
    pyspiel.register_game(_game_type(_game), type("CardGame", (CardGame,), {"entry": _game}))
