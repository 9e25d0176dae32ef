"""Steps a second with random masked actions, on one core: python steps.py [PEER_PYTHON]

Only `step` is timed, with its observations and masks. For tilefall that includes the start of each next
game. tile-match-gym 1.0.6 holds NumPy at an old version, so name the Python of an environment that has it.
"""

import random
import subprocess
import sys
import time

import numpy as np

ROUNDS = 3
# The peer's board has 8 by 8 tiles in five colours, 30 moves, and every special.
LEVEL = {"board": ["?" * 8] * 8, "colours": 5, "moves": 30}


def peer() -> float:
    from tile_match_gym.tile_match_env import TileMatchEnv

    env = TileMatchEnv(8, 8, 5, 30, ["cookie"], ["vertical_laser", "horizontal_laser", "bomb"], seed=1)
    choose, rates = random.Random(1).choice, []
    # The first lap compiles it.
    for _ in range(4):
        steps, seconds = 0, 0.0
        for _ in range(15):
            info, is_over = env.reset()[1], False
            while not is_over:
                action, start = choose(info["effective_actions"]), time.perf_counter()
                _, _, is_over, _, info = env.step(action)
                steps, seconds = steps + 1, seconds + time.perf_counter() - start
        rates.append(steps / seconds)
    return max(rates)


def ours(name: str, level: object = None, games: int = 256) -> float:
    import gymnasium as gym

    envs, rng = gym.make_vec(f"tilefall.envs:{name}", games, level=level), np.random.default_rng(1)
    info, is_over, rates = envs.reset(seed=1)[1], np.zeros(games, bool), []
    for _ in range(3):
        steps, seconds = 0, 0.0
        for _ in range(93):
            actions = (rng.random(info["action_mask"].shape, np.float32) + info["action_mask"]).argmax(1)
            # A step that only starts the next game is timed, but not counted.
            steps, start = steps + games - int(is_over.sum()), time.perf_counter()
            _, _, terminated, truncated, info = envs.step(actions)
            seconds, is_over = seconds + time.perf_counter() - start, terminated | truncated
        rates.append(steps / seconds)
    return max(rates)


def main(peer_python: list[str]) -> None:
    from tilefall.envs import IDS

    for name in IDS.values():
        print(f"{name:22} {ours(name):9,.0f} steps a second on its standard level")
    own = theirs = 0.0
    for _ in range(ROUNDS if peer_python else 0):
        own = max(own, ours(IDS["match3"], LEVEL))
        theirs = max(theirs, float(subprocess.check_output([*peer_python, __file__, "--peer"]).split()[-1]))
    if peer_python:
        print(f"match-3 {own:,.0f}, tile-match-gym {theirs:,.0f}: {own / theirs:.0f} times as many")


if sys.argv[1:] == ["--peer"]:
    print(peer())
else:
    main(sys.argv[1:2])
