"""Many games as a Gymnasium vector environment."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._game import Game
from .._levels import Levels
from ..data import Kind
from . import _games
from ._games import Observation, Reward


class TilefallVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Steps many games in one call. It plays as Gymnasium's `SyncVectorEnv` of `TilefallEnv` would.

    So the step after a game's end ignores that game's action, and starts its next one. The engine writes
    into the same arrays at each step. With `copy=False` you get those arrays themselves, and must copy
    what you want to keep.
    """

    metadata = _games.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    plane_names: tuple[str, ...]
    """What each plane of the observation's `board` shows."""
    counter_names: tuple[str, ...]
    """What each of its `counters` counts."""

    def __init__(
        self,
        kind: Kind,
        level: Levels | None = None,
        *,
        num_envs: int = 1,
        index: int | None = None,
        reward: Reward | None = None,
        max_episode_steps: int | None = 1000,
        copy: bool = True,
        render_mode: str | None = None,
    ) -> None:
        for name, count in [("num_envs", num_envs), ("max_episode_steps", max_episode_steps)]:
            if count is not None and not 1 <= operator.index(count) < 2**63:
                raise ValueError(f"{name} must be 1 or more, and not {count}")
        self._games = _games.start(
            kind,
            level,
            index,
            reward,
            render_mode,
            games=num_envs,
            max_steps=max_episode_steps,
            restarts=True,
        )
        self.num_envs, self.copy, self.render_mode = num_envs, copy, render_mode
        self.single_observation_space, self.single_action_space = self._games.spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.plane_names, self.counter_names = self._games.plane_names, self._games.counter_names

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts all games anew, or those in the option `reset_mask`. The seeds count up from `seed`."""
        _games.check_options(options, "reset_mask")
        seeds: Sequence[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, Sequence) or np.ndim(seed):
            seeds = list(seed)  # type: ignore[arg-type]
        else:
            super().reset(seed=_games.checked_seed(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        chosen = list((options or {}).get("reset_mask", [True] * self.num_envs))
        if not len(seeds) == len(chosen) == self.num_envs:
            raise ValueError(f"a list of seeds and a reset_mask must have {self.num_envs} entries")
        self._games.reset(seeds, chosen, self.np_random)
        return self._observation(), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Plays an action in each game."""
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,):
            raise ValueError(f"the actions must have the shape ({self.num_envs},), and not {actions.shape}")
        games = self._games
        games.step(actions)
        terminated, truncated = self._given(games.flags[:2])
        return self._observation(), self._given(games.rewards), terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions worth taking in each game."""
        return self._games.mask.astype(np.bool_)

    def game(self, index: int) -> Game:
        """A copy of a game so far, to save or draw. It knows the tiles to come, so keep it from agents."""
        return self._games.game(index)

    def render(self) -> tuple[Any, ...] | None:
        """Each board as pixels or as text, by `render_mode`."""
        mode = self.render_mode
        return tuple(self._games.render(index, mode) for index in range(self.num_envs)) if mode else None

    def _given(self, array: NDArray[Any]) -> NDArray[Any]:
        return array.copy() if self.copy else array

    def _observation(self) -> Observation:
        return {"board": self._given(self._games.board), "counters": self._given(self._games.counters)}

    def _info(self) -> dict[str, Any]:
        games = self._games
        arrays: dict[str, NDArray[Any]] = {
            "action_mask": games.mask,
            "score": games.scores,
            "is_success": games.flags[2],
            "is_refused": games.flags[3],
        }
        # Gymnasium's wrappers ask which games have each entry.
        present = {f"_{name}": np.ones(self.num_envs, np.bool_) for name in arrays}
        return {name: self._given(array) for name, array in arrays.items()} | present
