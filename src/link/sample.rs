//! A few good paths out of very many.
//!
//! A path starts at each cell that could be the middle of one, and grows at both ends. At a fork it
//! goes to the neighbour with the fewest ways on, which leaves few cells stranded (Warnsdorff's
//! rule). No later path uses the cells of an earlier one, so the whole pass is linear.
//!
//! That can miss every path, as when mechanics allow few. Only then does a depth-first search try
//! all paths of the least length. Every longer one begins with such a path, so no move is missed.

use smallvec::SmallVec;

use super::Path;
use super::input::SHORTEST_LOOP;
use super::path::step_between;
use crate::cascade::board::edges::STEPS;
use crate::cascade::board::groups::Cells;
use crate::cascade::board::planes::{flag, flagged, marked, word, zero_bytes};
use crate::cascade::{Board, Moves, PathRules};
use crate::grid::Pos;

/// Stands among the colours' codes for a special that joins any path.
const WILD: u8 = 64;

/// `WAYS` is how many of the [`STEPS`] a path may take.
pub(super) struct Sampler<'a, 'b, const WAYS: usize> {
    board: &'a Board,
    rules: PathRules,
    out: &'a mut Moves<'b, Path>,
    /// The board's plane of colours, with 0 for each cell that has been used.
    free: SmallVec<[u8; 256]>,
    /// The path so far, and the code of its colour.
    cells: Cells,
    colour: u8,
}

/// What [`Sampler::free`] starts with at an index.
#[inline]
fn code(board: &Board, index: usize) -> u8 {
    if super::input::is_wild(board, index) { WILD } else { board.planes.code_at(index) }
}

impl<const WAYS: usize> Sampler<'_, '_, WAYS> {
    pub fn offer_paths(board: &Board, rules: PathRules, out: &mut Moves<'_, Path>) {
        let (free, cells) = (SmallVec::new(), Cells::new());
        let mut sampler = Sampler::<WAYS> { board, rules, out, free, cells, colour: 0 };
        sampler.free_all();
        sampler.offer_long_paths();
        if !sampler.out.has_any() {
            sampler.free_all();
            sampler.offer_a_short_path();
        }
    }

    fn free_all(&mut self) {
        let planes = &self.board.planes;
        self.free.clear();
        self.free.extend_from_slice(planes.codes());
        for first in planes.words() {
            for index in
                marked(flagged(planes.flag_word(first), flag::SPECIAL)).map(|at| first + at)
            {
                self.free[index] = code(self.board, index);
            }
        }
    }

    fn offer_long_paths(&mut self) {
        let (board, least) = (self.board, self.rules.min_path as usize);
        for first in board.planes.words() {
            for index in marked(self.middles(first, least)).map(|place| first + place) {
                if self.free[index] == 0 {
                    continue;
                }
                self.colour = self.free[index];
                self.cells.clear();
                if !self.push(board.planes.pos(index)) {
                    continue;
                }
                self.grow();
                if self.reverse() {
                    self.grow();
                }
                if self.cells.len() >= least && !self.offer_with_variants() {
                    return;
                }
            }
        }
    }

    /// Which of the eight free cells from `first` on have a colour, and enough neighbours that a
    /// path through them could use.
    #[inline]
    fn middles(&self, first: usize, least: usize) -> u64 {
        let (colours, mut one, mut two) = (word(&self.free, first), 0, 0);
        for &step in &STEPS[..WAYS] {
            let others = word(&self.free, self.board.planes.step(first, step));
            let fitting = zero_bytes(colours ^ others) | flagged(others, WILD);
            (one, two) = (one | fitting, two | one & fitting);
        }
        (if least > 2 { two } else { one }) & !zero_bytes(colours) & !flagged(colours, WILD)
    }

    /// A bit for each step from `index` to a free cell that fits the path.
    #[inline(always)]
    fn ways_on(&self, index: usize) -> u32 {
        let free = self.free.as_slice();
        let fitting = (0..WAYS).fold(0, |ways, way| {
            let next = free[self.board.planes.step(index, STEPS[way])];
            ways | u32::from((next == self.colour) | (next == WILD)) << way
        });
        fitting & !u32::from(self.board.walls().barred(index))
    }

    /// Adds a free cell to the path, if the mechanics allow that.
    #[inline(always)]
    fn push(&mut self, at: Pos) -> bool {
        self.cells.push(at);
        if !self.out.allows(&self.cells) {
            self.cells.pop();
            return false;
        }
        self.free[self.board.planes.index(at)] = 0;
        true
    }

    fn grow(&mut self) {
        let (planes, mut end) = (&self.board.planes, self.cells[self.cells.len() - 1]);
        // One place is kept for the cell that closes a loop.
        while self.cells.len() + 1 < Path::MAX_CELLS {
            let index = planes.index(end);
            let ways = self.ways_on(index);
            let way = match ways & ways.wrapping_sub(1) {
                _ if ways == 0 => return,
                0 => ways.trailing_zeros() as usize,
                _ => self.narrowest(index, ways),
            };
            end = Pos::new(end.x + STEPS[way % 8][0], end.y + STEPS[way % 8][1]);
            if !self.push(end) {
                return;
            }
        }
    }

    /// The way at a fork that has the fewest ways on. A dead end is the last resort.
    fn narrowest(&self, index: usize, ways: u32) -> usize {
        let onward = |way: usize| self.ways_on(self.board.planes.step(index, STEPS[way]));
        let open = (0..WAYS).filter(|way| ways >> way & 1 == 1);
        open.min_by_key(|&way| onward(way).count_ones().wrapping_sub(1)).unwrap_or(0)
    }

    /// Turns the path round, if the mechanics allow it that way.
    #[inline]
    fn reverse(&mut self) -> bool {
        self.cells.reverse();
        let is_allowed = self.out.allows(&self.cells);
        if !is_allowed {
            self.cells.reverse();
        }
        is_allowed
    }

    /// Says whether more paths are wanted.
    #[inline]
    fn offer_with_variants(&mut self) -> bool {
        if !offer(self.out, &self.cells) {
            return false;
        }
        if self.cells.len() >= SHORTEST_LOOP && self.rules.loops {
            self.offer_loop();
        }
        // A special is made where the path ends.
        if self.board.special_for(self.cells.len()).is_some() && self.reverse() {
            offer(self.out, &self.cells);
        }
        true
    }

    /// Offers the longest beginning of the path that can close on one of its own cells.
    fn offer_loop(&mut self) {
        let shortest = SHORTEST_LOOP.max(self.rules.min_path as usize);
        for len in (shortest..=self.cells.len()).rev() {
            let end = self.cells[len - 1];
            let touches = |&&at: &&Pos| {
                step_between(end, at).is_some_and(|way| way < WAYS)
                    && !self.board.is_walled(end, at)
            };
            if let Some(&knot) = self.cells[..=len - SHORTEST_LOOP].iter().find(touches) {
                self.cells.insert(len, knot);
                offer(self.out, &self.cells[..=len]);
                self.cells.remove(len);
                return;
            }
        }
    }

    #[cold]
    fn offer_a_short_path(&mut self) {
        self.cells.clear();
        if self.board.cells().positions().any(|at| self.reaches_least_length(at, WILD)) {
            offer(self.out, &self.cells);
        }
    }

    /// Goes on to `at` with a path of `colour`, which is [`WILD`] until it has one. The least length
    /// is at most six, which bounds the recursion.
    fn reaches_least_length(&mut self, at: Pos, colour: u8) -> bool {
        let index = self.board.planes.index(at);
        let own = self.free[index];
        if own == 0 || own != colour && own != WILD && colour != WILD || !self.push(at) {
            return false;
        }
        let colour = own.min(colour);
        let (board, around) = (self.board, STEPS[..WAYS].iter().map(|&[dx, dy]| at.offset(dx, dy)));
        let mut onward = around.filter(|&next| !board.is_walled(at, next));
        if self.cells.len() >= self.rules.min_path as usize
            || onward.any(|next| self.reaches_least_length(next, colour))
        {
            return true;
        }
        self.cells.pop();
        self.free[index] = own;
        false
    }
}

/// Each cell is next to the one before, and they fit in a path.
#[inline]
fn offer(out: &mut Moves<'_, Path>, cells: &[Pos]) -> bool {
    out.offer(Path::through(cells), cells)
}
