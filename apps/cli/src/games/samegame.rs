//! SameGame in the terminal: remove groups of one colour, and try to clear the board.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::app::{Bots, Captions, Controls, Drawing, Moment, NoExtras, Report, Setups, TimelineOf};
use crate::Failure;
use crate::levels::remarks::{Remark, Wasted};
use crate::levels::{Entries, samegame_boards};
use crate::output::count;
use crate::size::Size;
use crate::tui::{Focus, Input, Look, sight};
use tilefall::bot::SlicedSearch;
use tilefall::event::Layer;
use tilefall::region::Finder;
use tilefall::samegame::{self, Aim, SameGame, Scoring, Setup, Solver};
use tilefall::{Colour, Game, Pos, Status};

const SIZE: Size = Size { width: 15, height: 15 };
const COLOURS: u8 = 5;

#[derive(clap::Args, Default)]
#[group(id = "deal")]
#[command(next_help_heading = "A board without a file")]
pub struct DealArgs {
    /// The columns and rows of a random board [default: 15x15]
    #[arg(long, value_name = "WxH", conflicts_with = "id")]
    size: Option<Size>,
    /// The colours of a random board [default: 5]
    #[arg(long, alias = "colors", value_name = "N", conflicts_with = "id")]
    colours: Option<u8>,
    /// Deal a board that can be cleared
    #[arg(long, conflicts_with = "id")]
    soluble: bool,
    /// Take a game ID from Simon Tatham's Same Game
    #[arg(long)]
    id: Option<String>,
}

#[derive(clap::Args)]
#[group(id = "rules")]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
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

pub struct SameGameApp {
    rules: RuleArgs,
    deal: DealArgs,
    finder: Finder,
}

impl Setups for SameGameApp {
    type Game = SameGame;
    type Board = samegame::Level;
    type Rules = RuleArgs;
    type Deal = DealArgs;

    fn new(rules: RuleArgs, deal: DealArgs) -> Self {
        Self { rules, deal, finder: Finder::new() }
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure> {
        samegame_boards(bytes)
    }

    fn setup(&self, board: Option<&Self::Board>, seed: u64) -> Result<Setup, Failure> {
        let (size, colours) =
            (self.deal.size.unwrap_or(SIZE), self.deal.colours.unwrap_or(COLOURS));
        let RuleArgs { min_group, scoring } = self.rules;
        let mut setup = match (board, &self.deal.id) {
            (Some(board), _) => board.setup().clone(),
            (None, Some(id)) => {
                Setup::from_tatham_id(id).map_err(|error| format!("--id: {}", error.reason))?
            }
            (None, None) if self.deal.soluble => Setup::soluble(size.width, size.height, colours),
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
    fn remark(setup: &Setup, _: &mut Wasted) -> Option<Remark> {
        Some(match SameGame::check(setup).ok()?.first()? {
            found @ samegame::Warning::NoMove => Remark::Warning(found.to_string()),
            found => Remark::Note(found.to_string()),
        })
    }
}

impl Report for SameGameApp {
    type Extras = NoExtras;

    fn board_text(game: &SameGame, _: &Setup, board: Option<&Self::Board>) -> String {
        match board {
            Some(board) => game.cells().to_text(|&cell| board.symbol(cell)),
            None => game.cells().to_string(),
        }
    }
}

impl Captions for SameGameApp {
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

impl Drawing for SameGameApp {
    const HIDES_TAKEN: bool = true;

    fn look(_: &SameGame, &tile: &Colour, _: Layer) -> Look {
        tile.into()
    }
}

impl Controls for SameGameApp {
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

impl Bots for SameGameApp {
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
