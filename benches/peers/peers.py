"""The Python peers. The Rust program beside this file starts it, and asks for one lap at a time.

It first prints the libraries that it has, on one line. Then it reads requests:

    load COUNT HEIGHT WIDTH NEIGHBOURS PAINT [BOARD X Y]...    followed by the cells, a byte each
    time LIBRARY TASK      replies "NANOSECONDS 0"
    check LIBRARY TASK     replies "NANOSECONDS N", then N 32-bit values
"""

import importlib
import os
import random
import sys
import time
from functools import partial

# The same clock as the Rust side.
now = time.perf_counter_ns

for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"):
    os.environ[variable] = "1"

# Whatever a library prints must stay out of the replies.
replies, sys.stdout = sys.stdout.buffer, sys.stderr


def optional(module, package):
    try:
        return importlib.import_module(module)
    except ImportError:
        print(f"skipped: pip install {package}")


np = optional("numpy", "numpy")
cv2 = optional("cv2", "opencv-python-headless")
cc3d = optional("cc3d", "connected-components-3d")
gym = optional("tile_match_gym.tile_match_env", "tile-match-gym==1.0.6")


class Workload:
    def __init__(self, count, height, width, neighbours, paint, *seeds):
        cells = sys.stdin.buffer.read(count * height * width)
        self.fresh = np.frombuffer(cells, np.uint8).reshape(count, height, width).copy()
        self.boards = self.fresh.copy()
        self.labels = np.zeros((height, width), np.int32)
        self.neighbours, self.paint = neighbours, paint
        triples = zip(seeds[::3], seeds[1::3], seeds[2::3])
        self.fills = [(self.boards[board], (x, y)) for board, x, y in triples]
        # cc3d takes 0 for background, so where every cell counts the values start at 1.
        self.to_label = list(self.fresh + np.uint8(self.fresh.max() > 1))
        self.is_binary = bool(self.fresh.max() <= 1)
        self.mask = np.zeros((height + 2, width + 2), np.uint8)
        self.narrow_labels = np.zeros((height, width), np.uint16)
        self.wide = self.fresh.astype(np.int32)


def opencv_fill(work, _, has_mask):
    work.boards[:], work.mask[:] = work.fresh, 0
    fill, mask, paint = cv2.floodFill, work.mask if has_mask else None, work.paint
    start = now()
    for board, seed in work.fills:
        fill(board, mask, seed, paint, flags=work.neighbours)
    return now() - start, work.boards


def opencv_fill_wide(work, _, has_mask):
    work.wide[:], work.mask[:] = work.fresh, 0
    (_, seed), mask = work.fills[0], work.mask if has_mask else None
    start = now()
    cv2.floodFill(work.wide[0], mask, seed, work.paint, flags=work.neighbours)
    return now() - start, work.wide


def in_reading_order(labels):
    """Libraries number regions as they like. This numbers them by their first cells, and keeps 0."""
    values, firsts = np.unique(labels, return_index=True)
    values = values[np.argsort(firsts)].astype(np.int64)
    numbers = np.zeros(values.max() + 1, np.uint32)
    numbers[values[values != 0]] = np.arange(1, np.count_nonzero(values) + 1)
    return numbers[labels]


def label_each(work, wants_answer, label):
    answer, start = [], now()
    for board in work.to_label:
        labels = label(board)
        if wants_answer:
            answer.append(in_reading_order(labels))
    return now() - start, answer


def opencv_label(work, wants_answer, algorithm, is_narrow=False):
    label, kind = cv2.connectedComponentsWithAlgorithm, getattr(cv2, algorithm)
    depth, labels = (cv2.CV_16U, work.narrow_labels) if is_narrow else (cv2.CV_32S, work.labels)
    arguments = (work.neighbours, depth, kind, labels)
    return label_each(work, wants_answer, lambda board: label(board, *arguments)[1])


def cc3d_label(work, wants_answer, may_be_binary):
    label, is_binary = cc3d.connected_components, may_be_binary and work.is_binary
    options = {"connectivity": work.neighbours, "binary_image": is_binary}
    return label_each(work, wants_answer, lambda board: label(board, **options))


def cc3d_label_wide(work, wants_answer, is_binary):
    work.wide[:] = work.fresh
    options = {"connectivity": work.neighbours, "binary_image": is_binary}
    return label_each(work, wants_answer, lambda _: cc3d.connected_components(work.wide[0], **options))


def gym_match3(*_):
    """One game of 30 random turns, on 8 by 8 tiles in five colours, with every special."""
    specials = ["vertical_laser", "horizontal_laser", "bomb"]
    game = gym.TileMatchEnv(8, 8, 5, 30, ["cookie"], specials, seed=1)
    choose, (_, info) = random.Random(1).choice, game.reset()
    turns, is_over, start = 0, False, now()
    while not is_over:
        _, _, is_over, _, info = game.step(choose(info["effective_actions"]))
        turns += 1
    return now() - start, [turns]


ALGORITHMS = ["CCL_SPAGHETTI", "CCL_BBDT", "CCL_SAUF"]

# Where a library has several ways to do a job, each lap tries them all and the quickest counts.
JOBS = {
    ("OpenCV", "fill"): (opencv_fill, [True, False]),
    ("OpenCV", "label"): (opencv_label, ALGORITHMS),
    ("OpenCV", "fill-wide"): (opencv_fill_wide, [True, False]),
    ("OpenCV", "label-narrow"): (partial(opencv_label, is_narrow=True), ALGORITHMS),
    ("cc3d", "label-wide"): (cc3d_label_wide, [True, False]),
    ("cc3d", "label"): (cc3d_label, [True, False]),
    ("tile-match-gym", "match3"): (gym_match3, [None]),
}


def reply(line, data=b""):
    replies.write(line.encode() + b"\n" + data)
    replies.flush()


def main():
    if cv2:
        cv2.setNumThreads(1)
    libraries = {"OpenCV": cv2, "cc3d": cc3d, "tile-match-gym": gym}
    reply(" ".join(name for name, module in libraries.items() if module))
    if not any(libraries.values()):
        return
    work = None
    for line in sys.stdin.buffer:
        request, *words = line.decode().split()
        if request == "load":
            work = Workload(*map(int, words))
            continue
        (job, ways), wants_answer = JOBS[tuple(words)], request == "check"
        times, answers = [], []
        for way in ways:
            nanos, answer = job(work, wants_answer, way)
            times.append(nanos)
            answers.append(np.array(answer if wants_answer else [], "<u4"))
        # The last way is the plainest. Another that errs still counts, which can only favour the peer.
        if not all(np.array_equal(answers[-1], other) for other in answers):
            print(*words, "gives different answers in its different ways")
        reply(f"{min(times)} {answers[-1].size}", answers[-1].tobytes())


if __name__ == "__main__":
    main()
