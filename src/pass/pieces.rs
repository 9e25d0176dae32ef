//! Gravity for pieces of several cells.
//!
//! A tile can fall no further than the gap under it plus the fall of the tile below that, and tiles
//! that are joined fall equally far. The longest falls that keep to both are the shortest paths from
//! the ground, which Dijkstra's algorithm finds at once. That also holds for pieces that are hooked
//! into each other, which none of them could leave alone.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::Role;
use super::lanes::{LanePos, Lanes, move_tile};
use crate::event::{Event, Sink};
use crate::grid::{Direction, Grid, Pos};

/// Like [`gravity`](super::gravity), but loose tiles that are joined fall as one rigid piece. It
/// returns how many tiles moved.
///
/// `are_joined(a, b, side)` says whether `a` is joined to its neighbour `b`, which is on that side
/// of it: always right or down. A piece cannot part to pass a [hole](Role::Hole), so here holes hold
/// tiles up. It allocates up to 40 bytes a cell.
///
/// ```
/// use tilefall::pass::{self, Role};
/// use tilefall::{Direction, Grid};
///
/// let role = |_, &cell: &char| if cell == '.' { Role::Empty } else { Role::Loose };
/// let mut grid = Grid::from_text("aa\n..\n.b", Some)?;
/// pass::gravity_with_pieces(&mut grid, Direction::Down, role, |a, b, _| a == b, &mut ());
/// assert_eq!(grid.to_text(|&cell| cell), "..\naa\n.b\n");
/// # Ok::<(), tilefall::grid::ParseGridError>(())
/// ```
#[doc(alias("rigid", "sticky", "polyomino", "tetromino"))]
pub fn gravity_with_pieces<T>(
    grid: &mut Grid<T>,
    pull: Direction,
    role: impl Fn(Pos, &T) -> Role,
    are_joined: impl Fn(&T, &T, Direction) -> bool,
    events: &mut (impl Sink<Event<T>> + ?Sized),
) -> usize {
    let lanes = Lanes::new(grid, pull);
    let falls = falls(grid, lanes, role, are_joined);
    let mut moved = 0;
    for depth in (0..lanes.length()).rev() {
        for lane in lanes.all() {
            let from = lanes.pos(lane, depth);
            if let Some(fall @ 1..) = falls[from] {
                move_tile(grid, from, lanes.pos(lane, depth + fall), events);
                moved += 1;
            }
        }
    }
    moved
}

/// How far each loose tile falls.
fn falls<T>(
    grid: &Grid<T>,
    lanes: Lanes,
    role: impl Fn(Pos, &T) -> Role,
    are_joined: impl Fn(&T, &T, Direction) -> bool,
) -> Grid<Option<i32>> {
    let role_at = |at: Pos| grid.get(at).map_or(Role::Fixed, |cell| role(at, cell));
    // The loose tile that would land on a cell, if there is one, and the gap between them.
    let next_above = |LanePos { lane, depth }| {
        let above = (0..depth).rev().map(|depth| lanes.pos(lane, depth));
        let (gap, at) = (0..).zip(above).find(|&(_, at)| role_at(at) != Role::Empty)?;
        (role_at(at) == Role::Loose).then_some((gap, at))
    };

    let floor = lanes.all().map(|lane| LanePos { lane, depth: lanes.length() });
    let fixed = grid.positions().filter(|&at| matches!(role_at(at), Role::Fixed | Role::Hole));
    let ground = floor.chain(fixed.map(|at| lanes.locate(at)));
    let mut nearest: BinaryHeap<_> = ground.filter_map(next_above).map(Reverse).collect();
    let mut falls = grid.map(|_| None);
    while let Some(Reverse((fall, at))) = nearest.pop() {
        if falls[at].is_some() {
            continue;
        }
        falls[at] = Some(fall);
        nearest.extend(next_above(lanes.locate(at)).map(|(gap, tile)| Reverse((fall + gap, tile))));
        for side in Direction::ALL {
            let other = at + side;
            let is_joined = || match side {
                Direction::Right | Direction::Down => are_joined(&grid[at], &grid[other], side),
                _ => are_joined(&grid[other], &grid[at], side.opposite()),
            };
            if role_at(other) == Role::Loose && falls[other].is_none() && is_joined() {
                nearest.push(Reverse((fall, other)));
            }
        }
    }
    falls
}
