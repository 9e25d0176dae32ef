//! What a move would do.

use alloc::vec::Vec;

use super::{Input, Mechanic, Move, MoveError, Note, Puzzle, Tile};
use crate::event::Event;
use crate::game::Game;
use crate::grid::Pos;
use crate::rng::Rng;

/// What the first wave of a move would do. What follows it depends on tiles that are still hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preview {
    positions: Vec<Pos>,
    points: i64,
    specials: Vec<(Pos, Tile)>,
}

impl Preview {
    /// The cells where something would be cleared or damaged, in reading order. For a swap they are
    /// as after it.
    pub fn positions(&self) -> &[Pos] {
        &self.positions
    }

    /// The points for that.
    pub const fn points(&self) -> i64 {
        self.points
    }

    /// The specials that would be made, and where.
    pub fn specials(&self) -> &[(Pos, Tile)] {
        &self.specials
    }
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// What the first wave of a move would do, with all the specials that it sets off.
    ///
    /// It gives nothing hidden away: a mechanic that draws a random number gets another than it
    /// will in play.
    ///
    /// # Errors
    /// If the move would be refused.
    pub fn preview(&self, mv: Move<I::Move>) -> Result<Preview, MoveError> {
        if self.status().is_over() {
            return Err(MoveError::GameOver);
        }
        let (mut trial, mut preview) = (self.clone(), Preview::default());
        // Whether a shuffle succeeds depends on the generator, and its preview shows nothing.
        if !matches!(mv, Move::Shuffle) {
            trial.rng = Rng::new(0);
        }
        let mut has_begun = false;
        let mut note = |event| match event {
            Event::Note(Note::Wave { .. }) => has_begun = true,
            // What changes before the wave, such as a countdown, does so at every move.
            Event::Change { at, .. } if has_begun => preview.positions.push(at),
            Event::Remove { at, .. } => preview.positions.push(at),
            Event::Spawn { tile: tile @ Tile::Special(..), to, .. } => {
                preview.specials.push((to, tile))
            }
            _ => {}
        };
        trial.turn(Some(&mut note)).play_first_wave(mv, self.phase())?;
        tiny_sort::unstable::sort(&mut preview.positions);
        preview.positions.dedup();
        preview.points = trial.score().saturating_sub(self.score());
        Ok(preview)
    }
}
