//! Rates every level of a file by letting a bot play it over many seeds, on all cores.
//!
//! `cargo run --release --example difficulty -- match3`

mod cascade;
mod common;
#[path = "difficulty/survey.rs"]
mod survey;
#[path = "difficulty/table.rs"]
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use cascade::built_in;
use cascade::game::LevelGame;
use clap::{Parser, ValueEnum};
use common::levels::{self, Entries, Levels};
use common::{Failure, output};
use survey::{Row, Survey};
use tilefall::bubble::Bubble;
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::samegame::SameGame;

/// Rate levels by how a bot fares on them. This ranks levels; it does not predict how often people win
#[derive(Parser)]
#[command(name = "difficulty")]
struct Cli {
    /// The game that the levels are for
    game: Kind,
    /// A file of levels [default: the built-in ones of match3, collapse, link or bubble]
    file: Option<PathBuf>,
    #[command(flatten)]
    survey: Survey,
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

    fn rate_levels<G: LevelGame>(&self, built_in: &str) -> Result<Vec<Row>, Failure> {
        let levels = self.levels(Some(built_in.as_bytes()), cascade::files::read)?;
        // A level that cannot be won would only look hard.
        for (number, level) in (1..).zip(levels.entries()) {
            for warning in level.iter().flat_map(|level| G::warnings(&level.board.level)).take(3) {
                eprintln!("level {number}: warning: {warning}");
            }
        }
        Ok(self.survey.rate(&levels, |design, seed| {
            G::start(G::setup((*design.level).clone(), seed)).map_err(|error| design.locate(&error))
        }))
    }
}

fn main() -> ExitCode {
    output::main(|cli: Cli| {
        let survey = &cli.survey;
        let rows = match cli.game {
            Kind::Match3 => cli.rate_levels::<Match3>(built_in::MATCH3)?,
            Kind::Collapse => cli.rate_levels::<Collapse>(built_in::COLLAPSE)?,
            Kind::Link => cli.rate_levels::<Link>(built_in::LINK)?,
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
