//! The player's shortest walks, breadth first.

use alloc::vec::Vec;

use crate::game::Game;
use crate::grid::{Direction, Grid, Pos};
use crate::sokoban::Sokoban;

const UNREACHED: u32 = u32::MAX;

/// A walk costs in proportion to the floor near it, and not to the board.
pub(crate) struct Walker {
    distances: Grid<u32>,
    /// For each cell that was reached, the step that entered it.
    entered: Grid<Direction>,
    /// The cells that were reached, which are all that the next search has to clear.
    queue: Vec<Pos>,
    /// How many cells all searches so far have looked at.
    pub visits: u64,
}

impl Walker {
    pub fn new(game: &Sokoban) -> Self {
        let (distances, entered) =
            (game.cells().map(|_| UNREACHED), game.cells().map(|_| Direction::Up));
        Self { distances, entered, queue: Vec::new(), visits: 0 }
    }

    /// Walks out from `start` over open cells, until every target is reached or none can be.
    pub fn spread(&mut self, start: Pos, targets: &[Pos], is_open: impl Fn(Pos) -> bool) {
        self.queue.drain(..).for_each(|at| self.distances[at] = UNREACHED);
        self.distances[start] = 0;
        self.queue.push(start);
        let mut missing = targets.iter().filter(|&&target| target != start).count();
        let mut head = 0;
        while let Some(&at) = self.queue.get(head).filter(|_| missing > 0) {
            head += 1;
            let distance = self.distances[at] + 1;
            for entered in Direction::ALL {
                let next = at + entered;
                if is_open(next) && self.distances[next] == UNREACHED {
                    (self.distances[next], self.entered[next]) = (distance, entered);
                    self.queue.push(next);
                    missing -= usize::from(targets.contains(&next));
                }
            }
        }
        self.visits += self.queue.len() as u64;
    }

    /// The steps to `at`, if the last search reached it.
    pub fn distance_to(&self, at: Pos) -> Option<u32> {
        self.distances.get(at).copied().filter(|&distance| distance != UNREACHED)
    }

    /// The fewest steps that take the player of `game` to `to` without pushing.
    pub fn walk(&mut self, game: &Sokoban, mut to: Pos) -> Option<Vec<Direction>> {
        self.spread(game.player(), &[to], |at| game.is_open(at));
        let mut path = alloc::vec![Direction::Up; self.distance_to(to)? as usize];
        for step in path.iter_mut().rev() {
            *step = self.entered[to];
            to = to - *step;
        }
        Some(path)
    }

    /// The steps that make some pushes from `start`, with the shortest walks between them. Each push
    /// is the cell of its box and a direction. Any that come after the level is won are cut off.
    pub fn steps_of(
        &mut self,
        start: &Sokoban,
        pushes: impl IntoIterator<Item = (Pos, Direction)>,
    ) -> Vec<Direction> {
        let (mut game, mut steps) = (start.clone(), Vec::new());
        for (at, direction) in pushes {
            let Some(walk) = self.walk(&game, at - direction) else { break };
            let walk_and_push = walk.into_iter().chain([direction]);
            steps.extend(walk_and_push.filter(|&step| game.play(step, &mut ()).is_ok()));
            if game.status().is_over() {
                break;
            }
        }
        steps
    }
}
