//! From the rows of one board in a file to its cells.

use alloc::vec::Vec;

use super::{BoardError, Colour, ParseGridError, Source};
use crate::limits::MAX_BOARD_SIDE;
use crate::text::{Block, Columns, Line, column_of, symbol_of};

type Cell = Option<Colour>;

/// The rows of a board that is within the limit of size.
pub(crate) struct Rows<'a> {
    block: &'a Block<'a>,
    columns: Columns,
    cell_of: fn(char) -> Option<Cell>,
    /// The cells of its longest row.
    pub width: usize,
}

impl<'a> Rows<'a> {
    pub fn of(block: &'a Block<'a>, cell_of: fn(char) -> Option<Cell>) -> Result<Self, BoardError> {
        let (columns, line, height) = (block.columns(), block.line(), block.height());
        let width = block.rows().map(|row| columns.cells(row).count()).max().unwrap_or(0);
        let rows = Self { block, columns, cell_of, width };
        if width.max(height) > MAX_BOARD_SIDE {
            Err(BoardError::TooLarge { line, width, height })
        } else if block.has_header(&columns) {
            Err(BoardError::Header { line })
        } else if block.is_in_doubt {
            Err(rows.doubt())
        } else {
            Ok(rows)
        }
    }

    /// Says what keeps the first line from being a row, if anything does.
    fn doubt(&self) -> BoardError {
        let fault = self.block.rows().next().and_then(|row| self.read(row, &mut Vec::new()).err());
        let stray = match fault {
            Some(BoardError::Text(ParseGridError::UnknownSymbol { symbol, .. })) => Some(symbol),
            Some(other) => return other,
            None => None,
        };
        BoardError::RowOrTitle { line: self.block.line(), stray }
    }

    pub fn length(&self, row: Line<'_>) -> usize {
        self.columns.cells(row).count()
    }

    /// Adds the cells of `row` to `cells`.
    pub fn read(&self, row: Line<'_>, cells: &mut Vec<Cell>) -> Result<(), BoardError> {
        let line = row.number;
        for text in self.columns.cells(row) {
            let column = || column_of(row, text);
            if text.is_empty() && !self.columns.has_blanks {
                return Err(BoardError::BlankCell { line, column: column() });
            }
            let symbol =
                symbol_of(text).ok_or_else(|| BoardError::LongCell { line, column: column() })?;
            let unknown = || ParseGridError::UnknownSymbol { line, column: column(), symbol };
            cells.push((self.cell_of)(symbol).ok_or_else(unknown)?);
        }
        Ok(())
    }

    pub fn source(&self) -> Source {
        let cells = self.block.rows().flat_map(|row| self.columns.cells(row));
        Source::new(self.block.title(), self.block.line(), cells.filter_map(symbol_of))
    }
}
