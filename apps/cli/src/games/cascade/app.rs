//! What a level game says for itself, apart from its way to play.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use tilefall::cascade::{Note, Setup, Tile};
use tilefall::event::Layer;
use tilefall::play::Session;
use tilefall::{Event, Game, Pos};

use super::extras::Extras;
use super::forms::WIDE_SQUARES;
use super::game::LevelGame;
use super::tools::{self, Tool};
use super::{captions, fixtures, listing, pictures, story};
use crate::Failure;
use crate::cascade::files::{self, Design};
use crate::games::app::{
    Bots, Captions, Controls, Drawing, Moment, MoveOf, NoDeal, NoRules, Report, SetupOf, Setups,
    TimelineOf, Warned,
};
use crate::levels::Entries;
use crate::levels::remarks::Wasted;
use crate::size::Size;
use crate::storage::stored::Storable;
use crate::tui::viewport::Scales;
use crate::tui::{Brush, Focus, Input, Look};

/// How the player makes a move. The default value has no move under way.
pub trait Gestures: Default + Send + 'static {
    type Game: LevelGame<Note = Note, Move: Display + FromStr<Err: Display>> + Storable + Send;

    /// The game's name, above the board.
    const TITLE: &str;
    /// The game's own keys, below the board.
    const KEYS: &str;
    /// What a move is called, as in "no swap is left".
    const MOVE: &str;
    /// The built-in levels, as one file.
    const LEVELS: &[u8];

    /// The move that an input completes. Boosters never come here.
    fn take(&mut self, game: &Self::Game, input: Input) -> Option<<Self::Game as Game>::Move>;

    /// What to highlight for the cursor.
    fn focus(&self, game: &Self::Game, cursor: Pos) -> Focus;

    /// Shows an advised move, unless all level games have it.
    fn hint(game: &Self::Game, mv: <Self::Game as Game>::Move) -> Option<Focus>;

    /// See [`Controls::objection`].
    fn objection(
        _: &TimelineOf<Self::Game>,
        _: <Self::Game as Game>::Move,
    ) -> Option<&'static str> {
        None
    }

    /// See [`Controls::held_cursor`].
    fn held_cursor(&self) -> Option<Pos> {
        None
    }
}

/// A level game in the terminal.
pub struct LevelApp<C> {
    gestures: C,
    tool: Option<Tool>,
}

impl<C: Gestures> Setups for LevelApp<C> {
    type Game = C::Game;
    type Board = Design;
    type Rules = NoRules;
    type Deal = NoDeal;

    const EXTENSIONS: &[&str] = &["toml", "json", "txt"];
    const BUILT_IN: Option<&[u8]> = Some(C::LEVELS);

    fn new(_: NoRules, _: NoDeal) -> Self {
        Self { gestures: C::default(), tool: None }
    }

    fn read_levels(bytes: &[u8]) -> Result<Entries<Design>, Failure> {
        files::read(bytes)
    }

    fn setup(&self, design: Option<&Design>, seed: u64) -> Result<SetupOf<Self>, Failure> {
        let design = design.ok_or("there is no level")?;
        Ok(Setup::from((*design.level).clone()).seed(seed))
    }

    fn seed(setup: &mut SetupOf<Self>) -> Option<&mut u64> {
        Some(&mut setup.seed)
    }

    fn start(design: &Design, setup: SetupOf<Self>) -> Warned<Session<C::Game>> {
        let session = Session::new(setup).map_err(|error| design.locate(&error))?;
        Ok((session, listing::warning::<C::Game>(design)))
    }

    fn check(design: &Design, setup: SetupOf<Self>, wasted: &mut Wasted) -> Warned<Size> {
        listing::check::<C::Game>(design, setup, wasted)
    }
}

impl<C: Gestures> Report for LevelApp<C> {
    type Extras = Extras;

    fn wants_report(extras: &Extras) -> bool {
        extras.is_any()
    }

    fn preface(extras: &Extras, game: &C::Game, setup: &SetupOf<Self>) -> String {
        extras.text(game, setup)
    }

    fn board_text(game: &C::Game, setup: &SetupOf<Self>, _: Option<&Design>) -> String {
        pictures::board_text(game.board(), &setup.level)
    }
}

impl<C: Gestures> Captions for LevelApp<C> {
    const TITLE: &str = C::TITLE;
    const KEYS: &str = C::KEYS;

    fn tally(game: &C::Game, setup: &SetupOf<Self>, moves: usize) -> String {
        captions::tally(game.board(), &setup.level, moves)
    }

    fn tell(game: &C::Game, event: &Event<Tile, Note>) -> Option<Focus> {
        let &Event::Note(note) = event else { return None };
        story::note(game, note)
    }

    fn ending(game: &C::Game) -> String {
        story::ending(game, C::MOVE)
    }
}

impl<C: Gestures> Drawing for LevelApp<C> {
    fn look(game: &C::Game, &tile: &Tile, layer: Layer) -> Look {
        pictures::look(game, tile, layer)
    }

    fn scales(game: &C::Game) -> Scales {
        // A cell of one row has no gap below it to draw in.
        let least_rows = if fixtures::trims(game.board()).is_empty() { 1 } else { 2 };
        &WIDE_SQUARES[..WIDE_SQUARES.partition_point(|scale| scale[1] >= least_rows)]
    }

    fn draw_over(game: &C::Game, brush: &mut Brush) {
        fixtures::trims(game.board()).into_iter().for_each(|trim| trim.draw(brush));
    }
}

impl<C: Gestures> Controls for LevelApp<C> {
    fn moves_for(&mut self, game: &C::Game, input: Input, _: Moment) -> Vec<MoveOf<Self>> {
        let Some((tool, mv)) = tools::take(game, self.tool, input) else {
            return self.gestures.take(game, input).into_iter().collect();
        };
        (self.gestures, self.tool) = (C::default(), tool);
        mv.into_iter().collect()
    }

    fn objection(
        _: &C::Game,
        timeline: &TimelineOf<C::Game>,
        mv: MoveOf<Self>,
    ) -> Option<&'static str> {
        C::objection(timeline, mv)
    }

    fn played(&mut self) {
        self.tool = None;
    }

    fn focus(&mut self, game: &C::Game, cursor: Pos) -> Focus {
        match (self.tool, story::question(game, C::MOVE)) {
            (Some(tool), _) => {
                Focus { cells: vec![cursor], is_preview: true, ..Focus::text(tool.question()) }
            }
            (_, Some(text)) => Focus { text, is_question: true, ..Focus::default() },
            _ => self.gestures.focus(game, cursor),
        }
    }

    fn reset(&mut self, _: &C::Game) {
        (self.gestures, self.tool) = (C::default(), None);
    }

    fn held_cursor(&self, _: &C::Game) -> Option<Pos> {
        self.gestures.held_cursor()
    }
}

impl<C: Gestures> Bots for LevelApp<C> {
    const HINT_TIME: Option<Duration> = None;

    fn moves_to_go(game: &C::Game, guess: u32) -> u32 {
        game.board().moves_left().unwrap_or(guess)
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
}
