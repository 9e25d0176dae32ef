//! Playing by drawing paths.

use alloc::vec::Vec;

use super::sample::Sampler;
use super::{Link, Path};
use crate::cascade::board::planes::flag;
use crate::cascade::{
    Board, Clears, Edit, Input, Level, Mechanic, MoveError, Moves, PathRules, Tile,
};
use crate::game::Game;
use crate::grid::{Bounds, Pos};

/// The fewest cells in a loop. With diagonal steps, any three that touch would be one.
pub(super) const SHORTEST_LOOP: usize = 4;

/// The way to play of link: draw a path through tiles of one colour. A special without a colour
/// joins a path of any.
///
/// Paths are too many to list, so it lists a sample: for each patch of one colour a long path, the
/// same path from its other end if it makes a special, and a loop if it comes upon one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PathInput {
    /// Those of the level.
    pub rules: PathRules,
}

/// Whether the cell at this index of the board's planes holds a special that joins any path.
#[inline]
pub(super) fn is_wild(board: &Board, index: usize) -> bool {
    board.planes.code_at(index) == 0 && board.planes.has_all(index, flag::SPECIAL | flag::SWAPS)
}

/// Checks all but the length of a path, and adds its cells. Says whether it closes a loop.
fn trace(
    board: &Board,
    rules: PathRules,
    path: Path,
    cells: &mut Vec<Pos>,
) -> Result<bool, MoveError> {
    let (mut colour, mut is_closed) = (None, false);
    for at in path.positions() {
        if !board.cells().contains(at) {
            return Err(MoveError::Outside { at });
        }
        if let Some(&from) = cells.last() {
            if is_closed {
                return Err(MoveError::Revisited { at: from });
            }
            if from.x != at.x && from.y != at.y && !rules.diagonals {
                return Err(MoveError::NotNeighbours { from, to: at });
            }
            if board.is_walled(from, at) {
                return Err(MoveError::Walled { from, to: at });
            }
        }
        match board.colour(at) {
            Some(own) if *colour.get_or_insert(own) != own => {
                return Err(MoveError::OtherColour { at });
            }
            None if !is_wild(board, board.planes.index(at)) => {
                return Err(MoveError::NothingToClear { at });
            }
            _ => {}
        }
        if let Some(earlier) = cells.iter().position(|&cell| cell == at) {
            is_closed = rules.loops && cells.len() - earlier >= SHORTEST_LOOP;
            if !is_closed {
                return Err(MoveError::Revisited { at });
            }
        }
        cells.push(at);
    }
    Ok(is_closed)
}

impl Input for PathInput {
    const NAME: &'static str = "link";

    type Move = Path;

    fn for_level(level: &Level) -> Self {
        Self { rules: level.link }
    }

    fn is_allowed(cells: &[Pos], allows: impl Fn(&[Pos]) -> bool) -> bool {
        (1..=cells.len()).all(|len| allows(&cells[..len]))
    }

    fn lists_a_sample(&self) -> bool {
        true
    }

    fn moves(&self, board: &Board, out: &mut Moves<'_, Path>) {
        match self.rules.diagonals {
            true => Sampler::<8>::offer_paths(board, self.rules, out),
            false => Sampler::<4>::offer_paths(board, self.rules, out),
        }
    }

    /// The cells are in the order of the path. A loop ends with one that came before.
    fn check(&self, board: &Board, path: Path, cells: &mut Vec<Pos>) -> Result<(), MoveError> {
        let is_closed = trace(board, self.rules, path, cells)?;
        let (tiles, needed) = (path.len() as u32 - u32::from(is_closed), self.rules.min_path);
        (tiles >= needed).then_some(()).ok_or(MoveError::TooFew { at: path.start(), tiles, needed })
    }

    fn play(&mut self, board: &mut Edit<'_>, _: Path, cells: &[Pos], clears: &mut Clears) {
        let Some((&end, earlier)) = cells.split_last() else { return };
        let Some(start) = earlier.iter().position(|&at| at == end) else {
            return clears.group(cells.iter().copied(), end);
        };
        clears.group(earlier.iter().copied(), end);
        if let Some(colour) = earlier.iter().find_map(|&at| board.colour(at)) {
            clears.colour(colour, end);
            if self.rules.loop_withholds {
                board.withhold(colour);
            }
        }
        if self.rules.loop_bombs {
            arm_inside(board, cells, &cells[start..]);
        }
    }
}

/// Turns the bare plain tiles inside a loop into bombs. `ring` is the part of `path` that closes.
fn arm_inside(board: &mut Edit<'_>, path: &[Pos], ring: &[Pos]) {
    let bounds = ring.iter().fold(Bounds::new(ring[0], ring[0]), |all, &at| all.including(at));
    for at in bounds.positions().filter(|at| !path.contains(at)) {
        // A line to the left, from just below the centre of a cell inside, crosses an odd number of steps.
        let crosses = |step: &&[Pos]| {
            let upper = step[0].min(step[1]);
            step[0].y != step[1].y && upper.y == at.y && upper.x < at.x
        };
        let is_inside = ring.windows(2).filter(crosses).count() % 2 == 1;
        if let (true, Ok(Tile::Plain(colour))) = (is_inside, board.movable(at)) {
            _ = board.make("bomb", colour).map(|bomb| board.set(at, bomb));
        }
    }
}

impl<M: Mechanic> Link<M> {
    /// A path that starts at `at`, for a host to [`extend`](Self::extend) as the player draws.
    ///
    /// # Errors
    /// If no path may start there.
    pub fn begin(&self, at: Pos) -> Result<Path, MoveError> {
        self.check_unfinished(Path::new(at))
    }

    /// An unfinished path with one more cell. It may still be too short to play.
    ///
    /// # Errors
    /// If it may not go there.
    pub fn extend(&self, path: Path, to: Pos) -> Result<Path, MoveError> {
        self.check_unfinished(path.then(to)?)
    }

    /// The path once the player's finger has reached `to`: shorter if that is a step back, and
    /// else [extended](Self::extend).
    ///
    /// # Errors
    /// If it may not go there.
    pub fn follow(&self, path: Path, to: Pos) -> Result<Path, MoveError> {
        path.shortened()
            .filter(|shorter| shorter.end() == to)
            .map_or_else(|| self.extend(path, to), Ok)
    }

    fn check_unfinished(&self, path: Path) -> Result<Path, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        let mut cells = Vec::with_capacity(path.len());
        trace(self.board(), self.input().rules, path, &mut cells)?;
        self.allows(&cells).then_some(path).ok_or(MoveError::Forbidden)
    }
}
