//! What the examples share: arguments, files, the report, and play in a terminal.
//!
//! A game's example implements [`App`], which says what its tiles look like and which move an
//! input means, and calls [`run`]. The rules are all in the library.
#![allow(dead_code, reason = "each example compiles all of this, and uses a part")]

pub mod adviser;
pub mod animation;
pub mod app;
pub mod args;
mod auto;
mod autosave;
mod canvas;
pub mod files;
pub mod focus;
mod hint;
mod input;
mod keys;
pub mod levels;
mod listing;
mod lock;
pub mod look;
pub mod output;
mod picture;
mod play;
mod podium;
mod report;
mod round;
mod save_file;
mod scores;
mod screen;
mod stage;
pub mod stored;
mod terminal;
mod tiles;
pub mod trims;
pub mod viewport;
mod watchdog;

use std::time::Instant;

use app::{App, SetupOf};
use args::Args;
use autosave::Autosave;
use levels::Levels;
use round::Round;
use save_file::SaveFile;

/// Why an example stops. Its text is for the user.
pub type Failure = Box<dyn std::error::Error>;

/// Does what the command line asks: lists levels, plays given moves or a bot's, or opens the terminal.
pub fn run<A: App>(app: A, args: &Args) -> Result<(), Failure> {
    run_with_preface(app, args, |_, _| String::new())
}

/// Like [`run`], with lines to print before the report.
pub fn run_with_preface<A: App>(
    app: A,
    args: &Args,
    preface: impl FnOnce(&A::Game, &SetupOf<A>) -> String,
) -> Result<(), Failure> {
    let started = Instant::now();
    if args.scores {
        return podium::print_all::<A>();
    }
    let levels = Levels::open(&app, args.file.as_deref())?;
    if args.list {
        return listing::print(&app, &levels, args.seed.unwrap_or(0));
    }
    let is_interactive = args.moves.is_none() && !args.auto;
    let seed = args.seed.or_else(|| is_interactive.then(args::fresh_seed)).unwrap_or(0);
    // Finding a fault at the end would lose the game. This comes before loading, so that a change
    // in between counts as another program's.
    let save = args.save.as_deref().map(SaveFile::<A::Game>::claim).transpose()?;
    let mut round = match &args.load {
        Some(path) => Round::load(&app, &levels, path)?,
        None => Round::start(&app, &levels, args.level.get(), seed)?,
    };
    if let Some(warning) = levels.find(round.level).and_then(levels::Level::warning::<A>) {
        output::warn(&warning);
    }
    if let Some(text) = &args.moves {
        report::play_moves::<A>(&mut round, text)?;
    }
    let played = args.auto.then(|| auto::play::<A>(&mut round, args, started));
    round.time = round.time.max(A::time_used(round.game()));
    if is_interactive {
        return play::in_terminal(app, &levels, round, save, args.player());
    }
    if let Some(file) = save {
        Autosave::new(file, round.record()).write()?;
    }
    if let Some(moves) = played {
        output::print(|out| writeln!(out, "played: {}", moves.trim_end()))?;
    }
    output::print(|out| out.write_all(preface(round.game(), round.setup()).as_bytes()))?;
    report::print::<A>(&round, &levels)
}
