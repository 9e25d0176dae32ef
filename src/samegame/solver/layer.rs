//! The positions that compete with each other, and the choice among them.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::node::Node;
use crate::samegame::packed::Place;

/// The candidates that are kept for each one that is chosen.
const CANDIDATES_A_PLACE: usize = 4;
/// Positions that agree in this many of the lowest rows count as one idea.
const ROWS_OF_AN_IDEA: u32 = 2;

/// The trail of the position before, and the tap that was made there. The start has none.
pub(super) type Origin = Option<(u32, Place)>;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub node: Node,
    /// Since the start of the search.
    pub points: i64,
    pub origin: Origin,
}

/// A candidate's value, and its index in the layer.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    value: i64,
    index: u32,
}

#[derive(Default)]
pub(super) struct Layer {
    candidates: Vec<Candidate>,
    /// One for each candidate, the least valuable on top.
    ranks: BinaryHeap<Reverse<Rank>>,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.candidates.len()
    }

    /// Keeps the candidate if it is among the most valuable so far.
    #[inline(always)]
    pub fn offer(&mut self, candidate: &Candidate, value: i64, width: usize) {
        if self.len() < CANDIDATES_A_PLACE * width {
            self.ranks.push(Reverse(Rank { value, index: self.len() as u32 }));
            self.candidates.push(*candidate);
        } else if let Some(mut least) = self.ranks.peek_mut().filter(|least| least.0.value < value)
        {
            let Reverse(rank) = &mut *least;
            self.candidates[rank.index as usize] = *candidate;
            rank.value = value;
        }
    }

    /// The candidates, best first. Moves near the top are many and matter little, and would fill a
    /// beam with one idea; so each candidate is charged `per_rival` for each better one of its idea.
    pub fn ranked(self, per_rival: i64) -> impl Iterator<Item = Candidate> {
        let mut ranks = self.ranks.into_vec();
        ranks.sort_unstable();
        let mut rivals = alloc::vec![0_u16; (8 * ranks.len()).next_power_of_two()];
        let mask = rivals.len() - 1;
        for Reverse(Rank { value, index }) in &mut ranks {
            let idea = self.candidates[*index as usize].node.planes.lowest(ROWS_OF_AN_IDEA);
            let rivals = &mut rivals[idea.digest() as usize & mask];
            *value -= per_rival * i64::from(*rivals);
            *rivals += 1;
        }
        ranks.sort_unstable();
        ranks.into_iter().map(move |Reverse(Rank { index, .. })| self.candidates[index as usize])
    }
}
