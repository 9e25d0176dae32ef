"""What one environment and a vector of them share: their games, and the arrays that show them."""

import operator
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .. import _native, _picture
from .._errors import borrowing
from .._game import Game
from .._levels import Levels, sound_levels
from ..data import Kind

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`board` has a plane for each of `plane_names`, and `counters` a number for each of `counter_names`."""

Reward: TypeAlias = Literal["score", "progress", "win"]
"""What a step earns: its points, the share of the goals that it meets, or 1 for the win."""

METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 4}

# Sokoban has no standard level, but `gymnasium.make` should work without one.
_ROOM = """
#######
#  .  #
# $#$ #
#  @ .#
#     #
#######
"""


class Order(NamedTuple):
    games: int
    reward: Reward
    max_steps: int | None
    restarts: bool


class Games:
    """The engine writes into the arrays, which have a row for each game."""

    def __init__(self, kind: Kind, levels: list[str | None], order: Order) -> None:
        self._arguments = kind, levels, order
        self._batch = _native.Batch(kind, levels, order)
        planes, height, width, counters, actions = self._batch.spaces()
        self.plane_names, self.counter_names = tuple(planes), tuple(counters)
        self.board = np.zeros((order.games, len(planes), height, width), np.uint8)
        self.counters = np.zeros((order.games, len(counters)), np.int32)
        self.mask = np.zeros((order.games, actions), np.int8)
        self.rewards = np.zeros(order.games, np.float64)
        self.scores = np.zeros(order.games, np.int64)
        self.flags = np.zeros((4, order.games), np.bool_)
        self.has_started = False

    def __reduce__(self) -> tuple[Any, ...]:
        histories = [self._batch.history(index) for index in range(len(self.mask))]
        return Games, self._arguments, histories if self.has_started else None

    def __setstate__(self, histories: list[tuple[int, list[int]]]) -> None:
        self._batch.restore(histories, self)
        self.has_started = True

    def spaces(self) -> tuple[spaces.Space[Any], spaces.Space[Any]]:
        """Of one game's observations and actions."""
        board = spaces.Box(0, 255, self.board.shape[1:], np.uint8)
        counters = spaces.Box(-1, 2**31 - 1, self.counters.shape[1:], np.int32)
        return spaces.Dict({"board": board, "counters": counters}), spaces.Discrete(self.mask.shape[1])

    def reset(self, seeds: Sequence[int | None], chosen: Sequence[bool], rng: np.random.Generator) -> None:
        """A game without a seed follows on from its last, or else takes one from `rng`."""
        if not all(chosen):
            self._need_start()
        histories = [
            (self._seed(index, seed, rng), list[int]()) if is_chosen else None
            for index, (seed, is_chosen) in enumerate(zip(seeds, chosen, strict=True))
        ]
        borrowing(self._batch.restore, histories, self)
        self.has_started = True

    def step(self, actions: NDArray[Any]) -> None:
        self._need_start()
        count = self.mask.shape[1]
        if actions.dtype.kind not in "iu":
            raise TypeError(f"an action must be a whole number, and not {actions.dtype}")
        if actions.min() < 0 or actions.max() >= count:
            wrong = actions[(actions < 0) | (actions >= count)][0]
            raise ValueError(f"an action must be from 0 to {count - 1}, and not {wrong}")
        borrowing(self._batch.step, actions.astype(np.uint32), self)

    def game(self, index: int) -> Game:
        self._need_start()
        index = range(len(self.mask))[index]
        (kind, levels, _), seed = self._arguments, self._batch.history(index)[0]
        game = Game.start(kind, levels[seed % len(levels)], seed=seed)
        for move in self._batch.played(index):
            game.apply(move)
        return game

    def render(self, index: int, mode: str) -> Any:
        view = self.game(index).view()
        height, width = self.board.shape[2:]
        return _picture.text(view) + "\n" if mode == "ansi" else _picture.pixels(view, (width, height))

    def _seed(self, index: int, given: int | None, rng: np.random.Generator) -> int:
        if given is None and self.has_started:
            return _native.Batch.seed_after(self._batch.history(index)[0])
        return int(rng.integers(2**64, dtype=np.uint64)) if given is None else checked_seed(given)

    def _need_start(self) -> None:
        if not self.has_started:
            raise ResetNeeded("call reset() first")


def checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**64:
        raise ValueError(f"a seed must be from 0 to 2**64 - 1, and not {seed}")
    return operator.index(seed)


def start(
    kind: Kind,
    level: Levels | None,
    index: int | None,
    reward: Reward | None,
    render_mode: str | None,
    *,
    games: int = 1,
    max_steps: int | None = None,
    restarts: bool = False,
) -> Games:
    if render_mode not in [None, *METADATA["render_modes"]]:
        raise ValueError(f"render_mode must be rgb_array or ansi, and not {render_mode!r}")
    if reward not in (None, "score", "progress", "win"):
        raise ValueError(f"reward must be score, progress or win, and not {reward!r}")
    kind = _native.kind_named(kind)
    if kind == "sokoban":
        # Its score only counts the steps down.
        level, reward = _ROOM if level is None else level, reward or "progress"
    levels = sound_levels(kind, level, {})
    if not levels or not (index is None or 0 <= index < len(levels)):
        raise ValueError(f"there is no level at index {index or 0}, since there are {len(levels)}")
    order = Order(games, reward or "score", max_steps, restarts)
    started = Games(kind, levels if index is None else [levels[index]], order)
    lacks_goals = kind in ("match3", "collapse", "link") and "goal_0_left" not in started.counter_names
    if lacks_goals and order.reward != "score":
        raise ValueError(f"a level without goals is always won, so the reward {reward!r} would say nothing")
    return started


def check_options(options: dict[str, Any] | None, *known: str) -> None:
    for name in (options or {}).keys() - known:
        raise ValueError(f"reset has no option {name!r}")
