//! Files of colour boards, as people save them.

mod common;

use proptest::prelude::*;
use tilefall::grid::ColourBoard;
use tilefall::text::{FileError, LevelError, harmless};

/// Each board as `title=rows`, or as its error.
fn read(file: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |board: Result<ColourBoard, LevelError>| match board {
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
    assert_eq!(read("12\n\n0101\n0101"), ["12=0101/0101"]);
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
    for file in ["0 1 1\n0 12 2", "0 1 1\n0,,2", "0 1 1\n0 -2 2", "0 1 1\n0 2"] {
        assert!(read(file)[0].starts_with("line 2"), "{file}: {:?}", read(file));
    }
    for file in ["0 1 1\n022", "011\n0 2 2", "0 12 2\n0 1 1\n0 1 1", "0,,2\n0 1 1\n0 1 1"] {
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
fn a_line_that_could_be_a_row_is_never_a_title() {
    let tops = [
        "_012_",
        "?????",
        "#####",
        "=====",
        "__*__",
        "??",
        "_01_",
        "0-1-2",
        "01-12",
        "#1201",
        "rgbyr",
        "ABCDE",
        "０１２０１",
        "01201 12012",
        "10 11 12",
        "0|1|2|0|1",
        ";1201",
        ";01201",
        "0120é",
    ];
    for (top, title) in tops.iter().flat_map(|top| ["", "; One\n"].map(|title| (top, title))) {
        let found = read(format!("{title}{top}\n01201\n12012\n20120"));
        let line = 1 + title.lines().count();
        let is_row = found[0].ends_with(&format!("={top}/01201/12012/20120"));
        assert!(is_row || found[0].starts_with(&format!("line {line}")), "{top}: {found:?}");
    }
    assert!(read("0-1\n001\n011")[0].starts_with("line 1: '-' does not stand for a cell"));
    for file in ["1122\n;122\n1122", "1122\n;1122"] {
        assert_eq!(read(file), ["line 2, column 1: ';' does not stand for a cell"]);
    }
}

#[test]
fn a_lone_line_that_could_be_a_board_is_never_a_title() {
    assert_eq!(read("1122\n\n112\n122"), ["=1122", "=112/122"]);
    assert_eq!(read("rrgg\n\nrgb\nrgb"), ["=rrgg", "=rgb/rgb"]);
    assert_eq!(read("1 2\t2\n\n112\n122"), ["=122", "=112/122"]);
    for lone in ["11", "112", "11!2", "?????", "1-1", "rrgg"] {
        let found = read(format!("{lone}\n\n112\n122"));
        assert!(found[0].starts_with("line 1") && found[1] == "=112/122", "{lone}: {found:?}");
    }
}

#[test]
fn a_top_row_with_a_word_in_it_is_no_title() {
    for top in ["NaN,2,3,1", "#DIV/0!,2,3,1", "about 1,2,3,1", "nan,nan,3,nan", "1,2,3,1,top"] {
        for separator in [",", ";", "\t"] {
            let found = read(format!("{top}\n1,1,2,2\n2,3,3,1").replace(',', separator));
            assert!(found[0].starts_with("line 1: a cell is one character"), "{top}: {found:?}");
        }
    }
    for file in ["1 two 3 1\n1 1 2 2", "1231 # the top\n1122", "rgbr (first)\nrrgg\nggbb"] {
        assert!(read(file)[0].starts_with("line 1"), "{:?}", read(file));
    }
}

#[test]
fn tiles_that_spell_a_word_by_chance_are_no_title() {
    for file in ["ssk/;ukt", ";tuk/utu/stk", "stm/mst//suk//0011/2233", "37/76//23//0011/2233"] {
        let found = read(common::rows(file));
        assert!(found.iter().any(|board| board.starts_with("line")), "{found:?}");
    }
    let found = read(common::rows(";easy/rgbr/rgbr//hard//01/01"));
    assert_eq!(found, ["easy=rgbr/rgbr", "hard=01/01"]);
    assert!(read("rgbr\n\nhard\n\n01\n01")[1].starts_with("line 3: this could be a row or"));
    assert_eq!(read("; easy\nkmst"), ["easy=kmst"]);
    assert_eq!(read("  ; easy\n  kmst\n\n  ; 2024\n  0120"), ["easy=kmst", "2024=0120"]);
}

#[test]
fn real_titles_stay_titles() {
    let titles = [
        "Level 1",
        "Easy start",
        "level 12",
        "LEVEL 3",
        "BOARD 1",
        "Stage-2",
        "# comment",
        "#12",
        "1-1",
        "(3)",
        "Château",
        "第一关",
        "Уровень 1",
        "*** 1 ***",
        "lvl 3",
        "day 1",
        "2024-01-05 (2)",
        "Who? Me!",
    ];
    for row in ["012012", "0120120", "rgbrgb", "RGBRGBR", "0 1 2 0 1 2", "r,g,b,r,g,b"] {
        let cells = row.replace([' ', ','], "");
        for (title, gap) in titles.iter().flat_map(|title| ["\n", "\n\n"].map(|gap| (title, gap))) {
            let found = read(format!("{title}{gap}{row}\n{row}"));
            assert_eq!(found, [format!("{title}={cells}/{cells}")]);
        }
    }
    for title in ["comment", "1", "100", "2024", "a", "1 2 3"] {
        assert_eq!(read(format!("; {title}\n012\n012")), [format!("{title}=012/012")]);
    }
    let numbered = String::from_iter((1..=120).map(|number| format!("{number}\n\n012\n012\n\n")));
    assert_eq!(read(numbered)[119..], ["120=012/012"]);
}

#[test]
fn a_spreadsheet_may_have_blank_cells_blank_rows_titles_and_padding() {
    for separator in [",", ";", "\t"] {
        let read = |sheet: &str| read(common::rows(sheet).replace(',', separator));
        assert_eq!(read(",2,3,/1,2,3,1/1,1,2,2"), ["=.23./1231/1122"]);
        assert_eq!(read(",,3/,2,3/1,1,2"), ["=..3/.23/112"]);
        assert_eq!(read("1,1,2/1,2,2/,,/2,2,1/2,1,1"), ["=112/122", "=221/211"]);
        assert_eq!(
            read(",,,/Level 1,,,/1,2,,/2,1,,/,,,/Easy,,,/r,g,b,r"),
            ["Level 1=12/21", "Easy=rgbr"]
        );
        assert_eq!(read(",1,2/,2,1"), ["=12/21"]);
        assert_eq!(read(r#""Level 1",""/"1",""/"2","1"/"","""#), ["Level 1=1./21"]);
    }
    assert_eq!(read("sep=;\n1;2\n2;1"), ["=12/21"]);
}

#[test]
fn a_spreadsheets_header_is_never_a_row() {
    for separator in [",", ";", "\t"] {
        for (sheet, line) in [
            ("A,B,C,D/1,2,3,1/1,1,2,2", 1),
            ("a,b/1,2", 1),
            ("x,y,z/1,2,2", 1),
            ("0,1,2/r,g,b/r,r,g", 1),
            ("A,B,C,D/R,G,B,Y/R,G,B,B", 1),
            ("Level 1,,/A,B,C/1,2,3/1,1,2", 2),
            (",A,B/1,r,g/2,g,r", 1),
            (",0,1/0,2,2/1,2,1", 1),
        ] {
            let found = read(common::rows(sheet).replace(',', separator));
            let error = format!("line {line}: this looks like a spreadsheet's header");
            assert!(found[0].starts_with(&error), "{sheet}: {found:?}");
        }
    }
    assert_eq!(read("Level 1, part 2\n1,2,3\n1,1,2"), ["Level 1, part 2=123/112"]);
    assert_eq!(read("a,b,c\nb,b,a"), ["=abc/bba"]);
    assert_eq!(read("col1,col2\n1,2\n2,1"), ["col1,col2=12/21"]);
}

#[test]
fn the_last_character_of_unicode_starts_no_header() {
    assert!(read("\u{10ffff},1\n1,2")[0].starts_with("line 1"));
}

#[test]
fn a_number_of_two_digits_is_told_that_a_cell_is_one_character() {
    for file in ["10 11 11\n10 12 12", "1,2,10\n1,2,2", "1 2 2\n1 10 2", "1.0,2.0\n1.0,1.0"] {
        assert!(read(file)[0].contains("a cell is one character"), "{:?}", read(file));
    }
}

#[test]
fn a_damaged_id_or_a_drawn_board_among_game_ids_is_no_title() {
    let read = |line| {
        let file = format!("{line}\n\"2x2c3:1,1,2,2\",,\n");
        tilefall::samegame::parse_levels(&file).unwrap().remove(0)
    };
    for line in ["2x2c3;1,1,2,2", "2y2c3:1,1,2,2", "1,1,2,2", "112\n122"] {
        assert!(read(line).unwrap_err().to_string().starts_with("line 1: expected a game ID"));
    }
    for title in ["Level 1", "12", "2x2", "3x2: Warm-up"] {
        assert_eq!(read(title).unwrap().title(), Some(title));
    }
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
    let ragged = boards[1].as_ref().unwrap_err();
    assert_eq!(
        (ragged.line, &*ragged.reason),
        (5, "the row is 2 wide, but the first row is 3 wide")
    );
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

#[test]
fn a_word_as_wide_as_a_board_of_letters_is_not_silently_a_row() {
    let read =
        |top: &str| ColourBoard::parse_all(&format!("{top}\nrgby\nrgby\nggbr")).unwrap().remove(0);
    for title in ["Ruby", "Baby", "Gray", "easy", "TEST"] {
        assert!(read(title).unwrap_err().to_string().starts_with("line 1"), "{title}");
    }
    for row in ["Rgby", "rgbp", "ggyy"] {
        assert_eq!(read(row).unwrap().cells().height(), 4, "{row}");
    }
}
