//! Finds the tab stops of the editor that saved a file.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::board::Drawing;
use crate::grid::{Direction, Grid, Neighbourhood};
use crate::region::flood_fill;
use crate::sokoban::Cell;
use crate::text::Line;

/// The likeliest first. With 1, each tab stands for one space.
const TAB_STOPS: [usize; 4] = [8, 4, 2, 1];
const SAMPLE_BOARDS: usize = 32;
/// Bounds the work for each candidate, since one board can be huge.
const SAMPLE_CELLS: usize = 1 << 17;

/// The tab stop that walls in the most players, and then lines up the most walls.
pub(super) fn tab_stop<'a>(boards: impl Iterator<Item = &'a [Line<'a>]>) -> usize {
    let has_tabs = |lines: &&[Line<'_>]| lines.iter().any(|line| line.text.contains('\t'));
    let sample: Vec<_> = boards.filter(has_tabs).take(SAMPLE_BOARDS).collect();
    let (mut fits, mut cost) = ([(0, 0); TAB_STOPS.len()], 0);
    for lines in sample {
        for (tab_stop, (closed, aligned)) in TAB_STOPS.into_iter().zip(&mut fits) {
            let drawing = Drawing { lines, tab_stop, bars_end_rows: true };
            if let Ok((cells, _)) = drawing.cells(0, &mut cost) {
                *closed += usize::from(is_closed(&cells));
                *aligned += stacked_walls(&cells);
            }
        }
        if cost > SAMPLE_CELLS * TAB_STOPS.len() {
            break;
        }
    }
    let best = TAB_STOPS.into_iter().zip(fits).min_by_key(|&(_, fit)| Reverse(fit));
    best.map_or(TAB_STOPS[0], |(tab_stop, _)| tab_stop)
}

fn is_closed(cells: &Grid<Cell>) -> bool {
    let Some((player, _)) = cells.enumerate().find(|(_, cell)| cell.has_player()) else {
        return false;
    };
    let mut marks = cells.map(|&cell| if cell == Cell::Wall { cell } else { Cell::Floor });
    flood_fill(&mut marks, player, Neighbourhood::Four, Cell::Player);
    let mut reached = marks.enumerate().filter(|(_, cell)| cell.has_player());
    reached.all(|(at, _)| Direction::ALL.into_iter().all(|way| marks.contains(at + way)))
}

fn stacked_walls(cells: &Grid<Cell>) -> usize {
    let pairs = cells.iter().zip(cells.iter().skip(cells.width()));
    pairs.filter(|&pair| pair == (&Cell::Wall, &Cell::Wall)).count()
}
