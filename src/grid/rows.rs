//! From the rows of one board in a file to its cells, on squares or on hexagons.

use alloc::format;
use alloc::vec::Vec;

use super::colour_board::cell_of;
use super::{Colour, Grid, Source};
use crate::limits::MAX_BOARD_SIDE;
use crate::text::{
    self, Block, Columns, FileError, Lattice, LevelError, LevelList, Line, column_of, symbol_of,
};

type Cell = Option<Colour>;

/// The rows of one board.
pub(crate) struct Rows<'a> {
    pub block: Block<'a>,
    columns: Columns,
    /// The cells of its longest row.
    width: usize,
}

impl<'a> Rows<'a> {
    /// Makes a `level` of each board of a file. The lines at the end of a board for which
    /// `is_footer` holds are not its rows.
    pub fn read_file<L>(
        text: &'a str,
        lattice: Lattice,
        is_footer: fn(&str) -> bool,
        mut level: impl FnMut(&Self) -> Result<L, LevelError>,
    ) -> Result<Vec<Result<L, LevelError>>, FileError> {
        let blocks = || text::blocks(text, lattice, is_footer);
        let mut levels = LevelList::open(text, |_| false, blocks().map(|block| block.line()))?;
        for block in blocks() {
            let columns = block.columns();
            let width = block.rows().map(|row| columns.cells(row).count()).max().unwrap_or(0);
            let (line, height, rows) =
                (block.line(), block.height(), Self { block, columns, width });
            let cells = if width.max(height) > MAX_BOARD_SIDE { 0 } else { width * height };
            levels.push(line, cells, level(&rows))?;
        }
        levels.close()
    }

    /// Refuses a board that is too large, or whose first line may be no row.
    pub fn check(&self) -> Result<(), LevelError> {
        let (width, height) = (self.width, self.block.height());
        let reason = if width.max(height) > MAX_BOARD_SIDE {
            &format!("a board of {width}x{height} is past the limit of {MAX_BOARD_SIDE} a side")
        } else if self.block.has_header(&self.columns) {
            "this looks like a spreadsheet's header; delete it and any row numbers, or write the \
             board without separators if these are tiles"
        } else if self.block.is_in_doubt {
            let top = self.block.first_row();
            let faulty = self.columns.cells(top).find(|text| self.cell(top, text).is_err());
            let mend = match faulty.map(|text| (text, text.parse::<char>())) {
                Some((_, Ok(stray))) => {
                    &format!("{stray:?} does not stand for a cell; mend this row")
                }
                Some((text, Err(_))) => return self.cell(top, text).map(drop),
                None => "this could be a row or a title; put a `; ` title above a row",
            };
            &format!("{mend}, or put `; ` before it if it is a title")
        } else {
            return Ok(());
        };
        Err(LevelError::at(self.block.line(), reason))
    }

    pub fn length(&self, row: Line<'_>) -> usize {
        self.columns.cells(row).count()
    }

    /// The cells, with each row padded to `width`. `check_row` gets its `y`, its line and its length.
    pub fn grid(
        &self,
        width: usize,
        check_row: impl Fn(i32, Line<'_>, usize) -> Result<(), LevelError>,
    ) -> Result<Grid<Cell>, LevelError> {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.block.rows()) {
            let start = cells.len();
            for text in self.columns.cells(row) {
                cells.push(self.cell(row, text)?);
            }
            check_row(y, row, cells.len() - start)?;
            cells.resize(start + width, None);
        }
        Grid::from_vec(width, self.block.height(), cells)
            .map_err(|cause| LevelError::at(self.block.line(), cause))
    }

    #[inline]
    fn cell(&self, row: Line<'_>, text: &str) -> Result<Cell, LevelError> {
        match symbol_of(text) {
            _ if text.is_empty() && !self.columns.has_blanks => {
                Err(blank_cell(row, column_of(row, text)))
            }
            Some('-') if self.columns.lattice == Lattice::Hex => Ok(None),
            Some(symbol) => cell_of(symbol).ok_or_else(|| {
                LevelError::at(row.number, format_args!("{symbol:?} does not stand for a cell"))
                    .in_column(column_of(row, text))
            }),
            None => Err(LevelError::at(
                row.number,
                format_args!(
                    "a cell is one character, but there are several at column {}; write the colours \
                 past 9 as letters, and start a title with `; `",
                    column_of(row, text)
                ),
            )),
        }
    }

    pub fn source(&self) -> Source {
        let cells = self.block.rows().flat_map(|row| self.columns.cells(row));
        Source::new(self.block.title(), self.block.line(), cells.filter_map(symbol_of))
    }
}

/// A cell is left blank where that could also be an indent or a slip.
pub(crate) fn blank_cell(row: Line<'_>, column: usize) -> LevelError {
    LevelError::at(row.number, "a cell is left blank; write . for an empty cell").in_column(column)
}
