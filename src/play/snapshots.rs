//! Copies of a game that thin out with age.
//!
//! The copy after move `n` is kept while it is fewer than four times the largest power of two in
//! `n` behind the present. So two are kept for each power of two, about 30 after a million moves,
//! and going back by `d` moves replays at most `d` moves, or one stride.

use alloc::vec::Vec;

/// The fewest moves between two copies.
const STRIDE: usize = 16;

#[derive(Debug)]
pub(super) struct Snapshots<G> {
    start: G,
    /// With the number of moves played in each, which rises among the first `kept`. The others are
    /// no longer wanted, and lend their memory to the next copies.
    later: Vec<(usize, G)>,
    kept: usize,
}

fn is_kept(played: usize, present: usize) -> bool {
    played % STRIDE == 0 && (present - played) / 4 < 1 << played.trailing_zeros()
}

impl<G: Clone> Snapshots<G> {
    pub fn new(start: G) -> Self {
        Self { start, later: Vec::new(), kept: 0 }
    }

    /// Takes a copy of the game after move `played`, if it is wanted once move `present` is played.
    #[inline]
    pub fn offer(&mut self, game: &G, played: usize, present: usize) {
        if is_kept(played, present) {
            self.thin_out(present);
            self.push(game, played);
        }
    }

    /// Gives up the copies past `played`, and returns the last that remains.
    pub fn rewind(&mut self, played: usize) -> (usize, &G) {
        self.kept = self.later[..self.kept].partition_point(|&(earlier, _)| earlier <= played);
        self.later[..self.kept].last().map_or((0, &self.start), |(played, game)| (*played, game))
    }

    fn thin_out(&mut self, present: usize) {
        for index in 0..core::mem::take(&mut self.kept) {
            let (played, _) = self.later[index];
            if is_kept(played, present) {
                self.later.swap(self.kept, index);
                self.kept += 1;
            }
        }
    }

    fn push(&mut self, game: &G, played: usize) {
        match self.later.get_mut(self.kept) {
            Some((spare_played, spare_game)) => {
                *spare_played = played;
                spare_game.clone_from(game);
            }
            None => self.later.push((played, game.clone())),
        }
        self.kept += 1;
    }
}

/// Leaves out the spare copies.
impl<G: Clone> Clone for Snapshots<G> {
    fn clone(&self) -> Self {
        Self { start: self.start.clone(), later: self.later[..self.kept].to_vec(), kept: self.kept }
    }
}
