//! Files of colour boards, as people save them.

mod common;

use proptest::prelude::*;
use tilefall::grid::{BoardError, ColourBoard, ParseGridError};
use tilefall::text::{FileError, harmless};

/// Each board as `title=rows`, or as its error.
fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |board: Result<ColourBoard, BoardError>| match board {
        Ok(board) => {
            let rows = board.cells().to_text(|&cell| board.symbol(cell));
            format!("{}={}", board.title().unwrap_or(""), rows.trim_end().replace('\n', "/"))
        }
        Err(error) => error.to_string(),
    };
    ColourBoard::read_all(file.as_ref()).unwrap().into_iter().map(describe).collect()
}

#[test]
fn every_encoding_and_line_ending_reads_like_the_clean_file() {
    let clean = "; Café\n.1\n01\n\n22\n33\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 10] = [
        clean.into(),
        format!("\u{feff}{clean}").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', " \t\n  ").into(),
        format!("\n\n{}\n\n\x1a", clean.replace("\n\n", "\n\n\n")).into(),
        clean.chars().map(|symbol| symbol as u8).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(read(&file), ["Café=.1/01", "=22/33"], "{file:?}");
    }
}

#[test]
fn letter_case_changes_the_symbols_and_not_the_colours() {
    let cells = |file: &[u8]| ColourBoard::read_all(file).unwrap().remove(0).unwrap().into_cells();
    assert_eq!(cells(b"rG\nRg"), cells(b"RG\nRG"));
    assert_eq!(read("rG\nrG"), ["=rG/rG"]);
    let newcomer = |file: &[u8]| {
        ColourBoard::read_all(file).unwrap().remove(0).unwrap().symbol("z".parse().ok())
    };
    assert_eq!([b"rg", b"rG", b"01"].map(|file| newcomer(file)), ['z', 'Z', 'Z']);
}

#[test]
fn titles_are_told_from_rows() {
    assert_eq!(read("My board!\nab\nab"), ["My board!=ab/ab"]);
    assert_eq!(read("Go\n01\n01"), ["Go=01/01"]);
    assert_eq!(read("Go\n\n0011"), ["Go=0011"]);
    assert_eq!(read("12\n\n01\n01"), ["12=01/01"]);
    assert_eq!(
        read("; a\n01\n; b\n10\n10\nThe end"),
        ["a=01", "line 6, column 4: ' ' does not stand for a cell"]
    );
    assert_eq!(read("; a\n0011\n\n01\n01\n\nThe end"), ["a=0011", "=01/01"]);
    assert_eq!(read("0011\n\n1100"), ["=0011", "=1100"]);
    assert_eq!(read("ab\n.."), ["=ab/.."]);
}

#[test]
fn cells_may_stand_apart() {
    for separator in [" ", "  ", "\t", ",", ", ", ";", "; "] {
        let file = |rows: &str| rows.replace(' ', separator);
        assert_eq!(read(file("0 1 1\n0 2 2")), ["=011/022"], "{separator:?}");
        assert_eq!(read(file("-1 -1 1\n0 2 2")), ["=..1/022"], "{separator:?}");
        assert_eq!(read(file("Set\nr g\ng r")), ["Set=rg/gr"], "{separator:?}");
    }
    assert_eq!(read("0,1,\n1,0,"), ["=01/10"]);
}

#[test]
fn separated_cells_that_may_mean_something_else_are_errors() {
    for file in ["0 1 1\n0 12 2", "0,1,1\n0,,2", "0 1 1\n0 -2 2", "0 1 1\n0 2"] {
        assert!(read(file)[0].starts_with("line 2"), "{file}: {:?}", read(file));
    }
    for file in ["0 1 1\n022", "011\n0 2 2", "0 12 2\n0 1 1\n0 1 1", "0,,2\n0,1,1\n0,1,1"] {
        assert!(read(file)[0].starts_with("line 1"), "{file}: {:?}", read(file));
    }
}

#[test]
fn a_top_row_with_a_typing_error_is_no_title() {
    for top in ["1O12", "10l2", "10 12", "1012!", "1?12"] {
        let found = read(format!("{top}\n1012\n1122"));
        assert!(found[0].starts_with("line 1"), "{top}: {found:?}");
    }
    assert!(read("rg!b\nrgbb\nrrgb")[0].starts_with("line 1"));
    for title in ["MAPS", "Level 3", "#12", "4x2", "1-1", "No. 1"] {
        assert_eq!(read(format!("{title}\n1012\n1122")), [format!("{title}=1012/1122")]);
    }
    let bubbles = |text| tilefall::bubble::parse_levels(text).unwrap().remove(0);
    let error = bubbles("1 1 22\n1 1 2 2\n 1 2 2").unwrap_err();
    assert!(error.to_string().starts_with("line 1: "), "{error}");
    assert_eq!(bubbles("Level 3\n1 1 2 2\n 1 2 2").unwrap().title(), Some("Level 3"));
}

#[test]
fn a_file_may_hold_the_short_form_of_a_game_id() {
    use tilefall::samegame::{Setup, read_levels};
    for id in ["3x2:1,1,2,3,3,2", "2x2c2:1,1,2,2", "3x2c3s2:1,1,2,3,3,2"] {
        let levels = read_levels(format!("{id}\r\n").as_bytes()).unwrap();
        assert_eq!(levels[0].as_ref().unwrap().setup(), &Setup::from_tatham_id(id).unwrap());
    }
}

#[test]
fn a_binary_file_is_no_board() {
    let utf16_without_mark: Vec<u8> = "01\n01".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        b"BGF2\x0f\x0f",
        &b"BGF2\n\x0f\x0f\x01"[..],
        b"GIF89a\n\n\x01\0\x01\0",
        &utf16_without_mark,
    ] {
        assert!(matches!(ColourBoard::read_all(file), Err(FileError::Binary { .. })), "{file:?}");
    }
}

#[test]
fn a_faulty_board_keeps_the_numbers_of_the_others() {
    let boards = ColourBoard::read_all(b"01\n01\n\n012\n01\n\n11\n11").unwrap();
    assert!(matches!(boards[1], Err(BoardError::Text(ParseGridError::Ragged { line: 5, .. }))));
    assert_eq!(boards[2].as_ref().unwrap().line(), 7);
}

#[test]
fn files_past_a_limit_or_without_a_board_are_refused() {
    assert_eq!(
        read("0".repeat(1025)),
        ["line 1: a board of 1025x1 is past the limit of 1024 a side"]
    );
    assert_eq!(ColourBoard::read_all(b" \n; only a title\n"), Err(FileError::NoLevels));
    let many = ColourBoard::read_all("0\n\n".repeat((1 << 20) + 1).as_bytes());
    assert!(matches!(many, Err(FileError::TooManyLevels { .. })));
}

#[test]
fn direction_marks_are_shown_but_joiners_keep_their_words_whole() {
    for mark in ['\u{200e}', '\u{200f}', '\u{61c}', '\u{2067}', '\u{200b}'] {
        assert_eq!(
            harmless(&format!("A{mark}")).to_string(),
            format!("A{}", mark.escape_unicode())
        );
    }
    assert_eq!(harmless("می\u{200c}روم").to_string(), "می\u{200c}روم");
}

#[test]
fn untrusted_text_cannot_steer_a_terminal() {
    let shown = harmless("a\n\"é\"\x1b[2J\u{9b}\u{202e}").to_string();
    assert_eq!(shown, r#"a\n"é"\u{1b}[2J\u{9b}\u{202e}"#);
}

proptest! {
    #![proptest_config(common::seeded(512))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(file in "[01a.;! \r\né]{0,40}") {
        for board in ColourBoard::read_all(file.as_bytes()).into_iter().flatten().flatten() {
            prop_assert_eq!(board.cells().to_string().parse(), Ok(board.into_cells()));
        }
    }
}
