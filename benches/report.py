"""Measures everything on docs/performance.md, and rewrites its tables and charts, and the README's table.

    python3 benches/report.py           measure (about ten minutes, after building)
    python3 benches/report.py FILE...   take the tables from saved output instead

It needs matplotlib. The Python peers are those of this interpreter, or of the one in PYTHON.
TILEFALL_DATA names the folder that holds the pictures.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import matplotlib

matplotlib.use("svg")
import matplotlib.pyplot as plt

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/performance.md"
README = ROOT / "README.md"
COMMANDS = [
    "cargo run --release --manifest-path benches/peers/Cargo.toml -- --passes 2",
    "cargo bench --manifest-path benches/Cargo.toml --bench scaling",
]
UNITS = {"ns": 1, "µs": 1e3, "ms": 1e6, "s": 1e9}
MARKERS = {
    "imageproc": ("o", "#0072b2"),
    "fovea": ("s", "#009e73"),
    "pathfinding": ("^", "#999999"),
    "OpenCV": ("D", "#d55e00"),
    "cc3d": ("v", "#cc79a7"),
}


def measure(command):
    env = {"PYTHON": sys.executable, **os.environ}
    return subprocess.check_output(command.split(), cwd=ROOT, env=env, encoding="utf-8")


def nanos(cell):
    value, _, unit = cell.partition(" ")
    return float(value) * UNITS[unit] if unit in UNITS else None


def chart(title, table, path):
    """Each peer's time as a multiple of ours, which is the table's first column of times."""
    header, _, *rows = [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()]
    plt.rcParams.update({"svg.hashsalt": "tilefall", "svg.fonttype": "none", "font.size": 9})
    figure, axes = plt.subplots(figsize=(8, 1.4 + 0.25 * len(rows)), layout="constrained")
    axes.axvline(1, color="black", linewidth=1.2, label="tilefall")
    for name, (marker, colour) in MARKERS.items():
        if name in header:
            times = [(nanos(row[header.index(name)]), nanos(row[1])) for row in rows]
            points = [(theirs / ours, y) for y, (theirs, ours) in enumerate(times) if theirs]
            axes.scatter(*zip(*points), marker=marker, color=colour, label=name, zorder=3)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(lambda value, _: f"{value:g}×")
    axes.set_yticks(range(len(rows)), [row[0] for row in rows])
    axes.invert_yaxis()
    axes.grid(color="#e4e4e4")
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_title(f"{title}: time as a multiple of tilefall's (right of the line is slower)")
    figure.legend(loc="outside lower center", ncols=6, frameon=False)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def fill_in(path, tables):
    """A table goes after its line <!-- table: TITLE -->. One without such a line is left out."""
    page = path.read_text("utf-8")
    for title, table in tables.items():
        slot = re.compile(rf"(<!-- table: {re.escape(title)} -->\n\n)(?:\|.*\n)*")
        page = slot.sub(lambda found: found[1] + table, page)
    path.write_text(page, "utf-8")


def headlines(leads):
    """The leads over OpenCV and the quickest Rust library, wherever that has a fill or labelling of its own."""
    rows = leads.splitlines(keepends=True)
    return "".join(row for row in rows if not re.search("cc3d|Fill, 8.*Rust|bit", row))


def main():
    saved = [Path(name).read_text("utf-8") for name in sys.argv[1:]]
    output = "\n".join(saved or map(measure, COMMANDS))
    tables = dict(re.findall(r"^## (.+)\n\n((?:\|.*\n)+)", output, re.MULTILINE))
    fill_in(PAGE, tables)
    if "Leads" in tables:
        fill_in(README, {"Leads": headlines(tables["Leads"])})
    for title in tables.keys() & {"Fill", "Labelling"}:
        chart(title, tables[title], ROOT / f"docs/charts/{title.lower()}.svg")


if __name__ == "__main__":
    main()
