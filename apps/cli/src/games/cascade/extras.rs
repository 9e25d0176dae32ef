//! `--hint` and `--layers`, which print before the report.

use std::fmt::Display;

use tilefall::cascade::{Input, Puzzle, Setup};

use super::layers;

#[derive(clap::Args)]
pub struct Extras {
    /// Print the best move after --moves, or `none`, and report
    #[arg(long, conflicts_with = "list")]
    hint: bool,
    /// Print every layer of the board after --moves, and report
    #[arg(long, conflicts_with = "list")]
    layers: bool,
}

impl Extras {
    pub const fn is_any(&self) -> bool {
        self.hint || self.layers
    }

    pub fn text<I: Input<Move: Display>>(&self, game: &Puzzle<I>, setup: &Setup) -> String {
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
