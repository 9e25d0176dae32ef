//! Rows whose cells stand apart, as in `0 1 1` or `0,-1,2`.

use super::colour_board::cell_of;

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';')
}

/// Whether a trimmed row has a separator between every two cells. No cell is left out between two
/// commas, and `-1` is an empty one.
pub(super) fn is_separated(row: &str) -> bool {
    let is_cell = |word: &str| {
        word == "-1" || word.len() == 1 && word.chars().all(|it| cell_of(it).is_some())
    };
    let is_field = |field: &str| !field.trim().is_empty() && field.split_whitespace().all(is_cell);
    let row = row.strip_suffix([',', ';']).unwrap_or(row);
    (row == "-1" || row.contains(is_separator))
        && row.split([',', ';']).all(is_field)
        && !row.contains("\t\t")
}

/// The symbol of each cell of a trimmed row, with its column from 0. In a row that is meant to be
/// separated and is not, the symbol that breaks the pattern is given as one that no cell has.
pub(super) fn symbols(
    row: &str,
    are_separated: bool,
) -> impl Iterator<Item = (usize, char)> + Clone {
    let row = if are_separated { row.strip_suffix([',', ';']).unwrap_or(row) } else { row };
    let mut symbols = row.chars().enumerate().peekable();
    core::iter::from_fn(move || {
        let (column, symbol) = symbols.next()?;
        if !are_separated {
            return Some((column, symbol));
        }
        let is_empty = symbol == '-' && symbols.next_if(|&(_, next)| next == '1').is_some();
        let mut marks = 0;
        while symbols
            .next_if(|&(_, next)| {
                marks += usize::from(matches!(next, ',' | ';'));
                is_separator(next) && marks < 2
            })
            .is_some()
        {}
        Some((column, if is_empty { '.' } else { symbol }))
    })
}
