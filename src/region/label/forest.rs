//! Union-find over runs.

use crate::region::bits::WORD;

/// Runs are numbered from 1 in reading order, and 0 stands for the background.
///
/// A parent never has a higher number than its child, so each root is its region's first run.
pub(super) struct Forest<'a> {
    parents: &'a mut [u32],
    last_run: u32,
}

impl<'a> Forest<'a> {
    /// The memory needed for a grid, in which every cell may be a run.
    #[inline]
    pub const fn room_for(cells: usize) -> usize {
        1 + cells + WORD
    }

    #[inline]
    pub fn new(parents: &'a mut [u32]) -> Self {
        parents[0] = 0;
        Self { parents, last_run: 0 }
    }

    #[inline]
    pub fn last_run(&self) -> u32 {
        self.last_run
    }

    /// Adds up to 64 runs, each a root. Preparing all 64 is quicker than a loop of varying length.
    #[inline]
    pub fn add_runs(&mut self, count: u32) {
        let first = self.last_run + 1;
        let fresh = &mut self.parents[first as usize..][..WORD];
        for (place, parent) in fresh.iter_mut().enumerate() {
            *parent = first + place as u32;
        }
        self.last_run += count;
    }

    /// Joins a run that is still a root to an earlier one, which needs no search.
    #[inline]
    pub fn attach(&mut self, root: u32, earlier: u32) {
        self.parents[root as usize] = self.parents[earlier as usize];
    }

    #[inline]
    pub fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Shortens the path as it climbs.
    #[inline]
    fn root(&mut self, mut run: u32) -> u32 {
        loop {
            let parent = self.parents[run as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            self.parents[run as usize] = grandparent;
            run = grandparent;
        }
    }

    /// Numbers the roots in order. Gives the label of each run, and the number of regions.
    #[inline]
    pub fn into_labels(self) -> (&'a [u32], usize) {
        let table = &mut self.parents[..=self.last_run as usize];
        let mut regions = 0;
        for run in 1..table.len() {
            let parent = table[run] as usize;
            regions += u32::from(parent == run);
            // An earlier entry already holds its label, and a root reads back the one written here.
            // That saves a branch which would be a coin toss.
            table[run] = regions;
            table[run] = table[parent];
        }
        (table, regions as usize)
    }
}
