//! From the lines of one board to its cells.

use alloc::format;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::run_length::{NotationError, Output, expand};
use super::{Level, LevelError};
use crate::grid::Grid;
use crate::limits::MAX_BOARD_SIDE;
use crate::sokoban::{Cell, Setup, SetupError};
use crate::text::Line;
use crate::validation::check_board_size;

const MAX_CELLS: usize = MAX_BOARD_SIDE * MAX_BOARD_SIDE;

/// A cell, or the `|` that ends a row.
type Item = Option<Cell>;

/// The lines of a board, and how to read them.
pub(super) struct Drawing<L> {
    pub lines: L,
    pub tab_stop: usize,
    pub bars_end_rows: bool,
}

impl<'a, L: Iterator<Item = Line<'a>> + Clone> Drawing<L> {
    pub fn new(lines: L, bars_end_rows: bool) -> Self {
        Self { lines, tab_stop: 8, bars_end_rows }
    }

    /// The level, which starts at `line`. Adds the cells that it wrote out to `cost`.
    pub fn level(&self, line: usize, cost: &mut usize) -> Result<Level, LevelError> {
        let (cells, row_lines) = self.cells(line, cost)?;
        Level::new(Setup::from_cells(cells)).map_err(|cause| match cause {
            SetupError::TwoPlayers { second, .. } => {
                LevelError::at(row_lines[second.y as usize], cause)
            }
            _ => LevelError::at(line, cause),
        })
    }

    /// The cells, with short rows padded, and the line of each row.
    pub fn cells(
        &self,
        line: usize,
        cost: &mut usize,
    ) -> Result<(Grid<Cell>, Vec<usize>), LevelError> {
        let drawn = self.lines.clone().filter(|line| !line.is_blank());
        let indent = drawn.map(|line| self.indent(&line)).min().unwrap_or(0);
        let (mut length, lines) = (0, self.lines.clone().count());
        self.lines.clone().try_for_each(|line| self.expand(&line, indent, &mut length))?;
        if lines > MAX_BOARD_SIDE {
            // Empty rows add nothing to the length, so any number of them could come.
            let widest = self.lines.clone().map(|row| row.text.chars().count()).max().unwrap_or(0);
            *cost += length;
            check_board_size(widest, lines).map_err(|cause| LevelError::at(line, cause))?;
        }

        let mut items = Vec::with_capacity(length + lines);
        let mut ends = Vec::with_capacity(lines);
        for line in self.lines.clone() {
            let start = items.len();
            self.expand(&line, indent, &mut items)?;
            if items[start..].last() != Some(&None) {
                items.push(None);
            }
            let breaks = items[start..].iter().filter(|item| item.is_none()).count();
            ends.extend(repeat_n(line.number, breaks));
        }
        let rows = items.split(Option::is_none).take(ends.len());
        let (width, height) = (rows.clone().map(<[Item]>::len).max().unwrap_or(0), ends.len());
        check_board_size(width, height).map_err(|cause| {
            *cost += length;
            let too_wide = rows.clone().position(|row| row.len() > MAX_BOARD_SIDE);
            LevelError::at(too_wide.map_or(line, |row| ends[row]), cause)
        })?;
        *cost += width * height;

        let mut cells = Vec::with_capacity(width * height);
        for row in rows {
            cells.extend(row.iter().flatten());
            cells.extend(repeat_n(Cell::Floor, width - row.len()));
        }
        Ok((Grid::from_vec(width, height, cells).unwrap_or_default(), ends))
    }

    /// The line's characters and their columns, with spaces for tabs and no-break spaces.
    fn symbols(&self, line: &Line<'_>) -> impl Iterator<Item = (usize, char)> {
        let (mut shown, tab_stop) = (0, self.tab_stop);
        (1..).zip(line.text.chars()).flat_map(move |(column, symbol)| {
            let width = if symbol == '\t' { tab_stop - shown % tab_stop } else { 1 };
            shown += width;
            repeat_n((column, if is_space(symbol) { ' ' } else { symbol }), width)
        })
    }

    fn indent(&self, line: &Line<'_>) -> usize {
        self.symbols(line).take_while(|&(_, symbol)| symbol == ' ').count()
    }

    fn expand(
        &self,
        line: &Line<'_>,
        indent: usize,
        out: &mut impl Output<Item>,
    ) -> Result<(), LevelError> {
        let item = |symbol| match symbol {
            '|' if self.bars_end_rows => Some(None),
            _ => Cell::from_symbol(symbol).map(Some),
        };
        // The largest board has a row's end for each row, besides its cells.
        let expanded =
            expand(self.symbols(line).skip(indent), item, MAX_CELLS + MAX_BOARD_SIDE, out);
        let reason = |(column, cause)| match cause {
            NotationError::TooLong { .. } => {
                format!("the board is past the limit of {MAX_BOARD_SIDE} cells a side")
            }
            cause => format!("{cause} at column {column} of the row"),
        };
        expanded.map_err(|fault| LevelError::at(line.number, reason(fault)))
    }
}

/// Boards copied from web pages have no-break spaces.
pub(super) const fn is_space(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\u{a0}')
}
