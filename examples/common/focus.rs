//! What the player does, and what the screen points out in return.

use tilefall::game::Preview;
use tilefall::{Direction, Pos};

use super::app::count;
use super::look::Shade;

/// Something that the player did, once the cursor has followed it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// An arrow key.
    Arrow(Direction),
    /// The mouse is over this cell.
    Hover(Pos),
    /// The mouse is at this place, in columns and rows of the board or beyond it. If that is a
    /// cell, `Hover` or `Select` follows. With the left button held, that cell is `dragged_to`.
    Pointer { at: [f32; 2], is_click: bool, dragged_to: Option<Pos> },
    /// A click on this cell, or Space or Enter with the cursor on it.
    Select(Pos),
    /// The left button is released, anywhere.
    Release,
    /// A key that means nothing to every game, in lower case. Without a cursor, Enter is Space.
    Key(char),
}

/// A symbol that is no tile, such as a dot of a path.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// In columns and rows of the board.
    pub at: [f32; 2],
    pub symbol: char,
    pub shade: Shade,
}

/// What the player is pointing at, or should look at.
#[derive(Debug, Default)]
pub struct Focus {
    /// The cells to highlight.
    pub cells: Vec<Pos>,
    /// A line about them.
    pub text: String,
    /// Whether the game cannot go on until the player answers the line.
    pub is_question: bool,
    /// Cells to show in red. If there are any, the line is a warning.
    pub alarms: Vec<Pos>,
    /// Drawn under the pieces, while nothing moves.
    pub marks: Vec<Mark>,
    /// Symbols that replace those of the tiles in these cells, while nothing moves.
    pub labels: Vec<(Pos, char)>,
}

/// The group that a tap would remove, or why there is none.
impl<E: ToString> From<Result<Preview<'_>, E>> for Focus {
    fn from(preview: Result<Preview<'_>, E>) -> Self {
        match preview {
            Ok(preview) => {
                let cells: Vec<Pos> = preview.group().positions().collect();
                let (tiles, points) =
                    (count(cells.len() as i64, "tile"), count(preview.points(), "point"));
                Self { cells, text: format!("{tiles} for {points}"), ..Self::default() }
            }
            Err(reason) => Self { text: reason.to_string(), ..Self::default() },
        }
    }
}
