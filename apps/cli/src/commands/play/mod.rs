//! `tilefall play`: a game in the terminal, or given moves or a bot's and then a report.

mod args;
mod auto;
pub mod report;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Instant;

use super::check;
use crate::games::app::App;
use crate::games::{Task, fresh_seed};
use crate::levels::Levels;
use crate::round::Round;
use crate::storage::inputs::Inputs;
use crate::storage::{SaveFile, Shelf};
use crate::tui::{self, Stage, Watchdog};
use crate::{Failure, output};
use args::Shared;

pub struct Play;

#[derive(clap::Args)]
pub struct Args<A: App> {
    #[command(flatten)]
    shared: Shared,
    #[command(flatten)]
    extras: A::Extras,
    #[command(flatten)]
    deal: A::Deal,
    #[command(flatten)]
    rules: A::Rules,
}

impl Task for Play {
    type Args<A: App> = Args<A>;

    fn run<A: App>(Args { shared: args, extras, deal, rules }: Args<A>) -> Result<(), Failure> {
        let (started, app) = (Instant::now(), A::new(rules, deal));
        if args.scores {
            return report::print_scores::<A>();
        }
        if let Some(text) = A::instead_of_play(&extras, args.seed).transpose()? {
            return output::print(|out| out.write_all(text.as_bytes()));
        }
        let inputs = Inputs::find(&args.files, A::EXTENSIONS, None);
        let levels = Levels::read(&inputs, app.built_in_levels(), A::read_levels)?;
        if args.list {
            return check::list(&app, &levels, args.seed.unwrap_or(0));
        }
        play(app, levels, &args, &extras, started)
    }
}

fn play<A: App>(
    app: A,
    levels: Levels<A::Board>,
    args: &Shared,
    extras: &A::Extras,
    started: Instant,
) -> Result<(), Failure> {
    // A file that cannot be read stops no game of another, but it does set the exit code.
    let unread = levels.unread();
    unread.iter().for_each(|fault| output::warn(&format!("error: {fault}")));
    let verdict = levels.verdict(unread.len());
    if !unread.is_empty() && unread.len() == levels.sources.len() {
        return verdict;
    }
    let is_interactive = args.moves.is_none() && !args.auto && !A::wants_report(extras);
    let seed = args.seed.or_else(|| is_interactive.then(fresh_seed)).unwrap_or(0);
    // Finding a fault at the end would lose the game. This comes before loading, so that a change
    // in between counts as another program's.
    let save = args.save.as_deref().map(SaveFile::claim).transpose()?;
    let mut round = first_round(&app, &levels, args, seed)?;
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
            write().and(verdict)
        };
        return Watchdog::supervise(|watchdog| tui::in_terminal(stage(), watchdog), write);
    }
    write()?;
    played.map(|moves| output::print(|out| writeln!(out, "played: {moves}"))).transpose()?;
    let preface = A::preface(extras, round.game(), round.session.setup());
    report::print(&preface, levels.find(round.level).map(|level| &level.board), &round)?;
    verdict
}

fn first_round<A: App>(
    app: &A,
    levels: &Levels<A::Board>,
    args: &Shared,
    seed: u64,
) -> Result<Round<A>, Failure> {
    if let Some(path) = &args.load {
        return Round::load(app, levels, path, args.trust)
            .map_err(|cause| format!("cannot load {}: {cause}", path.display()).into());
    }
    let first_read = levels.sources.iter().find(|source| source.is_read);
    let first = first_read.map_or(1, |source| source.entries.start + 1);
    Round::start(app, levels, args.level.map_or(first, NonZeroUsize::get), seed)
}
