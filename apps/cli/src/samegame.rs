//! SameGame in the terminal: remove groups of one colour, and try to clear the board.
//!
//! `cargo run --example samegame`

mod common;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use common::levels::samegame_boards;
use common::{Args, Bots, Captions, Controls, Drawing, Report, Setups};
use common::{
    Entries, Failure, Focus, Input, Look, Moment, Size, TimelineOf, count, output, sight,
};
use tilefall::bot::SlicedSearch;
use tilefall::event::Layer;
use tilefall::region::Finder;
use tilefall::samegame::{self, Aim, SameGame, Scoring, Setup, Solver};
use tilefall::{Colour, Game, Pos, Status};

/// SameGame: remove groups of one colour, and try to clear the board
#[derive(Parser)]
#[command(name = "samegame")]
struct Cli {
    #[command(flatten)]
    args: Args,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[group(conflicts_with = "load")]
struct Options {
    /// The columns and rows of a random board
    #[arg(long, value_name = "WxH", default_value = "15x15", conflicts_with_all = ["file", "id"])]
    size: Size,
    /// The colours of a random board
    #[arg(long, alias = "colors", value_name = "N", default_value = "5", conflicts_with_all = ["file", "id"])]
    colours: u8,
    /// Deal a board that can be cleared
    #[arg(long, conflicts_with_all = ["file", "id"])]
    soluble: bool,
    /// Play a game ID from Simon Tatham's Same Game
    #[arg(long, conflicts_with = "file")]
    id: Option<String>,
    /// The fewest tiles that a tap removes [default: 2]
    #[arg(long, value_name = "N")]
    min_group: Option<usize>,
    /// How points are counted [default: standard, or what a game ID says]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = scoring_names())]
    scoring: Option<Scoring>,
}

fn scoring_names() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(Scoring::NAMED.iter().map(|(name, _)| name))
        .try_map(|name| name.parse())
}

fn main() -> ExitCode {
    output::main(|Cli { args, options }| {
        common::run(Example { options, finder: Finder::new() }, &args)
    })
}

struct Example {
    options: Options,
    finder: Finder,
}

impl Setups for Example {
    type Game = SameGame;
    type Board = samegame::Level;

    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure> {
        samegame_boards(bytes)
    }

    fn setup(&self, board: Option<&Self::Board>, seed: u64) -> Result<Setup, Failure> {
        let Options { size, colours, min_group, scoring, .. } = self.options;
        let mut setup = match (board, &self.options.id) {
            (Some(board), _) => board.setup().clone(),
            (None, Some(id)) => {
                Setup::from_tatham_id(id).map_err(|error| format!("--id: {error}"))?
            }
            (None, None) if self.options.soluble => {
                Setup::soluble(size.width, size.height, colours)
            }
            (None, None) => Setup::random(size.width, size.height, colours),
        };
        setup.rules.min_group = min_group.unwrap_or(setup.rules.min_group);
        setup.rules.scoring = scoring.unwrap_or(setup.rules.scoring);
        Ok(setup.seed(seed))
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    /// A board that cannot be cleared is still played for its score.
    fn remark(&mut self, setup: &Setup) -> Option<String> {
        let found = *SameGame::check(setup).ok()?.first()?;
        let kind = if found == samegame::Warning::NoMove { "warning" } else { "note" };
        Some(format!("{kind}: {found}"))
    }
}

impl Report for Example {
    fn board_text(game: &SameGame, _: &Setup, board: Option<&Self::Board>) -> String {
        match board {
            Some(board) => game.cells().to_text(|&cell| board.symbol(cell)),
            None => game.cells().to_string(),
        }
    }
}

impl Captions for Example {
    const TITLE: &str = "SameGame";
    const KEYS: &str = "arrows move · click or space removes";

    fn ending(game: &SameGame) -> String {
        let points = count(game.score(), "point");
        let left = count(game.cells().iter().flatten().count() as i64, "tile");
        match game.status() {
            Status::Won => format!("You cleared the board! {points}"),
            _ => format!("Game over: no move for the last {left}. {points}"),
        }
    }
}

impl Drawing for Example {
    const HIDES_TAKEN: bool = true;

    fn look(_: &SameGame, &tile: &Colour, _: Layer) -> Look {
        tile.into()
    }
}

impl Controls for Example {
    fn moves_for(&mut self, _: &SameGame, input: Input, _: Moment) -> Vec<Pos> {
        match input {
            Input::Select(cell) => vec![cell],
            _ => Vec::new(),
        }
    }

    fn objection(_: &SameGame, timeline: &TimelineOf<SameGame>, cell: Pos) -> Option<&'static str> {
        sight::regrouping(timeline, cell)
    }

    fn focus(&mut self, game: &SameGame, cursor: Pos) -> Focus {
        Focus::preview(game.preview(cursor, &mut self.finder))
    }
}

impl Bots for Example {
    const CAN_RUSH: bool = true;

    fn solver(game: &SameGame) -> Option<Box<dyn SlicedSearch<SameGame>>> {
        Some(Box::new(Solver::new(game, Aim::Score).ok()?))
    }

    fn moves_to_go(game: &SameGame, _: u32) -> u32 {
        game.cells().iter().flatten().count() as u32 / 3
    }

    fn hint(&mut self, game: &SameGame, taps: &[Pos]) -> Focus {
        self.focus(game, taps[0])
    }
}
