//! Reading a level's drawings.

use super::SetupError;
use crate::game::check_board_size;
use crate::grid::{Colour, Grid};
use crate::text;

/// A character of the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drawn {
    Random,
    Tile(Colour),
    Empty,
    Hole,
    Wall,
    Crate,
    Item,
}

pub(super) fn board(drawing: &str) -> Result<Grid<Drawn>, SetupError> {
    read("board", drawing, |symbol| match symbol {
        '?' => Some(Drawn::Random),
        '.' => Some(Drawn::Empty),
        '_' => Some(Drawn::Hole),
        '#' => Some(Drawn::Wall),
        '=' => Some(Drawn::Crate),
        '*' => Some(Drawn::Item),
        _ => Colour::from_symbol(symbol).map(Drawn::Tile),
    })
}

pub(super) fn hit_points(
    field: &'static str,
    drawing: &str,
    board: &Grid<Drawn>,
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
