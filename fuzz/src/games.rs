//! Setups and stray moves for each game. They are the library's `Arbitrary` ones, but for the moves
//! that only make sense for the game as it stands.

use std::fmt::Debug;

use arbitrary::Arbitrary;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tilefall::bubble::Bubble;
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::{self, DiamondDash};
use tilefall::game::Recordable;
use tilefall::link::{self, Link};
use tilefall::match3::Match3;
use tilefall::samegame::SameGame;
use tilefall::sokoban::Sokoban;
use tilefall::{Game, View};

use crate::Choices;

/// What the targets can make from bytes, and store.
pub trait Data: for<'a> Arbitrary<'a> + Serialize + DeserializeOwned {}

impl<T: for<'a> Arbitrary<'a> + Serialize + DeserializeOwned> Data for T {}

/// A game that the targets can set up, play and store.
pub trait Fuzzed: View + Recordable<Setup: Data, Move: Data> + PartialEq + Debug {
    /// A small setup, which is valid more often than not.
    fn setup(choices: &mut Choices) -> Self::Setup {
        choices.any()
    }

    /// A move of any kind, legal or not.
    fn stray_move(&self, choices: &mut Choices) -> Self::Move {
        choices.any()
    }
}

pub fn legal_moves<G: Game>(game: &G) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.legal_moves(&mut moves);
    moves
}

impl Fuzzed for SameGame {}
impl Fuzzed for Match3 {}
impl Fuzzed for Collapse {}
impl Fuzzed for Bubble {}
impl Fuzzed for Sokoban {}

impl Fuzzed for DiamondDash {
    /// At a time around the present one, or around the end.
    fn stray_move(&self, choices: &mut Choices) -> diamond_dash::Move {
        let left = i64::from(self.remaining_ms());
        let ahead = choices.pick(&[0, 1, 700, -1, left - 1, left, left + 1, u32::MAX.into()]);
        let ms = (i64::from(self.elapsed_ms()) + ahead).clamp(0, u32::MAX.into()) as u32;
        match choices.any() {
            diamond_dash::Move::Tap { at, .. } => diamond_dash::Move::Tap { at, ms },
            _ => diamond_dash::Move::Wait { ms },
        }
    }
}

impl Fuzzed for Link {
    /// Half the time, a path that a host would let the player draw.
    fn stray_move(&self, choices: &mut Choices) -> link::Move {
        if choices.any() {
            return choices.any();
        }
        let mut path = link::Path::new(choices.pos(self.layout()));
        for [dx, dy] in choices.list(20, |choices| [(); 2].map(|()| choices.within(-1..=1))) {
            path = self.extend(path, path.end().offset(dx, dy)).unwrap_or(path);
        }
        link::Move::Play(path)
    }
}
