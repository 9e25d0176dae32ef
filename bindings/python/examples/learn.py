"""An agent learns match-3 from the rewards alone, with nothing but NumPy: python learn.py [ROUNDS]

Its policy is linear. For each swap it sees which of the cells nearby have the colour of either tile,
which are specials, and how low the swap is. It learns by REINFORCE.
"""

import sys
from typing import Any, TypeAlias

import gymnasium as gym
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from tilefall.envs import Observation

Array: TypeAlias = NDArray[Any]

GAMES, MOVES, SIDE, REACH = 256, 20, 8, 3
LEVEL = {"board": ["?" * SIDE] * SIDE, "colours": 5, "moves": MOVES}
COLOUR, SPECIAL = 0, 2
# An action is a cell in the plane up, right, down, left or fire. These lead to its other cell.
DOWN, ACROSS = np.array([-1, 0, 1, 0, 0]), np.array([0, 1, 0, -1, 0])
FEATURES = 3 * (2 * REACH + 1) ** 2 + SIDE

envs = gym.make_vec("tilefall/Match3-v0", GAMES, level=LEVEL)
rng = np.random.default_rng(0)


def features(observation: Observation, game: Array, action: Array) -> Array:
    """A row for each action."""
    way, y, x = np.unravel_index(action, (5, SIDE, SIDE))
    board = np.pad(
        observation["board"][:, [COLOUR, SPECIAL]], [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)]
    )
    near = sliding_window_view(board, (SIDE, SIDE), (2, 3))[game, :, :, :, y, x]
    colours, each = near[:, 0], np.arange(len(action))
    own, other = colours[:, REACH, REACH], colours[each, REACH + DOWN[way], REACH + ACROSS[way]]
    planes = np.stack([colours == own[:, None, None], colours == other[:, None, None], near[:, 1] > 0], 1)
    return np.hstack([planes.reshape(len(action), -1), np.eye(SIDE, dtype=bool)[y]]).astype(np.float32)


def play(weights: Array, seed: int, boldness: float = 1.0) -> tuple[float, Array]:
    """Plays a round of games. It gives their mean score, and the way to change the weights."""
    observation, info = envs.reset(seed=seed)
    gradient = np.zeros_like(weights)
    for _ in range(MOVES):
        game, action = info["action_mask"].nonzero()
        seen, way = features(observation, game, action), action // SIDE**2
        liking = np.full(info["action_mask"].shape, -1e9)
        liking[game, action] = (seen * weights[way]).sum(1) * boldness
        chances = np.exp(liking - liking.max(1, keepdims=True))
        chances /= chances.sum(1, keepdims=True)
        chosen = (liking + rng.gumbel(size=liking.shape)).argmax(1)
        observation, rewards, _, _, info = envs.step(chosen)
        # The root keeps one lucky cascade from drowning the rest.
        merit = np.sqrt(rewards) - np.sqrt(rewards).mean()
        push = ((action == chosen[game]) - chances[game, action]) * merit[game]
        gradient += (np.eye(5)[way] * push[:, None]).T @ seen
    return info["score"].mean(), gradient / (GAMES * MOVES)


weights = np.zeros((5, FEATURES))
rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 150
for done in range(rounds):
    score, gradient = play(weights, seed=done * GAMES)
    weights += 0.5 * gradient
    if done % 25 == 0:
        print(f"round {done}: {score:.0f} points")

# Both play seeds that the agent has not met.
learned, random = (play(it, seed=10**9, boldness=10)[0] for it in (weights, 0 * weights))
print(f"the agent scores {learned:.0f}, and random play {random:.0f}: {learned / random:.2f} times as much")
