//! What a game starts from.

use alloc::string::String;
use alloc::vec::Vec;

use super::mechanic::Idle;
use super::{Boosters, Level, Mechanic};
use crate::game::Edition;

/// A level, your own mechanics, and one attempt at it: a seed, and what this player brings.
/// [`Puzzle::new`](super::Puzzle::new) checks them.
///
/// To [verify](crate::play::Record::verify) a game, a server states the seed that it gave out and
/// all that the player owned, whether they brought it or bought it in mid-level.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup<M = ()> {
    /// The level.
    pub level: Level,
    /// The seed of the random tiles, and of every refill and reshuffle.
    pub seed: u64,
    /// The mechanics as they start.
    pub mechanic: M,
    /// The player's own boosters, on top of those that the level gives to everyone.
    pub boosters: Boosters,
    /// The player's own [starters](Level#structfield.starters), which come after the level's.
    pub starters: Vec<String>,
    /// How many [offers](Level#structfield.offers) of more moves the player can pay for. A level
    /// that has no `offers` of its own makes this many.
    pub continues: u32,
    /// The latest, unless this is the setup of a stored game.
    pub edition: Edition,
    pub(super) idle: Idle,
}

impl Setup {
    /// The standard game: 8 by 8 random tiles in five colours, 30 moves, no goal.
    pub fn standard() -> Self {
        Level::random(8, 8, 5).moves(30).into()
    }
}

impl<M> Setup<M> {
    /// Sets [`seed`](#structfield.seed).
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets [`boosters`](#structfield.boosters).
    #[must_use]
    pub fn boosters(self, boosters: Boosters) -> Self {
        Self { boosters, ..self }
    }

    /// Sets [`starters`](#structfield.starters).
    #[must_use]
    pub fn starters(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { starters: names.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets [`continues`](#structfield.continues).
    #[must_use]
    pub fn continues(self, continues: u32) -> Self {
        Self { continues, ..self }
    }

    /// Sets [`mechanic`](#structfield.mechanic). For several, give a tuple. None of them is idle.
    pub fn mechanic<N: Mechanic>(self, mechanic: N) -> Setup<N> {
        let Self { level, seed, mechanic: _, boosters, starters, continues, edition, idle: _ } =
            self;
        Setup { level, seed, mechanic, boosters, starters, continues, edition, idle: Idle(0) }
    }
}

impl<M: Mechanic> Setup<M> {
    /// The names of the mechanics that are never called, because this setup was loaded from a save
    /// that was made before the game had them. Their values in [`mechanic`](#structfield.mechanic)
    /// mean nothing, and are not saved.
    pub fn idle_mechanics(&self) -> Vec<String> {
        let mut idle = self.idle;
        M::lineup().members().into_iter().filter(|_| idle.take_first()).map(Into::into).collect()
    }
}

/// The level with seed 0, for a player who brings nothing.
impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        Self {
            level,
            seed: 0,
            mechanic: (),
            boosters: Boosters::default(),
            starters: Vec::new(),
            continues: 0,
            edition: Edition::default(),
            idle: Idle(0),
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::standard()
    }
}
