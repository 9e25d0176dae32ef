//! What each game's file supplies. Everything else is shared.

use std::fmt::Display;
use std::time::Duration;

use macroquad::prelude::{KeyCode, Rect, Vec2};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::game::{EventOf, Recordable};
use tilefall::play::{Pacing, Sprite};
use tilefall::{Direction, Game, Pos, View};

use crate::art::{Art, Look};
use crate::board::Board;
use crate::hint::Adviser;

/// A game that can be shown and stored.
pub trait Playable:
    View
    + Recordable<Setup: Serialize + DeserializeOwned, Move: Serialize + DeserializeOwned + Display>
    + 'static
{
}

impl<G> Playable for G where
    G: View
        + Recordable<
            Setup: Serialize + DeserializeOwned,
            Move: Serialize + DeserializeOwned + Display,
        > + 'static
{
}

pub type MoveOf<C> = <<C as Controls>::Game as Game>::Move;
pub type TileOf<C> = <<C as Controls>::Game as Game>::Tile;
pub type ErrorOf<C> = <<C as Controls>::Game as Game>::Error;
pub type SetupOf<C> = <<C as Controls>::Game as Recordable>::Setup;

/// What the player did, in columns and rows.
#[derive(Clone, Copy)]
pub enum Gesture {
    Point(Vec2),
    /// A press on a cell, or the space bar on the cursor.
    Select(Pos),
    /// A pressed pointer has left its cell.
    Drag(Pos, Direction),
    Release(Vec2),
    Arrow(Direction),
    Key(KeyCode),
}

/// A number beside the board.
pub struct Stat {
    pub label: &'static str,
    pub value: String,
    pub icon: Option<Art>,
}

impl Stat {
    pub fn new(label: &'static str, value: impl Display) -> Self {
        Self { label, value: value.to_string(), icon: None }
    }
}

/// The input and the look of one game. A new one is made for each round, and after an undo.
pub trait Controls: Default + 'static {
    type Game: Playable;

    const TITLE: &str;
    const HELP: &str;
    /// The three pictures on its card in the menu.
    const EMBLEM: [Art; 3];
    const HAS_UNDO: bool = true;
    /// Whether the arrow keys move a cursor over the cells.
    const HAS_CURSOR: bool = true;
    /// Whether a move may cut the animation of the last one short.
    const IS_HURRIED: bool = false;
    /// The distance between rows, in cells.
    const ROW_HEIGHT: f32 = 1.0;

    /// Each level with its name.
    fn levels(seed: u64) -> Vec<(String, SetupOf<Self>)>;

    fn look(tile: &TileOf<Self>) -> Look;

    /// The moves that a gesture asks for, at `clock` since the first move.
    fn moves_for(
        &mut self,
        game: &Self::Game,
        gesture: Gesture,
        clock: Duration,
    ) -> Vec<MoveOf<Self>>;

    /// The numbers to show. `score` is as far as the animation has counted.
    fn stats(game: &Self::Game, score: i64, clock: Duration) -> Vec<Stat>;

    fn adviser(game: &Self::Game) -> Adviser<MoveOf<Self>>;

    /// Draws over the tiles when they are at rest: previews, and the hint.
    fn draw_over(
        &mut self,
        game: &Self::Game,
        board: &Board,
        cursor: Option<Pos>,
        hint: Option<MoveOf<Self>>,
    );

    /// Draws behind the tiles. `ceiling` is the timeline's.
    fn draw_under(&self, _game: &Self::Game, _board: &Board, _ceiling: f32) {}

    fn pacing(_setup: &SetupOf<Self>) -> Pacing {
        Pacing::default()
    }

    /// The columns and rows to keep in view.
    fn area(game: &Self::Game) -> Rect {
        Rect::new(-0.5, -0.5, game.layout().width() as f32, game.layout().height() as f32)
    }

    /// Where to draw a sprite.
    fn place(_game: &Self::Game, sprite: &Sprite<&TileOf<Self>>) -> Vec2 {
        sprite.at.into()
    }

    /// Buttons of this game alone, each with the key that it stands for.
    fn buttons(_game: &Self::Game) -> Vec<(String, KeyCode)> {
        Vec::new()
    }

    /// A move that the clock makes.
    fn timed_move(_game: &Self::Game, _clock: Duration) -> Option<MoveOf<Self>> {
        None
    }

    /// Events that act out a refusal, and leave the board as it was.
    fn rebuff(_mv: MoveOf<Self>, _reason: &ErrorOf<Self>) -> Vec<EventOf<Self::Game>> {
        Vec::new()
    }

    fn score_text(score: i64) -> String {
        format!("{score} points")
    }
}
