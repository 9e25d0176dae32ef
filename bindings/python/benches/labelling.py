"""Labelling against OpenCV, cc3d, SciPy and scikit-image, on one thread: python labelling.py FOLDER

Each picture of the folder is cut to two values at Otsu's threshold. The libraries take turns of 3 ms, and the
best lap of each counts. Where one has several ways to do the job, so does the quickest. Each writes into
memory that it is given, if it can.
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import cc3d
import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from skimage import measure

import tilefall

ROUNDS = 30
TURN_SECONDS = 0.003


def ways(picture: NDArray[Any], neighbours: Any) -> dict[str, list[Callable[[], Any]]]:
    """Each way gives the number of regions."""
    out, mask, rank = np.empty(picture.shape, np.int32), picture.view(np.bool_), neighbours // 4
    structure = ndimage.generate_binary_structure(2, rank)

    def opencv(algorithm: int) -> int:
        return cv2.connectedComponentsWithAlgorithm(picture, neighbours, cv2.CV_32S, algorithm, out)[0] - 1

    def with_cc3d(is_binary: bool) -> Any:
        return cc3d.connected_components(
            picture, connectivity=neighbours, binary_image=is_binary, return_N=True
        )[1]

    def with_skimage(array: NDArray[Any]) -> Any:
        label: Callable[..., Any] = measure.label
        return label(array, return_num=True, connectivity=rank)[1]

    return {
        "tilefall": [lambda: tilefall.label(mask, neighbours, output=out)[1]],
        "OpenCV": [partial(opencv, it) for it in (cv2.CCL_SPAGHETTI, cv2.CCL_BBDT, cv2.CCL_SAUF)],
        "cc3d": [partial(with_cc3d, it) for it in (True, False)],
        "SciPy": [lambda: ndimage.label(picture, structure, out)],
        "scikit-image": [partial(with_skimage, it) for it in (picture, mask)],
    }


def race(picture: NDArray[Any], neighbours: int) -> dict[str, float]:
    runners = ways(picture, neighbours)
    counts = {way() for own in runners.values() for way in own}
    if len(counts) != 1:
        sys.exit(f"the libraries disagree on the number of regions: {counts}")
    best = dict.fromkeys(runners, float("inf"))
    for _ in range(ROUNDS):
        for name, own in runners.items():
            for way in own:
                end = time.perf_counter() + TURN_SECONDS
                while (start := time.perf_counter()) < end:
                    way()
                    best[name] = min(best[name], time.perf_counter() - start)
    return best


def main(folder: Path) -> None:
    cv2.setNumThreads(1)
    greys = {it.stem: cv2.imread(str(it), cv2.IMREAD_GRAYSCALE) for it in sorted(folder.glob("*.png"))}
    pictures = {
        name: cv2.threshold(it, 0, 1, cv2.THRESH_OTSU)[1] for name, it in greys.items() if it is not None
    }
    if not pictures:
        sys.exit(f"{folder} holds no PNG file")
    for neighbours in (8, 4):
        leads: dict[str, list[float]] = {}
        for name, picture in pictures.items():
            times = race(picture, neighbours)
            print(f"{name:12}", *(f"{who} {seconds * 1e6:6.0f} µs " for who, seconds in times.items()))
            ours = times.pop("tilefall")
            for peer, seconds in times.items():
                leads.setdefault(peer, []).append(seconds / ours)
        said = (f"{peer} {geometric_mean(own):.1f} ({min(own):.1f})" for peer, own in leads.items())
        print(f"{neighbours} neighbours, the mean lead (and the least):", ", ".join(said), end="\n\n")


if len(sys.argv) != 2:
    sys.exit(__doc__)
main(Path(sys.argv[1]))
