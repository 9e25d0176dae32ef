"""Races the fill strategies on several patterns, and plots their speeds: python race_fills.py [PLOT.png]"""

import sys
import time

import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray

import tilefall

SIDE = 512
LAPS = 7


def patterns() -> dict[str, NDArray[np.bool_]]:
    rng, (y, x) = np.random.default_rng(1), np.indices((SIDE, SIDE))
    return {
        "solid": x >= 0,
        "blobs": (rng.random((SIDE // 16, SIDE // 16)) < 0.7)[y // 16, x // 16],
        "noise": rng.random((SIDE, SIDE)) < 0.7,
        "comb": (x % 2 == 0) | (y == 0),
        "snake": (y % 2 == 0) | (x == (y // 2 % 2) * (SIDE - 1)),
    }


def cells_a_second(pattern: NDArray[np.bool_], strategy: str) -> float:
    """It fills the largest region, and takes the best lap."""
    found = tilefall.regions(pattern, 4)
    seed = tuple(np.argwhere(found.labels == found.area.argmax() + 1)[0])
    laps = []
    for _ in range(LAPS):
        board = pattern.astype(np.uint8)
        start = time.perf_counter()
        tilefall.flood_fill(board, seed, 2, connectivity=4, in_place=True, strategy=strategy)
        laps.append(time.perf_counter() - start)
    return float(found.area.max() / min(laps))


boards, (figure, axes) = patterns(), plt.subplots(figsize=(9, 4), layout="constrained")
width = 0.8 / len(tilefall.STRATEGIES)
print(f"{'million cells/s':16}", *(f"{name:>7}" for name in boards))
for place, strategy in enumerate(tilefall.STRATEGIES):
    speeds = [cells_a_second(pattern, strategy) / 1e6 for pattern in boards.values()]
    print(f"{strategy:16}", *(f"{speed:7.0f}" for speed in speeds))
    axes.bar(np.arange(len(boards)) + place * width - 0.4, speeds, width, align="edge", label=strategy)
axes.set_xticks(range(len(boards)), list(boards))
axes.set(yscale="log", ylabel="million cells a second", title=f"Flood fill of {SIDE} by {SIDE} cells")
figure.legend(loc="outside right upper")
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "fills.png")
