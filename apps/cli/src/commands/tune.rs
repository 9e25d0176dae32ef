//! `tilefall tune`: the limit or the goals, and the stars, that give each level a win rate.

use std::path::{self, Path, PathBuf};

use tilefall::bot::{Target, Vary};

use crate::games::bubble::BubbleApp;
use crate::games::{self, CollapseApp, Kind, LinkApp, Match3App};
use crate::levels::{Levels, Source};
use crate::rating::{self, Curve, Findings, Gear, Outlets, Row, Survey, Tuned};
use crate::storage::inputs::Inputs;
use crate::storage::{files, out_file, out_folder};
use crate::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// The game that the levels are for: match3, collapse, link or bubble
    #[arg(value_parser = games::KindParser, hide_possible_values = true)]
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
    /// What to change
    #[arg(long, default_value = "moves", ignore_case = true)]
    vary: Numbers,
    /// Stop when the 95% range reaches no further to each side. 0 plays all the seeds [default: 0.025]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    precision: Option<f64>,
    #[command(flatten)]
    survey: Survey,
    #[command(flatten)]
    gear: Gear,
    #[command(flatten)]
    outlets: Outlets,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Numbers {
    /// The limit on moves or shots
    Moves,
    /// The counts of the goals, all in proportion
    Goals,
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|it| (0.0..=1.0).contains(it))
        .ok_or("expected a share from 0 to 1, as in 0.02")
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
        self.survey.check::<A>(&self.gear)?;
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

        let terms = self.survey.tuning::<A>(&self.gear)?;
        let targets = terms.targets(self.rate, levels.entries.len()).map(|it| self.refined(it));
        let mut rows = rating::tune::<A>(&levels, &self.gear, targets.collect());
        rating::warn::<A>(&levels, 0, &mut rows);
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
        let findings = Findings::new(self.game, terms, rows);
        let rows = &findings.rows;
        if !is_in_vain {
            self.outlets.write_chart(&findings)?;
        }
        self.outlets.print(&findings)?;
        if !is_in_vain && self.outlets.wants_page() {
            let boards = levels.entries.iter().map(|it| Some(&it.as_ref().ok()?.board));
            let setups = boards
                .zip(rows)
                .map(|(board, row)| Some(A::tuned(board?, &self.gear, row.tuning())));
            let terms = self.survey.after::<A>(&self.gear, &findings.terms);
            self.outlets.write_page(&findings.rate_tuned::<A>(terms, setups))?;
        }
        match unwritten {
            _ if is_in_vain => Err("no level could be tuned, so nothing is written".into()),
            0 => levels.verdict(rows.iter().filter(|row| row.is_faulty()).count()),
            _ => Err(format!("{unwritten} of {} files could not be written", outs.len()).into()),
        }
    }

    fn refined(&self, target: Target) -> Target {
        let precision = self.precision.unwrap_or(target.precision);
        target.precision(precision).vary(match self.vary {
            Numbers::Moves => Vary::Moves,
            Numbers::Goals => Vary::Goals,
        })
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
