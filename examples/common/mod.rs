//! What the examples share: arguments, files, the report, and play in a terminal.
//!
//! A game's example implements [`App`], which says what its tiles look like and which move an
//! input means, and calls [`run`]. The rules are all in the library.
#![allow(dead_code, reason = "each example compiles all of this, and uses a part")]

pub mod animation;
pub mod app;
pub mod args;
mod canvas;
pub mod files;
mod input;
pub mod levels;
pub mod look;
pub mod output;
pub mod panels;
pub mod patterns;
mod play;
mod report;
mod round;
mod screen;
mod stage;
mod terminal;
mod tiles;
mod viewport;

use app::App;
use args::Args;
use levels::Levels;
use round::Round;

/// Why an example stops. Its text is for the user.
pub type Failure = Box<dyn std::error::Error>;

/// Does what the command line asks: lists levels, plays given moves, or opens the terminal.
pub fn run<A: App>(app: A, args: &Args) -> Result<(), Failure> {
    let levels = Levels::open(&app, args.file.as_deref())?;
    if args.list {
        return report::list(&app, &levels, args.seed.unwrap_or(0));
    }
    let seed = match (args.seed, &args.moves) {
        (Some(seed), _) => seed,
        (None, Some(_)) => 0,
        (None, None) => args::fresh_seed(),
    };
    let mut round = Round::start(&app, &levels, args.level.get(), seed)?;
    if let Some(warning) = levels.get(round.level)?.and_then(levels::Level::warning::<A>) {
        output::warn(&warning);
    }
    match &args.moves {
        Some(text) => {
            report::play_moves::<A>(&mut round, text)?;
            report::print::<A>(&round, &levels)
        }
        None => play::in_terminal(app, &levels, round),
    }
}
