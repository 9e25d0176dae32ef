//! The command line of a level game.

use tilefall::game::Lookahead;

use super::app::{Controls, Example};
use super::game::LevelGame;
use super::layers;
use crate::common::args::Args;
use crate::common::{self, Failure};

/// The arguments of every game, and those that only the level games have.
#[derive(Debug, clap::Args)]
pub struct LevelArgs {
    #[command(flatten)]
    shared: Args,
    /// Print the best move after --moves, or `none`, and report
    #[arg(long, conflicts_with = "list")]
    hint: bool,
    /// Print every layer of the board after --moves, and report
    #[arg(long, conflicts_with = "list")]
    layers: bool,
}

impl LevelArgs {
    /// Does what the command line asks.
    pub fn run<C: Controls>(mut self) -> Result<(), Failure> {
        if self.hint || self.layers {
            // They print text, so they need no terminal even without moves.
            self.shared.moves.get_or_insert_default();
        }
        common::run_with_preface(Example::<C>::default(), &self.shared, |game, setup| {
            let mut text = String::new();
            if self.layers {
                text += &layers::describe(game, C::Game::level(setup));
            }
            if self.hint {
                let hint = game.hint().map_or("none".into(), |mv| mv.to_string());
                text += &format!("hint: {hint}\n");
            }
            text
        })
    }
}
