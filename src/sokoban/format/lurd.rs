//! Solutions as text: a letter for each step left, up, right or down, in upper case for a push.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::run_length::{NotationError, expand};
use crate::grid::Direction;
use crate::limits::MAX_MOVES;
use crate::sokoban::{Sokoban, SolutionError, Step};
use crate::text::{self, Line};

/// The text is not LURD.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadLurdError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    pub(super) cause: NotationError,
}

/// Reads moves, plain or run-length encoded. Letter case and white space mean nothing.
///
/// ```
/// use tilefall::Direction::{Left, Up};
///
/// assert_eq!(tilefall::sokoban::read_lurd("2(l 2U)")?, [Left, Up, Up, Left, Up, Up]);
/// # Ok::<(), tilefall::sokoban::ReadLurdError>(())
/// ```
///
/// # Errors
/// At a stray character, a malformed run, or more than [`MAX_MOVES`] moves.
pub fn read_lurd(text: &str) -> Result<Vec<Direction>, ReadLurdError> {
    read_lines(text::lines(text), |_| false)
}

pub(super) fn read_lines<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    is_ignored: impl Fn(char) -> bool,
) -> Result<Vec<Direction>, ReadLurdError> {
    let symbols = lines
        .flat_map(|line| (1..).map(move |column| (line.number, column)).zip(line.text.chars()))
        .filter(|&(_, symbol)| !symbol.is_whitespace() && !is_ignored(symbol));
    let placed = |((line, column), cause)| ReadLurdError { line, column, cause };
    let mut length = 0;
    expand(symbols.clone(), direction, MAX_MOVES, &mut length).map_err(placed)?;
    let mut moves = Vec::with_capacity(length);
    expand(symbols, direction, MAX_MOVES, &mut moves).map_err(placed)?;
    Ok(moves)
}

pub(super) fn direction(symbol: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|direction| direction.letter() == symbol.to_ascii_lowercase())
}

/// Writes `moves` as one line of LURD, playing them on a copy of `start` to find the pushes.
///
/// ```
/// use tilefall::sokoban::{Sokoban, read_levels, read_lurd, write_lurd, write_lurd_run_length};
///
/// let game = Sokoban::new(read_levels(b"#@ $  .#")?.remove(0)?.setup().clone())?;
/// let moves = read_lurd("rrrr")?;
/// assert_eq!(write_lurd(&game, &moves)?, "rRRR");
/// assert_eq!(write_lurd_run_length(&game, &moves)?, "r3R");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first move that the game refuses.
pub fn write_lurd(start: &Sokoban, moves: &[Direction]) -> Result<String, SolutionError> {
    let mut game = start.clone();
    let play = |(index, &direction)| {
        let refused = |cause| SolutionError::Illegal { number: index + 1, cause };
        game.step(direction, &mut ()).map(letter).map_err(refused)
    };
    moves.iter().enumerate().map(play).collect()
}

/// As [`write_lurd`], with a count in place of each run of three or more like steps.
///
/// # Errors
/// At the first move that the game refuses.
pub fn write_lurd_run_length(
    start: &Sokoban,
    moves: &[Direction],
) -> Result<String, SolutionError> {
    let mut text = String::new();
    for run in write_lurd(start, moves)?.as_bytes().chunk_by(PartialEq::eq) {
        if run.len() < 3 {
            text.extend(run.iter().copied().map(char::from));
        } else {
            text.push_str(&run.len().to_string());
            text.push(run[0].into());
        }
    }
    Ok(text)
}

pub(super) fn letter(step: Step) -> char {
    let letter = step.direction().letter();
    if step.is_push() { letter.to_ascii_uppercase() } else { letter }
}
