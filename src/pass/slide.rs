//! Falls that slide round obstacles.

use super::Role;
use super::lanes::{LONG, LanePos, Lanes};
use super::shortcuts::Shortcuts;
use super::slope::{Descent, Slope, settle};
use crate::event::{Event, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Like [`gravity`](super::gravity), but tiles also slide diagonally into empty cells that nothing
/// can reach by falling straight. Returns the number of moves.
///
/// Straight falls come first: no tile slides into a cell that a loose tile upstream could fall
/// into, or that a cell picked by `is_source` could fill through
/// [`refill_from`](super::refill_from). With the upstream edge as the source, tiles slide only
/// round obstacles; with no source they pile up like sand.
///
/// Ties go to the tile further downstream, then to the one further left. A tile that could slide
/// either way goes left. For a sideways pull, read "up" for "left".
///
/// A tile's path is one [`Event::Move`] and a waypoint for each corner. If tiles have to move again
/// once others have made way, an [`Event::Step`] comes between. Each step sweeps the whole grid, and
/// a wide pile takes many. In a grid more than 128 cells deep, tiles share the ways that they find,
/// which takes two allocations and about 6 bytes a cell.
///
/// ```
/// use tilefall::pass::{Role, gravity_with_slides};
/// use tilefall::{Direction, Grid, Pos};
///
/// let role = |_: Pos, cell: &char| match cell {
///     '.' => Role::Empty,
///     '#' => Role::Fixed,
///     _ => Role::Loose,
/// };
/// let mut grid = Grid::from_text("a#b\nc.d", Some)?;
/// gravity_with_slides(&mut grid, Direction::Down, role, |at| at.y == 0, &mut ());
/// assert_eq!(grid.to_text(|&cell| cell), ".#b\ncad\n");
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
pub fn gravity_with_slides<T>(
    grid: &mut Grid<T>,
    pull: Direction,
    role: impl Fn(Pos, &T) -> Role,
    is_source: impl Fn(Pos) -> bool,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let lanes = Lanes::new(grid, pull);
    let slope = &mut GridSlope { grid, lanes, role, is_source };
    if lanes.length() <= LONG {
        return settle(slope, true, events).moves;
    }
    let mut shortcuts = Shortcuts::new(lanes);
    let mut descent = Descent::new(slope, true);
    descent
        .settle_by(lanes.all(), |it, at, sweep| shortcuts.destination(it, at, sweep), events)
        .moves
}

struct GridSlope<'a, T, R, S> {
    grid: &'a mut Grid<T>,
    lanes: Lanes,
    role: R,
    is_source: S,
}

impl<T, R: Fn(Pos, &T) -> Role, S: Fn(Pos) -> bool> Slope for GridSlope<'_, T, R, S> {
    #[inline]
    fn lanes(&self) -> Lanes {
        self.lanes
    }

    #[inline(always)]
    fn role(&self, at: LanePos) -> Role {
        let at = self.lanes.pos(at.lane, at.depth);
        self.grid.get(at).map_or(Role::Fixed, |cell| (self.role)(at, cell))
    }

    #[inline]
    fn is_source(&self, at: LanePos) -> bool {
        (self.is_source)(self.lanes.pos(at.lane, at.depth))
    }

    #[inline]
    fn carry(&mut self, from: LanePos, to: LanePos) {
        self.grid.swap(self.lanes.pos(from.lane, from.depth), self.lanes.pos(to.lane, to.depth));
    }
}
