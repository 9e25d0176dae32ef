//! What the fuzz targets have found, each in its smallest form.

use tilefall::bubble;
use tilefall::grid::ColourBoard;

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
