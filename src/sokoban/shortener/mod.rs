//! Shortens a solution, by vicinity search.
//!
//! A [`vicinity`] is a set of box layouts near those of the solution. Dijkstra's algorithm finds the
//! fewest steps to the end that stay within it. The vicinities grow until one holds a shorter
//! solution, and the search then goes on from that.

mod vicinity;

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use self::vicinity::{Reach, Vicinity, key_of, layout_of};
use super::path::Walker;
use super::search::{BoxMove, MacroMove, Maze, NodeId, Origin, Position, Table, Visit, Way};
use super::{Sokoban, SolutionError};
use crate::game::Game;
use crate::grid::Direction;

/// A search that outgrows this many bytes is given up. Growing may take three times as much.
const MEMORY: usize = 32 << 20;

/// Looks for a solution with fewer steps than one that you have, a slice at a time.
///
/// It reorders pushes to save walking, and cuts the detours of boxes. The result need not be the
/// shortest there is. One unit of work is one position looked at. How the work is sliced makes no
/// difference to the result. It takes at most 128 MiB, beside the solution and the level.
///
/// ```
/// use tilefall::sokoban::{Cell, Setup, Shortener, Sokoban, read_lurd};
/// use tilefall::Grid;
///
/// let game = Sokoban::new(Setup::from_cells(Grid::from_text("@$-.\n----", Cell::from_symbol)?))?;
/// let mut shortener = Shortener::new(&game, &read_lurd("duRdlurR")?)?;
/// shortener.advance(1_000);
/// assert_eq!(shortener.best(), read_lurd("RR")?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("optimizer", "optimiser"))]
pub struct Shortener {
    start: Sokoban,
    maze: Maze,
    best: Vec<Direction>,
    /// `None` once the widest vicinity has held nothing shorter.
    search: Option<Search>,
    position: Position,
    /// Work that was done ahead of being granted.
    debt: u64,
}

/// A push that has not been made yet, and the steps and pushes of the line that ends with it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry {
    steps: u32,
    pushes: u32,
    origin: Origin,
}

struct Search {
    vicinity: Vicinity,
    table: Table,
    open_list: BinaryHeap<Reverse<OpenEntry>>,
    /// The player's steps to each square.
    distances: Vec<u32>,
    pushes: Vec<BoxMove>,
}

enum Outcome {
    Searching,
    NothingShorter,
    Shorter(NodeId),
}

impl Shortener {
    /// Starts from `moves`, which solve `game` as it stands.
    ///
    /// # Errors
    /// If they do not.
    pub fn new(game: &Sokoban, moves: &[Direction]) -> Result<Self, SolutionError> {
        let mut end = game.clone();
        for (number, &step) in (1..).zip(moves) {
            end.play(step, &mut ()).map_err(|cause| SolutionError::Illegal { number, cause })?;
        }
        if !end.status().is_over() {
            return Err(SolutionError::Unsolved);
        }
        let maze = Maze::new(game);
        let search = (!moves.is_empty()).then(|| Search::new(&maze, moves, Reach::Same));
        let (start, position) = (game.clone(), Position::new(&maze));
        Ok(Self { start, maze, best: moves.to_vec(), search, position, debt: 0 })
    }

    /// Looks at about `work` more positions, unless the search is finished.
    pub fn advance(&mut self, work: u64) {
        let Self { start, maze, best, position, debt, .. } = self;
        while let (Some(search), true) = (&mut self.search, *debt < work) {
            if let Some(cost) = search.vicinity.grow(maze) {
                *debt += cost;
                continue;
            }
            *debt += 1;
            let next = match search.step(maze, position, best.len() as u32) {
                Outcome::Searching => continue,
                Outcome::NothingShorter => search.vicinity.reach.wider(),
                Outcome::Shorter(end) => {
                    let line: Vec<_> = search.table.line_back_from(end).collect();
                    let pushes = line.iter().rev().map(|(_, mv)| mv.last_push(maze).on_board(maze));
                    *best = Walker::new(start).steps_of(start, pushes);
                    Some(search.vicinity.reach.after_a_gain())
                }
            };
            self.search = next.map(|reach| Search::new(maze, best, reach));
        }
        self.debt = self.debt.saturating_sub(work);
    }

    /// The shortest solution so far.
    pub fn best(&self) -> Vec<Direction> {
        self.best.clone()
    }

    /// Whether more work is of no use.
    pub const fn is_finished(&self) -> bool {
        self.search.is_none()
    }
}

impl Search {
    fn new(maze: &Maze, solution: &[Direction], reach: Reach) -> Self {
        Self {
            vicinity: Vicinity::new(maze, solution, reach),
            table: Table::default(),
            open_list: [Reverse(OpenEntry { steps: 0, pushes: 0, origin: None })].into(),
            distances: alloc::vec![0; maze.len()],
            pushes: Vec::new(),
        }
    }

    /// Looks at one position, for a solution with fewer steps than `to_beat`.
    fn step(&mut self, maze: &Maze, position: &mut Position, to_beat: u32) -> Outcome {
        let bytes = self.table.bytes() + self.open_list.capacity() * size_of::<OpenEntry>();
        let Some(Reverse(entry)) = self.open_list.pop().filter(|_| bytes <= MEMORY) else {
            return Outcome::NothingShorter;
        };
        // Here the player's own square counts, and not only the area.
        position.player = maze.player;
        if let Some((parent, MacroMove { from, to, .. })) = entry.origin {
            let boxes = self.table.boxes(parent).iter();
            position.lay_out(boxes.map(|&square| if square == from { to } else { square }));
            position.player = from;
            if position.boxes == maze.goals {
                return Outcome::Shorter(self.table.add(position, Way::Push, entry.origin));
            }
        } else {
            position.lay_out(maze.boxes.iter().copied());
        }
        let Visit::First(id) = self.table.visit(position, Way::Push, entry.origin, 1) else {
            return Outcome::Searching;
        };
        let distances = &mut self.distances[..];
        distances[position.player as usize] = 0;
        position.walk_from(maze, position.player, |from, next| {
            distances[next as usize] = distances[from as usize] + 1;
        });
        position.box_moves(maze, Way::Push, &mut self.pushes);
        let layout = layout_of(&position.boxes);
        for &push in &self.pushes {
            let steps = entry.steps + distances[push.stand(maze) as usize] + 1;
            let after = layout ^ key_of(push.from) ^ key_of(push.to(maze));
            if steps < to_beat && self.vicinity.contains(after) {
                let origin = Some((id, MacroMove::single(maze, Way::Push, push)));
                self.open_list.push(Reverse(OpenEntry { steps, pushes: entry.pushes + 1, origin }));
            }
        }
        Outcome::Searching
    }
}

impl fmt::Debug for Shortener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shortener").field("steps", &self.best.len()).finish_non_exhaustive()
    }
}
