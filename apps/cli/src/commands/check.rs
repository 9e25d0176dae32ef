//! `tilefall check`: a line for each level.

use std::path::PathBuf;

use tilefall::text::harmless;

use crate::Failure;
use crate::games::Task;
use crate::games::app::App;
use crate::levels::remarks::{Remark, Wasted};
use crate::levels::{Level, Levels};
use crate::progress::Progress;
use crate::storage::inputs::Inputs;

pub struct Check;

#[derive(clap::Args)]
#[command(
    after_help = "It prints a line for each level. The exit code is 1 if any has an error or a warning."
)]
pub struct Args<A: App> {
    /// Files of levels, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The seed to start each level with
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    rules: A::Rules,
}

impl Task for Check {
    type Args<A: App> = Args<A>;

    fn run<A: App>(args: Args<A>) -> Result<(), Failure> {
        let inputs = Inputs::find(&args.files, A::EXTENSIONS, None);
        let levels = Levels::read(&inputs, None, A::read_levels)?;
        list(&A::new(args.rules, A::Deal::default()), &levels, args.seed)
    }
}

/// Prints each level's number, then its size and title or what is wrong with it. It fails if any
/// level has an error or a warning, even if nobody reads that far.
pub fn list<A: App>(app: &A, levels: &Levels<A::Board>, seed: u64) -> Result<(), Failure> {
    if levels.entries.is_empty() {
        return Err("this game has no built-in levels, so it needs a FILE".into());
    }
    let (progress, mut faulty) = (Progress::new("checking", levels.entries.len() as u64), 0);
    for source in &levels.sources {
        // What is said about one file does not depend on the others.
        let mut wasted = Wasted::default();
        for index in source.entries.clone() {
            let level = levels.entries[index].as_ref().map_err(|error| error.to_string().into());
            let found = level.and_then(|level| describe(app, level, seed, &mut wasted));
            let (text, is_sound) = found.unwrap_or_else(|error| (format!("error: {error}"), false));
            faulty += usize::from(!is_sound);
            let line = levels.place(index).prefix("") + text.trim_end();
            progress.skip(1);
            progress.print(&format!("{}\n", harmless(&line)))?;
        }
    }
    levels.verdict(faulty)
}

/// Also says whether the level is sound.
fn describe<A: App>(
    app: &A,
    level: &Level<A::Board>,
    seed: u64,
    wasted: &mut Wasted,
) -> Result<(String, bool), Failure> {
    let setup = app.setup(Some(&level.board), seed);
    let checked = setup.and_then(|setup| A::check(&level.board, setup, wasted));
    let (size, remark) = checked.map_err(|error| level.locate(error))?;
    let is_sound = !matches!(remark, Some(Remark::Warning(_)));
    let words = [Some(size.to_string()), level.title.clone(), remark.map(|it| format!("({it})"))];
    Ok((Vec::from_iter(words.into_iter().flatten()).join(" "), is_sound))
}
