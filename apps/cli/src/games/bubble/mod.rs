//! A bubble shooter in the terminal: pop three or more of a colour, and clear the board.

mod captions;
mod looks;

use crate::Failure;
use crate::games::app::{Bots, Captions, Controls, Moment, NoExtras, Report, Setups, TimelineOf};
use crate::levels::remarks::{Remark, Wasted};
use crate::levels::{Entries, bubble_boards};
use crate::size::Size;
use crate::tui::focus::dots;
use crate::tui::{Focus, Input, Mark, Mouse};
use tilefall::bubble::{self, Angle, Bubble, Move, Pressure, Rules, Setup};
use tilefall::event::Point;
use tilefall::game::{EventOf, View};
use tilefall::{Direction, Event, Pos};

const SIZE: Size = Size { width: 8, height: 5 };
const COLOURS: u8 = 5;

#[derive(clap::Args, Default)]
#[group(id = "deal")]
#[command(next_help_heading = "A board without a file")]
pub struct DealArgs {
    /// Deal a board from the seed
    #[arg(long, conflicts_with = "level")]
    random: bool,
    /// The columns and filled rows of a random board [default: 8x5]
    #[arg(long, value_name = "WxH", requires = "random")]
    size: Option<Size>,
    /// The colours of a random board [default: 5]
    #[arg(long, alias = "colors", value_name = "N", requires = "random")]
    colours: Option<u8>,
}

#[derive(clap::Args)]
#[group(id = "rules")]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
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

pub struct BubbleApp {
    rules: RuleArgs,
    deal: DealArgs,
    aim: Angle,
}

impl Setups for BubbleApp {
    type Game = Bubble;
    type Board = bubble::Level;
    type Rules = RuleArgs;
    type Deal = DealArgs;

    const BUILT_IN: Option<&[u8]> = Some(super::built_in::BUBBLE);

    fn new(rules: RuleArgs, deal: DealArgs) -> Self {
        Self { rules, deal, aim: Angle::UP }
    }

    fn built_in_levels(&self) -> Option<&'static [u8]> {
        Self::BUILT_IN.filter(|_| !self.deal.random)
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure> {
        bubble_boards(bytes)
    }

    fn setup(&self, board: Option<&Self::Board>, seed: u64) -> Result<Setup, Failure> {
        let (size, colours) =
            (self.deal.size.unwrap_or(SIZE), self.deal.colours.unwrap_or(COLOURS));
        let mut setup = match board {
            Some(board) => board.setup().clone(),
            None => Setup::random(size.width, size.height, colours).short_rows(size.width > 1),
        };
        if self.rules.frozen_bubble {
            if setup.rules != Rules::default() {
                return Err("--frozen-bubble would replace this level's own rules".into());
            }
            setup.rules = Rules::frozen_bubble();
        }
        if let Some(every) = self.rules.new_rows {
            setup.rules.pressure = Pressure::Rows { every };
        }
        setup.rules.shots = self.rules.shots.or(setup.rules.shots);
        Ok(setup.seed(seed))
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn remark(setup: &Setup, wasted: &mut Wasted) -> Option<Remark> {
        wasted.remark(|budget| match budget {
            Some(budget) => Bubble::check_within(setup, budget).unwrap_or_default(),
            None => Bubble::check_rules(setup).unwrap_or_default(),
        })
    }
}

impl Report for BubbleApp {
    type Extras = NoExtras;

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

impl Captions for BubbleApp {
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

impl Controls for BubbleApp {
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
        let is_changing = mv != Move::Swap && game.is_recolouring(timeline);
        is_changing.then_some("Not shot: the next bubble changes colour")
    }

    fn focus(&mut self, game: &Bubble, _: Pos) -> Focus {
        let Ok(shot) = game.preview(self.aim) else {
            return Focus::default();
        };
        let shade = looks::of(game.rules().tile(game.queue()[0])).shade;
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

impl Bots for BubbleApp {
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
