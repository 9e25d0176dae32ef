//! Writing a number to every cell: first its run's, then its region's.

use super::forest::Forest;
use crate::region::bits::WORD;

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
    let len = cells.len().min(WORD);
    let cells = &mut cells[..len];
    let mut run = forest.last_run();
    if run_starts == 0 {
        return cells.fill(run);
    }
    let mut starts = run_starts;
    let mut eights = cells.chunks_exact_mut(8);
    for eight in &mut eights {
        let counts = RUNNING_COUNTS[usize::from(starts as u8)];
        eight.copy_from_slice(&counts.map(|count| run + u32::from(count)));
        run += u32::from(counts[7]);
        starts >>= 8;
    }
    for cell in eights.into_remainder() {
        run += starts as u32 & 1;
        *cell = run;
        starts >>= 1;
    }
    forest.add_runs(run - forest.last_run());
}

/// Replaces each cell's run with its label, and counts the regions.
pub(super) fn number_regions(cells: &mut [u32], forest: Forest<'_>) -> usize {
    const STRETCH: usize = 16;
    let runs = forest.last_run() as usize;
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
        // Runs only count up, so equal ends mean a single run.
        if stretch[0] == stretch[STRETCH - 1] {
            stretch.fill(labels[stretch[0] as usize]);
        } else {
            look_up(stretch);
        }
    }
    look_up(stretches.into_remainder());
    regions
}
