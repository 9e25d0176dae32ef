"""One game as a Gymnasium environment."""

from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .._game import Game
from .._levels import Levels
from ..data import Kind
from . import _games
from ._games import Observation, Reward


class TilefallEnv(gymnasium.Env[Observation, Any]):
    """A game on any level, or on its standard one.

    `reset(seed=7)` deals the game that `Game.start` deals with that seed. Of several levels, the seed
    picks one by its remainder, unless you give an `index`. An action that the rules refuse changes
    nothing. The info has `action_mask`, `score`, `is_success` and `is_refused`.
    """

    metadata = _games.METADATA

    plane_names: tuple[str, ...]
    """What each plane of the observation's `board` shows."""
    counter_names: tuple[str, ...]
    """What each of its `counters` counts."""

    def __init__(
        self,
        kind: Kind,
        level: Levels | None = None,
        *,
        index: int | None = None,
        reward: Reward | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._games = _games.start(kind, level, index, reward, render_mode)
        self.observation_space, self.action_space = self._games.spaces()
        self.plane_names, self.counter_names = self._games.plane_names, self._games.counter_names
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Starts the next game."""
        _games.check_options(options)
        super().reset(seed=None if seed is None else _games.checked_seed(seed))
        self._games.reset([seed], [True], self.np_random)
        return self._observation(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action."""
        actions = np.asarray(action)
        if actions.size != 1:
            raise ValueError(f"an action is one number, and not an array of the shape {actions.shape}")
        games = self._games
        games.step(actions.reshape(1))
        return self._observation(), float(games.rewards[0]), bool(games.flags[0, 0]), False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions worth taking, under the name that Stable-Baselines3 asks for."""
        return np.array(self._games.mask[0], np.bool_)

    def game(self) -> Game:
        """A copy of the game so far, to save or draw. It knows the tiles to come, so keep it from agents."""
        return self._games.game(0)

    def render(self) -> Any:
        """The board as pixels or as text, by `render_mode`."""
        return self.render_mode and self._games.render(0, self.render_mode)

    def _observation(self) -> Observation:
        return {"board": self._games.board[0].copy(), "counters": self._games.counters[0].copy()}

    def _info(self) -> dict[str, Any]:
        games = self._games
        return {
            "action_mask": games.mask[0].copy(),
            "score": int(games.scores[0]),
            "is_success": bool(games.flags[2, 0]),
            "is_refused": bool(games.flags[3, 0]),
        }
