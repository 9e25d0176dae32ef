//! What a game says about its picture, once it is animated.

use std::time::Duration;

use tilefall::diamond_dash;

use super::Game;
use crate::data::{Event, Motion, Pacing, Point, Pos, Sprite, Stage};
use crate::timeline::Timeline;
use crate::tracker::Piece;
use crate::{Error, Kind, Result};

fn not_animated() -> Error {
    Error::argument("the game is not animated")
}

impl Game {
    /// Starts a timeline at rest on the board, in place of any other. From now on it animates each
    /// move that gives events, and jumps after any other change.
    pub fn animate(&mut self, pacing: &Pacing) {
        let tiles = self.pieces();
        self.timeline =
            Some(Timeline::new(self.rules.layout(), tiles, self.rules.gravity(), pacing));
    }

    fn timeline(&self) -> Result<&Timeline> {
        self.timeline.as_ref().ok_or_else(not_animated)
    }

    /// Lets time pass, and gives the events whose steps have begun meanwhile, each once. A negative
    /// time counts as none, since the clocks of frames and of input may differ.
    ///
    /// # Errors
    /// If the game is not animated, or `ms` is no number.
    pub fn advance(&mut self, ms: f64) -> Result<Vec<Event>> {
        if ms.is_nan() {
            return Err(Error::argument("the time that passes must be a number"));
        }
        let timeline = self.timeline.as_mut().ok_or_else(not_animated)?;
        let nanoseconds = (ms * 1e6) as u64;
        Ok(timeline.advance(Duration::from_nanos(nanoseconds)))
    }

    /// The tiles as they are now, the lowest layer first.
    ///
    /// # Errors
    /// If the game is not animated.
    pub fn sprites(&self) -> Result<impl Iterator<Item = Sprite>> {
        Ok(self.timeline()?.sprites().map(|sprite| {
            let motion = Motion::from(sprite.motion);
            // What drops off the board passes the bubble shooter's queue by.
            let is_free = motion == Motion::Dropping;
            let [x, y] = if is_free { sprite.at } else { self.rules.drawn_at(sprite.at) };
            let Piece { id, tile } = *sprite.tile;
            Sprite { id, tile, layer: sprite.layer.into(), motion, x, y, progress: sprite.progress }
        }))
    }

    /// How far the picture has come.
    ///
    /// # Errors
    /// If the game is not animated.
    pub fn stage(&self) -> Result<Stage> {
        self.timeline().map(Timeline::stage)
    }

    /// The cell to name in a move for the tile that is now drawn at a point. That is where it lands.
    ///
    /// # Errors
    /// If the game is not animated.
    pub fn pick(&self, point: Point) -> Result<Option<Pos>> {
        Ok(self.timeline()?.pick(point).map(Pos::from))
    }

    /// Whether a move would do something other than the picture shows, since tiles still move.
    ///
    /// # Errors
    /// If the game is not animated, or the text is no move.
    pub fn misleads(&self, mv: &str) -> Result<bool> {
        self.rules.misleads(mv, self.timeline()?)
    }

    /// In Diamond Dash: a tap on the board as it is drawn now, `ms` after the start.
    ///
    /// # Errors
    /// If the game is not animated, and in any other game.
    pub fn tap(&self, at: Pos, ms: u32) -> Result<String> {
        if self.kind != Kind::DiamondDash {
            return Err(Error::argument("a tap with its lag is only for diamond_dash"));
        }
        Ok(diamond_dash::Move::tap(at.into(), ms, self.timeline()?.lag()).to_string())
    }
}
