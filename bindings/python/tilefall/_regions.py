"""Labelling and flood fill on NumPy arrays. A cell is `(row, column)`, as in NumPy."""

import operator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._errors import borrowing

STRATEGIES: tuple[str, ...] = _native.STRATEGIES
"""The ways to search for a region. All give the same result, and `auto` picks for you."""

Connectivity: TypeAlias = Literal[4, 8, 1, 2] | None
"""The neighbours of a cell: 4 or 8, or as scikit-image says it, 1 or 2. `None` is 8."""

SeedPoint: TypeAlias = tuple[SupportsIndex, ...] | SupportsIndex

_MOST_CELLS = 2**28


@dataclass(frozen=True, eq=False)
class Regions:
    """The regions of an array. The one with label 1 is at index 0 of each table."""

    labels: NDArray[np.int32]
    """The label of each cell, as from `label`."""
    area: NDArray[np.int64]
    """The number of its cells."""
    bbox: NDArray[np.int64]
    """Its first row and column, and the row and column after its last."""
    centroid: NDArray[np.float64]
    """The mean row and column of its cells."""

    def __len__(self) -> int:
        return len(self.area)


class _Rule(NamedTuple):
    has_diagonals: bool
    background: int | None
    is_binary: bool
    is_turned: bool


class _Search(NamedTuple):
    row: int
    column: int
    has_diagonals: bool
    low: int
    span: int
    strategy: str


def label(
    array: ArrayLike,
    connectivity: Connectivity = 8,
    *,
    background: int | None = None,
    binary: bool = False,
    output: NDArray[np.int32] | None = None,
) -> tuple[NDArray[np.int32], int]:
    """Numbers the regions of equal cells from 1, in reading order. It gives the labels and their number.

    Cells that equal `background` get 0. That is 0 by default, and a value that no cell has labels them all.
    If the array is `binary`, all other cells count as equal, as they do in `scipy.ndimage.label`. To use
    your own memory for the labels, pass it as `output`.
    """
    return _label(array, connectivity, background, binary, output, measures=False)[:2]


def regions(
    array: ArrayLike, connectivity: Connectivity = 8, *, background: int | None = None, binary: bool = False
) -> Regions:
    """Labels an array as `label` does, and measures each region as `skimage.measure.regionprops` does."""
    labels, count, flat = _label(array, connectivity, background, binary, None, measures=True)
    figures = np.asarray(flat).reshape(count, 7)
    bbox = figures[:, 1:5].astype(np.int64)
    bbox[:, 2:] += 1
    return Regions(labels, figures[:, 0].astype(np.int64), bbox, figures[:, 5:].copy())


def flood_fill(
    array: ArrayLike,
    seed_point: SeedPoint,
    new_value: int,
    *,
    connectivity: Connectivity = 8,
    tolerance: int | None = None,
    in_place: bool = False,
    strategy: str = "auto",
) -> NDArray[Any]:
    """Gives the region around a cell a new value, in a copy of the array or `in_place`.

    The region has the cells that differ from that one by at most `tolerance`. The `strategy` is one of
    `STRATEGIES`.
    """
    cells = _checked(array)
    if in_place and not (isinstance(array, np.ndarray) and cells.flags.writeable):
        raise ValueError("a fill in place needs a NumPy array that can be written to")
    value = _whole(new_value, "new_value")
    if value not in _values(cells):
        raise ValueError(f"an array of {cells.dtype} cannot hold the new_value {value}")
    ready = _contiguous(cells)
    if ready is cells and not in_place:
        ready = cells.copy("K")
    is_turned = not ready.flags.c_contiguous
    search = _search(cells, seed_point, connectivity, tolerance, strategy, is_turned)
    borrowing(_native.fill, _bits(ready, is_turned), search, value % 2**64)
    if in_place and ready is not cells:
        cells[...] = ready
    return cells if in_place else ready.astype(cells.dtype, copy=False)


def flood(
    array: ArrayLike,
    seed_point: SeedPoint,
    *,
    connectivity: Connectivity = 8,
    tolerance: int | None = None,
    strategy: str = "auto",
) -> NDArray[np.bool_]:
    """The mask of the cells that `flood_fill` would fill."""
    cells = _contiguous(_checked(array))
    is_turned = not cells.flags.c_contiguous
    search = _search(cells, seed_point, connectivity, tolerance, strategy, is_turned)
    mask = np.zeros(cells.shape, np.bool_, "F" if is_turned else "C")
    borrowing(_native.flood, _bits(cells, is_turned), search, _rows(mask, is_turned))
    return mask


def _label(
    array: ArrayLike,
    connectivity: Connectivity,
    background: int | None,
    binary: bool,
    output: NDArray[np.int32] | None,
    *,
    measures: bool,
) -> tuple[NDArray[np.int32], int, NDArray[np.float64] | None]:
    cells, has_diagonals = _contiguous(_checked(array)), _has_diagonals(connectivity)
    background = 0 if background is None else _whole(background, "background")
    background = background % 2**64 if background in _values(cells) else None
    if binary and background is None:
        raise ValueError(f"binary needs a background that an array of {cells.dtype} can hold")
    if cells.dtype == np.bool_:
        # Any byte but 0 is true, and a mask that was viewed as booleans has 255.
        binary = background == 0
        if not binary and cells.view(np.uint8).max(initial=0) > 1:
            cells = cells.view(np.uint8) != 0
    is_turned = not cells.flags.c_contiguous
    if output is not None:
        _check_output(output, cells)
    fits = output is not None and _rows(output, is_turned).flags.carray
    if output is not None and fits and not np.may_share_memory(output, cells):
        labels = output
    else:
        labels = np.empty(cells.shape, np.int32, "F" if is_turned else "C")
    rule = _Rule(has_diagonals, background, bool(binary), is_turned)
    count, figures = borrowing(
        _native.label, _bits(cells, is_turned), _bits(labels, is_turned), rule, measures
    )
    if output is not None and labels is not output:
        output[...] = labels
    return labels if output is None else output, count, figures


def _check_output(output: object, cells: NDArray[Any]) -> None:
    if not isinstance(output, np.ndarray) or output.dtype != np.int32:
        raise TypeError("output must be a NumPy array of int32")
    if output.shape != cells.shape or not output.flags.writeable:
        raise ValueError(f"output must be an array of the shape {cells.shape} that can be written to")


def _checked(array: ArrayLike) -> NDArray[Any]:
    if isinstance(array, np.ma.MaskedArray):
        raise TypeError("a masked array's mask would be ignored; pass array.filled(0)")
    cells = np.asarray(array)
    if cells.dtype.kind not in "biu":
        advice = "; compare it first, as in array > 0.5" if cells.dtype.kind == "f" else ""
        raise TypeError(f"the array must hold booleans or integers, and not {cells.dtype}{advice}")
    if cells.ndim not in (1, 2):
        raise ValueError(f"the array must have one or two dimensions, but its shape is {cells.shape}")
    # It is refused before a copy of it fills the memory.
    if cells.size > _MOST_CELLS:
        raise ValueError(f"the array has {cells.size} cells, and the most is {_MOST_CELLS}")
    return cells


def _contiguous(cells: NDArray[Any]) -> NDArray[Any]:
    """The array itself if it lies in rows or in columns, or else a copy."""
    if cells.flags.forc and cells.flags.aligned and cells.dtype.isnative:
        return cells
    return cells.astype(cells.dtype.newbyteorder("="), order="C")


def _rows(array: NDArray[Any], is_turned: bool) -> NDArray[Any]:
    return array[np.newaxis] if array.ndim == 1 else array.T if is_turned else array


def _bits(array: NDArray[Any], is_turned: bool) -> NDArray[Any]:
    return _rows(array, is_turned).view(f"u{array.itemsize}")


def _values(cells: NDArray[Any]) -> range:
    count = 2 if cells.dtype == np.bool_ else 256**cells.itemsize
    return range(-count // 2, count // 2) if cells.dtype.kind == "i" else range(count)


def _whole(value: Any, name: str) -> int:
    try:
        return int(value) if isinstance(value, np.bool_) else operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, and not {value!r}") from None


def _has_diagonals(connectivity: Connectivity) -> bool:
    if connectivity is not None and _whole(connectivity, "connectivity") not in (4, 8, 1, 2):
        raise ValueError(f"connectivity must be 4 or 8, or scikit-image's 1 or 2, and not {connectivity}")
    return connectivity not in (4, 1)


def _search(
    cells: NDArray[Any],
    seed_point: SeedPoint,
    connectivity: Connectivity,
    tolerance: int | None,
    strategy: str,
    is_turned: bool,
) -> _Search:
    parts = seed_point if isinstance(seed_point, tuple) else np.ravel(np.asarray(seed_point))
    at = tuple(_whole(part, "each part of seed_point") for part in parts)
    if len(at) != cells.ndim or not all(-side <= it < side for it, side in zip(at, cells.shape, strict=True)):
        raise IndexError(f"seed_point {at} is not a cell of an array of the shape {cells.shape}")
    reach = 0 if tolerance is None else _whole(tolerance, "tolerance")
    if reach < 0:
        raise ValueError(f"tolerance must be 0 or more, and not {tolerance}")
    if not isinstance(strategy, str):
        raise TypeError(f"strategy must be one of {STRATEGIES}, and not {strategy!r}")
    value, values = int(cells[at]), _values(cells)
    low, high = max(value - reach, values[0]), min(value + reach, values[-1])
    if cells.dtype == np.bool_ and high:
        high = 255
    row, column = (0, *(it % side for it, side in zip(at, cells.shape, strict=True)))[-2:]
    if is_turned:
        row, column = column, row
    return _Search(row, column, _has_diagonals(connectivity), low % 2**64, high - low, strategy)
