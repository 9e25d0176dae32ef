//! A* over where one box is and which way it was last pushed.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;

use super::walk::Walker;
use super::{MAX_VISITS, MoveError};
use crate::grid::{Direction, Grid, Pos};
use crate::sokoban::Sokoban;

/// A push that leaves the box at `to`. The fields are in the order of the search's priority.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Push {
    /// Steps and pushes so far, each plus the least that remain.
    estimate: (u64, u64),
    /// More progress first, which keeps the search narrow on open floor.
    steps: Reverse<u64>,
    pushes: u64,
    to: Pos,
    direction: Direction,
    before: Before,
}

/// What came before a push on the best path to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Before {
    Start,
    Push(Direction),
}

struct Search {
    walker: Walker,
    target: Pos,
    open: BinaryHeap<Reverse<Push>>,
    /// For each cell and each direction of a push into it.
    settled: Grid<[Option<Before>; 4]>,
}

pub(super) fn shortest(
    game: &Sokoban,
    from: Pos,
    target: Pos,
) -> Result<Vec<Direction>, MoveError> {
    let cells = game.cells();
    let mut floor = cells.map(|cell| cell.is_open());
    floor[from] = true;
    let is_last_box = game.boxes_off_goal() == usize::from(!cells[from].is_goal());
    let mut search = Search {
        walker: Walker::new(floor),
        target,
        open: BinaryHeap::new(),
        settled: cells.map(|_| [None; 4]),
    };

    search.expand(from, game.player(), (0, 0), Before::Start);
    while let Some(Reverse(Push { steps: Reverse(steps), pushes, to, direction, before, .. })) =
        search.open.pop()
    {
        let settled = &mut search.settled[to][direction as usize];
        if settled.is_some() {
            continue;
        }
        *settled = Some(before);
        if to == target {
            return Ok(search.retrace(game.player(), from, direction));
        }
        if search.walker.visits() > MAX_VISITS {
            return Err(MoveError::GaveUp);
        }
        // The last box ends the game as soon as it touches a goal.
        if !(is_last_box && cells[to].is_goal()) {
            search.expand(to, to - direction, (steps, pushes), Before::Push(direction));
        }
    }
    Err(MoveError::Unreachable { to: target })
}

impl Search {
    /// Queues each new push that the player can walk to.
    fn expand(&mut self, at: Pos, player: Pos, (steps, pushes): (u64, u64), before: Before) {
        let is_new = |&direction: &Direction| {
            self.walker.is_open(at - direction)
                && self.walker.is_open(at + direction)
                && self.settled[at + direction][direction as usize].is_none()
        };
        let directions: SmallVec<[Direction; 4]> =
            Direction::ALL.into_iter().filter(is_new).collect();
        let stands: SmallVec<[Pos; 4]> =
            directions.iter().map(|&direction| at - direction).collect();
        self.walker.spread(player, Some(at), &stands);
        for direction in directions {
            if let Some(walk) = self.walker.distance_to(at - direction) {
                let (to, steps, pushes) = (at + direction, steps + u64::from(walk) + 1, pushes + 1);
                let least = u64::from(to.x.abs_diff(self.target.x) + to.y.abs_diff(self.target.y));
                let estimate = (steps + least, pushes + least);
                self.open.push(Reverse(Push {
                    estimate,
                    steps: Reverse(steps),
                    pushes,
                    to,
                    direction,
                    before,
                }));
            }
        }
    }

    /// Follows the pushes back from the target, and then fills in the walks between them.
    fn retrace(&mut self, mut player: Pos, mut at: Pos, last: Direction) -> Vec<Direction> {
        let earlier =
            |&(to, direction): &(Pos, Direction)| match self.settled[to][direction as usize] {
                Some(Before::Push(before)) => Some((to - direction, before)),
                _ => None,
            };
        let pushes: Vec<_> = core::iter::successors(Some((self.target, last)), earlier).collect();
        let mut path = Vec::new();
        for &(to, direction) in pushes.iter().rev() {
            self.walker.spread(player, Some(at), &[at - direction]);
            path.extend(self.walker.path_to(at - direction).into_iter().flatten());
            path.push(direction);
            (player, at) = (at, to);
        }
        path
    }
}
