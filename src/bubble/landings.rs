//! One angle for each cell that a shot can reach.
//!
//! If two shots [end alike](Shot::ends_like), so does every shot between them. Their contacts lie
//! within one cell, with no gap between them, and no bubble fits between the two rays without
//! touching one. So a bisection finds the ranges of angles without tracing them all.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::{Angle, Field, Move, Shot};
use crate::grid::Pos;

/// Consecutive angles, in tenths of a degree, that land in one cell.
#[derive(Clone, Copy)]
struct Run {
    landing: Pos,
    first: i32,
    last: i32,
}

struct Sweep<'a> {
    field: &'a Field,
    collision: u8,
    open: Run,
    /// The widest finished run of each cell, sorted by cell.
    widest: SmallVec<[Run; 64]>,
}

/// Lists a shot for each landing cell, at the middle of its widest range of angles; from left to right.
pub(super) fn list(field: &Field, collision: u8, out: &mut Vec<Move>) {
    let [low, high] =
        [Angle::MIN, Angle::MAX].map(|angle| (angle.tenths(), field.follow(angle, collision)));
    let open = Run { landing: low.1.landing(), first: low.0, last: low.0 };
    let mut sweep = Sweep { field, collision, open, widest: SmallVec::new() };
    sweep.cover(&low, &high);
    sweep.close();
    // For so few, this is as quick as a sort, and 2 KB smaller on a microcontroller.
    for run in &sweep.widest {
        let angle = Angle::clamped((run.first + run.last) / 2);
        let place = out.partition_point(|&mv| matches!(mv, Move::Shoot(other) if other < angle));
        out.insert(place, Move::Shoot(angle));
    }
}

impl Sweep<'_> {
    /// Takes in the angles after `low`, up to and including `high`. It recurses 11 deep at most.
    fn cover(&mut self, low: &(i32, Shot), high: &(i32, Shot)) {
        let &(last, ref shot) = high;
        if last - low.0 > 1 && !low.1.ends_like(shot) {
            let tenths = (low.0 + last) / 2;
            let middle = (tenths, self.field.follow(Angle::clamped(tenths), self.collision));
            self.cover(low, &middle);
            self.cover(&middle, high);
        } else if shot.landing() == self.open.landing {
            self.open.last = last;
        } else {
            self.close();
            self.open = Run { landing: shot.landing(), first: last, last };
        }
    }

    fn close(&mut self) {
        let (open, width) = (self.open, |run: Run| run.last - run.first);
        match self.widest.binary_search_by_key(&open.landing, |run| run.landing) {
            Ok(index) if width(open) > width(self.widest[index]) => self.widest[index] = open,
            Ok(_) => {}
            Err(index) => self.widest.insert(index, open),
        }
    }
}
