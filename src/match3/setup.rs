//! What a game starts from.

use super::Level;
use crate::cascade;
use crate::setters::setters;
#[cfg(feature = "serde")]
use crate::stored::Wide;

/// A level and a seed. [`Match3::new`](crate::match3::Match3::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The level.
    pub level: Level,
    /// The seed of the random tiles, and of every refill and reshuffle.
    pub seed: u64,
}

impl Setup {
    /// The standard game: 8 by 8 random tiles in five colours, 30 moves, no goal.
    pub fn standard() -> Self {
        cascade::Setup::standard().level.into()
    }
}

/// The level with seed 0.
impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        Self { level, seed: 0 }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}

setters!(Setup { seed: u64 });

impl From<Setup> for cascade::Setup {
    fn from(Setup { level, seed }: Setup) -> Self {
        Self::from(level).seed(seed)
    }
}

#[cfg(feature = "serde")]
crate::stored::stored_as_map!(Setup, "a match-3 setup", blank: Setup::from(Level::new("")),
    required: [level],
    optional: [seed as Wide],
);
