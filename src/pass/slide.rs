//! Falls that slide round obstacles.

use super::Role;
use super::lanes::Lanes;
use crate::event::{Event, Layer, Sink};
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
/// once others have made way, an [`Event::Step`] comes between. The cost grows with the total
/// length of the paths.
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
    let mut slope = Slope { grid, lanes, role, is_source };
    let mut moves = 0;
    loop {
        let before = moves;
        // Downstream first, so that a tile which has moved is not met again in the same sweep.
        for depth in (0..lanes.length() - 1).rev() {
            for lane in lanes.all() {
                let start = Spot { lane, depth };
                let Some(end) = slope.destination(start) else {
                    continue;
                };
                if moves == before && before > 0 {
                    events.emit(Event::Step);
                }
                slope.travel(start, end, events);
                moves += 1;
                // A `role` that calls the vacated cell loose would keep this going for ever.
                if slope.role_at(start) == Role::Loose {
                    return moves;
                }
            }
        }
        if moves == before {
            return moves;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    lane: i32,
    depth: i32,
}

struct Slope<'a, T, R, S> {
    grid: &'a mut Grid<T>,
    lanes: Lanes,
    role: R,
    is_source: S,
}

impl<T, R: Fn(Pos, &T) -> Role, S: Fn(Pos) -> bool> Slope<'_, T, R, S> {
    #[inline]
    fn pos(&self, spot: Spot) -> Pos {
        self.lanes.pos(spot.lane, spot.depth)
    }

    /// Outside the grid everything is fixed.
    #[inline]
    fn role_at(&self, spot: Spot) -> Role {
        let at = self.pos(spot);
        self.grid.get(at).map_or(Role::Fixed, |cell| (self.role)(at, cell))
    }

    /// Where a loose tile at `start` comes to rest, if it moves at all.
    #[inline]
    fn destination(&self, start: Spot) -> Option<Spot> {
        if self.role_at(start) != Role::Loose {
            return None;
        }
        self.path(start).last()
    }

    fn travel(&mut self, start: Spot, end: Spot, events: &mut (impl Sink<Event<T>> + ?Sized)) {
        let (from, to) = (self.pos(start), self.pos(end));
        events.emit(Event::Move { layer: Layer::TILE, from, to });
        if events.is_listening() {
            let (mut here, mut heading) = (start, None);
            for next in self.path(start) {
                let sideways = next.lane - here.lane;
                if heading.replace(sideways).is_some_and(|heading| heading != sideways) {
                    events.emit(Event::Waypoint(self.pos(here).into()));
                }
                here = next;
            }
        }
        self.grid.swap(from, to);
    }

    /// The ends of each fall and slide of a tile that leaves `start`.
    #[inline]
    fn path(&self, start: Spot) -> impl Iterator<Item = Spot> {
        let onward = |spot: &Spot| self.fall(*spot).or_else(|| self.slide(*spot));
        core::iter::successors(onward(&start), onward)
    }

    #[inline]
    fn fall(&self, from: Spot) -> Option<Spot> {
        let mut landing = None;
        for depth in from.depth + 1..self.lanes.length() {
            match self.role_at(Spot { depth, ..from }) {
                Role::Empty => landing = Some(Spot { depth, ..from }),
                Role::Hole => {}
                Role::Loose | Role::Fixed => break,
            }
        }
        landing
    }

    #[inline]
    fn slide(&self, from: Spot) -> Option<Spot> {
        [from.lane - 1, from.lane + 1]
            .map(|lane| Spot { lane, depth: from.depth + 1 })
            .into_iter()
            .find(|&to| self.role_at(to) == Role::Empty && !self.is_fed(to))
    }

    /// Whether a tile, old or new, can reach the empty `spot` by falling straight.
    fn is_fed(&self, spot: Spot) -> bool {
        for depth in (0..=spot.depth).rev() {
            let upstream = Spot { depth, ..spot };
            match self.role_at(upstream) {
                Role::Fixed => return false,
                Role::Loose => return true,
                Role::Empty | Role::Hole if (self.is_source)(self.pos(upstream)) => return true,
                Role::Empty | Role::Hole => {}
            }
        }
        false
    }
}
