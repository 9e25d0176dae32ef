//! One game in play.

use tilefall_host::data::{Point, Pos, Sprite, TileIndex};
use tilefall_host::{self as host, wire};
use wasm_bindgen::prelude::*;

use crate::{Outcome, engine, setup};

#[wasm_bindgen]
pub struct Game {
    pub(crate) game: host::Game,
    frame: Vec<f64>,
}

impl From<host::Game> for Game {
    fn from(game: host::Game) -> Self {
        Self { game, frame: Vec::new() }
    }
}

#[wasm_bindgen]
impl Game {
    pub fn start(game: &str, level: Option<String>, attempt: &[u8]) -> Outcome<Self> {
        Ok(host::Game::start(&setup(game, level.as_deref(), attempt)?)?.into())
    }

    pub fn load(save: &str, is_trusted: bool) -> Outcome<Self> {
        Ok(engine(host::saves::kind_of(save)?)?.load(save, is_trusted)?.into())
    }

    pub fn unpark(game: &str, bytes: &[u8]) -> Outcome<Self> {
        Ok(host::Game::unpark(engine(game.parse()?)?, bytes)?.into())
    }

    pub fn park(&mut self) -> Outcome<Vec<u8>> {
        Ok(self.game.park()?)
    }

    pub fn copy(&self) -> Self {
        self.game.clone().into()
    }

    pub fn save(&self) -> Outcome<String> {
        Ok(self.game.save()?)
    }

    pub fn kind(&self) -> u8 {
        self.game.kind() as u8
    }

    pub fn status(&self) -> u8 {
        self.game.status() as u8
    }

    pub fn score(&self) -> f64 {
        self.game.score() as f64
    }

    pub fn weight(&self) -> usize {
        self.game.weight()
    }

    pub fn state(&mut self) -> Vec<u8> {
        wire::write(&self.game.state())
    }

    pub fn view(&mut self) -> Vec<u8> {
        wire::write(&self.game.view())
    }

    pub fn tile(&self, index: u32) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.tile(TileIndex(index))?))
    }

    pub fn legal_moves(&self) -> Vec<u8> {
        wire::write(&self.game.legal_moves())
    }

    pub fn played(&self) -> Vec<u8> {
        wire::write(&self.game.played())
    }

    pub fn hint(&self) -> Option<String> {
        self.game.hint()
    }

    pub fn preview(&mut self, mv: &str) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.preview(mv)?))
    }

    pub fn aim(&self, x: f64, y: f64) -> Outcome<String> {
        Ok(self.game.aim(Point { x, y })?)
    }

    pub fn follow(&self, path: Option<String>, to: &[u8]) -> Outcome<Option<String>> {
        Ok(self.game.follow(path.as_deref(), wire::read(to)?)?)
    }

    pub fn route(&self, to: &[u8], pushed: &[u8]) -> Outcome<Option<String>> {
        Ok(self.game.route(wire::read(to)?, wire::read(pushed)?)?)
    }

    pub fn play(&mut self, mv: &str) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.play(mv)?))
    }

    pub fn apply(&mut self, mv: &str) -> Outcome<()> {
        Ok(self.game.apply(mv)?)
    }

    pub fn undo(&mut self) -> bool {
        self.game.undo()
    }

    pub fn redo(&mut self) -> Option<Vec<u8>> {
        self.game.redo().map(|events| wire::write(&events))
    }

    pub fn seek(&mut self, played: usize) -> bool {
        self.game.seek(played)
    }

    pub fn animate(&mut self, pacing: &[u8]) -> Outcome<()> {
        self.game.animate(&wire::read(pacing)?);
        Ok(())
    }

    pub fn advance(&mut self, ms: f64) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.advance(ms)?))
    }

    /// Works out the sprites, and says how many numbers they take at `frame_address`.
    pub fn frame(&mut self) -> Outcome<usize> {
        self.frame.clear();
        for Sprite { id, tile, layer, motion, x, y, progress } in self.game.sprites()? {
            let [layer, motion] = [layer as u8, motion as u8].map(f64::from);
            let [x, y, progress] = [x, y, progress].map(f64::from);
            self.frame.extend([id as f64, tile.0.into(), layer, x, y, motion, progress]);
        }
        Ok(self.frame.len())
    }

    pub fn frame_address(&self) -> *const f64 {
        self.frame.as_ptr()
    }

    pub fn stage(&self) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.stage()?))
    }

    pub fn pick(&self, x: f64, y: f64) -> Outcome<Vec<u8>> {
        Ok(wire::write(&self.game.pick(Point { x, y })?))
    }

    pub fn misleads(&self, mv: &str) -> Outcome<bool> {
        Ok(self.game.misleads(mv)?)
    }

    pub fn tap(&self, at: &[u8], ms: u32) -> Outcome<String> {
        Ok(self.game.tap(wire::read::<Pos>(at)?, ms)?)
    }
}
