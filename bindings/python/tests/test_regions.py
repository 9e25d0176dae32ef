import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage
from skimage import measure, segmentation

import tilefall

DTYPES = ["?", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">u4"]
CONNECTIVITIES = st.sampled_from([4, 8])


def unaligned(array):
    moved = np.frombuffer(bytearray(array.nbytes + 1), array.dtype, array.size, 1).reshape(array.shape)
    moved[...] = array
    return moved


def read_only(array):
    array.flags.writeable = False
    return array


FORMS = [
    lambda it: it,
    lambda it: it.T,
    lambda it: it[::2, 1::3],
    lambda it: it[::-1, ::-1],
    lambda it: it[1:-1, 1:-1].T,
    lambda it: it[:1],
    lambda it: it[:, :1],
    lambda it: it.ravel(),
    lambda it: np.broadcast_to(it[:1], (3 * len(it[:1]), it.shape[1])),
    unaligned,
    read_only,
    lambda it: read_only(it.T),
]


@st.composite
def arrays(draw):
    """Grains and blobs of a few values, among them the ends of the type, and on both sides of 64 cells."""
    dtype = np.dtype(draw(st.sampled_from(DTYPES)))
    shape = [draw(st.one_of(st.integers(0, 12), st.integers(60, 140))) for _ in range(2)]
    values = [0, 1] if dtype.kind == "b" else [0, 1, 2, 3, np.iinfo(dtype).min, np.iinfo(dtype).max]
    palette = np.array(draw(st.lists(st.sampled_from(values), min_size=2, max_size=4, unique=True)), dtype)
    rng, grain = np.random.default_rng(draw(st.integers(0, 999))), draw(st.sampled_from([1, 1, 2, 9]))
    picks = rng.integers(len(palette), size=shape).repeat(grain, 0).repeat(grain, 1)[: shape[0], : shape[1]]
    return draw(st.sampled_from(FORMS))(np.ascontiguousarray(palette[picks]))


@st.composite
def seeded(draw):
    array = draw(arrays().filter(np.size))
    return array, tuple(draw(st.integers(-side, side - 1)) for side in array.shape)


def rank(array, connectivity):
    return min(connectivity // 4, array.ndim)


def codes(array, background):
    """The same regions in small numbers, since scikit-image casts to signed ones."""
    small = np.unique(array, return_inverse=True)[1].reshape(array.shape) + 1
    return np.where(array == background, 0, small)


@given(arrays(), CONNECTIVITIES, st.sampled_from([0, 0, 1, -1, None]))
def test_labels_equal_those_of_scikit_image(array, connectivity, background):
    before = array.copy()
    labels, count = tilefall.label(array, connectivity, background=background)
    assert (labels.dtype, labels.shape) == (np.int32, array.shape)
    if array.size:
        rows = np.atleast_2d(codes(array, background or 0))
        expected, number = measure.label(rows, 0, True, connectivity // 4)
        assert count == number
        np.testing.assert_array_equal(labels, expected.reshape(array.shape))
    else:
        assert count == 0
    np.testing.assert_array_equal(array, before)


@given(arrays(), CONNECTIVITIES)
def test_binary_labels_equal_those_of_scipy(array, connectivity):
    structure = ndimage.generate_binary_structure(array.ndim, rank(array, connectivity))
    expected, number = ndimage.label(array != 0, structure)
    labels, count = tilefall.label(array, connectivity, binary=True)
    assert count == number
    np.testing.assert_array_equal(labels, expected)


@given(arrays().filter(lambda it: it.ndim == 2 and it.size < 3000), CONNECTIVITIES)
def test_figures_equal_those_of_regionprops(array, connectivity):
    found = tilefall.regions(array, connectivity)
    np.testing.assert_array_equal(found.labels, tilefall.label(array, connectivity)[0])
    expected = measure.regionprops(found.labels) if array.size else []
    assert len(found) == len(expected)
    assert found.area.tolist() == [it.area for it in expected]
    assert found.bbox.tolist() == [list(it.bbox) for it in expected]
    np.testing.assert_allclose(found.centroid, np.reshape([it.centroid for it in expected], (-1, 2)))


@given(seeded(), CONNECTIVITIES, st.sampled_from(tilefall.STRATEGIES), st.sampled_from([None, 0, 1, 2]))
def test_fills_equal_those_of_scikit_image(case, connectivity, strategy, tolerance):
    array, seed = case
    # Its tolerance overflows at the ends of the widest types.
    plain = array.astype(object).clip(-1000, 1000).astype(np.int64)
    expected = segmentation.flood(plain, seed, connectivity=rank(array, connectivity), tolerance=tolerance)
    options = {"connectivity": connectivity, "tolerance": tolerance, "strategy": strategy}
    before, filled = array.copy(), array.copy()
    filled[expected] = 1
    np.testing.assert_array_equal(tilefall.flood(array, seed, **options), expected, strict=True)
    np.testing.assert_array_equal(tilefall.flood_fill(array, seed, 1, **options), filled, strict=True)
    np.testing.assert_array_equal(array, before)
    if array.flags.writeable:
        assert tilefall.flood_fill(array, seed, 1, in_place=True, **options) is array
        np.testing.assert_array_equal(array, filled)


@given(arrays(), st.sampled_from(["C", "F", "sliced"]))
def test_labels_go_into_any_output(array, order):
    if order == "sliced":
        output = np.full((*array.shape, 2), 9, np.int32)[..., 0]
    else:
        output = np.full(array.shape, 9, np.int32, order)
    assert tilefall.label(array, output=output)[0] is output
    np.testing.assert_array_equal(output, tilefall.label(array)[0])


def test_an_array_may_be_its_own_output():
    array = np.array([[5, 0, 5], [5, 0, 7]], np.int32)
    tilefall.label(array, output=array)
    assert array.tolist() == [[1, 0, 2], [1, 0, 3]]


def test_any_byte_but_zero_is_true():
    mask = np.array([[255, 1, 0, 2]], np.uint8).view(bool)
    assert tilefall.label(mask)[0].tolist() == [[1, 1, 0, 2]]
    assert tilefall.label(mask, background=-1)[0].tolist() == [[1, 1, 2, 3]]
    assert tilefall.label(mask, background=True)[0].tolist() == [[0, 0, 1, 0]]
    assert tilefall.flood(mask, (0, 0)).tolist() == [[True, True, False, False]]


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("dtype", DTYPES[:9])
def test_a_contiguous_array_is_not_copied(order, dtype):
    array, output = np.ones((500, 400), dtype, order), np.empty((500, 400), np.int32, order)
    tracemalloc.start()
    try:
        tilefall.label(array, output=output)
        tilefall.flood_fill(array, (0, 0), 0, in_place=True)
        assert tracemalloc.get_traced_memory()[1] < array.size // 10
    finally:
        tracemalloc.stop()
    assert output.all()
    assert not array.any()


def test_threads_label_one_array_and_fill_the_parts_of_another():
    array = np.random.default_rng(1).integers(2, size=(600, 600))
    expected = tilefall.label(array)[1]
    bands = np.zeros((8, 300, 300), np.uint8)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: tilefall.label(array)[1], range(16))) == {expected}
        list(pool.map(lambda band: tilefall.flood_fill(band, (0, 0), 3, in_place=True), bands))
    assert (bands == 3).all()


GRID = read_only(np.zeros((2, 3), np.uint8))


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: tilefall.label(np.zeros((2, 2))), TypeError, "not float64; compare it first"),
        (lambda: tilefall.label([["a"]]), TypeError, "booleans or integers"),
        (lambda: tilefall.label(None), TypeError, "booleans or integers"),
        (lambda: tilefall.label(np.ma.array(GRID)), TypeError, "masked"),
        (lambda: tilefall.label(np.zeros((2, 2, 3), int)), ValueError, r"shape is \(2, 2, 3\)"),
        (lambda: tilefall.label(3), ValueError, "one or two dimensions"),
        (lambda: tilefall.label(np.broadcast_to(True, (10**6, 10**6))), ValueError, "the most is"),
        (lambda: tilefall.label(GRID, 6), ValueError, "connectivity must be 4 or 8"),
        (lambda: tilefall.label(GRID, np.ones((3, 3))), TypeError, "connectivity must be a whole number"),
        (lambda: tilefall.label(GRID, background=0.5), TypeError, "background"),
        (lambda: tilefall.label(GRID, background=-1, binary=True), ValueError, "needs a background"),
        (lambda: tilefall.label(GRID, output=np.zeros((2, 3))), TypeError, "int32"),
        (lambda: tilefall.label(GRID, output=np.zeros((3, 2), np.int32)), ValueError, r"\(2, 3\)"),
        (lambda: tilefall.flood(GRID, (2, 0)), IndexError, r"\(2, 0\) is not a cell"),
        (lambda: tilefall.flood(GRID, 0), IndexError, "not a cell"),
        (lambda: tilefall.flood(GRID[:0], (0, 0)), IndexError, "not a cell"),
        (lambda: tilefall.flood(GRID, (0.0, 1)), TypeError, "seed_point"),
        (lambda: tilefall.flood(GRID, (0, 0), tolerance=-1), ValueError, "tolerance"),
        (lambda: tilefall.flood(GRID, (0, 0), strategy="fast"), ValueError, "scanline"),
        (lambda: tilefall.flood_fill(GRID, (0, 0), 256), ValueError, "uint8 cannot hold"),
        (lambda: tilefall.flood_fill(GRID, (0, 0), 1, in_place=True), ValueError, "written to"),
        (lambda: tilefall.flood_fill([[0]], (0, 0), 1, in_place=True), ValueError, "NumPy array"),
    ],
)
def test_a_wrong_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()
