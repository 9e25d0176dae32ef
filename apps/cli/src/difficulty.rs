//! Rates, tunes and generates files of levels, by letting a bot play over many seeds on all cores.
//!
//! `cargo run --release --example difficulty -- match3`

#[path = "difficulty/bubble_file.rs"]
mod bubble_file;
#[path = "difficulty/campaign.rs"]
mod campaign;
mod cascade;
#[path = "difficulty/chart.rs"]
mod chart;
mod common;
#[path = "difficulty/edits.rs"]
mod edits;
#[path = "difficulty/games.rs"]
mod games;
#[path = "difficulty/limits.rs"]
mod limits;
#[path = "difficulty/out_file.rs"]
mod out_file;
#[path = "batch/progress.rs"]
mod progress;
#[path = "difficulty/survey.rs"]
mod survey;
#[path = "difficulty/table.rs"]
mod table;
#[path = "difficulty/toml_file.rs"]
mod toml_file;
#[path = "difficulty/tuning.rs"]
mod tuning;

use std::path::PathBuf;
use std::process::ExitCode;

use campaign::Campaign;
use clap::{Parser, ValueEnum};
use common::{files, levels, output};
use survey::Survey;
use tuning::Curve;

/// Rate, tune or generate levels by how a bot fares on them. This ranks levels; it does not predict
/// how often people win
#[derive(Parser)]
#[command(name = "difficulty", group = clap::ArgGroup::new("writes").multiple(true))]
struct Cli {
    /// The game that the levels are for
    #[arg(ignore_case = true)]
    game: Kind,
    /// A file of levels [default: the built-in ones of match3, collapse, link or bubble]
    #[arg(conflicts_with = "generate")]
    file: Option<PathBuf>,
    #[command(flatten)]
    survey: Survey,
    /// Set each limit on moves so that the bot wins this share of its games, from 0 to 1. FIRST..LAST
    /// makes a curve over the file [default with --generate: 0.9..0.4]
    #[arg(long, value_name = "RATE", requires = "out", group = "writes")]
    tune: Option<Curve>,
    #[command(flatten)]
    campaign: Campaign,
    /// Where to write the tuned or new levels
    #[arg(long, value_name = "FILE", requires = "writes")]
    out: Option<PathBuf>,
    /// Draw the win rates as a chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Kind {
    Match3,
    Collapse,
    Link,
    Bubble,
    Samegame,
    DiamondDash,
}

fn main() -> ExitCode {
    output::main(|cli: Cli| {
        // Finding a fault at the end would waste all the games.
        [&cli.out, &cli.svg].into_iter().flatten().try_for_each(|path| out_file::check(path))?;
        let mut level_files = [&cli.file, &cli.out].into_iter().flatten();
        if cli.svg.as_ref().is_some_and(|svg| level_files.any(|it| files::is_same(svg, it))) {
            return Err("--svg names the file of the levels".into());
        }
        let (rows, bytes) = cli.outcome()?;
        let is_tuning = cli.out.is_some();
        let is_in_vain = is_tuning && rows.iter().all(|row| row.tuning().is_none());
        if let Some((path, bytes)) = cli.out.as_ref().zip(bytes).filter(|_| !is_in_vain) {
            out_file::write(path, &bytes)?;
        }
        if let Some(path) = cli.svg.as_ref().filter(|_| !is_in_vain) {
            out_file::write(path, chart::draw(&rows).as_bytes())?;
        }
        output::print(|out| table::write(out, &cli.survey.describe(is_tuning), is_tuning, &rows))?;
        if is_in_vain {
            return Err("no level could be tuned, so nothing is written".into());
        }
        let faulty = rows.iter().filter(|row| row.is_warned || row.finding.is_err());
        levels::verdict(faulty.count(), rows.len())
    })
}
