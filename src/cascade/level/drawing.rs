//! Reading a level's drawings.

use alloc::vec::Vec;

use super::{Blocker, SetupError};
use crate::grid::{Colour, Grid, ParseGridError};
use crate::text;
use crate::validation::check_board_size;

/// A character of the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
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

pub(super) fn board(drawing: &str, blockers: &[Blocker]) -> Result<Grid<Symbol>, SetupError> {
    read("board", drawing, |symbol| match symbol {
        '?' => Some(Symbol::Random),
        '.' => Some(Symbol::Empty),
        '_' => Some(Symbol::Hole),
        '#' => Some(Symbol::Wall),
        '=' => Some(Symbol::Crate),
        '*' => Some(Symbol::Item),
        _ => Colour::from_symbol(symbol).map(Symbol::Tile).or_else(|| {
            let index = blockers.iter().position(|blocker| blocker.symbol == Some(symbol))?;
            Some(Symbol::Blocker(index as u8))
        }),
    })
}

pub(super) fn hit_points(
    field: &'static str,
    drawing: &str,
    board: &Grid<Symbol>,
) -> Result<Grid<u8>, SetupError> {
    if drawing.trim().is_empty() {
        return Ok(board.map(|_| 0));
    }
    let grid = read(field, drawing, |symbol| match symbol {
        '.' | '_' | '#' => Some(0),
        _ => symbol.to_digit(10).map(|points| points as u8),
    })?;
    let (found, expected) = ([grid.width(), grid.height()], [board.width(), board.height()]);
    if found == expected {
        Ok(grid)
    } else {
        Err(SetupError::DrawingSize { field, found, expected })
    }
}

fn read<T>(
    field: &'static str,
    drawing: &str,
    cell: impl Fn(char) -> Option<T>,
) -> Result<Grid<T>, SetupError> {
    // A blocker may have a comma or a semicolon for its symbol.
    let is_gap = |it: char| it.is_whitespace() || matches!(it, ',' | ';') && cell(it).is_none();
    let rows = || text::lines(drawing).filter(|row| !row.is_blank());
    let widths = rows().map(|row| row.text.chars().filter(|&it| !is_gap(it)).count());
    let (width, height) =
        widths.fold((0, 0), |(widest, rows), width| (width.max(widest), rows + 1));
    check_board_size(width, height)?;

    // Gaps of different widths may be meant as holes, so only even ones are passed over.
    let (mut cells, mut first_gap, mut first_width) = (Vec::new(), None, None);
    let fault = |cause| SetupError::Drawing { field, cause };
    for row in rows() {
        let (line, mut gaps) = (row.number, row.text.trim().split(|it| !is_gap(it)));
        let has_bare_ends = gaps.next() == Some("") && gaps.next_back() == Some("");
        if !has_bare_ends || gaps.any(|gap| *first_gap.get_or_insert(gap) != gap) {
            return Err(SetupError::UnevenGaps { field, line });
        }
        let start = cells.len();
        for (column, symbol) in (1..).zip(row.text.chars()).filter(|it| !is_gap(it.1)) {
            let unknown = || fault(ParseGridError::UnknownSymbol { line, column, symbol });
            cells.push(cell(symbol).ok_or_else(unknown)?);
        }
        let found = cells.len() - start;
        let expected = *first_width.get_or_insert(found);
        if found != expected {
            return Err(fault(ParseGridError::Ragged { line, expected, found }));
        }
    }
    Grid::from_vec(width, height, cells).map_err(|cause| fault(cause.into()))
}
