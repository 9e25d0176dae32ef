//! Runs merged into matches.

use alloc::vec::Vec;
use core::ops::Range;

use super::found::Outline;
use super::pattern::Pattern;
use super::{Axis, Matches, Shape};
use crate::grid::{Direction, Grid, Pos};

/// The neighbours that a cell shares a run with, and those that it shares a square with.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Links {
    run: u8,
    square: u8,
    is_taken: bool,
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Finds the matches on any grid, and keeps its memory from one search to the next.
///
/// ```
/// use tilefall::match3::{Matcher, Shape};
/// use tilefall::Grid;
///
/// let grid = Grid::from_text("aaa\nbac\ncab", Some)?;
/// let mut matcher = Matcher::new();
/// let found: Vec<_> = matcher.find(&grid, |&cell| Some(cell)).collect();
/// assert_eq!((found.len(), found[0].shape(), found[0].positions().len()), (1, Shape::T, 5));
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    counts_squares: bool,
    links: Grid<Links>,
    /// Where patterns begin, until they are gathered into matches.
    corners: Vec<Pos>,
    cells: Vec<Pos>,
    matches: Vec<(Outline, Range<usize>)>,
}

impl Matcher {
    /// A matcher of runs alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Says whether two by two cells match as well.
    #[must_use]
    pub fn with_squares(self, counts_squares: bool) -> Self {
        Self { counts_squares, ..self }
    }

    /// Makes room for the worst case on `grid`, so that no search on one of its size allocates.
    pub(crate) fn reserve<T>(&mut self, grid: &Grid<T>) {
        self.start(grid);
        self.corners.reserve(grid.len());
        self.cells.reserve(grid.len());
        self.matches.reserve(grid.len() / 3);
    }

    /// The matches among cells with equal keys, in the reading order of their first cells. A cell
    /// whose key is `None` matches nothing.
    pub fn find<T, K: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        key: impl Fn(&T) -> Option<K>,
    ) -> Matches<'_> {
        self.start(grid);
        for corner in grid.positions() {
            Pattern::for_each(self.counts_squares, |pattern| {
                if pattern.fits(grid, corner, &key) {
                    self.add(pattern, corner);
                }
            });
        }
        self.finish()
    }

    /// Begins a search on a grid of this size.
    #[inline]
    pub(crate) fn start<T>(&mut self, grid: &Grid<T>) {
        // A search that was finished has linked its matches' cells, and no others.
        let is_finished = self.corners.is_empty();
        if is_finished && (self.links.width(), self.links.height()) == (grid.width(), grid.height())
        {
            self.cells.iter().for_each(|&at| self.links[at] = Links::default());
        } else {
            self.links = grid.map(|_| Links::default());
        }
        self.corners.clear();
        self.cells.clear();
        self.matches.clear();
    }

    /// Notes a pattern that fits. Corners must come in reading order.
    #[inline(always)]
    pub(crate) fn add(&mut self, pattern: Pattern, corner: Pos) {
        if self.corners.last() != Some(&corner) {
            self.corners.push(corner);
        }
        for pair in pattern.cells().windows(2) {
            let [from, to] =
                [pair[0], pair[1]].map(|[dx, dy]| Pos::new(corner.x + dx, corner.y + dy));
            let way = match [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]] {
                [1, _] => Direction::Right,
                [-1, _] => Direction::Left,
                _ => Direction::Down,
            };
            for (at, way) in [(from, way), (to, way.opposite())] {
                let links = &mut self.links[at];
                *(if pattern == Pattern::Square { &mut links.square } else { &mut links.run }) |=
                    bit(way);
            }
        }
    }

    /// Merges the patterns that share cells.
    #[inline]
    pub(crate) fn finish(&mut self) -> Matches<'_> {
        for index in 0..self.corners.len() {
            if !self.links[self.corners[index]].is_taken {
                self.gather(self.corners[index]);
            }
        }
        self.corners.clear();
        self.matches()
    }

    /// What the last search found.
    #[inline]
    pub(crate) fn matches(&self) -> Matches<'_> {
        Matches { found: self.matches.iter(), cells: &self.cells }
    }

    /// Collects the match whose first cell is `first`.
    fn gather(&mut self, first: Pos) {
        let start = self.cells.len();
        self.links[first].is_taken = true;
        self.cells.push(first);
        let mut head = start;
        while let Some(&at) = self.cells.get(head) {
            head += 1;
            let Links { run, square, .. } = self.links[at];
            let mut ways = run | square;
            while ways != 0 {
                let next = at + Direction::ALL[ways.trailing_zeros() as usize % 4];
                ways &= ways - 1;
                if !core::mem::replace(&mut self.links[next].is_taken, true) {
                    self.cells.push(next);
                }
            }
        }
        let outline = match self.cells[start..] {
            // By far the commonest match, and found in reading order already.
            [first, centre, _] => {
                let axis = if first.y == centre.y { Axis::Horizontal } else { Axis::Vertical };
                Outline { shape: Shape::Three, axis: Some(axis), centre }
            }
            _ => {
                tiny_sort::unstable::sort(&mut self.cells[start..]);
                self.outline(&self.cells[start..])
            }
        };
        self.matches.push((outline, start..head));
    }

    fn outline(&self, cells: &[Pos]) -> Outline {
        let (mut longest, mut axis, mut middle) = (0, None, cells[0]);
        let (mut arms, mut crossing) = (0, None);
        for &at in cells {
            let links = self.links[at].run;
            let mut axes = 0;
            for along in [Axis::Horizontal, Axis::Vertical] {
                let forward = along.forward();
                let (goes_on, is_continued) =
                    (links & bit(forward) != 0, links & bit(forward.opposite()) != 0);
                axes += u32::from(goes_on || is_continued);
                if goes_on && !is_continued {
                    let next =
                        |&at: &Pos| (self.links[at].run & bit(forward) != 0).then(|| at + forward);
                    let mut run = core::iter::successors(Some(at), next);
                    let len = run.clone().count();
                    if len > longest {
                        (longest, axis, middle) =
                            (len, Some(along), run.nth((len - 1) / 2).unwrap_or(at));
                    }
                }
            }
            if axes == 2 && links.count_ones() > arms {
                (arms, crossing) = (links.count_ones(), Some(at));
            }
        }
        let shape = match (longest, arms) {
            (5.., _) => Shape::Five,
            (_, 4) => Shape::Cross,
            (_, 3) => Shape::T,
            (_, 2) => Shape::L,
            (4, _) => Shape::Four,
            _ => Shape::Square,
        };
        Outline { shape, axis, centre: crossing.unwrap_or(middle) }
    }
}
