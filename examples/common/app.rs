//! What one game's example has to say for itself.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use tilefall::game::{Game, Preview, TapError, View};
use tilefall::{Direction, Pos};

use super::Failure;
use super::levels::Entries;
use super::look::Look;

/// The moves of the game that `A` shows.
pub type MoveOf<A> = <<A as App>::Game as Game>::Move;

/// Something that the player did, once the cursor has followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// An arrow key.
    Arrow(Direction),
    /// The mouse is over this cell.
    Hover(Pos),
    /// A click, Space or Enter on this cell.
    Select(Pos),
    /// A key that means nothing to every game, in lower case.
    Key(char),
}

/// What the cursor is on.
#[derive(Debug, Default)]
pub struct Focus {
    /// The cells to highlight.
    pub cells: Vec<Pos>,
    /// A line about them.
    pub text: String,
}

/// The group that a tap would remove, or why there is none.
impl From<Result<Preview<'_>, TapError>> for Focus {
    fn from(preview: Result<Preview<'_>, TapError>) -> Self {
        match preview {
            Ok(preview) => {
                let cells: Vec<Pos> = preview.group().cells().collect();
                let (tiles, points) =
                    (count(cells.len() as i64, "tile"), count(preview.points(), "point"));
                Self { cells, text: format!("{tiles} for {points}") }
            }
            Err(reason) => Self { cells: Vec::new(), text: reason.to_string() },
        }
    }
}

/// `1 tile`, `2 tiles`.
pub fn count(number: i64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The input and drawing of one game.
pub trait App {
    /// The rules.
    type Game: View<Move: FromStr<Err: Display>>;
    /// What a file holds for each level.
    type Board;

    /// The game's name, above the board.
    const TITLE: &str;
    /// The game's own keys, below the board.
    const KEYS: &str;

    /// Reads a file. A faulty level is an error in its own place.
    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure>;

    /// Starts a game on a board from a file, or else on one made from the seed.
    fn start(&self, board: Option<&Self::Board>, seed: u64) -> Result<Self::Game, Failure>;

    /// Cuts the text of `--moves` into single moves.
    fn split_moves(text: &str) -> impl Iterator<Item = &str> {
        text.split_whitespace()
    }

    /// The board of the report, with a line break after each row.
    fn board_text(game: &Self::Game, board: Option<&Self::Board>) -> String;

    /// What the game counts besides score and moves, for the report and the screen.
    fn counters(_game: &Self::Game) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// How to draw a tile.
    fn look(tile: &<Self::Game as Game>::Tile) -> Look;

    /// The moves that an input means, `elapsed` after the start.
    fn moves_for(
        &mut self,
        game: &Self::Game,
        input: Input,
        elapsed: Duration,
    ) -> Vec<MoveOf<Self>>;

    /// What to highlight for the cursor.
    fn focus(&mut self, game: &Self::Game, cursor: Pos) -> Focus;

    /// For a timed game: how long it lasts, and the move that ends it then.
    fn deadline(_game: &Self::Game) -> Option<(Duration, MoveOf<Self>)> {
        None
    }

    /// The message for a game that is over.
    fn ending(game: &Self::Game) -> String;
}
