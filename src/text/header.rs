//! Tells a spreadsheet's names for its columns from a row of tiles.

use super::cells::{bare, is_in_sheet, is_separated};

/// Whether the top `line` names the columns. `rows` are the symbols of each row, with its own first.
pub(super) fn is_header<R: Iterator<Item = char> + Clone>(
    line: &str,
    is_titled: bool,
    mut rows: impl Iterator<Item = R> + Clone,
) -> bool {
    let Some(top) = rows.next().filter(|_| is_separated(line)) else { return false };
    let starts_blank = bare(line).starts_with([',', ';', '"']) || line.starts_with('\t');
    let has_corner = starts_blank && top.clone().next() == Some('.');
    let names = top.skip(has_corner.into());
    let Some(first) = run_start(names.clone()) else { return false };
    let below = || rows.clone().flatten();

    // `,0,1` beside numbered rows. Row numbers past 9 are no cells, and are refused as such.
    let is_numbered =
        || matches!(run_start(rows.clone().filter_map(|mut row| row.next())), Some('0' | '1'));
    // `1,2,3` above letters, and `x,y,z` above digits.
    let is_of_another_kind = || {
        let mut tiles = below().filter(char::is_ascii_alphanumeric).peekable();
        tiles.peek().is_some() && tiles.all(|tile| tile.is_ascii_digit() != first.is_ascii_digit())
    };
    // `A,B,C`, of which the board has less than half.
    let is_alphabet = || {
        let unused = names.clone().take(26).filter(|&name| below().all(|symbol| symbol != name));
        rows.clone().next().is_some() && 2 * unused.count() > names.clone().take(26).count()
    };
    has_corner && matches!(first, '0' | '1' | 'A' | 'a') && is_numbered()
        || is_in_sheet(line) && is_of_another_kind()
        // A title above cells with spaces between them is how a board with such a row is written out.
        || matches!(first, 'A' | 'a') && (is_in_sheet(line) || !is_titled) && is_alphabet()
}

/// The first of two or more symbols that count up.
fn run_start(symbols: impl Iterator<Item = char> + Clone) -> Option<char> {
    let mut pairs = symbols.clone().zip(symbols.skip(1));
    let (first, _) = pairs.clone().next()?;
    pairs.all(|(a, b)| a as u32 + 1 == b as u32).then_some(first)
}
