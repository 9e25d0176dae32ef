//! A position in a search.

use super::patterns::NO_CODE;
use crate::samegame::packed::{Group, Links, MAX_COLOURS, Planes};

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub planes: Planes,
    /// The tiles of each code, from 1.
    pub counts: [u8; MAX_COLOURS + 1],
    /// The code that is being saved for one large group, until that group is taken.
    pub spared: u8,
}

impl Node {
    pub fn new(planes: Planes) -> Self {
        let count = |code| if code == 0 { 0 } else { planes.of_code(code as u8).count() as u8 };
        Self { planes, counts: core::array::from_fn(count), spared: NO_CODE }
    }

    /// Returns the size of the group.
    #[inline(always)]
    pub fn remove(&mut self, group: Group, links: &Links) -> u8 {
        let code = self.planes.code_at(group.first);
        let size = self.planes.remove(group, links) as u8;
        self.counts[usize::from(code)] -= size;
        if code == self.spared && self.counts[usize::from(code)] <= size {
            self.spared = NO_CODE;
        }
        size
    }

    pub fn tiles(&self) -> usize {
        self.counts.into_iter().map(usize::from).sum()
    }
}
