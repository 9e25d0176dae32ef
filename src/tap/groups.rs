//! Finding the groups that are large enough to tap.

use alloc::vec::Vec;

use super::Cells;
use crate::grid::{Neighbourhood, Pos};
use crate::region::{FindGroups, GroupFinder, Region, SMALL_GRID, for_each_small_region};

/// The group of a cell on the board.
///
/// With a predicate of its own, the search is compiled for four neighbours alone. One that it shared
/// with the bubble shooter would make a tap 7% slower.
#[inline]
pub(crate) fn group_at<'a>(cells: &Cells, at: Pos, finder: &'a mut impl FindGroups) -> Region<'a> {
    let wanted = cells[at];
    finder.group_by(cells, [at], Neighbourhood::Four, move |&cell| cell == wanted)
}

/// A move that names a cell.
pub(crate) trait Tap: Copy {
    fn cell(self) -> Pos;
    fn with_cell(self, at: Pos) -> Self;
}

impl Tap for Pos {
    fn cell(self) -> Pos {
        self
    }

    fn with_cell(self, at: Pos) -> Self {
        at
    }
}

/// Lists a move `like` this one for the first cell of each group of at least `needed` tiles, in
/// reading order. It needs no memory but that of `out`, which must be empty.
pub(crate) fn list_groups<M: Tap>(cells: &Cells, needed: usize, like: M, out: &mut Vec<M>) {
    if cells.len() <= SMALL_GRID {
        return for_each_small_region(cells, |first, len| {
            out.extend((len >= needed).then(|| like.with_cell(first)));
        });
    }
    out.resize(cells.len(), like);
    let mut forest = ForestInMoves(out);
    for (index, (at, tile)) in cells.enumerate().enumerate() {
        forest.set(index, index, usize::from(tile.is_some()));
        for (dx, dy, distance) in [(-1, 0, 1), (0, -1, cells.width())] {
            if tile.is_some() && cells.get(at.offset(dx, dy)) == Some(tile) {
                forest.join(index, index - distance);
            }
        }
    }
    let mut count = 0;
    for (index, at) in cells.positions().enumerate() {
        let (parent, size) = forest.get(index);
        if parent == index && size >= needed.max(1) {
            forest.0[count] = like.with_cell(at);
            count += 1;
        }
    }
    out.truncate(count);
}

/// Union-find in the list of moves, since listing may not change the game and so has no other
/// memory. Each cell's entry holds its parent and its size in place of a position. A root is the
/// first cell of its group.
struct ForestInMoves<'a, M>(&'a mut [M]);

impl<M: Tap> ForestInMoves<'_, M> {
    fn get(&self, index: usize) -> (usize, usize) {
        let Pos { x: parent, y: size } = self.0[index].cell();
        (parent as usize, size as usize)
    }

    fn set(&mut self, index: usize, parent: usize, size: usize) {
        self.0[index] = self.0[index].with_cell(Pos::new(parent as i32, size as i32));
    }

    /// The root and its size. Shortens the path as it climbs.
    fn root(&mut self, mut index: usize) -> (usize, usize) {
        loop {
            let (parent, _) = self.get(index);
            let (grandparent, size) = self.get(parent);
            if parent == grandparent {
                return (parent, size);
            }
            self.set(index, grandparent, 0);
            index = grandparent;
        }
    }

    fn join(&mut self, a: usize, b: usize) {
        let ((a, size_a), (b, size_b)) = (self.root(a), self.root(b));
        if a != b {
            self.set(a.max(b), a.min(b), 0);
            self.set(a.min(b), a.min(b), size_a + size_b);
        }
    }
}

/// Whether any group has `needed` tiles. It stops at the first, and looks from the bottom, where
/// the tiles lie.
pub(crate) fn has_group(cells: &Cells, needed: usize, finder: &mut GroupFinder) -> bool {
    let mut searched = 0;
    let rows = (0..cells.height() as i32).rev();
    for at in rows.flat_map(|y| (0..cells.width() as i32).map(move |x| Pos::new(x, y))) {
        let is_alike = |dx, dy| cells.get(at.offset(dx, dy)) == Some(&cells[at]);
        if cells[at].is_none() || needed > 1 && !is_alike(1, 0) && !is_alike(0, -1) {
            continue;
        }
        if needed <= 2 {
            return true;
        }
        // Every group has a bottom left corner, and a small one has few.
        if is_alike(-1, 0) || is_alike(0, 1) {
            continue;
        }
        let tiles = group_at(cells, at, finder).len();
        if tiles >= needed {
            return true;
        }
        // Under a huge minimum, one ragged group would be searched once for each of its corners.
        searched += tiles;
        if searched > 8 * cells.len() {
            let mut groups = Vec::new();
            list_groups(cells, needed, at, &mut groups);
            return !groups.is_empty();
        }
    }
    false
}
