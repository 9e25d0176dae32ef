//! What each of the library's games says for itself, in the terms that all seven share.

mod boards;
mod bubble;
mod cascade;
mod conversions;
mod notes;
mod sokoban;

use std::fmt::Display;
use std::str::FromStr;

use tilefall::{Direction, Lookahead};

#[cfg(feature = "workshop")]
pub(crate) use cascade::Way;

use crate::data::{Attempt, ErrorCode, Event, Point, Pos, Preview, State, Tile, View};
use crate::saves::{self, Storable};
use crate::setup::{Levels, Written};
use crate::timeline::Timeline;
use crate::tracker::{TileKey, Tiles};
use crate::{Error, Result};

pub(crate) trait Hosted:
    tilefall::View<Move: Display + FromStr<Err: Display>, Tile: Copy + Send, Note: Copy + Send>
    + Lookahead
    + Storable
    + Send
    + 'static
{
    /// The game to play without a level.
    fn standard() -> Option<Self::Setup>;

    fn read(text: &str) -> Result<Levels<Self::Setup>>;

    fn level_json(setup: &Self::Setup) -> Result<String> {
        saves::write(setup)
    }

    fn seed(setup: &mut Self::Setup) -> Option<&mut u64>;

    fn seeded(mut setup: Self::Setup, seed: u64) -> Self::Setup {
        if let Some(own) = Self::seed(&mut setup) {
            *own = seed;
        }
        setup
    }

    /// Adds what the player brings.
    fn equip(_: &mut Self::Setup, attempt: &Attempt) -> Result<()> {
        let Attempt { boosters, starters, continues, .. } = attempt;
        match boosters.is_empty() && starters.is_empty() && continues.unwrap_or(0) == 0 {
            true => Ok(()),
            false => Err(Error::argument(
                "boosters, starters and continues are for match3, collapse and link",
            )),
        }
    }

    /// Adds the place to a refusal of a level.
    fn locate(written: &Written<Self::Setup>, error: &Self::SetupError) -> Error {
        Error::new(ErrorCode::Level, error).in_line(written.line)
    }

    /// Which of the level's boards is in play.
    fn screen_index(&self) -> usize {
        0
    }

    /// The cells of all its boards.
    fn weight(&self) -> usize {
        self.cell_count()
    }

    fn key(tile: Self::Tile) -> TileKey;

    fn tile(&self, screen: usize, key: TileKey) -> Option<Tile>;

    fn event(&self, note: Self::Note, tiles: &mut Tiles) -> Option<Event>;

    fn stars(&self) -> usize {
        0
    }

    /// Fills in what only this game has.
    fn complete_state(&self, _: &mut State, _: &mut Tiles) {}

    /// The same for the view.
    fn complete_view(&self, _: &mut View) {}

    /// It is `None` for a move that would be refused.
    fn preview_of(&self, mv: Self::Move, tiles: &mut Tiles) -> Option<Preview>;

    /// Which way counts as falling.
    fn gravity(&self) -> Option<Direction> {
        Some(Direction::Down)
    }

    /// Where to draw a tile that the library has at these columns and rows.
    fn drawn_at(&self, at: [f32; 2]) -> [f32; 2] {
        at
    }

    /// Whether a move would do something other than the picture shows.
    fn misleads(&self, _: Self::Move, _: &Timeline) -> bool {
        false
    }

    fn aim(&self, _: Point) -> Result<Self::Move> {
        Err(only_in("aiming", "bubble"))
    }

    fn follow_path(&self, _path: Option<&str>, _to: Pos) -> Result<Option<String>> {
        Err(only_in("drawing a path", "link"))
    }

    /// It is empty if there is no way.
    fn route(&self, _to: Pos, _pushed: Option<Pos>) -> Result<Vec<Self::Move>> {
        Err(only_in("finding a route", "sokoban"))
    }

    /// The moves in a text, if it is a way to write several.
    fn spell_out(_: &str) -> Option<Vec<Self::Move>> {
        None
    }
}

fn only_in(what: &str, game: &str) -> Error {
    Error::argument(format!("{what} is only for {game}"))
}

pub(crate) fn refused(cause: impl Display) -> Error {
    Error::new(ErrorCode::Move, cause)
}
