//! What the fuzz targets have found, each in its smallest form.

use tilefall::bubble;
use tilefall::grid::ColourBoard;
use tilefall::sokoban::Collection;
use tilefall::text::FileError;

fn first_board(file: &str) -> ColourBoard {
    ColourBoard::read_all(file.as_bytes()).unwrap().remove(0).unwrap()
}

#[test]
fn a_titled_board_keeps_a_top_row_of_letters_above_digits() {
    let board = first_board("; Title\nRG\n.2\n");
    assert_eq!((board.title(), &*board.cells().to_string()), (Some("Title"), "RG\n.2\n"));

    for (file, bubbles) in [("; Title\nA\n 1\n", 2), ("; Title\n A\n1 2\n", 3)] {
        let level = bubble::read_levels(file.as_bytes()).unwrap().remove(0).unwrap();
        assert_eq!(bubble::Bubble::new(level.setup().clone()).unwrap().bubbles(), bubbles);
    }
}

#[test]
fn a_word_that_does_not_fit_the_board_is_a_title_even_under_a_comment() {
    assert_eq!(first_board("; My boards\nEasy\n012\n012\n").title(), Some("Easy"));
}

#[test]
fn control_characters_in_notes_do_not_make_a_written_file_binary() {
    let level = Collection::parse("#@$.#").unwrap().into_levels().remove(0).unwrap();
    for words in ["a\0\0b", "\x01\x02\n\x03\x04", "plain\n\0\0"] {
        let noted = level.clone().with_title(words).with_author(words).with_comment(words);
        let file = Collection::parse(&noted.to_xsb()).unwrap().with_description(words);
        let again = Collection::parse(&file.to_xsb()).unwrap();
        assert_eq!(again.description(), Some(words));
        assert_eq!(again.into_levels(), [Ok(noted)]);
    }
    let binary = Collection::parse("Title: \0\0\n#@$.#\n\x01\x02");
    assert!(matches!(binary, Err(FileError::Binary { line: 3, .. })));
}

#[test]
#[cfg(feature = "serde")]
fn a_header_is_read_in_any_letter_case_as_its_record_is() {
    let header: tilefall::play::Header =
        serde_json::from_str(r#"{"Format": 2, "GAME": "bubble"}"#).unwrap();
    assert_eq!((header.format(), header.game()), (2, "bubble"));
}
