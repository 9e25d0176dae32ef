//! Slides in which tiles merge, as in 2048 and Threes.

use core::fmt;
use core::mem::replace;

use super::Role;
use super::lanes::{Lanes, move_tile};
use crate::event::{Cause, Event, Layer, Sink};
use crate::grid::{Direction, Grid, Pos};

/// How far a tile goes in one [slide](Merger::slide).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reach {
    /// Until something stops it, as in 2048.
    AllTheWay,
    /// To the next cell that is not a hole, as in Threes. So it merges only with a tile that
    /// cannot move.
    OneCell,
}

/// What a [slide](Merger::slide) tells its caller, whether or not anyone listens to the events.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shift<'a, T> {
    /// Two tiles became one.
    #[non_exhaustive]
    Merged {
        /// Where that one is now.
        at: Pos,
        /// The tile that was ahead, and the one that ran into it.
        parts: [&'a T; 2],
        /// What they became.
        tile: &'a T,
    },
    /// Some tile moved in a lane: a column, or a row if the pull is sideways. It comes once, after
    /// that lane's merges.
    #[non_exhaustive]
    Lane {
        /// The `x` of the column, or the `y` of the row.
        index: i32,
        /// Where a new tile can follow the others in: the lane's rearmost cell that is not a hole,
        /// if it is now empty.
        entry: Option<Pos>,
    },
}

/// The rules of a pass in which tiles slide and merge. With plain functions it can be a constant.
///
/// ```
/// use tilefall::pass::{Merger, Reach, Role, Shift};
/// use tilefall::{Direction, Grid};
///
/// const RULES: Merger<u32> = Merger::new(
///     Reach::AllTheWay,
///     0,
///     |_, &cell| if cell == 0 { Role::Empty } else { Role::Loose },
///     |ahead, behind| ahead.checked_add(*behind).filter(|_| ahead == behind),
/// );
///
/// let (mut grid, mut points) = (Grid::try_from([[2, 0, 2, 4]])?, 0);
/// let score = |shift: Shift<u32>| {
///     if let Shift::Merged { tile, .. } = shift {
///         points += tile;
///     }
/// };
/// RULES.slide(&mut grid, Direction::Left, score, &mut ());
/// assert_eq!((grid.as_slice(), points), (&[4, 4, 0, 0][..], 4));
/// # Ok::<(), tilefall::grid::SizeError>(())
/// ```
#[derive(Clone, Copy)]
#[doc(alias("2048", "threes", "combine"))]
pub struct Merger<T, R = fn(Pos, &T) -> Role, M = fn(&T, &T) -> Option<T>> {
    reach: Reach,
    empty: T,
    role: R,
    merge: M,
}

impl<T: fmt::Debug, R, M> fmt::Debug for Merger<T, R, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { reach, empty, .. } = self;
        f.debug_struct("Merger").field("reach", reach).field("empty", empty).finish_non_exhaustive()
    }
}

/// A tile that has had its turn, and may still take in the next one.
#[derive(Clone, Copy)]
struct Ahead {
    /// Where it was before the slide, by which a change names it.
    start: Pos,
    at: Pos,
}

impl<T: Clone, R: Fn(Pos, &T) -> Role, M: Fn(&T, &T) -> Option<T>> Merger<T, R, M> {
    /// `merge(ahead, behind)` gives what two loose tiles become when the second runs into the
    /// first, or `None` if they do not merge. The cell that the second leaves gets a copy of `empty`.
    pub const fn new(reach: Reach, empty: T, role: R, merge: M) -> Self {
        Self { reach, empty, role, merge }
    }

    /// Whether a [`slide`](Self::slide) toward `pull` would move any tile.
    pub fn can_slide(&self, grid: &Grid<T>, pull: Direction) -> bool {
        let lanes = Lanes::new(grid, pull);
        lanes.all().any(|lane| {
            let cells = self.cells(grid, lanes, lane);
            cells.clone().zip(cells.skip(1)).any(|pair| match pair {
                ((_, Role::Loose), (_, Role::Empty)) => true,
                ((behind, Role::Loose), (ahead, Role::Loose)) => {
                    (self.merge)(&grid[ahead], &grid[behind]).is_some()
                }
                _ => false,
            })
        })
    }

    /// Slides every loose tile toward `pull`, and returns how many moved, those that were absorbed
    /// included. If that is 0, nothing has changed and nothing was reported.
    ///
    /// The tiles in front merge first, and a tile merges at most once. Fixed cells stop tiles and
    /// never merge. Tiles pass through holes, and merge across them.
    ///
    /// Each tile that moves is one [`Event::Move`], or else, if it is absorbed, a removal and an
    /// [`Event::Merge`], with a change of the tile ahead. All belong to one step.
    pub fn slide(
        &self,
        grid: &mut Grid<T>,
        pull: Direction,
        mut report: impl FnMut(Shift<'_, T>),
        events: &mut (impl Sink<Event<T>> + ?Sized),
    ) -> usize {
        let (lanes, mut moved) = (Lanes::new(grid, pull), 0);
        for index in lanes.all() {
            let in_lane = self.slide_lane(grid, lanes, index, &mut report, events);
            if in_lane > 0 {
                let rear = self.cells(grid, lanes, index).next();
                let entry = rear.and_then(|(at, role)| (role == Role::Empty).then_some(at));
                report(Shift::Lane { index, entry });
            }
            moved += in_lane;
        }
        moved
    }

    /// The cells of a lane from its rear, without the holes.
    fn cells(
        &self,
        grid: &Grid<T>,
        lanes: Lanes,
        lane: i32,
    ) -> impl Iterator<Item = (Pos, Role)> + Clone {
        let all = (0..lanes.length()).map(move |depth| lanes.pos(lane, depth));
        all.map(|at| (at, (self.role)(at, &grid[at]))).filter(|&(_, role)| role != Role::Hole)
    }

    fn slide_lane(
        &self,
        grid: &mut Grid<T>,
        lanes: Lanes,
        lane: i32,
        report: &mut impl FnMut(Shift<'_, T>),
        events: &mut (impl Sink<Event<T>> + ?Sized),
    ) -> usize {
        let at = |depth| lanes.pos(lane, depth);
        let role = |grid: &Grid<T>, depth| (self.role)(at(depth), &grid[at(depth)]);
        // Between the current depth and the landing, there are only empty cells and holes.
        let (mut landing, mut ahead, mut moved) = (None, None::<Ahead>, 0);
        for depth in (0..lanes.length()).rev() {
            let start = at(depth);
            match role(grid, depth) {
                Role::Fixed => (landing, ahead) = (None, None),
                Role::Loose => {
                    if ahead.take().is_some_and(|it| self.absorb(grid, it, start, report, events)) {
                        moved += 1;
                    } else if let Some(to) = landing {
                        move_tile(grid, start, at(to), events);
                        moved += 1;
                        landing = (depth..to).rev().find(|&next| role(grid, next) == Role::Empty);
                        ahead = Some(Ahead { start, at: at(to) });
                    } else {
                        ahead = Some(Ahead { start, at: start });
                    }
                }
                Role::Empty | Role::Hole => {}
            }
            if role(grid, depth) == Role::Empty {
                match self.reach {
                    Reach::AllTheWay => landing = landing.or(Some(depth)),
                    Reach::OneCell => (landing, ahead) = (Some(depth), None),
                }
            }
        }
        moved
    }

    /// Merges the tile at `from` into the one ahead if the rules allow that, and says whether.
    fn absorb(
        &self,
        grid: &mut Grid<T>,
        Ahead { start, at }: Ahead,
        from: Pos,
        report: &mut impl FnMut(Shift<'_, T>),
        events: &mut (impl Sink<Event<T>> + ?Sized),
    ) -> bool {
        let Some(tile) = (self.merge)(&grid[at], &grid[from]) else { return false };
        let old = replace(&mut grid[at], tile);
        let absorbed = replace(&mut grid[from], self.empty.clone());
        let (layer, tile) = (Layer::TILE, &grid[at]);
        report(Shift::Merged { at, parts: [&old, &absorbed], tile });
        if events.is_listening() {
            events.emit(Event::changed(layer, start, old, tile.clone()));
            events.emit(Event::removed(layer, from, absorbed, Cause::Merged));
            events.emit(Event::merged(layer, from, at, tile.clone()));
        }
        true
    }
}
