//! Falls that slide round obstacles.

use super::Role;
use super::gaps::{Gap, Gaps};
use super::lanes::{LONG, Lanes};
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
/// once others have made way, an [`Event::Step`] comes between. Each step sweeps the whole grid, and
/// a wide pile takes many. To keep a slide's cost constant, a grid more than 128 cells deep takes one allocation, of
/// 12 bytes a column.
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
    let gaps = (lanes.length() > LONG).then(|| Gaps::new(lanes.all().len()));
    settle(Slope { grid, lanes, role, is_source, gaps }, events)
}

#[inline]
fn settle<T>(
    mut slope: Slope<'_, T, impl Fn(Pos, &T) -> Role, impl Fn(Pos) -> bool>,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let (lanes, mut moves) = (slope.lanes, 0);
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
    /// Short lanes are quicker to walk than to remember.
    gaps: Option<Gaps>,
}

impl<T, R: Fn(Pos, &T) -> Role, S: Fn(Pos) -> bool> Slope<'_, T, R, S> {
    #[inline]
    fn pos(&self, spot: Spot) -> Pos {
        self.lanes.pos(spot.lane, spot.depth)
    }

    /// Outside the grid everything is fixed.
    #[inline(always)]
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
        if let Some(gaps) = &mut self.gaps {
            gaps.land(end.lane, end.depth);
        }
    }

    /// The ends of each fall and slide of a tile that leaves `start`.
    #[inline]
    fn path(&self, start: Spot) -> impl Iterator<Item = Spot> {
        let onward = |spot: &Spot| self.fall(*spot).or_else(|| self.slide(*spot));
        core::iter::successors(onward(&start), onward)
    }

    #[inline]
    fn is_clear(&self, spot: Spot) -> bool {
        matches!(self.role_at(spot), Role::Empty | Role::Hole)
    }

    /// The gap around the clear `spot`.
    fn gap(&self, gaps: &Gaps, spot: Spot) -> Gap {
        let is_clear = |depth| self.is_clear(Spot { depth, ..spot });
        let is_source = |depth| (self.is_source)(self.pos(Spot { depth, ..spot }));
        gaps.around(spot.lane, spot.depth, is_clear, is_source)
    }

    #[inline]
    fn fall(&self, from: Spot) -> Option<Spot> {
        if let Some(gaps) = &self.gaps {
            let next = Spot { depth: from.depth + 1, ..from };
            let end = self.is_clear(next).then(|| self.gap(gaps, next).end)?;
            let mut spots = (next.depth..end).rev().map(|depth| Spot { depth, ..from });
            return spots.find(|&spot| self.role_at(spot) == Role::Empty);
        }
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
        if let Some(gaps) = &self.gaps {
            let gap = self.gap(gaps, spot);
            let lid = Spot { depth: gap.start - 1, ..spot };
            return gap.first_source <= spot.depth || self.role_at(lid) == Role::Loose;
        }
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

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::Rng;

    #[test]
    fn remembering_gaps_changes_no_event() {
        const ROLES: [Role; 8] = {
            use Role::{Empty, Fixed, Hole, Loose};
            [Empty, Loose, Empty, Loose, Empty, Fixed, Hole, Empty]
        };
        let (mut rng, mut moves) = (Rng::new(1), 0);
        for _ in 0..3000 {
            let [width, height] = [(); 2].map(|()| 1 + rng.below(14) as usize);
            let (kinds, rarity) = (2 + rng.below(7), 2 + rng.below(30));
            let start = Grid::from_fn(width, height, |_| ROLES[rng.below(kinds) as usize]).unwrap();
            let sources = start.map(|_| rng.below(rarity) == 0);
            let lanes = Lanes::new(&start, *rng.choose(&Direction::ALL).unwrap());
            let [walked, remembered] = [None, Some(Gaps::new(lanes.all().len()))].map(|gaps| {
                let (grid, mut events) = (&mut start.clone(), Vec::new());
                let (role, is_source) = (|_, &role: &Role| role, |at| sources[at]);
                moves += settle(Slope { grid, lanes, role, is_source, gaps }, &mut events);
                events
            });
            assert_eq!(walked, remembered, "{start:?} with sources {sources:?}");
        }
        assert!(moves > 10_000);
    }
}
