//! The clear stretch last seen in each lane, so that tile after tile need not walk it again.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;

use super::lanes::LanePos;

/// Up to so many cells are quicker to walk than to remember.
const SHORT_WALK: u32 = 12;

/// The depths `start..end` of a lane, which hold only empty cells and holes.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub start: i32,
    pub end: i32,
    /// The depth of the first source in it. If there is none, a depth past its end.
    pub first_source: i32,
}

impl Gap {
    const fn empty_at(depth: i32) -> Self {
        Self { start: depth, end: depth, first_source: i32::MAX }
    }

    #[inline]
    fn contains(self, depth: i32) -> bool {
        (self.start..self.end).contains(&depth)
    }
}

/// A gap stays clear until a tile lands in it, which [`Gaps::land`] must be told.
pub(super) struct Gaps(Vec<Cell<Gap>>);

impl Gaps {
    pub fn new(lanes: usize) -> Self {
        Self(vec![Cell::new(Gap::empty_at(0)); lanes])
    }

    /// Whether a walk that has come `from` one cell `to` another should ask for the gap instead.
    #[inline]
    pub fn is_quicker(&self, from: LanePos, to: LanePos) -> bool {
        from.depth.abs_diff(to.depth) > SHORT_WALK
            || self.0[to.lane as usize].get().contains(to.depth)
    }

    /// The whole gap around the clear cell at `depth`.
    #[inline]
    pub fn around(
        &self,
        lane: i32,
        depth: i32,
        is_clear: impl Fn(i32) -> bool,
        is_source: impl Fn(i32) -> bool,
    ) -> Gap {
        let (known, mut gap) = (self.0[lane as usize].get(), Gap::empty_at(depth));
        // The clear cells that `depth` is known or found to be one of.
        let stretch_at = |depth| {
            if known.contains(depth) {
                return Some(known);
            }
            let first_source = || if is_source(depth) { depth } else { i32::MAX };
            is_clear(depth).then(|| Gap {
                start: depth,
                end: depth + 1,
                first_source: first_source(),
            })
        };
        while let Some(next) = stretch_at(gap.end) {
            gap.end = next.end;
            gap.first_source = gap.first_source.min(next.first_source);
        }
        while let Some(next) = stretch_at(gap.start - 1) {
            gap.start = next.start;
            gap.first_source = gap.first_source.min(next.first_source);
        }
        self.0[lane as usize].set(gap);
        gap
    }

    #[inline]
    pub fn land(&mut self, lane: i32, depth: i32) {
        let gap = self.0[lane as usize].get_mut();
        if gap.contains(depth) {
            gap.end = depth;
        }
    }
}
