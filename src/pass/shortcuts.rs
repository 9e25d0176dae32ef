//! Ways down that one tile has found, for the tiles behind it.
//!
//! Among scattered walls a tile zigzags, and the further the larger the grid is. But tile after tile
//! takes the same way. So the grid is cut across into bands of several sizes, and where a way enters
//! a band, it notes where it enters the next. A later tile takes the longest such shortcut.
//!
//! Within a sweep, no cell downstream of the moving tile is emptied, and a way fills from its far
//! end. So a shortcut holds for as long as its last cell is empty. The exception is a slide past an
//! empty cell that a straight fall could still fill, and no shortcut crosses one of those.

use alloc::vec;
use alloc::vec::Vec;

use super::Role;
use super::lanes::{LanePos, Lanes};
use super::slope::{Descent, Slope};

/// The bands are 2 to these powers deep.
const SIZES: [u32; 4] = [2, 4, 6, 9];

/// The sweep and the depth at which it starts, and the lane and the depth where it ends. It is an
/// array so that it can come from zeroed memory.
type Shortcut = [i32; 4];

pub(super) struct Shortcuts {
    lanes: Lanes,
    /// One for each lane of each band, of each size in turn.
    table: Vec<Shortcut>,
}

impl Shortcuts {
    pub fn new(lanes: Lanes) -> Self {
        Self {
            lanes,
            table: vec![[0; 4]; lanes.all().len() * Self::bands_before(lanes, SIZES.len())],
        }
    }

    #[inline]
    fn bands_before(lanes: Lanes, size: usize) -> usize {
        SIZES[..size].iter().map(|power| (lanes.length() as usize >> power) + 1).sum()
    }

    #[inline]
    fn entry(&mut self, size: usize, at: LanePos) -> &mut Shortcut {
        let band = Self::bands_before(self.lanes, size) + (at.depth as usize >> SIZES[size]);
        &mut self.table[band * self.lanes.all().len() + at.lane as usize]
    }

    /// As [`Descent::destination`], in a `sweep` that is counted from 1.
    #[inline]
    pub fn destination(
        &mut self,
        descent: &Descent<'_, impl Slope>,
        start: LanePos,
        sweep: usize,
    ) -> Option<LanePos> {
        let role = |at| descent.slope.role(at);
        if role(start) != Role::Loose {
            return None;
        }
        let (mut before, mut at, sweep) = (start, descent.step(start)?.0, sweep as i32);
        // Where the way entered its band of each size, if a shortcut from there is yet to be noted.
        let mut entrances = [None::<LanePos>; SIZES.len()];
        loop {
            let entered =
                SIZES.iter().filter(|&power| (before.depth ^ at.depth) >> power != 0).count();
            let mut longest = None;
            for size in (0..entered).rev() {
                if let Some(from) = entrances[size].take() {
                    *self.entry(size, from) = [sweep, from.depth, at.lane, at.depth];
                }
                if longest.is_none() {
                    let [noted, from, lane, depth] = *self.entry(size, at);
                    let end = LanePos { lane, depth };
                    match [noted, from] == [sweep, at.depth] && role(end) == Role::Empty {
                        true => longest = Some(end),
                        false => entrances[size] = Some(at),
                    }
                }
            }
            let Some(next) = longest.or_else(|| Some(descent.step(at)?.0)) else { return Some(at) };
            if longest.is_none() && next.lane > at.lane && role(at.diagonals()[0]) == Role::Empty {
                entrances = [None; SIZES.len()];
            }
            (before, at) = (at, next);
        }
    }
}
