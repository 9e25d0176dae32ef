//! What every stored file starts with.

use alloc::string::String;
use core::fmt;

use serde::de::{Deserialize, Deserializer, Error, IgnoredAny, MapAccess, Visitor};

use crate::game::Recordable;
use crate::serde_support::is_same_name;

/// The version of the format of records and high scores that this release writes. It reads all
/// from 1 up to it.
pub const FORMAT: u32 = 2;

/// The format version and game of a stored [`Record`](super::Record) or
/// [`HighScores`](super::HighScores).
///
/// Reading those checks both, and fails with the text of a [`HeaderError`]. Read the same bytes as
/// a `Header` to get that error as a value, or to find out which game a file is for.
///
/// ```
/// use tilefall::play::{Header, HeaderError};
/// use tilefall::sokoban::Sokoban;
///
/// let header: Header = serde_json::from_str(r#"{"format": 1, "game": "bubble", "moves": []}"#)?;
/// assert_eq!(header.game(), "bubble");
/// assert!(matches!(header.check::<Sokoban>(), Err(HeaderError::OtherGame { .. })));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    format: u32,
    game: String,
}

/// Stored data is not for this game in this release.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeaderError {
    /// A later release wrote it.
    #[error("this is in the newer format {found}, and this release reads formats up to {FORMAT}")]
    #[non_exhaustive]
    NewerFormat {
        /// Its format version.
        found: u32,
    },
    /// Its format version is 0, which no release writes.
    #[error("there is no format 0")]
    NoFormat,
    /// It belongs to another game.
    #[error("this belongs to another game: {found:?}, not {expected:?}")]
    #[non_exhaustive]
    OtherGame {
        /// The name that it has, cut to 80 characters.
        found: String,
        /// The name of the game asked for.
        expected: &'static str,
    },
}

pub(super) fn check_format(found: u32) -> Result<(), HeaderError> {
    match found {
        0 => Err(HeaderError::NoFormat),
        _ if found > FORMAT => Err(HeaderError::NewerFormat { found }),
        _ => Ok(()),
    }
}

pub(super) fn check_game<G: Recordable>(found: &str) -> Result<(), HeaderError> {
    if found == G::NAME {
        return Ok(());
    }
    Err(HeaderError::OtherGame { found: found.chars().take(80).collect(), expected: G::NAME })
}

impl Header {
    /// The version of its format.
    pub const fn format(&self) -> u32 {
        self.format
    }

    /// The [name](Recordable::NAME) of its game.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Checks that this release can read it as data of the game `G`.
    ///
    /// # Errors
    /// If it cannot.
    pub fn check<G: Recordable>(&self) -> Result<(), HeaderError> {
        check_format(self.format).and_then(|()| check_game::<G>(&self.game))
    }
}

impl<'de> Deserialize<'de> for Header {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_compact = !deserializer.is_human_readable();
        deserializer.deserialize_map(Fields { is_compact })
    }
}

struct Fields {
    is_compact: bool,
}

impl<'de> Visitor<'de> for Fields {
    type Value = Header;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record or high scores")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Header, A::Error> {
        let (mut format, mut game) = (None, None);
        while !self.is_compact || format.is_none() || game.is_none() {
            match map.next_key::<String>()?.as_deref() {
                Some(name) if is_same_name(name, "format") => format = Some(map.next_value()?),
                Some(name) if is_same_name(name, "game") => game = Some(map.next_value()?),
                Some(_) => drop(map.next_value::<IgnoredAny>()?),
                None => break,
            }
        }
        // Some compact formats insist that the rest is read, and others cannot skip a value.
        while self.is_compact && matches!(map.next_entry(), Ok(Some((IgnoredAny, IgnoredAny)))) {}
        Ok(Header {
            format: format.ok_or_else(|| Error::missing_field("format"))?,
            game: game.ok_or_else(|| Error::missing_field("game"))?,
        })
    }
}
