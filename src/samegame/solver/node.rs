//! A position in a search.

use alloc::vec::Vec;

use crate::game::{GroupScore, Rng};
use crate::samegame::Packed;
use crate::samegame::packed::{Group, Links, MAX_COLOURS, Place, Planes};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub planes: Planes,
    pub points: i64,
    /// The tiles of each code, from 1.
    pub counts: [u8; MAX_COLOURS + 1],
}

impl Node {
    pub fn new(&Packed { planes, points, .. }: &Packed) -> Self {
        let count = |code| if code == 0 { 0 } else { planes.of_code(code as u8).count() as u8 };
        Self { planes, points, counts: core::array::from_fn(count) }
    }

    /// Returns the size of the group.
    #[inline(always)]
    pub fn remove(&mut self, group: Group, links: &Links, scoring: GroupScore) -> usize {
        let code = self.planes.code_at(group.first);
        let size = self.planes.remove(group, links) as usize;
        self.counts[usize::from(code)] -= size as u8;
        self.points = self.points.saturating_add(scoring.points(size));
        size
    }

    /// Plays to the end at random, tapping the `spared` code only when there is nothing else.
    pub fn play_out(
        &mut self,
        spared: u8,
        scoring: GroupScore,
        rng: &mut Rng,
        taps: &mut Vec<Place>,
    ) {
        taps.clear();
        loop {
            let links = self.planes.links();
            let others = links.without(&self.planes.of_code(spared));
            let Some(group) = others.random_group(rng).or_else(|| links.random_group(rng)) else {
                return;
            };
            self.remove(group, &links, scoring);
            taps.push(group.first);
        }
    }
}
