//! The names of the games, and how a name leads to a game's code.

use std::fmt;
use std::str::FromStr;

use crate::data::{Error, Kind};
use crate::error::quoted;

/// Evaluates `$body` with `$G` as the library's type for a kind of game.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        $crate::kind::with_game!($kind, $G => $body, [
            Match3 tilefall::match3::Match3,
            Collapse tilefall::collapse::Collapse,
            Link tilefall::link::Link,
            Bubble tilefall::bubble::Bubble,
            Samegame tilefall::samegame::SameGame,
            DiamondDash tilefall::diamond_dash::DiamondDash,
            Sokoban tilefall::sokoban::Sokoban
        ])
    };
    ($kind:expr, $G:ident => $body:expr, [$($name:ident $type:ty),*] $(, else $other:expr)?) => {
        match $kind {
            $($crate::Kind::$name => {
                type $G = $type;
                $body
            })*
            $(_ => $other,)?
        }
    };
}

pub(crate) use with_game;

impl Kind {
    /// All seven.
    pub const ALL: [Self; 7] = [
        Self::Match3,
        Self::Collapse,
        Self::Link,
        Self::Bubble,
        Self::Samegame,
        Self::DiamondDash,
        Self::Sokoban,
    ];

    /// The name that its saves have.
    pub const fn name(self) -> &'static str {
        with_game!(self, G => <G as tilefall::Recordable>::NAME)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// In any letter case, and with or without `-`, `_` and spaces.
impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|it| !b"-_ ".contains(it)).map(|it| it.to_ascii_lowercase())
        }
        Self::ALL.into_iter().find(|kind| letters(kind.name()).eq(letters(text))).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Error::argument(format!("there is no game {}; the games are {names}", quoted(text)))
        })
    }
}
