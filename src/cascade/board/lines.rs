//! Matches on the board, and the swaps that would make one, for eight cells at a time.

use super::Board;
use super::planes::{Planes, TOPS, flag, flagged, marked, zero_bytes};
use crate::cascade::detect::{Axis, Matcher, Pattern};
use crate::grid::{Colour, Direction, Pos};

/// Which of the eight cells from `index` on would hold the cell `own` of a pattern that fits, if
/// they had `colours`. The neighbour at the offset `vacated` does not count.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn fits(
    planes: &Planes,
    index: usize,
    colours: u64,
    (pattern, own): (Pattern, usize),
    vacated: [i32; 2],
) -> u64 {
    let ([own_x, own_y], mut differences) = (pattern.cells()[own], 0);
    for &[x, y] in pattern.cells() {
        match [x - own_x, y - own_y] {
            [0, 0] => {}
            offset if offset == vacated => return 0,
            offset => differences |= planes.colour_word(planes.step(index, offset)) ^ colours,
        }
    }
    zero_bytes(differences) & !zero_bytes(colours)
}

/// Which of the eight cells from `index` on are the first of a pattern that fits.
#[cfg_attr(not(target_os = "none"), inline(always))]
fn corners(planes: &Planes, index: usize, pattern: Pattern) -> u64 {
    fits(planes, index, planes.colour_word(index), (pattern, 0), [0, 0])
}

impl Board {
    /// Which of the eight cells from `index` on would be in a match, if they had `colours`.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn complete(&self, index: usize, colours: u64, vacated: [i32; 2]) -> u64 {
        let mut found = 0;
        Pattern::for_each(
            self.rules().squares,
            #[cfg_attr(not(target_os = "none"), inline(always))]
            |pattern| {
                for own in 0..pattern.cells().len() {
                    found |= fits(&self.planes, index, colours, (pattern, own), vacated);
                }
            },
        );
        found
    }

    /// Whether a tile of `colour` at `at` would be part of a match: a line of three or, if the rules
    /// count them, a square.
    pub fn would_match(&self, at: Pos, colour: Colour) -> bool {
        let code = Planes::code(Some(colour)).into();
        self.tiles.contains(at) && self.complete(self.planes.index(at), code, [0, 0]) != 0
    }

    pub(in crate::cascade) fn find_matches(&self, matcher: &mut Matcher) {
        let (planes, squares) = (&self.planes, self.rules().squares);
        matcher.start(&self.tiles);
        for index in planes.words() {
            let [across, down] = [Axis::Horizontal, Axis::Vertical].map(Pattern::Line);
            let in_squares = if squares { corners(planes, index, Pattern::Square) } else { 0 };
            let (in_rows, in_columns) =
                (corners(planes, index, across), corners(planes, index, down));
            for place in marked(in_rows | in_columns | in_squares) {
                let (corner, top) = (planes.pos(index + place), 0x80 << (8 * place));
                if in_rows & top != 0 {
                    matcher.add(across, corner);
                }
                if in_columns & top != 0 {
                    matcher.add(down, corner);
                }
                if in_squares & top != 0 {
                    matcher.add(Pattern::Square, corner);
                }
            }
        }
        matcher.finish();
    }

    /// Which of the eight cells from `index` on do anything when swapped with their neighbour at
    /// `way`, on a board without a match.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn worthwhile_swaps(&self, index: usize, way: Direction) -> u64 {
        let (planes, other) = (&self.planes, self.planes.step(index, way.delta()));
        let [flags, other_flags] = [planes.flag_word(index), planes.flag_word(other)];
        let [colours, other_colours] = [planes.colour_word(index), planes.colour_word(other)];
        let [special, other_special] = [flags, other_flags].map(|it| flagged(it, flag::SPECIAL));
        let [blank, other_blank] = [colours, other_colours].map(zero_bytes);
        // A special fires with another special or, if it has no colour, with any tile that has one.
        let fires =
            special & (other_special | blank & !other_blank) | other_special & other_blank & !blank;
        let matches = self.complete(other, colours, way.opposite().delta())
            | self.complete(index, other_colours, way.delta());
        let are_free = flagged(flags & other_flags, flag::SWAPS);
        let is_eager = flagged(flags | other_flags, flag::EAGER);
        (fires | matches | is_eager)
            & are_free
            & !self.walls().barred_word(index, way.delta())
            & TOPS
    }

    /// Without either, no swap does anything, whatever the colours.
    pub(crate) fn has_special_or_room_to_match(&self) -> bool {
        let is_usable = |at: Pos| {
            self.tile(at).is_some_and(|tile| tile.colour().is_some() || self.has(at, flag::SWAPS))
        };
        let mut patterns =
            self.tiles.positions().flat_map(|at| Pattern::all_at(at, self.rules().squares));
        patterns.any(|mut cells| cells.all(is_usable))
            || [flag::SPECIAL, flag::EAGER]
                .iter()
                .any(|&it| self.planes.next_with(Some(it), 0).is_some())
    }

    /// Whether swapping two neighbours makes a match or fires a special.
    pub(crate) fn is_worth_swapping(&self, a: Pos, b: Pos) -> bool {
        let index = self.planes.index(a.min(b));
        let swaps = match a.y == b.y {
            true => self.worthwhile_swaps(index, Direction::Right),
            false => self.worthwhile_swaps(index, Direction::Down),
        };
        swaps & 0x80 != 0
    }

    /// Visits each pair that is worth swapping, once, in reading order, while `visit` says so.
    #[inline]
    pub(crate) fn for_each_swap(&self, mut visit: impl FnMut(Pos, Pos) -> bool) {
        for index in self.planes.words() {
            let right = self.worthwhile_swaps(index, Direction::Right);
            let down = self.worthwhile_swaps(index, Direction::Down);
            // Within a byte, the bit for right comes before that for down.
            let mut swaps = right >> 1 | down;
            while swaps != 0 {
                let bit = swaps.trailing_zeros() as usize;
                swaps &= swaps - 1;
                let (from, is_down) = (self.planes.pos(index + bit / 8), bit as i32 & 1);
                if !visit(from, Pos::new(from.x + 1 - is_down, from.y + is_down)) {
                    return;
                }
            }
        }
    }
}
