//! Copies of a game that thin out with age.
//!
//! The copy after move `n` is kept while it is fewer than four times the largest power of two in
//! `n` behind the present. So two are kept for each power of two, about 30 after a million moves,
//! and going back by `d` moves replays at most `d` moves, or one stride.

use alloc::vec::Vec;

/// The fewest moves between two copies.
const STRIDE: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Snapshots<G> {
    start: G,
    /// With the number of moves played in each, which rises.
    later: Vec<(usize, G)>,
}

fn is_kept(played: usize, present: usize) -> bool {
    played % STRIDE == 0 && (present - played) / 4 < 1 << played.trailing_zeros()
}

impl<G: Clone> Snapshots<G> {
    pub fn new(start: G) -> Self {
        Self { start, later: Vec::new() }
    }

    /// Takes a copy of the game after move `played`, if it is wanted once move `present` is played.
    #[inline]
    pub fn offer(&mut self, game: &G, played: usize, present: usize) {
        if is_kept(played, present) {
            self.later.retain(|&(earlier, _)| is_kept(earlier, present));
            self.later.push((played, game.clone()));
        }
    }

    /// Drops the copies past `played`, and gives the last that remains.
    pub fn rewind(&mut self, played: usize) -> (usize, &G) {
        self.later.truncate(self.later.partition_point(|&(earlier, _)| earlier <= played));
        self.later.last().map_or((0, &self.start), |(played, game)| (*played, game))
    }
}
