//! The running game, and where it lies in the world.

use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use tilefall::Pos;
use tilefall::event::{Layer, Scene};
use tilefall::play::{Pacing, Timeline};

use crate::BevyGame;

/// World units in a column, on a board of scale 1.
pub const CELL: f32 = 64.0;

/// From one row of a hex board to the next, in columns: √3/2.
const HEX_ROW: f32 = 0.866;

/// The game, which is always up to date, and its picture, which lags behind.
#[derive(Resource, Debug)]
pub struct Board<G: BevyGame> {
    /// Where the board's middle is in the world. At first it is the origin.
    pub centre: Vec2,
    /// How much the board and its tiles are enlarged. At first it is 1.
    pub scale: f32,
    pub(crate) game: G,
    pub(crate) timeline: Timeline<G::Tile, G::Note>,
    /// Whether the game has changed since its cells were last looked at.
    pub(crate) is_new: bool,
}

impl<G: BevyGame> Board<G> {
    /// A board at rest that shows `game`.
    ///
    /// # Panics
    /// If two of the game's tiles share a place. [`tilefall::game::laws`] finds that in your own game.
    pub fn new(game: G) -> Self {
        let timeline = Timeline::new(scene(&game));
        Self { centre: Vec2::ZERO, scale: 1.0, game, timeline, is_new: true }
    }

    /// Sets the durations and easings of the moves to come.
    #[must_use]
    pub fn with_pacing(self, pacing: Pacing) -> Self {
        Self { timeline: self.timeline.with_pacing(pacing), ..self }
    }

    /// The game after every move so far, also those that are still being animated.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The picture as it is now. It also says whether the animation has finished.
    pub fn timeline(&self) -> &Timeline<G::Tile, G::Note> {
        &self.timeline
    }

    /// Shows another game at once, as for a new level or after an undo.
    ///
    /// # Panics
    /// As [`new`](Self::new) does.
    pub fn reset(&mut self, game: G) {
        self.timeline.reset(scene(&game));
        (self.game, self.is_new) = (game, true);
    }

    /// Where a point in columns and rows is in the world.
    pub fn to_world(&self, at: [f32; 2]) -> Vec2 {
        self.centre + (Vec2::from(at) - self.middle()) * self.step()
    }

    /// The game's cell for the tile that is drawn at a point of the world, even while it falls.
    pub fn cell_at(&self, point: Vec2) -> Option<Pos> {
        let at = (point - self.centre) / self.step() + self.middle();
        self.timeline.pick(Layer::TILE, at.into())?.destination
    }

    /// From one column and row to the next. Bevy's y grows upward.
    fn step(&self) -> Vec2 {
        let row = if self.timeline.layout().parity().is_some() { HEX_ROW } else { 1.0 };
        Vec2::new(1.0, -row) * CELL * self.scale
    }

    fn middle(&self) -> Vec2 {
        let layout = self.timeline.layout();
        (Vec2::new(layout.width() as f32, layout.height() as f32) - 1.0) / 2.0
    }
}

fn scene<G: BevyGame>(game: &G) -> Scene<G::Tile> {
    game.scene().expect("no two tiles of a lawful game share a place")
}
