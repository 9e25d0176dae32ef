//! One game from its start. Every move goes through here, whoever makes it.

use tilefall::event::Sink;
use tilefall::game::{EventOf, Game};

use super::Failure;
use super::app::App;
use super::levels::Levels;

/// A game, where it came from, and the moves made in it.
#[derive(Debug)]
pub struct Round<G: Game> {
    game: G,
    moves: Vec<G::Move>,
    /// The number of its level, from 1.
    pub level: usize,
    pub seed: u64,
}

impl<G: Game> Round<G> {
    pub fn start<A: App<Game = G>>(
        app: &A,
        levels: &Levels<A::Board>,
        level: usize,
        seed: u64,
    ) -> Result<Self, Failure> {
        let game = match levels.get(level)? {
            Some(chosen) => chosen.start(app, seed).map_err(|error| levels.fault(level, &error))?,
            None => app.start(None, seed)?,
        };
        Ok(Self { game, moves: Vec::new(), level, seed })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    pub fn play(
        &mut self,
        mv: G::Move,
        events: &mut impl Sink<EventOf<G>>,
    ) -> Result<(), G::Error> {
        self.game.play(mv, events)?;
        self.moves.push(mv);
        Ok(())
    }
}
