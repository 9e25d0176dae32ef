//! The plainly correct answers that every measured one must equal.

use tilefall::{Grid, Neighbourhood, Pos};

use super::{PAINT, Workload};

/// The textbook flood fill.
pub fn fill<T: Copy + PartialEq>(grid: &mut Grid<T>, seed: Pos, around: Neighbourhood, paint: T) {
    let old = std::mem::replace(&mut grid[seed], paint);
    let mut open = vec![seed];
    while let Some(at) = open.pop() {
        for next in around.around(at) {
            if grid.get(next) == Some(&old) {
                grid[next] = paint;
                open.push(next);
            }
        }
    }
}

/// The cells of every board after all the fills.
pub fn painted(workload: &Workload, neighbourhood: Neighbourhood) -> Vec<u32> {
    let mut boards = workload.boards.clone();
    for (board, seed) in workload.fills(neighbourhood) {
        fill(&mut boards[board], seed, neighbourhood, PAINT);
    }
    boards.iter().flatten().map(|&cell| cell.into()).collect()
}

/// The labels of every board, from 1 in reading order, and 0 for background.
pub fn labelled(workload: &Workload, neighbourhood: Neighbourhood) -> Vec<u32> {
    // Labels are painted over the values, and so start above them all.
    const BASE: u32 = 256;
    let (has_background, mut labels) = (workload.is_binary(), Vec::new());
    for board in &workload.boards {
        let (mut cells, mut last) = (board.map(|&cell| u32::from(cell)), BASE);
        for at in board.positions() {
            if cells[at] < BASE && !(has_background && cells[at] == 0) {
                last += 1;
                fill(&mut cells, at, neighbourhood, last);
            }
        }
        labels.extend(cells.iter().map(|cell| cell.saturating_sub(BASE)));
    }
    labels
}
