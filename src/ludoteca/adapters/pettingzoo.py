"""Every game as a PettingZoo AEC environment."""

from __future__ import annotations

import operator
import random
from typing import Any

from ludoteca.adapters.extras import missing_extra

try:
    import numpy as np
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise missing_extra(__name__, "pettingzoo", error) from error

from ludoteca.adapters.episode import MAX_STEPS, Episode, checked_count
from ludoteca.adapters.tensors import Array, Encoder
from ludoteca.bots.chance import play_chance
from ludoteca.core.game import Game
from ludoteca.core.state import OVER, State
from ludoteca.games import load

__all__ = ["Environment", "env"]

RENDER_MODES = ("ansi", "human")


def env(
    id: str,
    rules: str | None = None,
    *,
    render_mode: str | None = None,
    max_steps: int = MAX_STEPS,
    layout: str = "flat",
    **options: object,
) -> AECEnv:
    """The game that `ludoteca.load(id, rules, **options)` gives, as an environment."""
    return _Checked(Environment(load(id, rules, **options), render_mode, max_steps, layout))


class _Checked(OrderEnforcingWrapper):  # type: ignore[misc]
    """The wrapper's way of passing on an attribute costs more than a move, so these skip it."""

    @property
    def agents(self) -> Any:
        return self.env.agents

    @property
    def agent_selection(self) -> Any:
        return self.env.agent_selection

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class Environment(AECEnv):  # type: ignore[misc]
    """Agent `player_N` is seat N. Chance is played inside `reset` and `step`."""

    def __init__(
        self,
        game: Game,
        render_mode: str | None = None,
        max_steps: int = MAX_STEPS,
        layout: str = "flat",
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {RENDER_MODES}, not {render_mode!r}")
        self.game = game
        self.render_mode = render_mode
        self.max_steps = checked_count("max_steps", max_steps)
        self.metadata = {
            "name": f"ludoteca_{game.id.replace('-', '_')}_v{game.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._encoder = Encoder(game, layout)
        self._chance = random.Random()
        self._seats = {f"player_{seat}": seat for seat in range(game.seats)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(game.num_actions) for agent in self._seats}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, 1, self._encoder.shape, np.float32),
            action_mask=spaces.Box(0, 1, (self.game.num_actions,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game_state(self) -> State:
        """A copy of the whole state, secrets included, such as a bot needs."""
        return self._episode.state.copy()

    def split(self, observation: Array) -> dict[str, Array]:
        """The parts of an observation tensor, by name and in their shapes."""
        return self._encoder.split(observation)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may give a board game's `position`. With no seed, chance runs on."""
        state = self.game.new_state((options or {}).get("position"))
        if seed is not None:
            self._chance.seed(operator.index(seed))
        self._episode = Episode(state, self.max_steps)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, str]] = {agent: {} for agent in self.agents}
        self._pass_the_turn()

    def step(self, action: object) -> None:
        """Takes a number or a name. An illegal one raises `IllegalAction` and changes nothing."""
        if self._episode.player == OVER:
            self._was_dead_step(action)
            return
        self._episode.play(action)
        self._pass_the_turn()

    def _pass_the_turn(self) -> None:
        episode = self._episode
        play_chance(episode.state, self._chance)
        if (player := episode.player) == OVER:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[player]
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        outcome = self._episode.state.outcome()
        self.rewards = dict(zip(self.agents, self._episode.returns(), strict=True))
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(self.agents, outcome is None)
        if outcome:
            self.infos = {agent: {"reason": outcome.reason} for agent in self.agents}
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, state, player = self._seats[agent], self._episode.state, self._episode.player
        mask = bytearray(self.game.num_actions)
        # Another seat's legal actions would give away its cards.
        for action in state.legal_actions() if seat == player else ():
            mask[action] = 1
        observation = self._encoder.of_state(state, seat, player)
        return {"observation": observation, "action_mask": np.frombuffer(mask, np.int8)}

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return str(self._episode.state)
        if self.render_mode == "human":
            print(self._episode.state)
        else:
            logger.warn("render() needs a render_mode, such as env(..., render_mode='ansi')")
        return None

    def close(self) -> None:
        """There is nothing to release."""
