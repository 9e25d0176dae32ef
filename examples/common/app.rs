//! What one game's example has to say for itself.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use tilefall::Pos;
use tilefall::event::Layer;
use tilefall::game::{Game, Lookahead, Recordable, View};
use tilefall::play::Pacing;

use super::Failure;
use super::adviser::Adviser;
use super::args::Size;
use super::focus::{Focus, Input};
use super::levels::Entries;
use super::look::Look;
use super::stored::Storable;
use super::trims::Trim;

/// The moves of the game that `A` shows.
pub type MoveOf<A> = <<A as App>::Game as Game>::Move;

/// What the game that `A` shows starts from.
pub type SetupOf<A> = <<A as App>::Game as Recordable>::Setup;

/// `1 tile`, `2 tiles`.
pub fn count(number: i64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A guess at the moves to go in a game without a limit: the longer it has run, the more.
pub fn open_ended(made: usize) -> u32 {
    (made as u32 / 2).max(8)
}

/// The input and drawing of one game.
pub trait App {
    /// The rules.
    type Game: View<Move: Display + FromStr<Err: Display>> + Lookahead + Storable + 'static;
    /// What a file holds for each level.
    type Board;

    /// The game's name, above the board.
    const TITLE: &str;
    /// The game's own keys, below the board.
    const KEYS: &str;
    /// Whether the seed has any effect.
    const IS_SEEDED: bool = true;
    /// The rows below the board that hold tiles too, as a launcher does.
    const APRON: i32 = 0;
    /// Whether the ground under a tile matters, so that a cell must always be wider than its tile.
    const HAS_GROUND: bool = false;
    /// Whether the hint key shows the game's own hint, and does not search.
    const HAS_OWN_HINT: bool = false;
    /// The longest search for a hint.
    const HINT_TIME: Duration = Duration::from_millis(600);
    /// Whether a bot in a hurry may try all the moves of one list, one after another.
    const CAN_RUSH: bool = false;

    /// The file of levels to use when the player names none.
    fn built_in_levels(&self) -> Option<&'static [u8]> {
        None
    }

    /// Reads a file. A faulty level is an error in its own place.
    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure>;

    /// The setup for a board from a file, or else for one made from the seed.
    fn setup(&self, board: Option<&Self::Board>, seed: u64) -> Result<SetupOf<Self>, Failure>;

    /// The seed of a setup, if it has one.
    fn seed(_setup: &mut SetupOf<Self>) -> Option<&mut u64> {
        None
    }

    /// Clears what does not make a setup another level, with high scores of its own.
    fn strip(setup: &mut SetupOf<Self>) {
        if let Some(seed) = Self::seed(setup) {
            *seed = 0;
        }
    }

    /// Says why the rules refuse a board.
    fn explain(_board: &Self::Board, error: <Self::Game as Recordable>::SetupError) -> Failure {
        error.into()
    }

    /// The size of a board, for a game in which finding a start can take long.
    fn drawn_size(_board: &Self::Board) -> Option<Size> {
        None
    }

    /// What is valid in a level, but probably a mistake.
    fn warnings(_board: &Self::Board) -> Vec<String> {
        Vec::new()
    }

    /// Forgets what it knew of the last position: a game has started, or a turn was undone.
    fn reset(&mut self, _game: &Self::Game) {}

    /// Spells out the text of `--moves` as single moves with spaces between them.
    fn spell_out(moves: &str) -> Result<String, Failure> {
        Ok(moves.into())
    }

    /// A move that is about to be made, as `--moves` takes it, with what parts it from the next.
    fn write_move(_game: &Self::Game, mv: MoveOf<Self>) -> String {
        format!("{mv} ")
    }

    /// The board of the report, with a line break after each row.
    fn board_text(game: &Self::Game, setup: &SetupOf<Self>, board: Option<&Self::Board>) -> String;

    /// What the game counts besides score and moves, for the report and the screen.
    fn counters(_game: &Self::Game) -> Vec<(&'static str, u64)> {
        Vec::new()
    }

    /// The numbers above the board, after this many moves.
    fn tally(game: &Self::Game, _setup: &SetupOf<Self>, moves: usize) -> String {
        let counters = Self::counters(game).into_iter().map(|(name, n)| format!("   {name} {n}"));
        format!("score {}   moves {moves}{}", game.score(), counters.collect::<String>())
    }

    /// For a game without a cursor: the cell to keep in view.
    fn followed(_game: &Self::Game) -> Option<Pos> {
        None
    }

    /// How tiles travel.
    fn pacing() -> Pacing {
        Pacing::default()
    }

    /// The row that no tile may reach.
    fn losing_row(_game: &Self::Game) -> Option<i32> {
        None
    }

    /// Where to draw a piece that the game has at `at`, in columns and rows of the board.
    fn position(_game: &Self::Game, at: [f32; 2]) -> [f32; 2] {
        at
    }

    /// How to draw a tile.
    fn look(game: &Self::Game, tile: &<Self::Game as Game>::Tile, layer: Layer) -> Look;

    /// What is drawn between the cells, such as walls.
    fn trims(_game: &Self::Game) -> Vec<Trim> {
        Vec::new()
    }

    /// A line and marks to show for a moment, when the animation reaches a note.
    fn tell(_game: &Self::Game, _note: &<Self::Game as Game>::Note) -> Option<Focus> {
        None
    }

    /// The moves that an input means, `elapsed` after the start. They are undone together.
    fn moves_for(
        &mut self,
        game: &Self::Game,
        input: Input,
        elapsed: Duration,
    ) -> Vec<MoveOf<Self>>;

    /// Where the cursor has to stay while the player builds a move, such as the end of a path.
    fn held_cursor(&self) -> Option<Pos> {
        None
    }

    /// What to highlight for the cursor.
    fn focus(&mut self, game: &Self::Game, cursor: Pos) -> Focus;

    /// A search for the whole rest of the game. Without one, a bot searches move by move.
    fn solver(_game: &Self::Game) -> Option<Box<dyn Adviser<Self::Game>>> {
        None
    }

    /// About how many moves a bot has yet to make, when it has `made` so many.
    fn moves_to_go(_game: &Self::Game, made: usize) -> u32 {
        open_ended(made)
    }

    /// Shows the first of some advised moves, of which there is at least one.
    fn hint(&mut self, game: &Self::Game, moves: &[MoveOf<Self>]) -> Focus;

    /// For a timed game: how long it lasts, and the move that ends it then.
    fn deadline(_game: &Self::Game) -> Option<(Duration, MoveOf<Self>)> {
        None
    }

    /// For a timed game: the time of its last move.
    fn time_used(_game: &Self::Game) -> Duration {
        Duration::ZERO
    }

    /// The message for a game that is over.
    fn ending(game: &Self::Game) -> String;
}
