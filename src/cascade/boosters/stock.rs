//! A count of each kind of booster.

use core::fmt;
use core::hash::{Hash, Hasher};

use super::{Booster, BoosterName};
use crate::cascade::on_demand::OnDemand;
use crate::setters::setters;

/// How many boosters of each kind there are; none by default.
///
/// ```
/// use tilefall::cascade::{Booster, Boosters};
///
/// let stock = Boosters::default().hammer(2).with(Booster::ROW, 1);
/// assert!(stock.iter().eq([(Booster::Hammer, 2), (Booster::ROW, 1)]));
/// ```
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Boosters {
    /// Hits on one cell.
    pub hammer: u32,
    /// Reshuffles.
    pub shuffle: u32,
    /// Raises of the move limit, by [`Rules::extra_moves`](crate::cascade::Rules#structfield.extra_moves) each.
    pub extra: u32,
    /// In the order of their names. An entry with a count of 0 is as good as none.
    named: [(BoosterName, u32); Self::MAX_NAMED],
    /// Whether a kind has found no room.
    pub(super) is_overfull: bool,
    pub(in crate::cascade) code: OnDemand,
}

setters!(Boosters { hammer: u32, shuffle: u32, extra: u32 });

impl Boosters {
    /// The most kinds in a stock beside `hammer`, `shuffle` and `extra`. That also limits those of a
    /// game: in its level's stock, its grants and what the player brings, all together.
    pub const MAX_NAMED: usize = 8;

    /// Sets the count of any booster. A game refuses a stock that was given
    /// [too many](Self::MAX_NAMED) kinds.
    #[must_use]
    pub fn with(mut self, booster: Booster, count: u32) -> Self {
        match (self.of(booster), booster) {
            (Some(old), _) => *old = count,
            (None, Booster::Named(name)) if count > 0 => {
                match self.named.iter_mut().find(|entry| entry.1 == 0) {
                    Some(free) => *free = (name, count),
                    None => self.is_overfull = true,
                }
                tiny_sort::unstable::sort(&mut self.named);
                self.code = OnDemand::linked();
            }
            (None, _) => {}
        }
        self
    }

    /// How many there are of a booster.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn count(&self, booster: Booster) -> u32 {
        match booster {
            Booster::Hammer => self.hammer,
            Booster::Shuffle => self.shuffle,
            Booster::Extra => self.extra,
            Booster::Named(name) => self.named.iter().find(|it| it.0 == name).map_or(0, |it| it.1),
        }
    }

    /// Each booster of which there is any, with its count: `hammer`, `shuffle` and `extra`, and then
    /// the others by name.
    pub fn iter(&self) -> impl Iterator<Item = (Booster, u32)> + Clone + use<> {
        let built_in = Booster::BUILT_IN.map(|booster| (booster, self.count(booster)));
        let named = self.named.map(|(name, count)| (Booster::Named(name), count));
        built_in.into_iter().chain(named).filter(|&(_, count)| count > 0)
    }

    fn of(&mut self, booster: Booster) -> Option<&mut u32> {
        Some(match booster {
            Booster::Hammer => &mut self.hammer,
            Booster::Shuffle => &mut self.shuffle,
            Booster::Extra => &mut self.extra,
            Booster::Named(name) => &mut self.named.iter_mut().find(|it| it.0 == name)?.1,
        })
    }

    /// Changes the count of a booster that has an entry.
    #[inline(never)]
    pub(super) fn change(&mut self, booster: Booster, by: i32) {
        if let Some(count) = self.of(booster) {
            *count = count.saturating_add_signed(by);
        }
    }

    /// Adds all of `more`.
    pub(in crate::cascade) fn add(&mut self, more: &Self) {
        self.hammer = self.hammer.saturating_add(more.hammer);
        self.shuffle = self.shuffle.saturating_add(more.shuffle);
        self.extra = self.extra.saturating_add(more.extra);
        more.code.0.inspect(|code| (code.boosters.add_named)(self, more));
    }

    pub(super) fn add_named(&mut self, more: &Self) {
        for (booster, count) in more.named.map(|(name, count)| (Booster::Named(name), count)) {
            *self = self.with(booster, self.count(booster).saturating_add(count));
        }
        self.is_overfull |= more.is_overfull;
    }

    /// Gives it an entry for each kind in `all`, which has its own kinds too, so that a grant finds one.
    pub(super) fn make_room_for(&mut self, all: &Self) {
        self.named = all.named.map(|(name, _)| (name, self.count(Booster::Named(name))));
        self.code = all.code;
    }
}

impl Default for Boosters {
    fn default() -> Self {
        let named = [(BoosterName::NONE, 0); Self::MAX_NAMED];
        Self {
            hammer: 0,
            shuffle: 0,
            extra: 0,
            named,
            is_overfull: false,
            code: OnDemand::UNLINKED,
        }
    }
}

impl PartialEq for Boosters {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter()) && self.is_overfull == other.is_overfull
    }
}

impl Eq for Boosters {}

impl Hash for Boosters {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().count().hash(state);
        self.iter().for_each(|entry| entry.hash(state));
    }
}

impl fmt::Debug for Boosters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
