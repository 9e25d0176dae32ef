//! Writing a number to every cell: first its run's, then its region's.
//!
//! A cell's run is the last run before the block, plus the number of starts up to the cell. A table
//! gives those counts for eight cells at once, so there is no loop over runs and no branch to guess.

use super::forest::Forest;
use super::width::Width;
use crate::region::bits::{WORD, ones};

/// For each byte, how many of its bits are set up to and including each place.
static RUNNING_COUNTS: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, place) = (entry / 8, entry % 8);
        table[byte][place] = (byte & ((2 << place) - 1)).count_ones() as u8;
        entry += 1;
    }
    table
};

/// Adds the runs that start in the block at the front of `cells`, and gives each cell its run.
#[inline]
pub(super) fn number_runs(cells: &mut [u32], run_starts: u64, forest: &mut Forest<'_>) {
    let mut run = forest.last_node();
    if let (Some(block), 0 | 1) = (cells.first_chunk_mut::<WORD>(), run_starts) {
        // The whole block lies in one run.
        *block = [run + run_starts as u32; WORD];
        if run_starts == 1 {
            forest.add_nodes(1);
        }
        return;
    }
    let len = cells.len().min(WORD);
    let cells = &mut cells[..len];
    let mut starts = run_starts;
    let mut eights = cells.chunks_exact_mut(8);
    for eight in &mut eights {
        let counts = &RUNNING_COUNTS[usize::from(starts as u8)];
        eight.copy_from_slice(&counts.map(|count| run + u32::from(count)));
        run += u32::from(counts[7]);
        starts >>= 8;
    }
    for cell in eights.into_remainder() {
        run += starts as u32 & 1;
        *cell = run;
        starts >>= 1;
    }
    forest.add_nodes(run - forest.last_node());
}

/// Writes 0 to the `background` cells of the block at the front of `cells`.
#[inline]
pub(super) fn clear_background(cells: &mut [u32], mut background: u64) {
    if background == 0 {
        return;
    }
    let len = cells.len().min(WORD);
    let mut fours = cells[..len].chunks_exact_mut(4);
    for four in &mut fours {
        let runs = [four[0], four[1], four[2], four[3]];
        u32::write_masked(four, !background, |place| runs[place]);
        background >>= 4;
    }
    let rest = fours.into_remainder();
    ones(background).for_each(|place| rest[place] = 0);
}

/// Replaces each cell's run with its label, and counts the regions.
pub(super) fn number_regions(cells: &mut [u32], forest: Forest<'_>) -> usize {
    const STRETCH: usize = 32;
    let runs = forest.last_node() as usize;
    let (labels, regions) = forest.into_labels();
    if regions == runs {
        // Nothing was joined, so each run's number is its label.
        return regions;
    }
    let look_up = |cells: &mut [u32]| {
        for cell in cells {
            *cell = labels[*cell as usize];
        }
    };
    let mut stretches = cells.chunks_exact_mut(STRETCH);
    for stretch in &mut stretches {
        let first = stretch[0];
        if first == stretch[STRETCH - 1]
            && stretch.iter().fold(0, |others, run| others | run ^ first) == 0
        {
            stretch.fill(labels[first as usize]);
        } else {
            look_up(stretch);
        }
    }
    look_up(stretches.into_remainder());
    regions
}
