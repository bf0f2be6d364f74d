"""Every game as a PettingZoo environment, or as a Gymnasium one with a single learner among bots."""

import random
from typing import Any

from eldest import bots
from eldest.engine import registry
from eldest.engine.errors import BadOption, IllegalMove, quote
from eldest.engine.match import new_match
from eldest.engine.options import whole_number
from eldest.extras import needs_extra

with needs_extra("pettingzoo"):
    import gymnasium
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from eldest.learning.episode import Episode, Terms, picture
    from eldest.learning.numbers import Encoding, encoding_of

__all__ = ["env", "gym_env", "raw_env"]

_RENDER_MODES = ("ansi", "human")


def _observation_space(numbers: Encoding) -> spaces.Dict:
    low, high = np.zeros(numbers.size, np.float32), np.zeros(numbers.size, np.float32)
    for part in numbers.layout.values():
        low[part.start : part.stop], high[part.start : part.stop] = part.low, part.high
    mask = spaces.Box(0, 1, (len(numbers.actions),), np.int8)
    return spaces.Dict({"observation": spaces.Box(low, high, dtype=np.float32), "action_mask": mask})


class CardEnv(AECEnv):  # type: ignore[misc]
    """Agents are `player_0`, `player_1` … by seat. An illegal action raises `IllegalMove` and changes nothing."""

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        episode: str = "deal",
        reward: str = "margin",
        max_deals: int = 100,
        render_mode: str | None = None,
        **options: bool | int | str,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise BadOption(f"render_mode must be 'ansi', 'human' or None, not {quote(render_mode)}.")
        self.setup = registry.find(game).setup(players, options)
        self.encoding = encoding_of(self.setup)
        self.render_mode = render_mode
        name = f"eldest_{self.setup.game.name.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": list(_RENDER_MODES), "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(self.setup.players)]
        self.observation_spaces = {agent: _observation_space(self.encoding) for agent in self.possible_agents}
        self.action_spaces = {a: spaces.Discrete(len(self.encoding.actions)) for a in self.possible_agents}
        self._terms = Terms(episode, reward, max_deals)
        self._nothing = dict.fromkeys(self.possible_agents, 0.0)
        self._seeds = random.Random()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the deals of `eldest.new` with that seed, and fixes the episodes that follow."""
        match = new_match(self.setup, self._seeds.getrandbits(256) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(int(seed))
        self.episode = Episode(self.setup, match, self._terms)
        self.agents = self.possible_agents.copy()
        self.rewards = self._nothing.copy()
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[match.turn or 0]

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self.episode.observe(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        agent, episode = self.agent_selection, self.episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards = episode.step(_action(action))
        self._cumulative_rewards[agent] = 0.0
        if rewards is None:
            self.rewards = self._nothing.copy()
        else:
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, episode.terminated)
            self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.agent_selection = self.agents[episode.match.turn or 0]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as the seat to move sees it."""
        return _render(self.render_mode, self.episode, self.episode.match.turn)

    def close(self) -> None:
        """There is nothing to release."""


def _action(action: Any) -> int:
    if (number := whole_number(action)) is None:
        raise IllegalMove(f"An action is a whole number, not {quote(action)}.")
    return number


def _render(mode: str | None, episode: Episode, seat: int | None) -> str | None:
    if mode == "human":
        print(picture(episode.view(seat)), end="\n\n")
    return picture(episode.view(seat)) if mode == "ansi" else None


class LearnerEnv(gymnasium.Env[dict[str, Any], Any]):
    """One learner in seat 0. An illegal action ends the episode with the worst reward of a deal."""

    metadata = {"render_modes": list(_RENDER_MODES), "render_fps": 1}  # noqa: RUF012 (Gymnasium's own attribute)

    def __init__(
        self, game: str, players: int | None = None, *, opponents: str = "casual", **settings: Any
    ) -> None:
        bots.from_spec(opponents, 0)
        self._table = CardEnv(game, players, **settings)
        self._opponents = opponents
        self.encoding = self._table.encoding
        self.render_mode = self._table.render_mode
        self.observation_space = self._table.observation_space("player_0")
        self.action_space = self._table.action_space("player_0")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        super().reset(seed=seed)
        seeds = self.np_random.integers(2**62, size=self._table.setup.players).tolist()
        self._bots = {seat: bots.from_spec(self._opponents, seed) for seat, seed in enumerate(seeds) if seat}
        self._table.reset(seeds[0])
        self._owed = self._let_bots_play()
        while self._is_over():  # A deal can end before the learner's first turn.
            self._table.reset()
            self._owed = self._let_bots_play()
        return self._table.observe("player_0"), {}

    def _is_over(self) -> bool:
        return self._table.episode.terminated or self._table.episode.truncated

    def _let_bots_play(self) -> float:
        episode, reward = self._table.episode, 0.0
        while not self._is_over() and (seat := episode.match.turn):
            reward += (episode.play(self._bots[seat].choose(episode.view(seat))) or (0.0,))[0]
        return reward

    def step(self, action: Any) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        episode = self._table.episode
        if self._is_over():
            raise gymnasium.error.ResetNeeded("The episode is over: call reset().")
        try:
            reward = self._owed + (episode.step(_action(action)) or (0.0,))[0]
        except IllegalMove as refusal:
            least, most = self._table.setup.blank.score_range()
            return (
                self._table.observe("player_0"),
                float(least - most),
                True,
                False,
                {"illegal": str(refusal)},
            )
        reward, self._owed = reward + self._let_bots_play(), 0.0
        return self._table.observe("player_0"), reward, episode.terminated, episode.truncated, {}

    def action_masks(self) -> Any:
        """Under the name that sb3-contrib's MaskablePPO asks for."""
        return self._table.observe("player_0")["action_mask"].astype(bool)

    def render(self) -> Any:
        return _render(self.render_mode, self._table.episode, 0)


def raw_env(game: str, players: int | None = None, **settings: Any) -> CardEnv:
    """`env` without PettingZoo's check that the calls come in order."""
    return CardEnv(game, players, **settings)


def env(game: str, players: int | None = None, **settings: Any) -> Any:
    """An AEC environment. It takes the game's options, `episode`, `reward`, `max_deals` and `render_mode`."""
    return OrderEnforcingWrapper(CardEnv(game, players, **settings))


def gym_env(
    game: str, players: int | None = None, *, opponents: str = "casual", **settings: Any
) -> LearnerEnv:
    """A Gymnasium environment: seat 0 learns, and the bot that `opponents` names has every other seat."""
    return LearnerEnv(game, players, opponents=opponents, **settings)
