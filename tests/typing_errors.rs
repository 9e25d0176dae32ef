//! A board with one character changed or one separator added is read with all its rows, or refused.

mod common;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use tilefall::grid::ColourBoard;
use tilefall::text::FileError;
use tilefall::{bubble, diamond_dash, samegame, sokoban};

const CHANGES: &str = "01aXx.-_?#=*;,:'\"|(é \t";
const SEPARATORS: &str = " \t,;|-\n";

/// The rows of each level, or `None` if any is refused.
type Reader = fn(&str) -> Option<Vec<usize>>;

fn heights<L, E>(
    file: Result<Vec<Result<L, E>>, FileError>,
    height: fn(&L) -> usize,
) -> Option<Vec<usize>> {
    file.ok()?.iter().map(|level| level.as_ref().ok().map(height)).collect()
}

/// The examples of match-3, collapse and link read their text boards with this.
const COLOUR_BOARDS: Reader =
    |text| heights(ColourBoard::parse_all(text), |it| it.cells().height());
const SAMEGAME: Reader = |text| {
    heights(samegame::parse_levels(text), |level| match &level.setup().board {
        samegame::Start::Cells(cells) => cells.height(),
        other => panic!("{other:?}"),
    })
};
const DIAMOND_DASH: Reader = |text| {
    heights(diamond_dash::parse_levels(text), |level| match &level.setup().board {
        diamond_dash::Start::Cells(cells) => cells.height(),
        other => panic!("{other:?}"),
    })
};
const BUBBLE: Reader = |text| {
    heights(bubble::parse_levels(text), |level| match &level.setup().board {
        bubble::Start::Cells { cells, .. } => cells.height(),
        other => panic!("{other:?}"),
    })
};
const SOKOBAN: Reader = |text| heights(sokoban::parse_levels(text), |it| it.setup().cells.height());

/// Whether a `;` has made of a row just what a user writes on purpose: a game ID that is commented
/// out, or a title such as `; 1` or `; musk`.
fn is_comment(row: &str) -> bool {
    let is_word = |text: &str| text.contains('u') && text.chars().all(char::is_alphabetic);
    row.starts_with(';') && row.contains(':')
        || row.strip_prefix("; ").is_some_and(|title| title.len() <= 3 || is_word(title))
}

/// Tries every slip in `board`, which has the lines `before` and `after` it.
fn check(read: Reader, before: &str, board: &str, after: &str) -> Result<(), TestCaseError> {
    let rows = |board: &str| Some(read(&[before, board, after].concat())?.iter().sum::<usize>());
    let clean = rows(board);
    prop_assert!(clean.is_some(), "{:?} is refused", [before, board, after].concat());
    for (at, old) in board.char_indices() {
        let changes = CHANGES.chars().filter(|_| old != '\n').map(|new| (new, at + 1));
        for (new, rest) in changes.chain(SEPARATORS.chars().map(|new| (new, at))) {
            let slipped = format!("{}{new}{}", &board[..at], &board[rest..]);
            if !slipped.lines().map(str::trim_start).any(is_comment) {
                let is_whole = rows(&slipped).is_none_or(|found| Some(found) >= clean);
                prop_assert!(is_whole, "{:?} lost a row", [before, &slipped, after].concat());
            }
        }
    }
    Ok(())
}

/// Rows of cells, and what stands between the cells.
fn colour_rows(narrowest: usize) -> impl Strategy<Value = (Vec<Vec<char>>, &'static str)> {
    let palettes = select(&["012", "123456", "0123456789", "rgb", "RGBYOP", "abcde", "kmstu"]);
    let rows = (narrowest..7, 2..5usize, palettes).prop_flat_map(|(width, height, palette)| {
        vec(vec(select(Vec::from_iter(palette.chars())), width), height)
    });
    (rows, select(&["", "", " ", ",", ";", "\t", ", "]))
}

fn joined(cells: &[char], separator: &str) -> String {
    Vec::from_iter(cells.iter().map(char::to_string)).join(separator) + "\n"
}

fn titles() -> impl Strategy<Value = &'static str> {
    select(&["", "", "; One\n", "Level 1\n", "Level 1\n\n", "11\n22\n\n"])
}

/// A room with a wall all round, whose corners may be cut off.
fn warehouses() -> impl Strategy<Value = String> {
    let rooms = (3..6usize, 1..3usize).prop_flat_map(|(width, height)| {
        let cells = vec(select(&[' ', ' ', '*']), width * height - 3);
        let cells = cells.prop_map(|cells| [&cells[..], &['@', '$', '.']].concat());
        (cells.prop_shuffle(), Just(width), select(&[["#", "#"], [" ", ""]]))
    });
    rooms.prop_map(|(cells, width, [left, right])| {
        let wall = format!("{left}{}{right}\n", "#".repeat(width));
        let rows = cells.chunks(width).map(|row| format!("#{}#\n", String::from_iter(row)));
        format!("{wall}{}{wall}", String::from_iter(rows))
    })
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn a_colour_board_loses_no_row(
        (rows, separator) in colour_rows(2),
        before in titles(),
        after in select(&["", "\n0011\n2233\n"]),
    ) {
        let board = String::from_iter(rows.iter().map(|row| joined(row, separator)));
        for read in [COLOUR_BOARDS, SAMEGAME, DIAMOND_DASH] {
            check(read, before, &board, after)?;
        }
    }

    #[test]
    fn a_bubble_board_loses_no_row(
        (rows, separator) in colour_rows(3),
        (shifted, indent, missing) in (0..2usize, select(&["", " "]), 0..2usize),
        before in titles(),
        after in select(&["", "shots = 9\n", "\n0011\n2233\n"]),
    ) {
        let row = |(y, row): (usize, &Vec<char>)| match y % 2 == shifted {
            true => indent.to_owned() + &joined(&row[missing..], separator),
            false => joined(row, separator),
        };
        check(BUBBLE, before, &String::from_iter(rows.iter().enumerate().map(row)), after)?;
    }

    #[test]
    fn a_game_id_is_never_lost(
        (width, cells) in (1..4usize).prop_flat_map(|it| (Just(it), vec(select(&['1', '2']), 3 * it))),
        parameters in select(&["", "c3s2"]),
        before in select(&["", "Level 1\n", "2x2c3:1,1,2,2\n"]),
        after in select(&["", "2x2c3:1,1,2,2\n"]),
    ) {
        check(SAMEGAME, before, &format!("{width}x3{parameters}:{}", joined(&cells, ",")), after)?;
    }

    #[test]
    fn a_sokoban_board_loses_no_row(
        board in warehouses(),
        before in select(&["", "; 1\n", "Level 1\n\n", "#@$.#\n\n"]),
        after in select(&["", "Title: One\n", "\n#@$.#\n"]),
    ) {
        check(SOKOBAN, before, &board, after)?;
    }
}
