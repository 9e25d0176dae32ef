//! Sokoban in the terminal: push every box onto a goal.

pub mod generate;
mod hints;
mod looks;

use crate::Failure;
use crate::games::app::{Captions, Controls, Moment, NoDeal, NoRules, Report, Setups};
use crate::levels::remarks::{Remark, Wasted};
use crate::levels::{Entries, Level};
use crate::output::count;
use crate::tui::look::WHITE;
use crate::tui::{Focus, Input, Mark};
use tilefall::event::Point;
use tilefall::sokoban::{self, Deadlocks, Setup, Sokoban};
use tilefall::{Direction, Pos};

#[derive(clap::Args)]
#[command(next_help_heading = "New levels", mut_group("Wanted", |group| group.requires("generate")))]
pub struct Extras {
    /// Print this many new levels, as the command `generate` does
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "level", "list", "moves", "auto", "save", "load"])]
    generate: Option<u16>,
    #[command(flatten)]
    wanted: generate::Wanted,
}

#[derive(Default)]
pub struct SokobanApp {
    deadlocks: Option<Deadlocks>,
    /// The box that the next click sends somewhere.
    chosen: Option<Pos>,
    /// The cell under the mouse, until a key is pressed.
    hovered: Option<Pos>,
    /// Why the last click did nothing.
    refusal: Option<String>,
}

impl SokobanApp {
    /// Chooses a box, lets go of it, or gives the steps that take it or the player to `cell`.
    fn click(&mut self, game: &Sokoban, cell: Pos) -> Vec<Direction> {
        if game.cells()[cell].has_box() {
            self.chosen = Some(cell).filter(|_| self.chosen != Some(cell));
            return Vec::new();
        }
        let path = match self.chosen.take() {
            Some(chosen) => game.push_path(chosen, cell),
            None => game.walk_path(cell),
        };
        path.inspect_err(|reason| self.refusal = Some(reason.to_string())).unwrap_or_default()
    }
}

fn direction_of(input: Input) -> Option<Direction> {
    match input {
        Input::Arrow(direction) => Some(direction),
        Input::Key('w' | 'k') => Some(Direction::Up),
        Input::Key('a' | 'h') => Some(Direction::Left),
        Input::Key('s' | 'j') => Some(Direction::Down),
        Input::Key('d' | 'l') => Some(Direction::Right),
        _ => None,
    }
}

impl Setups for SokobanApp {
    type Game = Sokoban;
    type Board = sokoban::Level;
    type Rules = NoRules;
    type Deal = NoDeal;

    const EXTENSIONS: &[&str] = &["sok", "xsb", "slc", "txt"];
    const BUILT_IN: Option<&[u8]> = Some(super::built_in::SOKOBAN);

    fn new(_: NoRules, _: NoDeal) -> Self {
        Self::default()
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Self::Board>, Failure> {
        let level = |board: Self::Board| Level {
            title: board.title().map(String::from),
            line: None,
            board,
        };
        Ok(sokoban::read_levels(bytes)?.into_iter().map(|board| Ok(level(board?))).collect())
    }

    fn setup(&self, board: Option<&Self::Board>, _: u64) -> Result<Setup, Failure> {
        Ok(board.ok_or("there is no level")?.setup().clone())
    }

    fn seed(_: &mut Setup) -> Option<&mut u64> {
        None
    }

    fn remark(setup: &Setup, _: &mut Wasted) -> Option<Remark> {
        Remark::of(&Sokoban::check(setup).ok()?)
    }
}

impl Report for SokobanApp {
    type Extras = Extras;

    fn instead_of_play(extras: &Extras, seed: Option<u64>) -> Option<Result<String, Failure>> {
        extras.generate.map(|count| extras.wanted.make(count.into(), seed))
    }

    fn spell_out(moves: &str) -> Result<String, Failure> {
        let steps = sokoban::read_lurd(moves).map_err(|error| format!("--moves: {error}"))?;
        Ok(steps.iter().map(|step| format!("{step} ")).collect())
    }

    fn write_move(game: &Sokoban, step: Direction) -> String {
        let is_push = game.cells().get(game.player() + step).is_some_and(|cell| cell.has_box());
        if is_push { step.to_string().to_uppercase() } else { step.to_string() }
    }

    fn board_text(game: &Sokoban, _: &Setup, _: Option<&Self::Board>) -> String {
        game.to_string()
    }

    fn counters(game: &Sokoban) -> Vec<(&'static str, u64)> {
        vec![("pushes", game.pushes())]
    }
}

impl Captions for SokobanApp {
    const TITLE: &str = "Sokoban";
    const KEYS: &str = "arrows, wasd or click";

    fn tally(game: &Sokoban, _: &Setup, _: usize) -> String {
        let (steps, pushes, left) = (game.steps(), game.pushes(), game.boxes_off_goal());
        format!("steps {steps}   pushes {pushes}   boxes left {left}")
    }

    fn ending(game: &Sokoban) -> String {
        let pushes = if game.pushes() == 1 { "push" } else { "pushes" };
        format!("Solved in {} and {} {pushes}!", count(game.steps() as i64, "step"), game.pushes())
    }
}

impl Controls for SokobanApp {
    const HAS_CURSOR: bool = false;

    fn moves_for(&mut self, game: &Sokoban, input: Input, _: Moment) -> Vec<Direction> {
        match input {
            Input::Mouse(mouse) => self.hovered = mouse.cell,
            Input::Select(cell) => {
                self.refusal = None;
                return self.click(game, cell);
            }
            Input::Arrow(_) | Input::Key(_) => {
                (self.chosen, self.hovered, self.refusal) = (None, None, None)
            }
            Input::Release | Input::Cancel => {}
        }
        direction_of(input).into_iter().collect()
    }

    fn focus(&mut self, game: &Sokoban, _: Pos) -> Focus {
        let stuck = self.deadlocks.as_ref().and_then(|deadlocks| deadlocks.find(game));
        let text = match (&self.refusal, stuck, self.chosen) {
            (Some(refusal), ..) => refusal.clone(),
            (_, Some(deadlock), _) => format!("Stuck: {deadlock}. Press u to undo"),
            (.., Some(_)) => "Click the cell to push this box to".into(),
            _ => "Click a cell to walk there, or a box to push it".into(),
        };
        let pointer = |at| Mark { at: Point::from(at).to_cells(), symbol: '•', shade: WHITE };
        Focus {
            cells: self.chosen.into_iter().collect(),
            text,
            alarm: stuck.map(|deadlock| deadlock.at()),
            marks: self.hovered.map(pointer).into_iter().collect(),
            ..Focus::default()
        }
    }

    fn reset(&mut self, game: &Sokoban) {
        *self = Self { deadlocks: Some(Deadlocks::new(game)), ..Self::default() };
    }

    fn held_cursor(&self, game: &Sokoban) -> Option<Pos> {
        Some(game.player())
    }
}
