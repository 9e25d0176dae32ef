//! The code of each game, found by its name.

use std::fmt;

use tilefall::bubble::Bubble;
use tilefall::collapse::Collapse;
use tilefall::diamond_dash::DiamondDash;
use tilefall::link::Link;
use tilefall::match3::Match3;
use tilefall::samegame::SameGame;
use tilefall::sokoban::Sokoban;

use crate::data::Listing;
use crate::games::Hosted;
use crate::{Game, Kind, Result, Setup, setup};

/// The code that plays one game. A program links only the engines that it names, so one that is
/// downloaded can leave out the other games. [`Kind::engine`] names them all.
pub struct Engine {
    pub(crate) kind: Kind,
    read_levels: fn(&str) -> Result<Vec<Listing>>,
    pub(crate) start: fn(&Setup<'_>) -> Result<Game>,
    load: fn(Kind, &str, bool) -> Result<Game>,
}

impl Engine {
    /// That of match-3.
    pub const MATCH3: Self = Self::of::<Match3>(Kind::Match3);
    /// That of collapse.
    pub const COLLAPSE: Self = Self::of::<Collapse>(Kind::Collapse);
    /// That of link.
    pub const LINK: Self = Self::of::<Link>(Kind::Link);
    /// That of the bubble shooter.
    pub const BUBBLE: Self = Self::of::<Bubble>(Kind::Bubble);
    /// That of SameGame.
    pub const SAMEGAME: Self = Self::of::<SameGame>(Kind::Samegame);
    /// That of Diamond Dash.
    pub const DIAMOND_DASH: Self = Self::of::<DiamondDash>(Kind::DiamondDash);
    /// That of sokoban.
    pub const SOKOBAN: Self = Self::of::<Sokoban>(Kind::Sokoban);

    const fn of<G: Hosted>(kind: Kind) -> Self {
        Self {
            kind,
            read_levels: setup::list::<G>,
            start: Game::start_as::<G>,
            load: Game::load_as::<G>,
        }
    }

    /// Which game it plays.
    pub const fn kind(&self) -> Kind {
        self.kind
    }

    /// Lists the levels of a text. One that cannot be read has an error in its own place.
    ///
    /// # Errors
    /// If the text holds no level, or has a fault outside its levels.
    pub fn read_levels(&self, text: &str) -> Result<Vec<Listing>> {
        (self.read_levels)(text)
    }

    /// Like [`Game::load`], for a save of this game.
    ///
    /// # Errors
    /// If the save is damaged, is of another game, or does not replay.
    pub fn load(&self, save: &str, is_trusted: bool) -> Result<Game> {
        (self.load)(self.kind, save, is_trusted)
    }
}

impl Kind {
    /// The code that plays it.
    pub const fn engine(self) -> &'static Engine {
        match self {
            Self::Match3 => &Engine::MATCH3,
            Self::Collapse => &Engine::COLLAPSE,
            Self::Link => &Engine::LINK,
            Self::Bubble => &Engine::BUBBLE,
            Self::Samegame => &Engine::SAMEGAME,
            Self::DiamondDash => &Engine::DIAMOND_DASH,
            Self::Sokoban => &Engine::SOKOBAN,
        }
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Engine").field(&self.kind).finish()
    }
}
