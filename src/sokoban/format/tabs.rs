//! Finds the tab stops of the editor that saved a file.

use super::board::Drawing;
use crate::grid::{Grid, Neighbourhood};
use crate::region::{FindGroups, GroupFinder};
use crate::sokoban::Cell;
use crate::text::Line;

/// The likeliest first. With 1, each tab stands for one space.
const TAB_STOPS: [usize; 4] = [8, 4, 2, 1];
const SAMPLE_BOARDS: usize = 32;
/// Bounds the work for each candidate, since one board can be huge.
const SAMPLE_CELLS: usize = 1 << 17;

/// How the first boards with tabs look under each tab stop.
#[derive(Default)]
pub(super) struct TabSample {
    /// The players that are not walled in, and the parts that lie outside.
    flaws: [(usize, usize); TAB_STOPS.len()],
    boards: usize,
    cells: usize,
}

impl TabSample {
    pub fn add<'a>(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) {
        let is_full = self.boards == SAMPLE_BOARDS || self.cells > SAMPLE_CELLS * TAB_STOPS.len();
        if is_full || !lines.clone().any(|line| line.text.contains('\t')) {
            return;
        }
        self.boards += 1;
        for (tab_stop, (open, loose)) in TAB_STOPS.into_iter().zip(&mut self.flaws) {
            let drawing = Drawing { lines: lines.clone(), tab_stop, bars_end_rows: true };
            match drawing.cells(0, &mut self.cells).ok().and_then(|(cells, _)| loose_parts(&cells))
            {
                Some(parts) => *loose += parts,
                None => *open += 1,
            }
        }
    }

    /// The tab stop that walls in the most players, and then leaves the least lying outside.
    pub fn best(&self) -> usize {
        let best = TAB_STOPS.into_iter().zip(self.flaws).min_by_key(|&(_, flaws)| flaws);
        best.map_or(TAB_STOPS[0], |(tab_stop, _)| tab_stop)
    }
}

/// If walls close the player in, the number of walls, boxes and goals that do not touch the inside.
fn loose_parts(cells: &Grid<Cell>) -> Option<usize> {
    let (player, _) = cells.enumerate().find(|(_, cell)| cell.has_player())?;
    let mut finder = GroupFinder::default();
    let inside = finder.group_by(cells, [player], Neighbourhood::Four, |&cell| cell != Cell::Wall);
    let is_inside = |at| inside.contains(at);
    let is_at_edge = |at| Neighbourhood::Four.around(at).any(|next| !cells.contains(next));
    let is_closed = !cells.positions().any(|at| is_inside(at) && is_at_edge(at));
    let parts = cells.enumerate().filter(|&(_, &cell)| cell != Cell::Floor);
    is_closed
        .then(|| parts.filter(|&(at, _)| !Neighbourhood::Eight.around(at).any(is_inside)).count())
}
