//! Runs merged into matches.

use alloc::vec::Vec;
use core::ops::Range;

use super::found::Outline;
use super::{Axis, Matches, Shape, runs};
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
    pub(in crate::match3) fn reserve<T>(&mut self, grid: &Grid<T>) {
        self.links = grid.map(|_| Links::default());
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
        if (self.links.width(), self.links.height()) == (grid.width(), grid.height()) {
            self.links.fill(Links::default());
        } else {
            self.links = grid.map(|_| Links::default());
        }
        self.cells.clear();
        self.matches.clear();
        let mut is_any = self.link_runs(grid, &key);
        is_any |= self.counts_squares && self.link_squares(grid, &key);
        let mut next = if is_any { 0 } else { grid.len() };
        let is_new = |links: &Links| links.run | links.square != 0 && !links.is_taken;
        while let Some(ahead) = self.links.as_slice()[next..].iter().position(is_new) {
            self.gather(next + ahead);
            next += ahead + 1;
        }
        Matches { found: self.matches.iter(), cells: &self.cells }
    }

    fn link_runs<T, K: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        key: impl Fn(&T) -> Option<K>,
    ) -> bool {
        let mut is_any = false;
        for run in runs(grid, key) {
            let forward = run.axis().forward();
            for at in run.positions().skip(1) {
                self.links[at - forward].run |= bit(forward);
                self.links[at].run |= bit(forward.opposite());
            }
            is_any = true;
        }
        is_any
    }

    fn link_squares<T, K: PartialEq>(
        &mut self,
        grid: &Grid<T>,
        key: impl Fn(&T) -> Option<K>,
    ) -> bool {
        let mut is_any = false;
        for (corner, wanted) in grid.enumerate().filter_map(|(at, cell)| Some((at, key(cell)?))) {
            let round = [(1, 0), (1, 1), (0, 1), (0, 0)].map(|(dx, dy)| corner.offset(dx, dy));
            if round.iter().all(|&at| grid.get(at).and_then(&key).as_ref() == Some(&wanted)) {
                // A ring of one-way links lets each corner reach the others.
                let onward = [Direction::Down, Direction::Left, Direction::Up, Direction::Right];
                for (at, direction) in round.into_iter().zip(onward) {
                    self.links[at].square |= bit(direction);
                }
                is_any = true;
            }
        }
        is_any
    }

    /// Collects the match of the cell at `index`.
    fn gather(&mut self, index: usize) {
        let start = self.cells.len();
        self.links.as_mut_slice()[index].is_taken = true;
        self.cells.extend(self.links.pos_of(index));
        let mut head = start;
        while let Some(&at) = self.cells.get(head) {
            head += 1;
            let Links { run, square, .. } = self.links[at];
            for direction in
                Direction::ALL.into_iter().filter(|&way| (run | square) & bit(way) != 0)
            {
                if !core::mem::replace(&mut self.links[at + direction].is_taken, true) {
                    self.cells.push(at + direction);
                }
            }
        }
        self.cells[start..].sort_unstable();
        self.matches.push((self.outline(&self.cells[start..]), start..head));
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
            _ if cells.len() > 3 => Shape::Square,
            _ => Shape::Three,
        };
        Outline { shape, axis, centre: crossing.unwrap_or(middle) }
    }
}
