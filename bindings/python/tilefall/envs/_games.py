"""What one environment and a vector of them share: games of one level, and the arrays that show them."""

import operator
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .. import _native, _picture, _wire
from .._game import Game
from .._levels import Level, level_text
from ..data import Kind

Observation: TypeAlias = dict[str, NDArray[Any]]
"""`board` has a plane for each of `plane_names`, and `counters` a number for each of `counter_names`."""

Reward: TypeAlias = Literal["score", "progress", "win"]
"""What a step earns: its points, the share of the goals that it meets, or 1 for the win."""

METADATA: dict[str, Any] = {"render_modes": ["rgb_array", "ansi"], "render_fps": 4}

_MOST_BYTES = 4 << 30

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

    def __init__(self, kind: Kind, level: str | None, index: int | None, order: Order) -> None:
        self._arguments = kind, level, index, order
        attempt = _wire.write({"index": index})
        planes, height, width, counters, actions = _native.Batch(
            kind, level, attempt, order._replace(games=1)
        ).spaces()
        # A game takes some kilobytes, and more than its observation does.
        if order.games * (4096 + 64 * height * width) > _MOST_BYTES:
            raise ValueError(f"{order.games} games of {width} by {height} cells would take over 4 GiB")
        self._batch = _native.Batch(kind, level, attempt, order)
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
        self._batch.restore(histories, self)
        self.has_started = True

    def step(self, actions: NDArray[Any]) -> None:
        self._need_start()
        count = self.mask.shape[1]
        if actions.dtype.kind not in "iu":
            raise TypeError(f"an action must be a whole number, and not {actions.dtype}")
        if actions.min() < 0 or actions.max() >= count:
            wrong = actions[(actions < 0) | (actions >= count)][0]
            raise ValueError(f"an action must be from 0 to {count - 1}, and not {wrong}")
        self._batch.step(actions.astype(np.uint32), self)

    def game(self, index: int) -> Game:
        self._need_start()
        index = range(len(self.mask))[index]
        kind, level, level_index, _ = self._arguments
        game = Game.start(kind, level, index=level_index, seed=self._batch.history(index)[0])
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
    level: Level | None,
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
        # It has no points.
        level, reward = _ROOM if level is None else level, reward or "progress"
    return Games(kind, level_text(kind, level), index, Order(games, reward or "score", max_steps, restarts))
