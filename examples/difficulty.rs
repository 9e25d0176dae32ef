//! Rates every level of a file by letting a bot play it over many seeds, on all cores.
//!
//! `cargo run --release --example difficulty -- match3`

mod common;
#[path = "match3/files.rs"]
mod match3_files;
#[path = "difficulty/survey.rs"]
mod survey;
#[path = "difficulty/table.rs"]
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use common::levels::{self, Entries, Levels};
use common::{Failure, output};
use survey::Survey;
use tilefall::bubble::Bubble;
use tilefall::diamond_dash::DiamondDash;
use tilefall::match3::{self, Match3};
use tilefall::samegame::SameGame;

/// Rate levels by how a bot fares on them. This ranks levels; it does not predict how often people win
#[derive(Parser)]
#[command(name = "difficulty")]
struct Cli {
    /// The game that the levels are for
    game: Kind,
    /// A file of levels [default: the built-in ones of match3 or bubble]
    file: Option<PathBuf>,
    #[command(flatten)]
    survey: Survey,
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
enum Kind {
    Match3,
    Bubble,
    Samegame,
    DiamondDash,
}

impl Cli {
    fn levels<B>(
        &self,
        built_in: Option<&[u8]>,
        reader: fn(&[u8]) -> Result<Entries<B>, Failure>,
    ) -> Result<Levels<B>, Failure> {
        if self.file.is_none() && built_in.is_none() {
            return Err("this game has no built-in levels, so it needs a FILE".into());
        }
        Levels::file_or_built_in(self.file.as_deref(), built_in, reader)
    }
}

fn main() -> ExitCode {
    output::main(|cli: Cli| {
        let survey = &cli.survey;
        let rows = match cli.game {
            Kind::Match3 => {
                let levels =
                    cli.levels(Some(include_bytes!("levels/match3.toml")), match3_files::read)?;
                // A level that cannot be won would only look hard.
                for (number, level) in (1..).zip(levels.entries()) {
                    let warnings = level.iter().flat_map(|level| level.board.level.check());
                    for warning in warnings.flatten().take(3) {
                        eprintln!("level {number}: warning: {warning}");
                    }
                }
                survey.rate(&levels, |design, seed| {
                    Match3::new(match3::Setup::from(design.level.clone()).seed(seed))
                        .map_err(|error| design.locate(&error))
                })
            }
            Kind::Bubble => survey.rate(
                &cli.levels(Some(include_bytes!("levels/bubble.txt")), levels::bubble_boards)?,
                |board, seed| Ok(Bubble::new(board.setup().clone().seed(seed))?),
            ),
            Kind::Samegame => survey
                .rate(&cli.levels(None, levels::samegame_boards)?, |board, _| {
                    Ok(SameGame::new(board.setup().clone())?)
                }),
            Kind::DiamondDash => survey
                .rate(&cli.levels(None, levels::diamond_dash_boards)?, |board, seed| {
                    Ok(DiamondDash::new(board.setup().clone().seed(seed))?)
                }),
        };
        output::print(|out| table::write(out, survey, &rows))
    })
}
