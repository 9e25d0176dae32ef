//! One game from its start. Every move goes through here, whoever makes it.

use tilefall::event::{Event, Sink};
use tilefall::game::{EventOf, Game};

use super::Failure;
use super::app::App;
use super::levels::Levels;

/// A game, where it came from, and the moves made in it.
#[derive(Debug)]
pub struct Round<G: Game> {
    start: G,
    game: G,
    moves: Vec<G::Move>,
    /// For each turn, how many moves came before it.
    turns: Vec<usize>,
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
        Ok(Self { start: game.clone(), game, moves: Vec::new(), turns: Vec::new(), level, seed })
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Plays moves as one turn, up to the first that is refused.
    pub fn play(
        &mut self,
        moves: &[G::Move],
        events: &mut impl Sink<EventOf<G>>,
    ) -> Result<(), G::Error> {
        for (index, &mv) in moves.iter().enumerate() {
            self.game.play(mv, events)?;
            events.emit(Event::Step);
            if index == 0 {
                self.turns.push(self.moves.len());
            }
            self.moves.push(mv);
        }
        Ok(())
    }

    /// Takes back the last turn, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.turns.pop() else {
            return false;
        };
        self.moves.truncate(kept);
        self.game = self.start.clone();
        self.moves.iter().all(|&mv| self.game.play(mv, &mut ()).is_ok())
    }
}
