//! Diamond Dash in the terminal: remove groups against the clock, while new tiles fall in.

use std::ops::Range;
use std::time::Duration;

use super::app::{Bots, Captions, Controls, Drawing, Moment, NoExtras, Report, Setups};
use crate::Failure;
use crate::levels::{Entries, diamond_dash_boards};
use crate::output::count;
use crate::size::Size;
use crate::tui::{Focus, Input, Look};
use tilefall::diamond_dash::{DiamondDash, Level, Move, Rules, Setup};
use tilefall::event::Layer;
use tilefall::region::Finder;
use tilefall::{Colour, Game, Pos, Status};

const SIZE: Size = Size { width: 7, height: 8 };

#[derive(clap::Args, Default)]
#[group(id = "deal")]
#[command(next_help_heading = "A board without a file")]
pub struct DealArgs {
    /// The columns and rows of a random board [default: 7x8]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

#[derive(clap::Args)]
#[group(id = "rules")]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// How many colours new tiles come in
    #[arg(long, alias = "colors", value_name = "N", default_value_t = Setup::standard().colours)]
    colours: u8,
    /// The length of the game
    #[arg(long = "limit", value_name = "SECONDS", default_value = "60", value_parser = milliseconds)]
    limit_ms: u32,
    /// The score that wins
    #[arg(long, value_name = "POINTS", default_value_t = Rules::default().target)]
    target: i64,
    /// The least time from one tap to the next
    #[arg(long, value_name = "MS", default_value_t = Rules::default().min_tap_gap_ms)]
    tap_gap: u32,
}

fn milliseconds(seconds: &str) -> Result<u32, String> {
    let ms = seconds.parse().map(|seconds: f64| (seconds * 1000.0).round());
    match ms {
        Ok(ms) if (1.0..=u32::MAX.into()).contains(&ms) => Ok(ms as u32),
        _ => Err(format!("expected seconds from 0.001 to {}", u32::MAX / 1000)),
    }
}

pub struct DiamondDashApp {
    rules: RuleArgs,
    deal: DealArgs,
    finder: Finder,
}

impl Setups for DiamondDashApp {
    type Game = DiamondDash;
    type Board = Level;
    type Rules = RuleArgs;
    type Deal = DealArgs;

    fn new(rules: RuleArgs, deal: DealArgs) -> Self {
        Self { rules, deal, finder: Finder::new() }
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Level>, Failure> {
        diamond_dash_boards(bytes)
    }

    fn setup(&self, board: Option<&Level>, seed: u64) -> Result<Setup, Failure> {
        let RuleArgs { colours, limit_ms, target, tap_gap } = self.rules;
        let size = self.deal.size.unwrap_or(SIZE);
        let setup = match board {
            Some(board) => board.setup().clone().colours(colours),
            None => Setup::random(size.width, size.height, colours),
        };
        let rules = Rules::default().time_limit_ms(limit_ms).target(target).min_tap_gap_ms(tap_gap);
        Ok(setup.rules(rules).seed(seed))
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }
}

impl Report for DiamondDashApp {
    type Extras = NoExtras;

    fn board_text(game: &DiamondDash, _: &Setup, board: Option<&Level>) -> String {
        match board {
            Some(board) => game.cells().to_text(|&cell| board.symbol(cell)),
            None => game.cells().to_string(),
        }
    }
}

impl Captions for DiamondDashApp {
    const TITLE: &str = "Diamond Dash";
    const KEYS: &str = "arrows move · click or space removes";

    fn ending(game: &DiamondDash) -> String {
        let points = count(game.score(), "point");
        match (game.status(), game.rules().target) {
            _ if game.remaining_ms() > 0 => format!("Game over: no move is left. {points}"),
            (Status::Won, ..=0) => format!("Time is up! {points}"),
            (Status::Won, target) => {
                format!("Time is up, and you won! {points}, for a target of {target}")
            }
            (_, target) => format!("Time is up, and you lost. {points}, for a target of {target}"),
        }
    }
}

impl Drawing for DiamondDashApp {
    const HIDES_TAKEN: bool = true;

    fn look(_: &DiamondDash, &tile: &Colour, _: Layer) -> Look {
        tile.into()
    }
}

impl Controls for DiamondDashApp {
    fn moves_for(&mut self, _: &DiamondDash, input: Input, moment: Moment) -> Vec<Move> {
        match input {
            Input::Select(at) => vec![Move::tap(at, moment.ms(), moment.lag)],
            _ => Vec::new(),
        }
    }

    fn focus(&mut self, game: &DiamondDash, cursor: Pos) -> Focus {
        let mut focus = Focus::preview(game.preview(cursor, &mut self.finder));
        if game.score() < game.rules().target {
            focus.text += &format!(" · target {}", game.rules().target);
        }
        focus
    }

    fn time_left(game: &DiamondDash) -> Option<(Range<Duration>, Move)> {
        let ms = game.rules().time_limit_ms;
        let [used, limit] = [game.elapsed_ms(), ms].map(|ms| Duration::from_millis(ms.into()));
        Some((used..limit, Move::Wait { ms }))
    }
}

impl Bots for DiamondDashApp {
    fn moves_to_go(game: &DiamondDash, _: u32) -> u32 {
        game.remaining_ms().div_ceil(game.rules().pace_ms.max(game.rules().min_tap_gap_ms).max(1))
    }

    fn hint(&mut self, game: &DiamondDash, moves: &[Move]) -> Focus {
        match moves[0] {
            Move::Tap { at, .. } => self.focus(game, at),
            _ => Focus::text("wait"),
        }
    }
}
