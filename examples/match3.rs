//! Match-3 in the terminal: swap neighbours to line up three, and meet each level's goals.
//!
//! `cargo run --example match3`

mod cascade;
mod common;

use std::process::ExitCode;

use cascade::app::Controls;
use cascade::args::LevelArgs;
use cascade::game::LevelGame;
use cascade::{built_in, captions};
use clap::Parser;
use common::focus::{Focus, Input};
use common::output;
use tilefall::Pos;
use tilefall::match3::{Match3, Move};

/// Match-3: swap neighbours to line up three, and meet each level's goals
#[derive(Parser)]
#[command(name = "match3")]
struct Cli {
    #[command(flatten)]
    args: LevelArgs,
}

fn main() -> ExitCode {
    output::main(|Cli { args }| args.run::<Swapping>())
}

#[derive(Default)]
struct Swapping {
    /// The tile that the player has picked up.
    picked: Option<Pos>,
    /// Whether the button is down, and the pointer has stayed on the board.
    is_pressed: bool,
}

impl Controls for Swapping {
    type Game = Match3;

    const TITLE: &str = "Match-3";
    const KEYS: &str = "drag, or space and an arrow";
    const MOVE: &str = "swap";
    const LEVELS: &str = built_in::MATCH3;

    fn take(&mut self, game: &Match3, input: Input) -> Option<Move> {
        let swap = |from, to| (None, Some(Move::Swap { from, to }));
        let was_pressed = self.is_pressed;
        self.is_pressed = match input {
            Input::Pointer { is_click, dragged_to, .. } => {
                is_click || was_pressed && dragged_to.is_some()
            }
            Input::Select(_) | Input::Hover(_) => was_pressed,
            _ => false,
        };
        let fire = |at| (None, Some(Move::Fire(at)));
        let (picked, mv) = match (self.picked, input) {
            (Some(from), Input::Arrow(way)) => swap(from, from + way),
            (Some(from), Input::Pointer { dragged_to: Some(to), .. }) if to != from => {
                swap(from, towards(from, to))
            }
            (Some(from), Input::Select(to)) if from.direction_to(to).is_some() => swap(from, to),
            // A press may still become a drag, so the mouse fires when it is released.
            (Some(at), Input::Release) if was_pressed && game.can_fire(at) => fire(at),
            (Some(at), Input::Select(to)) if at == to && game.can_fire(at) => {
                if was_pressed {
                    (Some(at), None)
                } else {
                    fire(at)
                }
            }
            (_, Input::Key('x')) => (None, None),
            (Some(from), Input::Select(to)) if from == to => (None, None),
            (_, Input::Select(at)) => (game.cells()[at].map(|_| at), None),
            (picked, _) => (picked, None),
        };
        self.picked = picked;
        mv
    }

    fn focus(&self, game: &Match3, cursor: Pos) -> Focus {
        let (cells, text) = match self.picked {
            Some(at) if game.can_fire(at) => {
                let hit = game.preview(Move::Fire(at)).unwrap_or_default().positions().to_vec();
                (hit, "Fire it, or swap it with a neighbour · x lets go".into())
            }
            Some(at) => (vec![at], "Swap it with which neighbour?".into()),
            None => (Vec::new(), captions::cell(game, cursor)),
        };
        Focus { cells, text, ..Focus::default() }
    }

    fn hint(_: &Match3, mv: Move) -> Option<Focus> {
        let Move::Swap { from, to } = mv else { return None };
        let text = "swap the two lit tiles".into();
        Some(Focus { cells: vec![from, to], text, ..Focus::default() })
    }
}

/// The neighbour of `from` that a drag is heading for, since a quick one skips cells.
fn towards(from: Pos, to: Pos) -> Pos {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    if dx.abs() >= dy.abs() { from.offset(dx.signum(), 0) } else { from.offset(0, dy.signum()) }
}
