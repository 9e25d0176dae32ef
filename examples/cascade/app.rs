//! The [`App`] of a level game, apart from its way to play.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use tilefall::cascade::{SetupError, Tile};
use tilefall::event::Layer;
use tilefall::{Game, Pos, Status};

use super::files::{self, Design};
use super::game::LevelGame;
use super::{captions, pictures};
use crate::common::Failure;
use crate::common::app::{App, MoveOf, SetupOf, count, open_ended};
use crate::common::focus::{Focus, Input};
use crate::common::levels::Entries;
use crate::common::look::Look;
use crate::common::stored::Storable;

/// How the player makes a move. The default value has no move under way.
pub trait Controls: Default {
    type Game: LevelGame<Move: Display + FromStr<Err: Display>> + Storable + 'static;

    /// The game's name, above the board.
    const TITLE: &str;
    /// The game's own keys, below the board.
    const KEYS: &str;
    /// What a move is called, as in "no swap is left".
    const MOVE: &str;
    /// The file of built-in levels.
    const LEVELS: &[u8];

    /// The move that an input completes. Boosters never come here.
    fn take(&mut self, game: &Self::Game, input: Input) -> Option<<Self::Game as Game>::Move>;

    /// What to highlight for the cursor.
    fn focus(&self, game: &Self::Game, cursor: Pos) -> Focus;

    /// Shows an advised move, unless it is a booster.
    fn hint(game: &Self::Game, mv: <Self::Game as Game>::Move) -> Option<Focus>;

    /// See [`App::held_cursor`].
    fn held_cursor(&self) -> Option<Pos> {
        None
    }
}

/// A level game in the terminal.
#[derive(Default)]
pub struct Example<C> {
    controls: C,
    holds_hammer: bool,
}

impl<C: Controls> App for Example<C> {
    type Game = C::Game;
    type Board = Design;

    const TITLE: &str = C::TITLE;
    const KEYS: &str = C::KEYS;
    const HAS_GROUND: bool = true;

    fn built_in_levels(&self) -> Option<&'static [u8]> {
        Some(C::LEVELS)
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
        files::read(bytes)
    }

    fn setup(&self, design: Option<&Design>, seed: u64) -> Result<SetupOf<Self>, Failure> {
        let design = design.ok_or("there is no level")?;
        Ok(C::Game::setup(design.level.clone(), seed))
    }

    fn seed(setup: &mut SetupOf<Self>) -> Option<&mut u64> {
        Some(C::Game::level_and_seed(setup).1)
    }

    fn strip(setup: &mut SetupOf<Self>) {
        let (level, seed) = C::Game::level_and_seed(setup);
        *seed = 0;
        level.title.clear();
    }

    fn explain(design: &Design, error: SetupError) -> Failure {
        design.locate(&error)
    }

    fn warnings(design: &Design) -> Vec<String> {
        C::Game::warnings(&design.level).iter().map(ToString::to_string).collect()
    }

    fn reset(&mut self, _: &C::Game) {
        *self = Self::default();
    }

    fn board_text(game: &C::Game, setup: &SetupOf<Self>, _: Option<&Design>) -> String {
        pictures::board_text(game.board(), C::Game::level(setup))
    }

    fn tally(game: &C::Game, moves: usize) -> String {
        let moves = match game.board().moves_left() {
            Some(left) => format!("{} left", count(left.into(), "move")),
            None => format!("moves {moves}"),
        };
        format!("{moves}   {}", captions::goals(game.board()))
    }

    fn look(&tile: &Tile, layer: Layer) -> Look {
        pictures::look(tile, layer)
    }

    fn moves_for(&mut self, game: &C::Game, input: Input, _: Duration) -> Vec<MoveOf<Self>> {
        let (holds_hammer, booster) = match input {
            Input::Select(at) if self.holds_hammer => (false, Some(C::Game::hammer(at))),
            Input::Key('h') if game.board().boosters().hammer > 0 => (!self.holds_hammer, None),
            Input::Key('s') => (false, Some(C::Game::SHUFFLE)),
            Input::Key('e') => (false, Some(C::Game::EXTRA)),
            _ if self.holds_hammer => (true, None),
            _ => return self.controls.take(game, input).into_iter().collect(),
        };
        *self = Self { controls: C::default(), holds_hammer };
        booster.into_iter().collect()
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.controls.held_cursor()
    }

    fn focus(&mut self, game: &C::Game, cursor: Pos) -> Focus {
        if self.holds_hammer {
            let text = "Hit which cell? h puts the hammer back".into();
            return Focus { cells: vec![cursor], text, ..Focus::default() };
        }
        self.controls.focus(game, cursor)
    }

    fn moves_to_go(game: &C::Game, made: usize) -> u32 {
        game.board().moves_left().unwrap_or(open_ended(made))
    }

    fn hint(&mut self, game: &C::Game, moves: &[MoveOf<Self>]) -> Focus {
        self.reset(game);
        C::hint(game, moves[0])
            .unwrap_or_else(|| Focus { text: moves[0].to_string(), ..Focus::default() })
    }

    fn ending(game: &C::Game) -> String {
        let points = count(game.score(), "point");
        match (game.status(), game.board().moves_left()) {
            (Status::Won, _) if game.board().goals().len() == 0 => {
                format!("That was the last move. {points}")
            }
            (Status::Won, _) => format!("Level complete! {points}"),
            (_, Some(0)) => format!("Game over: out of moves. {points}"),
            _ => format!("Game over: no {} is left. {points}", C::MOVE),
        }
    }
}
