//! The best game so far.

use alloc::vec::Vec;

use super::Aim;
use super::node::Node;
use crate::grid::Pos;
use crate::samegame::Packed;
use crate::samegame::packed::Place;

pub(super) struct Best {
    pub aim: Aim,
    pub taps: Vec<Pos>,
    pub end: Packed,
    /// The taps that lead to where the present search starts, and the points there.
    pub opening: Vec<Pos>,
    pub banked: i64,
    merit: i64,
    /// The best game of the present round of searches, which they take their openings from.
    pub guide: Vec<Pos>,
    guide_merit: i64,
}

impl Best {
    pub fn new(aim: Aim, taps: Vec<Pos>, end: Packed) -> Self {
        let merit = match aim {
            Aim::Score => end.score(),
            Aim::Clear => -(end.tiles_left() as i64),
        };
        Self {
            aim,
            taps,
            end,
            opening: Vec::new(),
            banked: 0,
            merit,
            guide: Vec::new(),
            guide_merit: i64::MIN,
        }
    }

    pub fn has_reached_aim(&self) -> bool {
        self.aim == Aim::Clear && self.merit == 0
    }

    /// Judges a position without a move. The `points` and `places` are those since the opening.
    #[inline]
    pub fn offer(&mut self, end: &Node, points: i64, places: impl FnOnce() -> Vec<Place>) {
        let (left, points) = (end.counts.map(usize::from), self.banked.saturating_add(points));
        let merit = match self.aim {
            Aim::Score => points.saturating_add(self.end.scoring.ending(left)),
            Aim::Clear => -(end.tiles() as i64),
        };
        if merit > self.guide_merit {
            self.guide_merit = merit;
            self.guide.clone_from(&self.opening);
            self.guide.extend(places().into_iter().map(|place| self.end.pos_of(place)));
            if merit > self.merit {
                (self.merit, self.end.planes, self.end.points) = (merit, end.planes, points);
                self.taps.clone_from(&self.guide);
            }
        }
    }

    /// Starts a round of searches, from nothing or from the best game of all.
    pub fn start_round(&mut self, is_fresh: bool) {
        (self.guide, self.guide_merit) =
            if is_fresh { (Vec::new(), i64::MIN) } else { (self.taps.clone(), self.merit) };
    }
}
