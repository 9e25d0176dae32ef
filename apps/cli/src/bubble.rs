//! A bubble shooter in the terminal: pop three or more of a colour, and clear the board.
//!
//! `cargo run --example bubble`

#[path = "bubble/captions.rs"]
mod captions;
mod common;
#[path = "bubble/looks.rs"]
mod looks;

use std::process::ExitCode;

use clap::Parser;
use common::focus::dots;
use common::levels::bubble_boards;
use common::{Args, Bots, Captions, Controls, Report, Setups};
use common::{Entries, Failure, Focus, Input, Mark, Moment, Mouse, Size, TimelineOf};
use common::{output, warnings};
use tilefall::bubble::{self, Angle, Bubble, Move, Pressure, Rules, Setup, Warning};
use tilefall::event::Point;
use tilefall::game::{EventOf, View};
use tilefall::play::Motion;
use tilefall::{Direction, Event, Pos};

/// A level that fails its trial games takes longest to check, so `--list` plays no more after these.
const MOST_FAILED_TRIALS: u32 = 20;

/// A bubble shooter: pop three or more of a colour, and clear the board
#[derive(Parser)]
#[command(name = "bubble")]
struct Cli {
    #[command(flatten)]
    args: Args,
    #[command(flatten)]
    options: Options,
}

#[derive(clap::Args)]
#[group(conflicts_with = "load")]
struct Options {
    /// Play a board made from the seed
    #[arg(long, conflicts_with_all = ["file", "level", "list"])]
    random: bool,
    /// The columns and filled rows of a random board
    #[arg(long, value_name = "WxH", default_value = "8x5", requires = "random")]
    size: Size,
    /// The colours of a random board
    #[arg(long, alias = "colors", value_name = "N", default_value = "5", requires = "random")]
    colours: u8,
    /// Bring in a new row every N shots, instead of lowering the ceiling
    #[arg(long, value_name = "N")]
    new_rows: Option<u32>,
    /// Lose unless the level is won in N shots
    #[arg(long, value_name = "N")]
    shots: Option<u32>,
    /// Play by Frozen Bubble's rules, for its levels
    #[arg(long)]
    frozen_bubble: bool,
}

fn main() -> ExitCode {
    output::main(|Cli { args, options }| {
        common::run(Example { options, aim: Angle::UP, failed_trials: 0 }, &args)
    })
}

struct Example {
    options: Options,
    aim: Angle,
    failed_trials: u32,
}

impl Setups for Example {
    type Game = Bubble;
    type Board = bubble::Level;

    fn built_in_levels(&self) -> Option<&'static [u8]> {
        (!self.options.random).then_some(include_bytes!("levels/bubble.txt"))
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure> {
        bubble_boards(bytes)
    }

    fn setup(&self, board: Option<&Self::Board>, seed: u64) -> Result<Setup, Failure> {
        let Options { size, colours, new_rows, .. } = self.options;
        let mut setup = match board {
            Some(board) => board.setup().clone(),
            None => Setup::random(size.width, size.height, colours).short_rows(size.width > 1),
        };
        if self.options.frozen_bubble {
            if setup.rules != Rules::default() {
                return Err("--frozen-bubble would replace this level's own rules".into());
            }
            setup.rules = Rules::frozen_bubble();
        }
        if let Some(every) = new_rows {
            setup.rules.pressure = Pressure::Rows { every };
        }
        setup.rules.shots = self.options.shots.or(setup.rules.shots);
        Ok(setup.seed(seed))
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn remark(&mut self, setup: &Setup) -> Option<String> {
        let may_play = self.failed_trials < MOST_FAILED_TRIALS;
        let check = if may_play { Bubble::check } else { Bubble::check_rules };
        let mut found = check(setup).ok()?;
        let is_played = may_play && found.last() != Some(&Warning::NotPlayed);
        self.failed_trials += u32::from(!is_played || found.iter().any(Warning::is_evidence));
        found.retain(|it| *it != Warning::NotPlayed);
        warnings::line(&found).or((!is_played).then(|| warnings::NOT_PLAYED.into()))
    }
}

impl Report for Example {
    fn board_text(game: &Bubble, _: &Setup, board: Option<&Self::Board>) -> String {
        match board {
            Some(board) => game.field().to_text(|cell| board.symbol(cell)),
            None => game.field().to_string(),
        }
    }

    fn counters(game: &Bubble) -> Vec<(&'static str, u64)> {
        let shots = game.shots_left().map(|shots| ("shots", shots.into()));
        [("bubbles", game.bubbles() as u64)].into_iter().chain(shots).collect()
    }
}

impl Captions for Example {
    const TITLE: &str = "Bubble";
    const KEYS: &str = "← → , . aim · space shoots · s swaps";

    fn tell(_: &Bubble, event: &EventOf<Bubble>) -> Option<Focus> {
        let text = "A colour is gone, so a waiting bubble changes";
        matches!(event, Event::Change { .. }).then(|| Focus::text(text))
    }

    fn ending(game: &Bubble) -> String {
        captions::ending(game)
    }
}

impl Controls for Example {
    const HAS_CURSOR: bool = false;

    fn moves_for(&mut self, game: &Bubble, input: Input, _: Moment) -> Vec<Move> {
        let turned = |tenths| Angle::clamped(self.aim.tenths() + tenths);
        self.aim = match input {
            Input::Arrow(Direction::Left) => turned(-20),
            Input::Arrow(Direction::Right) => turned(20),
            Input::Key(',') => turned(-5),
            Input::Key('.') => turned(5),
            Input::Key('<') => turned(-1),
            Input::Key('>') => turned(1),
            Input::Arrow(Direction::Up) => Angle::UP,
            Input::Mouse(Mouse { at, .. }) => {
                let [x, y] = at.map(|cells| (cells * Point::CELL as f32) as i64);
                Angle::towards(game.launcher(), Point::new(x, y))
            }
            _ => self.aim,
        };
        match input {
            Input::Key(' ') | Input::Mouse(Mouse { is_click: true, .. }) => {
                vec![Move::Shoot(self.aim)]
            }
            Input::Key('s') | Input::Arrow(Direction::Down) => vec![Move::Swap],
            _ => Vec::new(),
        }
    }

    /// A bubble whose colour has left the field gets another, and is not shot until that shows.
    fn objection(game: &Bubble, timeline: &TimelineOf<Bubble>, mv: Move) -> Option<&'static str> {
        let is_loaded = |at: Pos| at.y == game.layout().height() as i32;
        let loaded = timeline.sprites().find(|sprite| sprite.destination.is_some_and(is_loaded))?;
        let is_changing = *loaded.tile != game.queue()[0] || loaded.motion == Motion::Changing;
        (is_changing && mv != Move::Swap).then_some("Not shot: the next bubble changes colour")
    }

    fn focus(&mut self, game: &Bubble, _: Pos) -> Focus {
        let Ok(shot) = game.preview(self.aim) else {
            return Focus::default();
        };
        let shade = looks::of(game, game.queue()[0]).shade;
        let path: Vec<_> = shot.path().map(Point::to_cells).collect();
        let mut marks: Vec<_> = dots(&path, '•', shade).collect();
        let at = game.layout().centre(shot.landing()).to_cells();
        marks.push(Mark { at, symbol: '◎', shade });

        Focus { text: captions::status(game, self.aim), marks, ..Focus::default() }
    }

    fn held_cursor(&self, game: &Bubble) -> Option<Pos> {
        Some(Pos::new(game.layout().width() as i32 / 2, game.losing_row()))
    }
}

impl Bots for Example {
    fn moves_to_go(game: &Bubble, guess: u32) -> u32 {
        guess.max(game.bubbles() as u32 / 3)
    }

    fn hint(&mut self, _: &Bubble, moves: &[Move]) -> Focus {
        let text = match moves[0] {
            Move::Shoot(angle) => {
                self.aim = angle;
                format!("shoot at {angle}°")
            }
            _ => "press s to swap".into(),
        };
        Focus::text(text)
    }
}
