//! What each game's file supplies, in four traits by job. Everything else is shared.

use std::fmt::Display;
use std::time::Duration;

use macroquad::prelude::{KeyCode, Rect, Vec2};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::event::{Lag, Layer};
use tilefall::game::{EventOf, Recordable};
use tilefall::play::{Pacing, Session, Sprite, Timeline};
use tilefall::{Direction, Game, Pos, View};

use crate::art::{Art, Look, Piece};
use crate::board::{Board, cell_at};
use crate::effects::Effects;
use crate::hint::Hint;
use crate::wording::{Command, Line, Question, Stat};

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

pub type MoveOf<C> = <<C as Host>::Game as Game>::Move;
pub type TileOf<C> = <<C as Host>::Game as Game>::Tile;
pub type ErrorOf<C> = <<C as Host>::Game as Game>::Error;
pub type SetupOf<C> = <<C as Host>::Game as Recordable>::Setup;
pub type TimelineOf<C> = Timeline<TileOf<C>, <<C as Host>::Game as Game>::Note>;

/// All that the arcade needs of one game.
pub trait Cabinet: Controls + Picture + Captions {}

impl<C: Controls + Picture + Captions> Cabinet for C {}

/// A game's levels, and the state that the arcade keeps beside the rules: what the player holds,
/// and counters that follow the animation.
pub trait Host: 'static {
    type Game: Playable;

    /// Whether another seed gives another game.
    const IS_SEEDED: bool = true;

    /// Each level with its name.
    fn levels(seed: u64) -> Vec<(String, SetupOf<Self>)>;

    /// Why no level can be played, if that is so.
    fn fault() -> Option<String> {
        None
    }

    /// The state for a game at rest: at its start, or after an undo.
    fn new(game: &Self::Game, setup: &SetupOf<Self>) -> Self;

    fn hint(game: &Self::Game) -> Hint<Self::Game>;

    /// A turn has been played. The picture has yet to show its events.
    fn played(&mut self, _game: &Self::Game, _events: &[EventOf<Self::Game>]) {}

    /// The animation has reached an event.
    fn cue(&mut self, _event: &EventOf<Self::Game>, _effects: &mut Effects) {}
}

/// What the player did. Points are in columns and rows, and cells are those of the game.
#[derive(Clone, Copy)]
pub enum Gesture {
    Point(Vec2),
    Press(Vec2),
    Release,
    /// The press has ended without a release: the touch was lost, or the mouse has left.
    Cancel,
    /// A press on a cell, or the space bar on the cursor.
    Select(Pos),
    /// The pressed pointer has first moved towards a neighbour.
    Flick(Pos),
    /// The pressed pointer passes the middle of a cell.
    Enter(Pos),
    Arrow(Direction),
    Key(KeyCode),
}

/// When a gesture is made.
#[derive(Clone, Copy)]
pub struct Moment {
    pub clock: Duration,
    /// Which board is drawn.
    pub lag: Lag,
}

/// A time as moves carry it.
pub fn stamp(clock: Duration) -> u32 {
    clock.as_millis().try_into().unwrap_or(u32::MAX)
}

/// The game's use for the clock.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    None,
    /// The time counts from when the level is shown.
    FromStart,
    FromFirstMove,
}

/// For a game in which a tap takes a group: why it would not take the one that is drawn.
pub fn regrouping<T: Clone + PartialEq, N: Clone>(
    timeline: &Timeline<T, N>,
    cell: Pos,
) -> Option<&'static str> {
    let reason = "That group changes as the tiles land. Tap it then.";
    timeline.is_regrouping(Layer::TILE, cell).then_some(reason)
}

/// How input becomes moves.
pub trait Controls: Host {
    /// Whether the arrow keys move a cursor over the cells.
    const HAS_CURSOR: bool = true;
    /// Whether the second press of a double tap is dropped, if the first one made a move.
    const IGNORES_DOUBLE_TAPS: bool = true;

    fn timing(_game: &Self::Game) -> Timing {
        Timing::None
    }

    fn has_undo(_game: &Self::Game) -> bool {
        true
    }

    /// The cell that the player means by a point. While tiles move, that is where the tile that is
    /// drawn there will land.
    fn cell_meant(timeline: &TimelineOf<Self>, point: Vec2) -> Option<Pos> {
        match timeline.pick(Layer::TILE, point.into()) {
            Some(sprite) => sprite.destination,
            None => timeline.is_settled().then(|| cell_at(point)),
        }
    }

    /// Whether the tile of a cell is not yet drawn as what it is, and so cannot be meant.
    fn is_forming(timeline: &TimelineOf<Self>, cell: Pos) -> bool {
        timeline.is_forming(Layer::TILE, cell)
    }

    /// The turn that a gesture asks for, or why there is none.
    fn moves_for(
        &mut self,
        game: &Self::Game,
        gesture: Gesture,
        moment: Moment,
    ) -> Result<Vec<MoveOf<Self>>, String>;

    /// Why a move would do something other than the picture shows.
    fn objection(
        _game: &Self::Game,
        _timeline: &TimelineOf<Self>,
        _mv: MoveOf<Self>,
    ) -> Option<&'static str> {
        None
    }

    /// Puts down what the player holds, and says whether there was anything.
    fn cancel(&mut self) -> bool {
        false
    }

    /// Where the cursor has to stay while the player builds a move.
    fn held_cursor(&self) -> Option<Pos> {
        None
    }

    /// Buttons of this game alone.
    fn buttons(&self, _game: &Self::Game) -> Vec<Command> {
        Vec::new()
    }

    /// A move that the clock makes.
    fn timed_move(_game: &Self::Game, _clock: Duration) -> Option<MoveOf<Self>> {
        None
    }
}

/// What to mark on the board. Both are `None` while tiles move.
pub struct Marks<M> {
    pub cursor: Option<Pos>,
    pub hint: Option<M>,
}

/// How the board looks.
pub trait Picture: Host {
    /// The three pictures on its card in the menu.
    const EMBLEM: [Art; 3];
    /// The distance between rows, in cells.
    const ROW_HEIGHT: f32 = 1.0;
    /// Whether the tiles that a tap has taken shrink at once, while they wait for their turn to pop.
    const SHRINKS_TAKEN: bool = false;

    /// The tile in one cell, or `None` if it is not drawn.
    fn look(game: &Self::Game, tile: &TileOf<Self>) -> Option<Look>;

    /// What its sprite draws on the board.
    fn pieces(&self, game: &Self::Game, tile: &TileOf<Self>) -> Vec<Piece> {
        Vec::from_iter(Self::look(game, tile).map(Piece::whole))
    }

    /// Whether it hides what lies below it.
    fn hides(_game: &Self::Game, _tile: &TileOf<Self>) -> bool {
        false
    }

    /// Whether a tile that changes so throws sparks.
    fn sparks(_game: &Self::Game, _old: &TileOf<Self>, _new: &TileOf<Self>) -> bool {
        true
    }

    /// Draws over the tiles: what the player holds, previews, and the hint.
    fn draw_over(&mut self, game: &Self::Game, board: &Board, marks: Marks<MoveOf<Self>>);

    /// Draws behind the tiles. `ceiling` is the timeline's.
    fn draw_under(&self, _game: &Self::Game, _board: &Board, _ceiling: f32) {}

    fn pacing(_game: &Self::Game) -> Pacing {
        Pacing::default()
    }

    /// The columns and rows to keep in view.
    fn area(&self, game: &Self::Game) -> Rect {
        Rect::new(-0.5, -0.5, game.layout().width() as f32, game.layout().height() as f32)
    }

    /// Where to draw a sprite, and how many cells wide.
    fn place(_game: &Self::Game, sprite: &Sprite<&TileOf<Self>>) -> (Vec2, f32) {
        (sprite.at.into(), 1.0)
    }

    /// Events that act out a refusal, and leave the board as it was.
    fn rebuff(_mv: MoveOf<Self>, _reason: &ErrorOf<Self>) -> Vec<EventOf<Self::Game>> {
        Vec::new()
    }
}

/// What the player reads. None of it names a cell by its coordinates.
pub trait Captions: Host {
    const TITLE: &str;
    const MOTTO: &str;
    const HELP: &str;

    /// The numbers to show. `score` is as far as the animation has counted.
    fn stats(&self, game: &Self::Game, score: i64, clock: Duration) -> Vec<Stat>;

    /// What wins the level, for its goal card.
    fn goals(session: &Session<Self::Game>) -> Vec<Line>;

    /// A line for each mechanic of the level.
    fn lessons(_game: &Self::Game, _setup: &SetupOf<Self>) -> Vec<Line> {
        Vec::new()
    }

    fn explain(&self, game: &Self::Game, refusal: &ErrorOf<Self>) -> String;

    /// The reason for a move that was begun while tiles moved, if the usual one may not fit what
    /// was drawn.
    fn explain_early(_refusal: &ErrorOf<Self>) -> Option<String> {
        None
    }

    /// What the player should know about the position.
    fn news(&self, _game: &Self::Game) -> Option<String> {
        None
    }

    /// What the player must answer before the game can go on.
    fn question(_game: &Self::Game) -> Option<Question> {
        None
    }

    /// Why the game ended, and then any bonus or penalty.
    fn outcome(&self, game: &Self::Game, clock: Duration) -> Vec<String>;

    /// The stars, of three, that a win with this score would earn, if the game has stars.
    fn stars(_session: &Session<Self::Game>, _score: i64) -> Option<usize> {
        None
    }

    fn score_text(score: i64) -> String {
        crate::wording::count(score, "point")
    }
}
