//! What the examples share: arguments, files, the report, and play in a terminal.
//!
//! A game's example implements the traits in [`app`], and calls [`run`]. The rules are all in the
//! library.
#![allow(dead_code, unused_imports, reason = "each example compiles all of this, and uses a part")]

pub mod animation;
pub mod app;
pub mod args;
mod auto;
pub mod brush;
pub mod files;
pub mod focus;
pub mod forms;
mod hint;
pub mod input;
mod keys;
pub mod levels;
mod lock;
pub mod look;
pub mod output;
mod picture;
mod play;
mod report;
pub mod round;
mod save_file;
pub mod score_screen;
pub mod scores;
pub mod screen;
mod search;
pub mod stage;
pub mod stored;
mod terminal;
pub mod viewport;
mod watchdog;

use std::time::Instant;

pub use app::{App, Bots, Captions, Controls, Drawing, MoveOf, Report, SetupOf, Setups};
pub use args::{Args, Size};
pub use brush::Brush;
pub use focus::{Focus, Mark};
pub use input::{Input, Mouse};
pub use levels::{Entries, Level, Levels};
pub use look::Look;
pub use output::count;
pub use round::Round;
use save_file::SaveFile;
pub use stage::Stage;
pub use viewport::Viewport;

/// Why an example stops. Its text is for the user.
pub type Failure = Box<dyn std::error::Error>;

/// Does what the command line asks: lists levels, plays given moves or a bot's, or opens the terminal.
pub fn run<A: App>(app: A, args: &Args) -> Result<(), Failure> {
    let started = Instant::now();
    if args.scores {
        return report::print_scores::<A>();
    }
    let (levels, _) = Levels::read(args.file.as_deref(), app.built_in_levels(), A::read_levels)?;
    if args.list {
        return report::list(app, levels, args.seed.unwrap_or(0));
    }
    let is_interactive = args.moves.is_none() && !args.auto;
    let seed = args.seed.or_else(|| is_interactive.then(args::fresh_seed)).unwrap_or(0);
    // Finding a fault at the end would lose the game. This comes before loading, so that a change
    // in between counts as another program's.
    let save = args.save.as_deref().map(SaveFile::claim).transpose()?;
    let mut round = match &args.load {
        Some(path) => Round::load(&app, &levels, path)?,
        None => Round::start(&app, &levels, args.level.get(), seed)?,
    };
    if let Some(warning) = levels.find(round.level).and_then(|level| A::warning(&level.board)) {
        output::warn(&warning);
    }
    if let Some(text) = &args.moves {
        report::play_moves(&mut round, text)?;
    }
    let played = args.auto.then(|| auto::play(&mut round, args, started));
    round.time = round.time.max(A::time_used(round.game()));
    save.iter().for_each(|file| file.update(round.record()));
    if is_interactive {
        return play::in_terminal(Stage::new(app, levels, round, save, args.player()));
    }
    save.map(|file| file.write()).transpose()?;
    report::print(&app, &round, &levels, played)
}
