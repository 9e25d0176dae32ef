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
    /// The taps that lead to where the present search starts.
    pub opening: Vec<Pos>,
    merit: i64,
    /// The best game of the present round of searches, which they take their openings from.
    pub guide: Vec<Pos>,
    guide_merit: i64,
}

/// What a tile that is left costs, in points, when the aim is to clear.
const LEFTOVER: i64 = 100;

impl Best {
    pub fn new(aim: Aim, taps: Vec<Pos>, end: Packed) -> Self {
        let merit = match aim {
            Aim::Score => end.score(),
            Aim::Clear => -LEFTOVER * end.tiles_left() as i64,
        };
        Self {
            aim,
            taps,
            end,
            opening: Vec::new(),
            merit,
            guide: Vec::new(),
            guide_merit: i64::MIN,
        }
    }

    pub fn has_reached_aim(&self) -> bool {
        self.aim == Aim::Clear && self.merit == 0
    }

    /// Judges a position without a move, and returns its merit. `places` are the taps that lead
    /// there from the opening.
    #[inline]
    pub fn offer(&mut self, end: &Node, places: impl FnOnce() -> Vec<Place>) -> i64 {
        let left = end.counts.map(usize::from);
        let merit = match self.aim {
            Aim::Score => end.points.saturating_add(self.end.scoring.ending(left)),
            Aim::Clear => -LEFTOVER * left.iter().sum::<usize>() as i64,
        };
        if merit > self.guide_merit {
            self.guide_merit = merit;
            self.guide.clone_from(&self.opening);
            self.guide.extend(places().into_iter().map(|place| self.end.pos_of(place)));
            if merit > self.merit {
                (self.merit, self.end.planes, self.end.points) = (merit, end.planes, end.points);
                self.taps.clone_from(&self.guide);
            }
        }
        merit
    }

    /// Starts a round of searches, from nothing or from the best game of all.
    pub fn start_round(&mut self, is_fresh: bool) {
        (self.guide, self.guide_merit) =
            if is_fresh { (Vec::new(), i64::MIN) } else { (self.taps.clone(), self.merit) };
    }
}
