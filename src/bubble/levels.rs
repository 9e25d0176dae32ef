//! Files of levels.

use alloc::format;
use alloc::vec::Vec;

use super::{LevelError, Setup, rule_lines};
use crate::grid::{Parity, Rows, blank_cell};
use crate::region::GroupFinder;
use crate::rng::Rng;
use crate::text::{self, Block, FileError, Lattice, Line};

/// Such a rule could belong to the level before it or to the one after.
const STRAY_RULE: &str = "a rule must stand right under its board, with no blank line between; \
                          a title that is like a rule needs `; ` before it";

/// A level from a file.
pub type Level = crate::setup::Level<Setup>;

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        level.setup
    }
}

/// Reads a file of levels, such as Frozen Bubble's. A faulty level is an error in its own place.
///
/// The text is that of [colour boards](crate::grid::ColourBoard::read_all), but `-` is empty
/// too, and no cell may be left blank. Of the first two rows, one that is indented or shorter sits half a
/// cell to the right; otherwise the second does. The rest alternate. Lines such as `shots = 20`
/// right under a board set its [`Rules`](super::Rules).
///
/// # Errors
/// If the file holds no level, or is past a [limit](crate::limits).
pub fn read_levels(bytes: &[u8]) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    parse_levels(&text::decode_file(bytes)?)
}

/// Like [`read_levels`], for text. It links none of the tables of `text::decode`.
///
/// # Errors
/// If the text holds no level, or is past a [limit](crate::limits).
pub fn parse_levels(text: &str) -> Result<Vec<Result<Level, LevelError>>, FileError> {
    let mut finder = GroupFinder::default();
    let mut rules =
        text::lines(text).filter(|line| rule_lines::is_meant_as_rule(line.text)).peekable();
    let mut levels = Rows::read_file(text, Lattice::Hex, rule_lines::has_form, |rows| {
        let footer = rows.block.line() + rows.block.height();
        let stray = rules.peek().map(|rule| rule.number).filter(|&line| line < footer);
        let end = footer + rows.block.footer().count();
        while rules.next_if(|rule| rule.number < end).is_some() {}
        stray
            .map_or_else(|| read_level(rows, &mut finder), |it| Err(LevelError::at(it, STRAY_RULE)))
    })?;
    if let Some((last, rule)) = levels.last_mut().zip(rules.next()) {
        *last = Err(LevelError::at(rule.number, STRAY_RULE));
    }
    Ok(levels)
}

/// Refuses tabs that stand singly between some cells and doubled between others. A spreadsheet
/// writes that for a blank cell, and without the cell the row would pass for a short one.
fn check_tabs(block: &Block<'_>) -> Result<(), LevelError> {
    let gaps = block.rows().flat_map(|row| {
        let gaps = row.text.trim().split(|symbol: char| !symbol.is_whitespace());
        gaps.filter(|gap| gap.starts_with('\t') && !gap.contains(' ')).map(move |gap| (row, gap))
    });
    let narrowest = gaps.clone().map(|(_, gap)| gap.len()).min();
    { gaps }
        .find(|(_, gap)| Some(gap.len()) > narrowest)
        .map_or(Ok(()), |(row, gap)| Err(blank_cell(row, text::column_of(row, gap) + 1)))
}

/// The pattern that the first two rows set.
struct RowPattern {
    width: usize,
    margin: usize,
    parity: Parity,
    short_rows: bool,
}

impl RowPattern {
    fn of(rows: &Rows<'_>) -> Self {
        let mut rows = rows.block.rows().map(|row| (row.indent(), rows.length(row)));
        let first = rows.next().unwrap_or_default();
        let second = rows.next().unwrap_or(first);
        let starts_shifted = first.0 > second.0 || first.0 == second.0 && first.1 + 1 == second.1;
        let (parity, (margin, width), (_, shifted_width)) = match starts_shifted {
            true => (Parity::Even, second, first),
            false => (Parity::Odd, first, second),
        };
        Self { width, margin, parity, short_rows: shifted_width < width }
    }

    fn check(&self, y: i32, row: Line<'_>, length: usize) -> Result<(), LevelError> {
        let is_shifted = self.parity.is_shifted(y);
        let expected = self.width - usize::from(self.short_rows && is_shifted);
        let reason = if length != expected {
            format!("the row has {length} cells, but should have {expected}")
        } else if row.indent() > self.margin && !is_shifted {
            "the row is indented, but only every second row can sit to the right".into()
        } else {
            return Ok(());
        };
        Err(LevelError::at(row.number, reason))
    }
}

fn read_level(rows: &Rows<'_>, finder: &mut GroupFinder) -> Result<Level, LevelError> {
    let block = &rows.block;
    rows.check().and_then(|()| check_tabs(block))?;
    let (shape, line) = (RowPattern::of(rows), block.line());
    let cells = rows.grid(shape.width, |y, row, length| shape.check(y, row, length))?;
    let setup = Setup::from_cells(cells).parity(shape.parity).short_rows(shape.short_rows);
    let setup = setup.rules(rule_lines::read(block.footer())?);
    setup.build(&mut Rng::new(0), finder).map_err(|cause| LevelError::in_board(line, &cause))?;
    Ok(Level { setup, source: rows.source() })
}
