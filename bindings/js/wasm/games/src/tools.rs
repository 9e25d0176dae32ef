//! What only the whole package has.

use serde::Serialize;
use tilefall_host::tools::{self, Started};
use tilefall_host::wire;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::{Outcome, setup};

#[wasm_bindgen]
pub fn verify(
    game: &str,
    level: Option<String>,
    attempt: &[u8],
    save: &str,
    is_trusted: bool,
) -> Outcome<Vec<u8>> {
    Ok(wire::write(&setup(game, level.as_deref(), attempt)?.verify(save, is_trusted)?))
}

#[wasm_bindgen]
pub fn check(game: &str, level: Option<String>, options: &[u8]) -> Outcome<Vec<u8>> {
    Ok(wire::write(&tools::check(game.parse()?, level.as_deref(), &wire::read(options)?)?))
}

#[wasm_bindgen]
pub fn bot_moves(game: &str, level: Option<String>, options: &[u8]) -> Outcome<Vec<u8>> {
    Ok(wire::write(&tools::bot_moves(game.parse()?, level.as_deref(), &wire::read(options)?)?))
}

#[wasm_bindgen]
pub struct Job(Box<dyn tools::Job<Outcome = Vec<u8>>>);

fn job(started: Started<impl Serialize + 'static>) -> Outcome<Job> {
    Ok(Job(tools::translated(started, |it| wire::write(&it))?))
}

#[wasm_bindgen]
impl Job {
    pub fn rate(game: &str, level: Option<String>, options: &[u8]) -> Outcome<Self> {
        job(tools::rate(game.parse()?, level.as_deref(), &wire::read(options)?))
    }

    pub fn tune(game: &str, level: Option<String>, options: &[u8]) -> Outcome<Self> {
        job(tools::tune(game.parse()?, level.as_deref(), &wire::read(options)?))
    }

    pub fn generate(game: &str, options: &[u8]) -> Outcome<Self> {
        job(tools::generate(game.parse()?, &wire::read(options)?))
    }

    pub fn solve(game: &Game, aim: &[u8]) -> Outcome<Self> {
        job(tools::solve(&game.game, wire::read(aim)?))
    }

    /// Says whether it is finished.
    pub fn advance(&mut self) -> bool {
        self.0.advance();
        self.0.is_finished()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    pub fn outcome(&self) -> Outcome<Vec<u8>> {
        Ok(self.0.outcome()?)
    }
}
