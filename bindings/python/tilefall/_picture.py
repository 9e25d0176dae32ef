"""Plain pictures of a board, for a notebook, a video or a terminal. A real game draws its own."""

import colorsys
import math
from collections.abc import Iterator
from html import escape
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from .data import Layer, Placed, Tile, View

CELL_PIXELS = 32

_BACKGROUND = "#15172b"
_FLOOR = "#2a2d47"
_MARK = "#ffffff"
_PALETTE = dict(
    zip("RYGBPO", ["#f0506e", "#ffd23f", "#3ddc84", "#4aa8ff", "#b980ff", "#ff9440"], strict=True)
)
_SORTS = {"wall": "#555a70", "blocker": "#a9713c", "item": "#d9b38c", "exit": "#3f8f6b"}
_SIDES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


class _Shape(NamedTuple):
    """A box with round corners around a centre, in cells."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    fill: str
    opacity: float = 1.0
    caption: str = ""
    title: str = ""


def _fill(tile: Tile) -> str:
    if tile.colour is None:
        return _SORTS.get(tile.sort, _MARK)
    number = int(tile.colour, 36)
    if named := _PALETTE.get("RYGBPO"[number] if number < len(_PALETTE) else tile.colour):
        return named
    # Steps of the golden ratio keep neighbouring hues apart.
    return "#" + "".join(
        f"{round(it * 255):02x}" for it in colorsys.hsv_to_rgb(number * 0.618 % 1, 0.45, 0.85)
    )


def _visible(view: View) -> list[Placed]:
    """From the lowest layer up."""
    hidden = {it.at for it in view.tiles if it.tile.hides}
    shown = [it for it in view.tiles if it.at not in hidden or it.layer in ("floor", "cover")]
    return sorted(shown, key=lambda it: get_args(Layer).index(it.layer))


def _tile_shapes(placed: Placed) -> Iterator[_Shape]:
    (x, y), tile = placed.centre, placed.tile
    number = tile.count if tile.count is not None else tile.hit_points
    caption = str(number) if number is not None and (number > 1 or tile.is_fuse) else ""
    fill, title = _fill(tile), " ".join(filter(None, [tile.name, tile.colour]))
    if tile.sort == "floor":
        yield _Shape(x, y, 0.96, 0.96, 0.08, _FLOOR)
    elif placed.layer == "cover":
        yield _Shape(
            x,
            y,
            0.94,
            0.94,
            0.1,
            fill if tile.colour else "#cfe6ff",
            1.0 if tile.hides else 0.5,
            caption,
            title,
        )
    elif placed.layer != "tile":
        fill = "#8f7fd0" if tile.sort == "blocker" and tile.colour is None else fill
        yield _Shape(x, y, 0.96, 0.96, 0.08, fill, min(0.3 + 0.25 * (number or 2), 1.0), title=title)
    elif tile.sort in ("plain", "special") or tile.name == "player":
        yield _Shape(x, y, 0.84, 0.84, 0.42, fill, 1.0, caption, title)
        if tile.sort == "special":
            yield _Shape(x, y, 0.46, 0.46, 0.06, _BACKGROUND, 1.0, tile.name[:1], title)
    else:
        side = 0.76 if tile.sort == "item" else 0.94
        yield _Shape(x, y, side, side, 0.1, fill, 1.0, caption, title)


def _shapes(view: View) -> Iterator[_Shape]:
    for placed in _visible(view):
        yield from _tile_shapes(placed)
    for cell in view.cells:
        for dx, dy in (_SIDES[wall.side] for wall in cell.walls):
            yield _Shape(
                cell.at.x + dx / 2, cell.at.y + dy / 2, 0.12 if dx else 1, 0.12 if dy else 1, 0, _MARK
            )


def _frame(view: View) -> tuple[float, float]:
    """The width and height in cells. They stay the same through a game, so that frames make a video."""
    layout = view.layout
    if view.launcher is None:
        return layout.width, layout.height
    return layout.width + (0 if layout.has_short_rows else 0.5), view.launcher.at.y + 2


def svg(view: View) -> str:
    width, height = _frame(view)
    scale = min(CELL_PIXELS, 1024 / max(width, height, 1))
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:g}" height="{height * scale:g}" '
        f'viewBox="-0.5 -0.5 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle">'
        f'<rect x="-0.5" y="-0.5" width="{width:g}" height="{height:g}" fill="{_BACKGROUND}"/>'
    ]
    for it in _shapes(view):
        parts.append(
            f'<g transform="translate({it.x:g} {it.y:g})"><title>{escape(_printable(it.title))}</title>'
            f'<rect x="{-it.width / 2:g}" y="{-it.height / 2:g}" width="{it.width:g}" height="{it.height:g}" '
            f'rx="{it.radius:g}" fill="{it.fill}" opacity="{it.opacity:g}"/>'
        )
        if it.caption:
            ink, caption = _MARK if it.fill == _BACKGROUND else "#000", escape(_printable(it.caption))
            parts.append(f'<text transform="scale(0.025)" y="6" font-size="16" fill="{ink}">{caption}</text>')
        parts.append("</g>")
    return "".join(parts) + "</svg>"


def pixels(view: View, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """A `size` in cells keeps the frames of several screens or levels alike."""
    width, height = size or _frame(view)
    if size and view.launcher:
        # Room for shifted rows, the launcher and the queue.
        width, height = width + 0.5, height + 2
    scale = max(1, min(CELL_PIXELS, int(2048 / max(width, height, 1))))
    picture = np.empty((math.ceil(height * scale), math.ceil(width * scale), 3), np.uint8)
    picture[:] = _rgb(_BACKGROUND)
    for it in _shapes(view):
        rows, down = _reach(it.y, it.height, it.radius, scale, picture.shape[0])
        columns, across = _reach(it.x, it.width, it.radius, scale, picture.shape[1])
        inside = (it.radius - np.hypot(down[:, np.newaxis], across)) * scale + 0.5
        cover = inside.clip(0, 1)[..., np.newaxis] * it.opacity
        picture[rows, columns] = picture[rows, columns] * (1 - cover) + _rgb(it.fill) * cover
    return picture


def _reach(
    centre: float, side: float, radius: float, scale: int, end: int
) -> tuple[slice, NDArray[np.float64]]:
    """The pixels that a shape touches along one axis, and how far each is past its straight part."""
    first, last = (min(max(round((centre + 0.5 + way * side / 2) * scale), 0), end) for way in (-1, 1))
    places = (np.arange(first, last, dtype=np.float64) + 0.5) / scale - 0.5
    return slice(first, last), np.maximum(abs(places - centre) - (side / 2 - radius), 0)


def _rgb(fill: str) -> NDArray[np.uint8]:
    return np.frombuffer(bytes.fromhex(fill[1:]), np.uint8)


def _printable(text: str) -> str:
    return "".join(it if it.isprintable() else "?" for it in text)


def _letters(tile: Tile) -> str:
    marks = {"floor": ".", "wall": "#", "exit": "_", "item": "$", "blocker": "=", "special": "*"}
    mark = "@" if tile.name == "player" else tile.symbol or marks.get(tile.sort, "")
    return _printable((tile.colour or "") + mark)


def text(view: View) -> str:
    """Each cell shows its colour or a mark, and after that what lies over or under it."""
    rows: dict[int, dict[int, str]] = {y: {} for y in range(view.layout.height)}
    for placed in _visible(view):
        x, y = placed.centre
        row, column = rows.setdefault(round(y), {}), round(x * 4)
        below, own = row.get(column, "").replace(".", ""), _letters(placed.tile)
        row[column] = (below + own if placed.layer == "cover" else own + below)[:3]
    lines = []
    for _, row in sorted(rows.items()):
        line = ""
        for column, letters in sorted(row.items()):
            line = line.ljust(column) + letters
        lines.append(line)
    return "\n".join(lines)
