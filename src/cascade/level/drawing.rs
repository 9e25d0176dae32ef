//! Reading a level's drawings.

use super::{Blocker, SetupError};
use crate::game::check_board_size;
use crate::grid::{Colour, Grid};
use crate::text;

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
    cell: impl FnMut(char) -> Option<T>,
) -> Result<Grid<T>, SetupError> {
    let widths = text::lines(drawing)
        .filter(|row| !row.is_blank())
        .map(|row| row.text.trim().chars().count());
    let (width, height) =
        widths.fold((0, 0), |(widest, rows), width| (width.max(widest), rows + 1));
    check_board_size(width, height)?;
    Grid::from_text(drawing, cell).map_err(|cause| SetupError::Drawing { field, cause })
}
