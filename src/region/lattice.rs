//! The size of a grid and its neighbourhood, in the form that the searches use.

use core::ops::Range;

use crate::grid::{Frame, Neighbourhood, Pos};

/// A position inside the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Coord {
    x: u32,
    y: u32,
}

impl Coord {
    #[inline(always)]
    pub fn new(x: usize, y: usize) -> Self {
        Self { x: x as u32, y: y as u32 }
    }

    #[inline(always)]
    pub fn x(self) -> usize {
        self.x as usize
    }

    #[inline(always)]
    pub fn y(self) -> usize {
        self.y as usize
    }

    #[inline(always)]
    pub fn pos(self) -> Pos {
        Pos::new(self.x as i32, self.y as i32)
    }
}

/// Which diagonals a cell touches in the rows above and below it.
///
/// This is all that sets the neighbourhoods apart: in each of them, a cell also touches the four
/// that share its row or column.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub left: bool,
    pub right: bool,
}

/// A grid's size, and which of its cells touch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    pub width: usize,
    pub height: usize,
    /// The distance from a cell to the one below it.
    pub stride: usize,
    neighbourhood: Neighbourhood,
}

impl Lattice {
    #[inline]
    pub fn new(Frame { width, height, stride }: Frame, neighbourhood: Neighbourhood) -> Self {
        Self { width, height, stride, neighbourhood }
    }

    /// `pos`, if it is inside the grid.
    #[inline(always)]
    pub fn coord(self, pos: Pos) -> Option<Coord> {
        // A negative coordinate becomes larger than any side.
        let coord = Coord { x: pos.x as u32, y: pos.y as u32 };
        (coord.x() < self.width && coord.y() < self.height).then_some(coord)
    }

    #[inline(always)]
    pub fn index(self, coord: Coord) -> usize {
        coord.y() * self.stride + coord.x()
    }

    #[inline(always)]
    pub fn has_diagonals(self) -> bool {
        !matches!(self.neighbourhood, Neighbourhood::Four)
    }

    #[inline(always)]
    pub fn has_all_diagonals(self) -> bool {
        matches!(self.neighbourhood, Neighbourhood::Eight)
    }

    #[inline(always)]
    pub fn reach(self, y: usize) -> Reach {
        match self.neighbourhood {
            Neighbourhood::Four => Reach { left: false, right: false },
            Neighbourhood::Eight => Reach { left: true, right: true },
            Neighbourhood::Hex(parity) => {
                let right = parity.is_shifted(y as i32);
                Reach { left: !right, right }
            }
        }
    }

    /// The columns that a run of row `y` touches in the rows above and below it.
    #[inline(always)]
    pub fn shadow(self, y: usize, run: Range<usize>) -> Range<usize> {
        if !self.has_diagonals() {
            return run;
        }
        let reach = self.reach(y);
        let end = run.end + usize::from(reach.right);
        run.start.saturating_sub(reach.left.into())..end.min(self.width)
    }

    /// Calls `visit` with each neighbour inside the grid, and its index.
    #[inline(always)]
    pub fn for_each_neighbour(self, coord: Coord, mut visit: impl FnMut(Coord, usize)) {
        let (x, y, index) = (coord.x(), coord.y(), self.index(coord));
        let (has_left, has_right) = (x > 0, x + 1 < self.width);
        let (has_above, has_below) = (y > 0, y + 1 < self.height);
        if has_above {
            visit(Coord::new(x, y - 1), index - self.stride);
        }
        if has_below {
            visit(Coord::new(x, y + 1), index + self.stride);
        }
        if has_left {
            visit(Coord::new(x - 1, y), index - 1);
        }
        if has_right {
            visit(Coord::new(x + 1, y), index + 1);
        }
        if !self.has_diagonals() {
            return;
        }
        let reach = self.reach(y);
        if has_above && has_left && reach.left {
            visit(Coord::new(x - 1, y - 1), index - self.stride - 1);
        }
        if has_above && has_right && reach.right {
            visit(Coord::new(x + 1, y - 1), index - self.stride + 1);
        }
        if has_below && has_left && reach.left {
            visit(Coord::new(x - 1, y + 1), index + self.stride - 1);
        }
        if has_below && has_right && reach.right {
            visit(Coord::new(x + 1, y + 1), index + self.stride + 1);
        }
    }
}

/// The position of an index into a grid. Both numbers fit 32 bits, where dividing is quicker.
#[inline]
pub(super) fn pos_of(index: usize, stride: usize) -> Pos {
    let (index, stride) = (index as u32, stride as u32);
    Pos::new((index % stride) as i32, (index / stride) as i32)
}
