//! Runs merged into matches.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Axis, Pattern, Shape};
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

/// Runs and squares that share cells, taken as one.
#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub shape: Shape,
    /// Which way its longest run lies, if it has a run. Of equals, the first in reading order
    /// counts, and a row before a column.
    pub axis: Option<Axis>,
    /// Where its runs cross, or else the middle of its run, or else its first cell.
    pub centre: Pos,
    /// Its part of the matcher's cells.
    span: Range<usize>,
}

impl Match {
    pub fn tiles(&self) -> u32 {
        self.span.len() as u32
    }
}

/// Joins the patterns that fit into matches, and keeps its memory from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct Matcher {
    links: Grid<Links>,
    /// Where patterns begin, until they are gathered into matches.
    corners: Vec<Pos>,
    cells: Vec<Pos>,
    /// In the reading order of their first cells.
    pub matches: Vec<Match>,
}

impl Matcher {
    /// Makes room for the worst case on the grid of the last search, if there was one.
    pub fn reserve(&mut self) {
        self.corners.reserve(self.links.len());
        self.cells.reserve(self.links.len());
        self.matches.reserve(self.links.len() / 3);
    }

    /// In reading order.
    #[inline]
    pub fn cells_of(&self, found: &Match) -> &[Pos] {
        &self.cells[found.span.clone()]
    }

    /// Begins a search on a grid of this size.
    #[inline]
    pub fn start<T>(&mut self, grid: &Grid<T>) {
        // The last search has linked its matches' cells, and no others.
        if (self.links.width(), self.links.height()) == (grid.width(), grid.height()) {
            self.cells.iter().for_each(|&at| self.links[at] = Links::default());
        } else {
            self.links = grid.map(|_| Links::default());
        }
        self.cells.clear();
        self.matches.clear();
    }

    /// Notes a pattern that fits. Corners must come in reading order.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn add(&mut self, pattern: Pattern, corner: Pos) {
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
    pub fn finish(&mut self) {
        for index in 0..self.corners.len() {
            if !self.links[self.corners[index]].is_taken {
                self.gather(self.corners[index]);
            }
        }
        self.corners.clear();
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
        let found = match self.cells[start..] {
            // By far the commonest match, and found in reading order already.
            [first, centre, _] => {
                let axis = if first.y == centre.y { Axis::Horizontal } else { Axis::Vertical };
                Match { shape: Shape::Three, axis: Some(axis), centre, span: start..head }
            }
            _ => {
                tiny_sort::unstable::sort(&mut self.cells[start..]);
                self.classify(start..head)
            }
        };
        self.matches.push(found);
    }

    fn classify(&self, span: Range<usize>) -> Match {
        let cells = &self.cells[span.clone()];
        let (mut longest, mut axis, mut middle) = (0, None, cells[0]);
        let (mut arms, mut crossing) = (0, None);
        for &at in cells {
            let links = self.links[at].run;
            let mut axes = 0;
            for (along, forward) in
                [(Axis::Horizontal, Direction::Right), (Axis::Vertical, Direction::Down)]
            {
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
        Match { shape, axis, centre: crossing.unwrap_or(middle), span }
    }
}
