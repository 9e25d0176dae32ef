//! A few good paths out of very many.
//!
//! From each cell in turn, a depth-first search looks for a path of the least length. Since every
//! longer path begins with such a one, that finds a move whenever there is any. The path then grows
//! at both ends, always to the neighbour with the fewest ways on, which leaves few cells stranded
//! (Warnsdorff's rule). No later path starts on a cell of an earlier one.

use super::Path;
use super::input::{SHORTEST_LOOP, is_wild};
use super::path::STEPS;
use crate::cascade::board::groups::{CellSet, Cells};
use crate::cascade::board::planes::{flag, flagged, marked, zero_bytes};
use crate::cascade::{Board, Moves};
use crate::grid::Pos;

pub(super) struct Sampler<'a, 'b> {
    board: &'a Board,
    out: &'a mut Moves<'b, Path>,
    steps: &'static [[i32; 2]],
    /// The path so far, the same cells as a set, and the code of its colour or 0 for none yet.
    cells: Cells,
    on_path: CellSet,
    colour: u8,
}

impl<'a, 'b> Sampler<'a, 'b> {
    #[inline]
    pub fn new(board: &'a Board, out: &'a mut Moves<'b, Path>) -> Self {
        let steps = &STEPS[..if board.rules().diagonals { 8 } else { 4 }];
        Self { board, out, steps, cells: Cells::new(), on_path: CellSet::new(board), colour: 0 }
    }

    pub fn offer_paths(&mut self) {
        let (planes, mut covered) = (&self.board.planes, CellSet::new(self.board));
        for word in planes.words() {
            for index in marked(self.starts(word)).map(|place| word + place) {
                if covered.contains(index) || !self.try_push(planes.pos(index)) {
                    continue;
                }
                if self.reach_least_length() {
                    if self.out.wants_just_one() {
                        return self.offer();
                    }
                    self.offer_grown();
                    let indices = self.cells.iter().map(|&at| planes.index(at));
                    indices.for_each(|index| covered.insert(index));
                }
                self.truncate(0);
            }
        }
    }

    /// Which of the eight cells from `word` on have a neighbour that a path might go to.
    #[inline]
    fn starts(&self, word: usize) -> u64 {
        let planes = &self.board.planes;
        let (colours, mut alike, mut specials) = (planes.colour_word(word), 0, 0);
        for &step in self.steps {
            alike |= zero_bytes(colours ^ planes.colour_word(planes.step(word, step)));
            specials |= planes.flag_word(planes.step(word, step));
        }
        (alike | flagged(specials, flag::SPECIAL)) & !zero_bytes(colours)
            | flagged(planes.flag_word(word), flag::SPECIAL)
    }

    /// Whether the cell at `index` has the path's colour or joins any, and is not on it yet.
    #[inline]
    fn is_free(&self, index: usize) -> bool {
        let fits = match self.board.planes.code_at(index) {
            0 => is_wild(self.board, index),
            own => own == self.colour || self.colour == 0,
        };
        fits && !self.on_path.contains(index)
    }

    #[inline]
    fn try_push(&mut self, at: Pos) -> bool {
        let index = self.board.planes.index(at);
        if !self.is_free(index) {
            return false;
        }
        self.cells.push(at);
        if !self.out.allows(&self.cells) {
            self.cells.pop();
            return false;
        }
        self.on_path.insert(index);
        self.colour |= self.board.planes.code_at(index);
        true
    }

    #[inline]
    fn truncate(&mut self, len: usize) {
        let planes = &self.board.planes;
        self.cells.drain(len..).for_each(|at| self.on_path.remove(planes.index(at)));
        self.colour =
            self.cells.iter().fold(0, |code, &at| code | planes.code_at(planes.index(at)));
    }

    #[inline]
    fn end(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    /// The rules' least length is at most six, which bounds the recursion.
    fn reach_least_length(&mut self) -> bool {
        let (len, end) = (self.cells.len(), self.end());
        if len >= self.board.rules().min_path as usize {
            return true;
        }
        for &[dx, dy] in self.steps {
            if self.try_push(Pos::new(end.x + dx, end.y + dy)) {
                if self.reach_least_length() {
                    return true;
                }
                self.truncate(len);
            }
        }
        false
    }

    fn offer_grown(&mut self) {
        self.grow();
        if self.reverse() {
            self.grow();
        }
        self.offer();
        self.offer_loop();
        // A special is made where the path ends.
        if self.board.special_for(self.cells.len()).is_some() && self.reverse() {
            self.offer();
        }
    }

    fn grow(&mut self) {
        let planes = &self.board.planes;
        // One place is kept for the cell that closes a loop.
        while self.cells.len() + 1 < Path::MAX_CELLS {
            let (end, index) = (self.end(), planes.index(self.end()));
            let ways_on = |&&step: &&[i32; 2]| {
                let next = planes.step(index, step);
                self.steps.iter().filter(|&&step| self.is_free(planes.step(next, step))).count()
            };
            let free = self.steps.iter().filter(|&&step| self.is_free(planes.step(index, step)));
            // A dead end is the last resort.
            let best = free.min_by_key(|step| ways_on(step).wrapping_sub(1));
            if !best.is_some_and(|&[dx, dy]| self.try_push(Pos::new(end.x + dx, end.y + dy))) {
                return;
            }
        }
    }

    /// Turns the path round, if the mechanics allow it that way.
    fn reverse(&mut self) -> bool {
        self.cells.reverse();
        let is_allowed = self.out.allows(&self.cells);
        if !is_allowed {
            self.cells.reverse();
        }
        is_allowed
    }

    /// Offers the longest beginning of the path that can close on one of its own cells.
    fn offer_loop(&mut self) {
        let rules = self.board.rules();
        let shortest = SHORTEST_LOOP.max(rules.min_path as usize);
        for len in (shortest..=self.cells.len()).rev().filter(|_| rules.loops) {
            let end = self.cells[len - 1];
            let touches = |at: &&Pos| self.steps.contains(&[at.x - end.x, at.y - end.y]);
            if let Some(&knot) = self.cells[..=len - SHORTEST_LOOP].iter().find(touches) {
                self.cells.insert(len, knot);
                offer(self.out, &self.cells[..=len]);
                self.cells.remove(len);
                return;
            }
        }
    }

    fn offer(&mut self) {
        offer(self.out, &self.cells);
    }
}

/// Each cell is next to the one before, and they fit in a path.
#[inline]
fn offer(out: &mut Moves<'_, Path>, cells: &[Pos]) {
    let path = cells.windows(2).fold(Path::new(cells[0]), |path, pair| {
        let step = [pair[1].x - pair[0].x, pair[1].y - pair[0].y];
        path.with_step(STEPS.iter().position(|&known| known == step).unwrap_or(0))
    });
    out.offer(path, cells);
}
