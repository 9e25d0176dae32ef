//! Cells that are joined along their edges, for ways to play that clear groups.

use smallvec::SmallVec;

use super::Board;
use super::edges::step_bit;
use crate::grid::Pos;

/// A list of cells that stays on the stack while it fits a board of the usual size.
pub(crate) type Cells = SmallVec<[Pos; 96]>;

/// A set of cells of one board, which stays on the stack up to about 16×16.
pub(crate) struct CellSet(SmallVec<[u64; 8]>);

impl CellSet {
    #[inline]
    pub fn new(board: &Board) -> Self {
        Self(SmallVec::from_elem(0, board.planes.len().div_ceil(64)))
    }

    /// `index` is one of the board's planes.
    #[inline]
    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }
}

impl Board {
    /// Replaces `group` with `first` and the cells that are joined to it through cells whose index
    /// `belongs`, nearest first. It adds them to `seen`, which must not hold any of them.
    #[inline]
    pub(crate) fn gather(
        &self,
        first: Pos,
        belongs: impl Fn(usize) -> bool,
        seen: &mut CellSet,
        group: &mut Cells,
    ) {
        group.clear();
        group.push(first);
        seen.insert(self.planes.index(first));
        let mut head = 0;
        while let Some(&at) = group.get(head) {
            head += 1;
            let index = self.planes.index(at);
            let barred = self.walls().barred(index);
            for [dx, dy] in [[0, -1], [-1, 0], [1, 0], [0, 1]] {
                let next = self.planes.step(index, [dx, dy]);
                if belongs(next) && barred & step_bit([dx, dy]) == 0 && !seen.contains(next) {
                    seen.insert(next);
                    group.push(Pos::new(at.x + dx, at.y + dy));
                }
            }
        }
    }
}
