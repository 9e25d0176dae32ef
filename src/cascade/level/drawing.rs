//! Reading a level's drawings.

use alloc::vec::Vec;

use super::error::require;
use super::{Blocker, Level, MAX_BLOCKERS, SetupError};
use crate::grid::{Colour, Direction, Grid, ParseGridError, Pos};
use crate::text::{self, Line};
use crate::validation::check_board_size;

/// A character of the board.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::cascade) enum Symbol {
    Random,
    Tile(Colour),
    Empty,
    Hole,
    Wall,
    Crate,
    Item,
    /// A random tile, which the blocker at this index replaces, covers or lies under.
    Blocker(u8),
}

impl Symbol {
    fn of(symbol: char, blockers: &[Blocker]) -> Option<Self> {
        match symbol {
            '?' => Some(Self::Random),
            '.' => Some(Self::Empty),
            '_' => Some(Self::Hole),
            '#' => Some(Self::Wall),
            '=' => Some(Self::Crate),
            '*' => Some(Self::Item),
            _ => Colour::from_symbol(symbol).map(Self::Tile).or_else(|| {
                let mut allowed = blockers.iter().take(MAX_BLOCKERS as usize);
                Some(Self::Blocker(allowed.position(|it| it.symbol == Some(symbol))? as u8))
            }),
        }
    }
}

impl Level {
    /// The columns and rows of its [`board`](#structfield.board), whether or not that is valid.
    pub fn size(&self) -> (usize, usize) {
        size(&self.board, &|it| Symbol::of(it, &self.blockers).is_some())
    }
}

/// Says which characters a drawing may have.
type Alphabet<'a> = &'a dyn Fn(char) -> bool;

pub(super) fn board(drawing: &str, blockers: &[Blocker]) -> Result<Grid<Symbol>, SetupError> {
    let symbols = read("board", drawing, &|it| Symbol::of(it, blockers).is_some())?;
    Ok(symbols.map(|&it| Symbol::of(it, blockers).unwrap_or(Symbol::Empty)))
}

pub(super) fn hit_points(
    field: &'static str,
    drawing: &str,
    board: &Grid<Symbol>,
) -> Result<Grid<u8>, SetupError> {
    if drawing.trim_end().is_empty() {
        return Ok(board.map(|_| 0));
    }
    let grid = overlay(field, drawing, board, &|it| matches!(it, '.' | '_' | '#' | '0'..='9'))?;
    Ok(grid.map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8))
}

/// The direction of each cell. That of a hole or a wall means nothing.
pub(super) fn gravity(drawing: &str, board: &Grid<Symbol>) -> Result<Grid<Direction>, SetupError> {
    let arrow = |symbol: char| Some(Direction::ALL["^>v<".find(symbol.to_ascii_lowercase())?]);
    let is_known = |it| arrow(it).is_some() || matches!(it, '.' | '_' | '#');
    let grid = overlay("gravity", drawing, board, &is_known)?;
    for (at, &symbol) in grid.enumerate() {
        let has_way = arrow(symbol).is_some() || matches!(board[at], Symbol::Hole | Symbol::Wall);
        require(has_way, "gravity", at, "is no hole or wall, so it needs one of v ^ < >")?;
    }
    Ok(grid.map(|&symbol| arrow(symbol).unwrap_or(Direction::Down)))
}

/// A drawing of the board's size.
fn overlay(
    field: &'static str,
    drawing: &str,
    board: &Grid<Symbol>,
    is_known: Alphabet<'_>,
) -> Result<Grid<char>, SetupError> {
    let grid = read(field, drawing, is_known)?;
    let (found, expected) = ([grid.width(), grid.height()], [board.width(), board.height()]);
    (found == expected).then_some(grid).ok_or(SetupError::DrawingSize { field, found, expected })
}

/// The cells that a blocker's `footprint` draws, in reading order.
pub(in crate::cascade) fn footprint(drawing: &str) -> Result<Vec<Pos>, SetupError> {
    let grid = read("footprint", drawing, &|it| matches!(it, '#' | '.'))?;
    Ok(grid.positions().filter(|&at| grid[at] == '#').collect())
}

/// A blocker may have a comma or a semicolon for its symbol.
pub(in crate::cascade) fn is_gap(symbol: char, is_known: Alphabet<'_>) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';') && !is_known(symbol)
}

fn size(drawing: &str, is_known: Alphabet<'_>) -> (usize, usize) {
    let rows = text::lines(drawing).filter(|row| !row.is_blank());
    let widths = rows.map(|row| row.text.chars().filter(|&it| !is_gap(it, is_known)).count());
    widths.fold((0, 0), |(widest, rows), width| (width.max(widest), rows + 1))
}

fn read(
    field: &'static str,
    drawing: &str,
    is_known: Alphabet<'_>,
) -> Result<Grid<char>, SetupError> {
    let (width, height) = size(drawing, is_known);
    check_board_size(width, height)?;
    let (mut cells, mut first_gap, mut first_width) = (Vec::new(), None, None);
    let fault = |cause| SetupError::Drawing { field, cause };
    for Line { number: line, text } in text::lines(drawing).filter(|row| !row.is_blank()) {
        let (start, mut last_end, mut unknown) = (cells.len(), None, None);
        let mut is_even = true;
        for (column, (offset, symbol)) in (1..).zip(text.char_indices()) {
            if is_gap(symbol, is_known) {
                is_even &= last_end.is_some() || symbol.is_whitespace();
                continue;
            }
            // Gaps of different widths may be meant as holes, so only even ones are passed over.
            if let Some(end) = last_end.replace(offset + symbol.len_utf8()) {
                let gap = text.get(end..offset);
                is_even &= *first_gap.get_or_insert(gap) == gap;
            }
            if !is_known(symbol) {
                unknown.get_or_insert(ParseGridError::UnknownSymbol { line, column, symbol });
            }
            cells.push(symbol);
        }
        let found = cells.len() - start;
        let expected = *first_width.get_or_insert(found);
        if !is_even || last_end != Some(text.len()) {
            return Err(SetupError::UnevenGaps { field, line });
        } else if let Some(cause) = unknown {
            return Err(fault(cause));
        } else if found != expected {
            return Err(fault(ParseGridError::Ragged { line, expected, found }));
        }
    }
    Grid::from_vec(width, height, cells).map_err(|cause| fault(cause.into()))
}
