//! What the examples share: arguments, files, the report, and play in a terminal.
//!
//! A game's example implements the traits in [`app`], and calls [`run`]. The rules are all in the
//! library.
#![allow(dead_code, unused_imports, reason = "each example compiles all of this, and uses a part")]

mod advice;
pub mod animation;
pub mod app;
pub mod args;
mod auto;
pub mod brush;
pub mod files;
pub mod focus;
pub mod input;
pub mod levels;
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
pub mod shelf;
pub mod sight;
pub mod stage;
pub mod stored;
mod terminal;
pub mod viewport;
pub mod warnings;
mod watchdog;

use std::sync::Arc;
use std::time::Instant;

pub use app::{App, Bots, Captions, Controls, Drawing, MoveOf, Report, SetupOf, Setups};
pub use app::{Moment, TimelineOf};
pub use args::{Args, Size};
pub use brush::Brush;
pub use focus::{Focus, Mark};
pub use input::{Input, Mouse};
pub use levels::{Entries, Level, Levels};
pub use look::Look;
pub use output::count;
pub use round::Round;
use save_file::SaveFile;
use shelf::Shelf;
pub use stage::Stage;
pub use viewport::Viewport;
use watchdog::Watchdog;

/// Why an example stops. Its text is for the user.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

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
        Some(path) => Round::load(&app, &levels, path, args.trust)
            .map_err(|cause| format!("cannot load {}: {cause}", path.display()))?,
        None => Round::start(&app, &levels, args.level.get(), seed)?,
    };
    round.warning.iter().for_each(|warning| output::warn(warning));
    if let Some(text) = &args.moves {
        report::play_moves(&mut round, text)?;
    }
    let played = args.auto.then(|| auto::play(&mut round, args, started));
    save.iter().for_each(|file| file.update(round.record()));
    let (player, file) = (args.player(), save.clone());
    let write = || file.map_or(Ok(()), |file| file.write());
    if is_interactive {
        let shelf = Shelf::in_data_directory().map(Arc::new);
        let (kept, is_saved) = (shelf.clone(), save.is_some());
        let stage = || Stage { player, save, ..Stage::new(app, levels, round) }.with_shelf(shelf);
        let write = || {
            kept.iter().filter(|_| !is_saved).for_each(|shelf| shelf.close());
            write()
        };
        return Watchdog::supervise(|watchdog| play::in_terminal(stage(), watchdog), write);
    }
    write()?;
    played.map(|moves| output::print(|out| writeln!(out, "played: {moves}"))).transpose()?;
    report::print(app, levels.find(round.level).map(|level| &level.board), round)
}
