//! `tilefall tune`: the limit and the stars that give each level a win rate.

use std::path::{self, Path, PathBuf};

use crate::games::bubble::BubbleApp;
use crate::games::{CollapseApp, Kind, LinkApp, Match3App};
use crate::levels::{Levels, Source};
use crate::rating::{self, Curve, Outlets, Row, Survey, Tuned};
use crate::storage::inputs::Inputs;
use crate::storage::{files, out_file, out_folder};
use crate::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// The game that the levels are for: match3, collapse, link or bubble
    #[arg(ignore_case = true, hide_possible_values = true)]
    game: Kind,
    /// Files of levels, or folders of them
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The share of its games that the bot should win, from 0 to 1. FIRST..LAST makes a curve over all
    /// the levels
    #[arg(long)]
    rate: Curve,
    /// Where to write the tuned levels. For several files this is a folder
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    survey: Survey,
    #[command(flatten)]
    outlets: Outlets,
}

impl Args {
    pub fn run(&self) -> Result<(), Failure> {
        match self.game {
            Kind::Match3 => self.tune::<Match3App>(),
            Kind::Collapse => self.tune::<CollapseApp>(),
            Kind::Link => self.tune::<LinkApp>(),
            Kind::Bubble => self.tune::<BubbleApp>(),
            game => {
                Err(format!("{game} has no limit on moves, so its levels are not tuned").into())
            }
        }
    }

    fn tune<A: Tuned>(&self) -> Result<(), Failure> {
        let is_folder =
            self.out.is_dir() || self.out.to_string_lossy().ends_with(path::is_separator);
        // The results of an earlier run are no input.
        let inputs = Inputs::find(&self.files, A::EXTENSIONS, is_folder.then_some(&self.out));
        let is_folder = inputs.is_batch || is_folder;
        let levels = Levels::read(&inputs, None, A::read_levels)?;
        let out_of = |source: &Source| match &source.input {
            Some(input) if is_folder => self.out.join(&input.name),
            _ => self.out.clone(),
        };
        let read = levels.sources.iter().filter(|source| source.is_read);
        let outs = Vec::from_iter(read.map(|source| (source, out_of(source))));

        // Finding a fault at the end would waste all the games.
        if is_folder {
            if self.out.exists() && !self.out.is_dir() {
                let out = self.out.display();
                return Err(format!("for several files --out is a folder, and {out} is not").into());
            }
            let pairs =
                outs.iter().filter_map(|(it, out)| Some((&*it.input.as_ref()?.path, out.clone())));
            out_folder::check(&inputs, pairs)?;
        } else {
            out_file::check(&self.out)?;
            A::check_out(&levels.sources[0].bytes, &levels.entries, &self.out)?;
        }
        self.outlets.check(inputs.paths().chain(outs.iter().map(|(_, out)| &**out)))?;

        let targets = self.survey.targets(self.rate, levels.entries.len())?;
        let mut rows = rating::tune::<A>(&levels, targets);
        rating::warn::<A>(&levels, &mut rows);
        let is_in_vain = rows.iter().all(|row| row.tuning().is_none());
        let mut unwritten = 0;
        for (source, out) in &outs {
            match write::<A>(&levels, &rows, source, out, is_folder) {
                Ok(()) => {}
                Err(fault) if outs.len() == 1 => return Err(fault),
                Err(fault) => {
                    unwritten += 1;
                    output::warn(&format!("error: {fault}"));
                }
            }
        }
        if !is_in_vain {
            self.outlets.draw(&rows)?;
        }
        self.outlets.print(self.game, &self.survey.terms(true), &rows)?;
        match unwritten {
            _ if is_in_vain => Err("no level could be tuned, so nothing is written".into()),
            0 => levels.verdict(rows.iter().filter(|row| row.is_faulty()).count()),
            _ => Err(format!("{unwritten} of {} files could not be written", outs.len()).into()),
        }
    }
}

/// Writes one file with its new numbers, if it has any.
fn write<A: Tuned>(
    levels: &Levels<A::Board>,
    rows: &[Row],
    source: &Source,
    out: &Path,
    is_in_folder: bool,
) -> Result<(), Failure> {
    let (entries, rows) = (&levels.entries[source.entries.clone()], &rows[source.entries.clone()]);
    if rows.iter().all(|row| row.tuning().is_none()) {
        return Ok(());
    }
    let pairs = entries.iter().zip(rows);
    let sound = pairs.filter_map(|(entry, row)| Some((&entry.as_ref().ok()?.board, row.tuning())));
    // In a folder a file keeps its name, and so its format too.
    let bytes = A::rewrite(&source.bytes, &Vec::from_iter(sound), (!is_in_folder).then_some(out))?;
    if is_in_folder {
        out_folder::make(files::folder_of(out))?;
    }
    out_file::write(out, &bytes)
}
