//! Match-3 in the terminal: swap neighbours to line up three, and meet each level's goals.
//!
//! `cargo run --example match3`

mod common;
#[path = "match3/files.rs"]
mod files;
#[path = "match3/pictures.rs"]
mod pictures;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use common::app::{App, Focus, Input, count, open_ended};
use common::args::Args;
use common::levels::Entries;
use common::look::Look;
use common::{Failure, output};
use files::Design;
use tilefall::match3::{Match3, Move, Setup, SetupError, Tile};
use tilefall::{Game, Pos, Status};

/// Match-3: swap neighbours to line up three, and meet each level's goals
#[derive(Parser)]
#[command(name = "match3")]
struct Cli {
    #[command(flatten)]
    args: Args,
}

fn main() -> ExitCode {
    output::main(|Cli { args }| common::run(Example { hand: Hand::Empty }, &args))
}

struct Example {
    hand: Hand,
}

/// What the player has picked up.
#[derive(Clone, Copy, PartialEq)]
enum Hand {
    Empty,
    Tile(Pos),
    Hammer,
}

impl App for Example {
    type Game = Match3;
    type Board = Design;

    const TITLE: &str = "Match-3";
    const KEYS: &str = "drag, or space and an arrow";
    const HAS_GROUND: bool = true;

    fn built_in_levels(&self) -> Option<&'static [u8]> {
        Some(include_bytes!("levels/match3.toml"))
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
        files::read(bytes)
    }

    fn setup(&self, design: Option<&Design>, seed: u64) -> Result<Setup, Failure> {
        let design = design.ok_or("there is no level")?;
        Ok(Setup::from(design.level.clone()).seed(seed))
    }

    fn strip(setup: &mut Setup) {
        setup.seed = 0;
        setup.level.title.clear();
    }

    fn explain(design: &Design, error: SetupError) -> Failure {
        design.locate(&error)
    }

    fn warnings(design: &Design) -> Vec<String> {
        design.level.check().iter().flatten().map(ToString::to_string).collect()
    }

    fn reset(&mut self, _: &Match3) {
        self.hand = Hand::Empty;
    }

    fn seed(setup: &mut Setup) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn board_text(game: &Match3, setup: &Setup, _: Option<&Design>) -> String {
        pictures::board_text(game, &setup.level.board)
    }

    fn tally(game: &Match3, moves: usize) -> String {
        let moves = match game.moves_left() {
            Some(left) => format!("{} left", count(left.into(), "move")),
            None => format!("moves {moves}"),
        };
        format!("{moves}   {}", pictures::goals(game))
    }

    fn look(&tile: &Tile) -> Look {
        pictures::look(tile)
    }

    fn moves_for(&mut self, game: &Match3, input: Input, _: Duration) -> Vec<Move> {
        let swap = |from, to| (Hand::Empty, Some(Move::Swap { from, to }));
        let (hand, mv) = match (self.hand, input) {
            (Hand::Tile(from), Input::Arrow(way)) => swap(from, from + way),
            (Hand::Tile(from), Input::Pointer { dragged_to: Some(to), .. }) if to != from => {
                swap(from, towards(from, to))
            }
            (Hand::Tile(from), Input::Select(to)) if from.direction_to(to).is_some() => {
                swap(from, to)
            }
            (Hand::Tile(from), Input::Select(to)) if from == to => (Hand::Empty, None),
            (Hand::Hammer, Input::Select(at)) => (Hand::Empty, Some(Move::Hammer(at))),
            (_, Input::Select(at)) if game.cells()[at].is_some() => (Hand::Tile(at), None),
            (Hand::Hammer, Input::Key('h')) | (_, Input::Select(_)) => (Hand::Empty, None),
            (_, Input::Key('h')) if game.boosters().hammer > 0 => (Hand::Hammer, None),
            (_, Input::Key('s')) => (Hand::Empty, Some(Move::Shuffle)),
            (_, Input::Key('e')) => (Hand::Empty, Some(Move::Extra)),
            (hand, _) => (hand, None),
        };
        self.hand = hand;
        mv.into_iter().collect()
    }

    fn focus(&mut self, game: &Match3, cursor: Pos) -> Focus {
        let (cells, text) = match self.hand {
            Hand::Tile(at) => (vec![at], "Swap it with which neighbour?".into()),
            Hand::Hammer => (vec![cursor], "Hit which cell? h puts the hammer back".into()),
            Hand::Empty => (Vec::new(), pictures::caption(game, cursor)),
        };
        Focus { cells, text, ..Focus::default() }
    }

    fn moves_to_go(game: &Match3, made: usize) -> u32 {
        game.moves_left().unwrap_or(open_ended(made))
    }

    fn hint(&mut self, _: &Match3, moves: &[Move]) -> Focus {
        self.hand = Hand::Empty;
        let (cells, text) = match moves[0] {
            Move::Swap { from, to } => (vec![from, to], "swap the two lit tiles".into()),
            booster => (Vec::new(), booster.to_string()),
        };
        Focus { cells, text, ..Focus::default() }
    }

    fn ending(game: &Match3) -> String {
        let points = count(game.score(), "point");
        match (game.status(), game.moves_left()) {
            (Status::Won, _) if game.goals().len() == 0 => {
                format!("That was the last move. {points}")
            }
            (Status::Won, _) => format!("Level complete! {points}"),
            (_, Some(0)) => format!("Game over: out of moves. {points}"),
            _ => format!("Game over: no swap is left. {points}"),
        }
    }
}

/// The neighbour of `from` that a drag is heading for, since a quick one skips cells.
fn towards(from: Pos, to: Pos) -> Pos {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    if dx.abs() >= dy.abs() { from.offset(dx.signum(), 0) } else { from.offset(0, dy.signum()) }
}
