//! The boards that a player may still have before their eyes, while the picture catches up.
//!
//! ```text
//! Lag::new(1, 0)    Lag::new(1, 1)    no lag
//!     R B               n B            n B
//!     . R               R R            n R
//!     . R               . R            R R
//! ```
//!
//! Only the cells that each tap emptied are kept, and the latest reshuffle. They say how every tile
//! has moved, so an earlier board is the present one with its tiles put back. A tile that has since
//! been taken is a gap.

use alloc::vec::Vec;

use crate::cloning::clone_by_field;
use crate::event::Lag;
use crate::grid::{Grid, Pos};
use crate::region::GroupFinder;
use crate::tap::{Cells, TapError, group_at};

/// The most taps that a named board may be behind: one for each bit of a mask.
const MAX_TAPS: usize = u16::BITS as usize;
/// The most time since the first of those taps. The fall on a board of 128 rows fits in it.
const MAX_MS: u32 = 2_000;
/// A larger board hardly ever runs out of groups, so its copies spend no memory on a reshuffle.
const MAX_RESHUFFLED_CELLS: usize = 1_024;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct History {
    /// A bit for each tap that emptied the cell, the lowest for the latest.
    emptied: Grid<u16>,
    /// The stamps of the taps, the latest first.
    stamps: [u32; MAX_TAPS],
    /// How many taps back the next may look. A picture never goes back, so neither does this.
    reach: u8,
    /// For each cell, the index of the one that the latest reshuffle took its tile from.
    shuffled_from: Vec<u16>,
    /// The taps since that reshuffle, if it is within reach.
    shuffle_age: Option<u8>,
}

clone_by_field!(History { emptied, stamps, reach, shuffled_from, shuffle_age });

impl History {
    pub fn new(cells: &Cells) -> Self {
        let kept = if cells.len() <= MAX_RESHUFFLED_CELLS { cells.len() } else { 0 };
        Self {
            emptied: cells.map(|_| 0),
            stamps: [0; MAX_TAPS],
            reach: 0,
            shuffled_from: alloc::vec![0; kept],
            shuffle_age: None,
        }
    }

    /// Notes a tap that has taken its tiles from `unfallen`.
    pub fn push(&mut self, unfallen: &Cells, ms: u32, lag: Lag) {
        for (mask, cell) in self.emptied.iter_mut().zip(unfallen.iter()) {
            *mask = *mask << 1 | u16::from(cell.is_none());
        }
        self.stamps.copy_within(..MAX_TAPS - 1, 1);
        self.stamps[0] = ms;
        self.reach = (lag.moves + 1).min(MAX_TAPS as u8);
        self.shuffle_age = self.shuffle_age.map(|age| age + 1).filter(|&age| age < self.reach);
    }

    /// Notes a reshuffle after the latest tap. `origins` says for each cell where its tile was.
    pub fn push_reshuffle(&mut self, origins: impl Iterator<Item = Pos>) {
        if self.shuffled_from.is_empty() {
            return self.clear();
        }
        self.reach = self.shuffle_age.replace(0).unwrap_or(self.reach);
        let indices = origins.filter_map(|at| self.emptied.index_of(at));
        self.shuffled_from.iter_mut().zip(indices).for_each(|(from, index)| *from = index as u16);
    }

    /// Leaves no earlier board to name.
    pub const fn clear(&mut self) {
        (self.reach, self.shuffle_age) = (0, None);
    }

    /// Whether a tap may still name the board of `lag`, which has at least one move. `ms` is not
    /// before the last tap.
    pub fn reaches(&self, lag: Lag, ms: u32) -> bool {
        let age = lag.moves - 1;
        let is_in_flight =
            self.shuffle_age == Some(age) && usize::from(lag.rows) > self.emptied.height();
        age < self.reach && !is_in_flight && ms - self.stamps[usize::from(age)] <= MAX_MS
    }

    /// Whether the last tap was less than `grace_ms` ago, and its tiles have only fallen since.
    pub fn is_within_grace(&self, grace_ms: u32, ms: u32) -> bool {
        self.reach > 0 && self.shuffle_age != Some(0) && ms - self.stamps[0] < grace_ms
    }

    /// The present cells, in reading order, of the group that the tile at `at` has on the board
    /// that `lag` names.
    pub fn group(
        &self,
        cells: &Cells,
        at: Pos,
        lag: Lag,
        finder: &mut GroupFinder,
    ) -> Result<Vec<Pos>, TapError> {
        let places = self.places(lag);
        let start = cells.index_of(at).ok_or(TapError::Outside { at })?;
        let start = places[start].ok_or(TapError::NoTile { at })?;
        let mut seen = cells.map(|_| None);
        for (place, &tile) in places.iter().zip(cells.iter()) {
            place.iter().for_each(|&place| seen[place] = tile);
        }
        let group = group_at(&seen, start, finder);
        let tiles = cells.positions().zip(places);
        Ok(tiles.filter_map(|(at, place)| group.contains(place?).then_some(at)).collect())
    }

    /// For each tile, in reading order: its cell on the named board, unless it had not come in.
    fn places(&self, lag: Lag) -> Vec<Option<Pos>> {
        let mut places = Vec::from_iter(self.emptied.positions().map(Some));
        for age in 0..lag.moves {
            let rows = self.rows_before_fall(age);
            let fallen = if age + 1 == lag.moves { lag.rows.into() } else { 0 };
            let put_back = |at: Pos| {
                let at =
                    if self.shuffle_age == Some(age) { self.before_reshuffle(at)? } else { at };
                Some(Pos::new(at.x, at.y.min(rows[at] + fallen))).filter(|at| at.y >= 0)
            };
            places.iter_mut().for_each(|place| *place = place.and_then(put_back));
        }
        places
    }

    fn before_reshuffle(&self, at: Pos) -> Option<Pos> {
        self.emptied.pos_of(self.shuffled_from[self.emptied.index_of(at)?].into())
    }

    /// For each cell, the row from which its tile fell after a tap. New ones start above the board.
    fn rows_before_fall(&self, age: u8) -> Grid<i32> {
        let (mut rows, height) = (self.emptied.map(|_| 0), self.emptied.height() as i32);
        for x in 0..self.emptied.width() as i32 {
            let stayed = |&y: &i32| y < 0 || self.emptied[Pos::new(x, y)] >> age & 1 == 0;
            for (to, from) in (0..height).rev().zip((-height..height).rev().filter(stayed)) {
                rows[Pos::new(x, to)] = from;
            }
        }
        rows
    }
}
