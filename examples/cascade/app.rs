//! The [`App`] of a level game, apart from its way to play.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use tilefall::cascade::{Note, SetupError, Tile, Warning};
use tilefall::event::Layer;
use tilefall::{Game, Grid, Pos};

use super::game::LevelGame;
use super::locate::Design;
use super::tools::{self, Tool};
use super::{captions, files, fixtures, pictures, story};
use crate::common::Failure;
use crate::common::app::{App, MoveOf, SetupOf, open_ended};
use crate::common::args::Size;
use crate::common::focus::{Focus, Input};
use crate::common::levels::Entries;
use crate::common::look::Look;
use crate::common::stored::Storable;
use crate::common::trims::Trim;

/// How the player makes a move. The default value has no move under way.
pub trait Controls: Default {
    type Game: LevelGame<Note = Note, Move: Display + FromStr<Err: Display>> + Storable + 'static;

    /// The game's name, above the board.
    const TITLE: &str;
    /// The game's own keys, below the board.
    const KEYS: &str;
    /// What a move is called, as in "no swap is left".
    const MOVE: &str;
    /// The built-in levels, as one file.
    const LEVELS: &str;

    /// The move that an input completes. Boosters never come here.
    fn take(&mut self, game: &Self::Game, input: Input) -> Option<<Self::Game as Game>::Move>;

    /// What to highlight for the cursor.
    fn focus(&self, game: &Self::Game, cursor: Pos) -> Focus;

    /// Shows an advised move, unless all level games have it.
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
    tool: Option<Tool>,
}

impl<C: Controls> App for Example<C> {
    type Game = C::Game;
    type Board = Design;

    const TITLE: &str = C::TITLE;
    const KEYS: &str = C::KEYS;
    const HAS_GROUND: bool = true;
    const HAS_OWN_HINT: bool = true;

    fn built_in_levels(&self) -> Option<&'static [u8]> {
        Some(C::LEVELS.as_bytes())
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
        files::read(bytes)
    }

    fn setup(&self, design: Option<&Design>, seed: u64) -> Result<SetupOf<Self>, Failure> {
        let design = design.ok_or("there is no level")?;
        Ok(C::Game::setup((*design.level).clone(), seed))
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

    fn drawn_size(design: &Design) -> Option<Size> {
        let cells = Grid::from_text(&design.level.board, |_| Some(())).ok()?;
        Some(Size { width: cells.width(), height: cells.height() })
    }

    fn warnings(design: &Design) -> Vec<String> {
        let warnings = C::Game::warnings(&design.level).into_iter();
        // A player can stop when they like, so only `difficulty` minds an endless level.
        warnings.filter(|it| *it != Warning::NeverEnds).map(|it| it.to_string()).collect()
    }

    fn reset(&mut self, _: &C::Game) {
        *self = Self::default();
    }

    fn board_text(game: &C::Game, setup: &SetupOf<Self>, _: Option<&Design>) -> String {
        pictures::board_text(game.board(), C::Game::level(setup))
    }

    fn tally(game: &C::Game, setup: &SetupOf<Self>, moves: usize) -> String {
        captions::tally(game.board(), C::Game::level(setup), moves)
    }

    fn look(game: &C::Game, &tile: &Tile, layer: Layer) -> Look {
        pictures::look(game, tile, layer)
    }

    fn trims(game: &C::Game) -> Vec<Trim> {
        fixtures::trims(game.board())
    }

    fn tell(game: &C::Game, &note: &Note) -> Option<Focus> {
        story::note(game, note)
    }

    fn moves_for(&mut self, game: &C::Game, input: Input, _: Duration) -> Vec<MoveOf<Self>> {
        let Some((tool, mv)) = tools::take(game, self.tool, input) else {
            return self.controls.take(game, input).into_iter().collect();
        };
        *self = Self { controls: C::default(), tool };
        mv.into_iter().collect()
    }

    fn held_cursor(&self) -> Option<Pos> {
        self.controls.held_cursor()
    }

    fn focus(&mut self, game: &C::Game, cursor: Pos) -> Focus {
        match (self.tool, story::question(game, C::MOVE)) {
            (Some(tool), _) => {
                Focus { cells: vec![cursor], text: tool.question().into(), ..Focus::default() }
            }
            (_, Some(text)) => Focus { text, is_question: true, ..Focus::default() },
            _ => self.controls.focus(game, cursor),
        }
    }

    fn moves_to_go(game: &C::Game, made: usize) -> u32 {
        game.board().moves_left().unwrap_or(open_ended(made))
    }

    fn hint(&mut self, game: &C::Game, moves: &[MoveOf<Self>]) -> Focus {
        self.reset(game);
        C::hint(game, moves[0]).unwrap_or_else(|| {
            // Boosters are never advised, so this fires a special.
            let fired = game.board().cells().positions().find(|&at| C::Game::fire(at) == moves[0]);
            let text = "press f, and choose the lit special".into();
            Focus { cells: Vec::from_iter(fired), text, ..Focus::default() }
        })
    }

    fn ending(game: &C::Game) -> String {
        story::ending(game, C::MOVE)
    }
}
