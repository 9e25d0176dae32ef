//! Labelling and flood fill on NumPy's own memory.
//!
//! Equal cells have equal bits, so Python hands over any contiguous array as unsigned numbers of its
//! width, in rows. It turns an array that lies in columns on its side.

use std::cell::RefCell;
use std::fmt::Display;

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray2, PyReadwriteArray2, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tilefall::grid::{GridMut, GridRef, SizeError};
use tilefall::region::{Finder, Labeller, Stats, Strategy};
use tilefall::{Neighbourhood, Pos};

/// The working memory for a larger array is not kept.
const KEPT_CELLS: usize = 1 << 24;

/// Up to so many are done before another thread could use the GIL.
const FEW_CELLS: usize = 1 << 14;

thread_local! {
    static MEMORY: RefCell<(Labeller, Finder)> = RefCell::default();
}

macro_rules! of_any_width {
    ($name:ident, $array:ident) => {
        #[derive(FromPyObject)]
        pub enum $name<'py> {
            One($array<'py, u8>),
            Two($array<'py, u16>),
            Four($array<'py, u32>),
            Eight($array<'py, u64>),
        }
    };
}

of_any_width!(Cells, PyReadonlyArray2);
of_any_width!(CellsMut, PyReadwriteArray2);

/// Evaluates `$body` with `$T` as the type of the array's cells.
macro_rules! by_width {
    ($name:ident :: $cells:ident, $T:ident => $body:expr) => {
        by_width!($name::$cells, $T => $body, One u8, Two u16, Four u32, Eight u64)
    };
    ($name:ident :: $cells:ident, $T:ident => $body:expr, $($width:ident $type:ty),*) => {
        match $cells {
            $(#[allow(unused_mut)] $name::$width(mut $cells) => {
                type $T = $type;
                $body
            })*
        }
    };
}

fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

const fn neighbourhood(has_diagonals: bool) -> Neighbourhood {
    if has_diagonals { Neighbourhood::Eight } else { Neighbourhood::Four }
}

fn with_memory<T: Send, E: Display + Send>(
    py: Python<'_>,
    cells: usize,
    work: impl FnOnce(&mut Labeller, &mut Finder) -> Result<T, E> + Send,
) -> PyResult<T> {
    let work = || match cells <= KEPT_CELLS {
        true => MEMORY.with_borrow_mut(|(labeller, finder)| work(labeller, finder)),
        false => work(&mut Labeller::new(), &mut Finder::new()),
    };
    if cells <= FEW_CELLS { work() } else { py.detach(work) }.map_err(invalid)
}

/// Which cells form regions.
#[derive(FromPyObject)]
pub struct Rule {
    has_diagonals: bool,
    background: Option<u64>,
    /// Whether all cells but the background are alike.
    is_binary: bool,
    /// Whether the array has been turned on its side.
    is_turned: bool,
}

/// Counts the regions. If it `measures`, it also gives seven figures for each.
#[pyfunction]
pub fn label<'py>(
    py: Python<'py>,
    cells: Cells<'py>,
    mut out: PyReadwriteArray2<'py, u32>,
    rule: Rule,
    measures: bool,
) -> PyResult<(usize, Option<Bound<'py, PyArray1<f64>>>)> {
    let (height, width, around) =
        (out.shape()[0], out.shape()[1], neighbourhood(rule.has_diagonals));
    let out = out.as_slice_mut()?;
    let count = by_width!(Cells::cells, T => {
        let grid = GridRef::new(cells.as_slice()?, width, height, width).map_err(invalid)?;
        with_memory(py, out.len(), |labeller, _| match rule.background.map(|it| it as T) {
            Some(none) if rule.is_binary => labeller.label_by(&grid, around, move |&it| it != none, out),
            Some(none) => labeller.label_except(&grid, around, move |&it| it == none, out),
            None => labeller.label(&grid, around, out),
        })?
    });
    if !(measures || rule.is_turned) {
        return Ok((count, None));
    }
    let figures = with_memory(py, out.len(), |_, _| {
        let mut stats = Vec::new();
        if measures {
            Labeller::regions(&GridRef::new(out, width, height, width)?, &mut stats);
        }
        if rule.is_turned {
            let order = renumber_by_columns(out, width, count);
            stats =
                order.iter().filter_map(|&label| stats.get(label as usize - 1).copied()).collect();
        }
        Ok::<_, SizeError>(Vec::from_iter(stats.iter().flat_map(|it| figures(it, rule.is_turned))))
    })?;
    Ok((count, measures.then(|| figures.into_pyarray(py))))
}

/// The area, the first and the last row and column, and the centre's row and column.
fn figures(stats: &Stats, is_turned: bool) -> [f64; 7] {
    let corner = |at: Pos| [at.x, at.y].map(f64::from);
    let places = [corner(stats.bounds().min()), corner(stats.bounds().max()), stats.centre()];
    let [min, max, centre] = places.map(|[x, y]| if is_turned { [x, y] } else { [y, x] });
    [stats.len() as f64, min[0], min[1], max[0], max[1], centre[0], centre[1]]
}

/// Numbers the regions by their first cells in the order of the columns, and lists their old labels.
fn renumber_by_columns(labels: &mut [u32], width: usize, count: usize) -> Vec<u32> {
    let mut firsts = vec![u64::MAX; count + 1];
    for (y, row) in labels.chunks(width.max(1)).enumerate() {
        let mut before = 0;
        for (x, &label) in row.iter().enumerate() {
            if std::mem::replace(&mut before, label) != label {
                let first = &mut firsts[label as usize];
                *first = ((x as u64) << 32 | y as u64).min(*first);
            }
        }
    }
    let mut order = Vec::from_iter(1..=count as u32);
    order.sort_unstable_by_key(|&label| firsts[label as usize]);
    let mut numbers = vec![0; count + 1];
    for (&label, number) in order.iter().zip(1..) {
        numbers[label as usize] = number;
    }
    labels.iter_mut().for_each(|label| *label = numbers[*label as usize]);
    order
}

/// A region of the cells from `low` to `low + span`. That wraps, so it suits signed numbers too.
#[derive(FromPyObject)]
pub struct Search {
    row: i32,
    column: i32,
    has_diagonals: bool,
    low: u64,
    span: u64,
    strategy: String,
}

impl Search {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        cells: usize,
        work: impl FnOnce(&mut Finder, Pos, Neighbourhood) -> Result<T, SizeError> + Send,
    ) -> PyResult<T> {
        let strategy: Strategy =
            self.strategy.parse().map_err(|cause| invalid(format!("strategy: {cause}")))?;
        with_memory(py, cells, |_, finder| {
            if finder.strategy() != strategy {
                *finder = Finder::with_strategy(strategy);
            }
            work(finder, Pos::new(self.column, self.row), neighbourhood(self.has_diagonals))
        })
    }
}

#[pyfunction]
pub fn fill(py: Python<'_>, cells: CellsMut<'_>, search: Search, value: u64) -> PyResult<usize> {
    by_width!(CellsMut::cells, T => {
        let (height, width) = (cells.shape()[0], cells.shape()[1]);
        let (cells, low, span) = (cells.as_slice_mut()?, search.low as T, search.span as T);
        search.run(py, cells.len(), |finder, seed, around| {
            let grid = &mut GridMut::new(cells, width, height, width)?;
            Ok(finder.fill_by(grid, seed, around, move |it| it.wrapping_sub(low) <= span, value as T))
        })
    })
}

#[pyfunction]
pub fn flood(
    py: Python<'_>,
    cells: Cells<'_>,
    search: Search,
    mut mask: PyReadwriteArray2<'_, bool>,
) -> PyResult<()> {
    let (height, width, mask) = (mask.shape()[0], mask.shape()[1], mask.as_slice_mut()?);
    by_width!(Cells::cells, T => {
        let (cells, low, span) = (cells.as_slice()?, search.low as T, search.span as T);
        search.run(py, cells.len(), |finder, seed, around| {
            let grid = GridRef::new(cells, width, height, width)?;
            let region = finder.find_by(&grid, [seed], around, move |it| it.wrapping_sub(low) <= span);
            region.paint(&mut GridMut::new(mask, width, height, width)?, true);
            Ok(())
        })
    })
}
