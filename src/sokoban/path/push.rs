//! A* over where one box is and which way it was last pushed.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use smallvec::SmallVec;

use super::{MAX_VISITS, MoveError, Walker};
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

/// The direction of the push before another on the best path to it, unless that is the first.
type Before = Option<Direction>;

struct Search {
    walker: Walker,
    /// With the box lifted off.
    floor: Grid<bool>,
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
    let (walker, settled) = (Walker::new(game), cells.map(|_| [None; 4]));
    let mut search = Search { walker, floor, target, open: BinaryHeap::new(), settled };

    search.expand(from, game.player(), (0, 0), None);
    while let Some(Reverse(push)) = search.open.pop() {
        let Push { steps: Reverse(steps), pushes, to, direction, before, .. } = push;
        let settled = &mut search.settled[to][direction as usize];
        if settled.is_some() {
            continue;
        }
        *settled = Some(before);
        if to == target {
            return Ok(search.retrace(game, direction));
        }
        if search.walker.visits > MAX_VISITS {
            return Err(MoveError::GaveUp);
        }
        // The last box ends the game as soon as it touches a goal.
        if !(is_last_box && cells[to].is_goal()) {
            search.expand(to, to - direction, (steps, pushes), Some(direction));
        }
    }
    Err(MoveError::Unreachable { to: target })
}

impl Search {
    /// Queues each new push that the player can walk to.
    fn expand(&mut self, at: Pos, player: Pos, (steps, pushes): (u64, u64), before: Before) {
        let is_floor = |cell| self.floor.get(cell) == Some(&true);
        let is_new = |&way: &Direction| {
            is_floor(at - way)
                && is_floor(at + way)
                && self.settled[at + way][way as usize].is_none()
        };
        let ways: SmallVec<[Direction; 4]> = Direction::ALL.into_iter().filter(is_new).collect();
        let stands: SmallVec<[Pos; 4]> = ways.iter().map(|&way| at - way).collect();
        self.walker.spread(player, &stands, |cell| is_floor(cell) && cell != at);
        for direction in ways {
            let Some(walk) = self.walker.distance_to(at - direction) else { continue };
            let (to, steps, pushes) = (at + direction, steps + u64::from(walk) + 1, pushes + 1);
            let least = u64::from(to.x.abs_diff(self.target.x) + to.y.abs_diff(self.target.y));
            let (estimate, steps) = ((steps + least, pushes + least), Reverse(steps));
            self.open.push(Reverse(Push { estimate, steps, pushes, to, direction, before }));
        }
    }

    /// Follows the pushes back from the target, and then fills in the walks between them.
    fn retrace(&mut self, game: &Sokoban, last: Direction) -> Vec<Direction> {
        let earlier = |&(from, direction): &(Pos, Direction)| {
            let before = self.settled[from + direction][direction as usize].flatten()?;
            Some((from - before, before))
        };
        let pushes =
            Vec::from_iter(core::iter::successors(Some((self.target - last, last)), earlier));
        self.walker.steps_of(game, pushes.into_iter().rev())
    }
}
