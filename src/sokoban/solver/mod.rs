//! Best-first search over pushes.
//!
//! For any solution, one search pushes from the start and another pulls from the solved level, and
//! they stop when they meet. For the fewest pushes, the first runs alone as A*.

mod corral;
mod freeze;
mod matching;
mod maze;
mod position;
mod side;
mod table;
mod walks;

use alloc::vec::Vec;
use core::fmt;

use super::{Deadlocks, Sokoban};
use crate::bot::Answer;
use crate::game::Game;
use crate::grid::Direction;
use maze::Maze;
use position::Position;
use side::{Side, Way};
use table::{NodeId, Table};
use walks::Walks;

/// What a [`Solver`] is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Aim {
    /// Any solution, which is far quicker to find.
    Any,
    /// A solution with the fewest pushes.
    FewestPushes,
}

/// Searches for a solution, a slice at a time and in bounded memory.
///
/// One unit of work is one position looked at, whose cost grows with the level. How the work is
/// sliced makes no difference to the result.
///
/// ```
/// use tilefall::sokoban::{Aim, Answer, Cell, Setup, Sokoban, Solver};
/// use tilefall::{Game, Grid, Status};
///
/// let mut game = Sokoban::new(Setup::from_cells(Grid::from_text("----\n.@$-", Cell::from_symbol)?))?;
/// let mut solver = Solver::new(&game, Aim::FewestPushes);
/// solver.advance(1_000);
/// assert_eq!(solver.answer(), Answer::Solved);
/// for direction in solver.best() {
///     game.play(direction, &mut ())?;
/// }
/// assert_eq!((game.status(), game.pushes()), (Status::Won, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    start: Sokoban,
    maze: Maze,
    table: Table,
    position: Position,
    /// The pushing side, and perhaps the pulling one. They take turns.
    sides: Vec<Side>,
    turn: usize,
    memory_limit: usize,
    /// Where the pushing side ends, and where the pulling side takes over.
    meeting: Option<(NodeId, Option<NodeId>)>,
    verdict: Option<Answer>,
}

impl Solver {
    /// Starts a search from `game` as it stands, with a memory limit of 256 MiB.
    pub fn new(game: &Sokoban, aim: Aim) -> Self {
        let deadlocks = Deadlocks::new(game);
        let maze = Maze::new(game, &deadlocks);
        let verdict = match game.status().is_over() {
            true => Some(Answer::Solved),
            false => (maze.strands_a_box() || deadlocks.find(game).is_some())
                .then_some(Answer::Unsolvable),
        };
        let mut sides = Vec::new();
        if verdict.is_none() {
            sides.push(Side::new(&maze, Way::Push, aim));
            // A level that starts solved is its own end, so there the two would meet at once.
            if aim == Aim::Any && game.boxes_off_goal() > 0 {
                sides.push(Side::new(&maze, Way::Pull, aim));
            }
        }
        let (table, position) = (Table::new(&maze), Position::new(&maze));
        Self {
            start: game.clone(),
            maze,
            table,
            position,
            sides,
            turn: 0,
            memory_limit: 256 << 20,
            meeting: None,
            verdict,
        }
    }

    /// Sets how many bytes the stored positions may take. The solver gives up for good rather than
    /// pass it. Its tables of the level itself come on top: about 100 bytes a cell, and up to 8 MiB.
    #[must_use]
    pub fn with_memory_limit(self, bytes: usize) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Looks at up to `work` more positions, unless the search is finished.
    pub fn advance(&mut self, work: u64) {
        for _ in 0..work {
            if self.verdict.is_some() {
                break;
            }
            self.verdict = self.step();
        }
    }

    /// What it has found out so far. Every answer but [`Answer::Searching`] is final.
    pub fn answer(&self) -> Answer {
        self.verdict.unwrap_or(Answer::Searching)
    }

    /// Whether more work is of no use: the answer is known, or the memory is full.
    pub const fn is_finished(&self) -> bool {
        self.verdict.is_some()
    }

    /// The moves of the solution. Until there is one, they lead to the position that looked
    /// nearest to solved, which may be a dead end.
    pub fn best(&self) -> Vec<Direction> {
        let nearest = self.sides.first().and_then(Side::nearest).map(|node| (node, None));
        let Some((pushed, pulled)) = self.meeting.or(nearest) else { return Vec::new() };
        let mut pushes: Vec<_> = self.table.shoves_back_from(pushed).collect();
        pushes.reverse();
        let pulls = pulled.into_iter().flat_map(|node| self.table.shoves_back_from(node));
        pushes.extend(pulls.map(|pull| pull.reversed(&self.maze)));

        let (mut game, mut moves) = (self.start.clone(), Vec::new());
        let (mut walks, mut player) = (Walks::new(&self.maze), self.maze.player);
        for push in pushes {
            // Any detour after the level is won is cut off.
            if game.status().is_over() {
                break;
            }
            let behind = self.maze.next(push.from, push.direction.opposite());
            let Some(walk) = walks.find(&self.maze, &game, player, behind) else { break };
            player = push.from;
            moves.extend(
                walk.into_iter()
                    .chain([push.direction])
                    .filter(|&mv| game.play(mv, &mut ()).is_ok()),
            );
        }
        moves
    }

    fn step(&mut self) -> Option<Answer> {
        // A growing vector holds its old and its doubled memory at once, so leave room for both.
        let used = self.table.bytes() + self.sides.iter().map(Side::bytes).sum::<usize>();
        if used.saturating_mul(3) > self.memory_limit || self.table.is_full() {
            return Some(Answer::GaveUp);
        }
        self.turn = (self.turn + 1) % self.sides.len();
        let Self { maze, table, position, sides, .. } = self;
        match sides[self.turn].step(maze, table, position) {
            side::Progress::Searching => None,
            side::Progress::Exhausted => Some(Answer::Unsolvable),
            side::Progress::Met(pushed, pulled) => {
                self.meeting = Some((pushed, pulled));
                Some(Answer::Solved)
            }
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("verdict", &self.verdict).finish_non_exhaustive()
    }
}
