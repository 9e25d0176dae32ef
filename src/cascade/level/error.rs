//! What can be wrong with a level.

use alloc::boxed::Box;
use alloc::string::String;

use super::Blocker;
use crate::cascade::Booster;
use crate::grid::{ParseGridError, Pos};
use crate::validation::{BoardSizeError, RangeError};

/// Why a level is refused. `field` is the name of a field of the level or its rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is too small or too large.
    #[error(transparent)]
    Size(#[from] BoardSizeError),
    /// A drawing has an unknown character or a ragged row.
    #[error("{field}: {cause}")]
    #[non_exhaustive]
    Drawing {
        /// The drawing.
        field: &'static str,
        /// What is wrong, with the line in that drawing.
        cause: ParseGridError,
    },
    /// A drawing has another size than the board.
    #[error("{field}: the drawing is {}x{}, but the board is {}x{}", found[0], found[1], expected[0], expected[1])]
    #[non_exhaustive]
    DrawingSize {
        /// The drawing.
        field: &'static str,
        /// Its width and height.
        found: [usize; 2],
        /// The board's.
        expected: [usize; 2],
    },
    /// Something is put where it cannot be.
    #[error("{field}: {at} {why}")]
    #[non_exhaustive]
    Misplaced {
        /// What puts it there.
        field: &'static str,
        /// The cell.
        at: Pos,
        /// The reason, for people.
        why: &'static str,
    },
    /// A number is outside its limits.
    #[error(transparent)]
    OutOfRange(#[from] RangeError),
    /// A name stands for no special.
    #[error("{field}: there is no special named {name:?}")]
    #[non_exhaustive]
    UnknownSpecial {
        /// What uses the name.
        field: &'static str,
        /// The name.
        name: String,
    },
    /// A special's name is too short, too long, `item`, or used twice.
    #[error("specials: the name {name:?} must be new, and have 2 to 64 characters")]
    #[non_exhaustive]
    BadName {
        /// The name.
        name: String,
    },
    /// A tile would fall or slide before the first move.
    #[error("board: the tile at {at} floats")]
    #[non_exhaustive]
    Floating {
        /// The tile.
        at: Pos,
    },
    /// Drawn tiles match before the first move.
    #[error("board: the tile at {at} is part of a ready match")]
    #[non_exhaustive]
    ReadyMatch {
        /// The match's first cell.
        at: Pos,
    },
    /// No start was found that has a move and no match.
    #[error(
        "no start with a move and without a match was found; the board needs more room or other colours"
    )]
    Unplayable,
    /// A name stands for no blocker.
    #[error("{field}: there is no blocker named {name:?}")]
    #[non_exhaustive]
    UnknownBlocker {
        /// What uses the name.
        field: &'static str,
        /// The name.
        name: String,
    },
    /// A name stands for no kind of tile.
    #[error("{field}: {name:?} is no colour, special, blocker or `item`")]
    #[non_exhaustive]
    UnknownTile {
        /// What uses the name.
        field: &'static str,
        /// The name.
        name: String,
    },
    /// A blocker's fields do not go together.
    #[error("blockers: {name:?} {why}")]
    #[non_exhaustive]
    BadBlocker {
        /// Its name.
        name: String,
        /// The reason, for people.
        why: &'static str,
    },
    /// A spawner's script has a character that stands for no tile.
    #[error("script: tile {place} is {symbol:?}, which is no colour, blocker, * or ?")]
    #[non_exhaustive]
    Script {
        /// The character.
        symbol: char,
        /// Its place among the script's tiles, from 1.
        place: usize,
    },
    /// A star takes no more points than the one before.
    #[error("stars: {score} is not above the score before it")]
    #[non_exhaustive]
    StarsOutOfOrder {
        /// Its score.
        score: u32,
    },
    /// A mechanic of your own refuses the level, for this reason.
    #[error("{0}")]
    Own(&'static str),
    /// A drawing has gaps between some of its cells, which may or may not be meant as holes.
    #[error(
        "{field}: line {line}: put the same gap between every two cells, or none; a hole is `_`"
    )]
    #[non_exhaustive]
    UnevenGaps {
        /// The drawing.
        field: &'static str,
        /// The line in that drawing, from 1.
        line: usize,
    },
    /// A reaction cannot be run as it is written.
    #[error("{field}: {}reaction {number}: {why}", owner.as_ref().map_or(String::new(), |it| alloc::format!("{it:?}, ")))]
    #[non_exhaustive]
    BadReaction {
        /// The list that its owner is in, or `on` for a reaction of the level.
        field: &'static str,
        /// The name of its blocker or special.
        owner: Option<String>,
        /// Its place among the owner's reactions, from 1.
        number: usize,
        /// The reason, for people.
        why: String,
    },
    /// A stock has a booster that is neither ready-made nor among the level's `booster_kinds`.
    #[error(
        "{field}: there is no booster named \"{booster}\": it must be hammer, shuffle, extra, row, column, free_swap, or one of the level's `booster_kinds`"
    )]
    #[non_exhaustive]
    UnknownBooster {
        /// The stock.
        field: &'static str,
        /// The name.
        booster: Booster,
    },
    /// A booster cannot be used as it is written.
    #[error("booster_kinds: {name:?}: {why}")]
    #[non_exhaustive]
    BadBooster {
        /// Its name.
        name: String,
        /// The reason, for people.
        why: String,
    },
    /// A mechanic cannot use one of the level's [settings](super::Settings).
    #[error("settings: {name:?} {why}")]
    #[non_exhaustive]
    BadSetting {
        /// Its name.
        name: String,
        /// The reason, for people.
        why: String,
    },
    /// A screen after the first is refused.
    #[error("screens: screen {}: {cause}", index + 1)]
    #[non_exhaustive]
    InScreen {
        /// Which. The level's own board is 0, so the first of its `screens` is 1, and is called screen 2.
        index: usize,
        /// What is wrong with it.
        cause: Box<SetupError>,
    },
    /// A screen has a field that belongs to the whole game.
    #[error("{field}: only the level itself has this, for all its screens")]
    #[non_exhaustive]
    NotOfAScreen {
        /// The field.
        field: &'static str,
    },
}

impl SetupError {
    /// For a mechanic to refuse a setting. `why` goes on from its name, as `must be even` does.
    pub fn bad_setting(name: &str, why: impl Into<String>) -> Self {
        Self::BadSetting { name: Self::shortened(name), why: why.into() }
    }

    pub(crate) fn in_screen(self, index: usize) -> Self {
        if index == 0 { self } else { Self::InScreen { index, cause: self.into() } }
    }

    pub(crate) fn unknown_special(field: &'static str, name: &str) -> Self {
        Self::UnknownSpecial { field, name: Self::shortened(name) }
    }

    pub(crate) fn bad_blocker(blocker: &Blocker, why: &'static str) -> Self {
        Self::BadBlocker { name: Self::shortened(&blocker.name), why }
    }

    pub(crate) fn shortened(name: &str) -> String {
        let end = name.char_indices().nth(80).map_or(name.len(), |(offset, _)| offset);
        name.get(..end).unwrap_or_default().into()
    }
}

pub(super) fn require(
    holds: bool,
    field: &'static str,
    at: Pos,
    why: &'static str,
) -> Result<(), SetupError> {
    if holds { Ok(()) } else { Err(SetupError::Misplaced { field, at, why }) }
}
