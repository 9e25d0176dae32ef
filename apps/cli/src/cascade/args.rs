//! The command line of a level game.

use std::fmt::Display;

use super::app::{Example, Gestures};
use super::game::LevelGame;
use super::layers;
use crate::common::{self, Args, Failure};

/// The arguments of every game, and those that only the level games have.
#[derive(Debug, clap::Args)]
pub struct LevelArgs {
    #[command(flatten)]
    shared: Args,
    #[command(flatten)]
    extras: Extras,
}

/// What to print before the report.
#[derive(Debug, clap::Args)]
pub struct Extras {
    /// Print the best move after --moves, or `none`, and report
    #[arg(long, conflicts_with = "list")]
    hint: bool,
    /// Print every layer of the board after --moves, and report
    #[arg(long, conflicts_with = "list")]
    layers: bool,
}

impl LevelArgs {
    /// Does what the command line asks.
    pub fn run<C: Gestures>(mut self) -> Result<(), Failure> {
        if self.extras.hint || self.extras.layers {
            // They print text, so they need no terminal even without moves.
            self.shared.moves.get_or_insert_default();
        }
        common::run(Example::<C>::new(self.extras), &self.shared)
    }
}

impl Extras {
    pub fn text<G: LevelGame<Move: Display>>(&self, game: &G, setup: &G::Setup) -> String {
        let mut text = String::new();
        if self.layers {
            text += &layers::describe(game, &setup.level);
        }
        if self.hint {
            let hint = game.hint().map_or("none".into(), |mv| mv.to_string());
            text += &format!("hint: {hint}\n");
        }
        text
    }
}
