//! A summary of each cell in two bytes, from which eight cells are read at once.
//!
//! The rules ask the same few things of every cell after every wave: its colour, and whether it is
//! empty, falls or swaps. So the board keeps the answers in two arrays of bytes. A spare byte after
//! each row and spare rows around the board read as "fixed, no colour", and save all edge tests:
//!
//! ```text
//! . . . . .
//! a b c d .    A step right is +1 and a step down is +5, from any cell.
//! e f g h .    No line of alike cells can wrap round through a spare byte.
//! . . . . .
//! ```
//!
//! A `u64` read at any index holds eight cells. Two such words, one read an offset further on,
//! compare eight pairs of neighbours in one XOR. Answers come back as the top bit of each byte.

use alloc::vec;
use alloc::vec::Vec;

use crate::cloning::clone_by_field;
use crate::grid::{Colour, Pos};
use crate::pass::Role;

/// The flags of a cell. One with none of the first three is fixed.
pub(crate) mod flag {
    pub const LOOSE: u8 = 1;
    pub const EMPTY: u8 = 2;
    pub const HOLE: u8 = 4;
    pub const SWAPS: u8 = 8;
    pub const SPECIAL: u8 = 16;
    /// A blocker is in the cell, or one that a clear beside it hits may be over or under it.
    pub const BLOCKED: u8 = 32;
    /// Its tile reacts to being swapped, and so needs no match.
    pub const EAGER: u8 = 64;
}

/// The top bit of each byte.
pub(crate) const TOPS: u64 = 0x8080_8080_8080_8080;

/// How far a swap's test looks from its first cell.
const MARGIN: usize = 3;

/// Which bytes are 0. None may have its top bit set.
#[inline(always)]
pub(crate) const fn zero_bytes(word: u64) -> u64 {
    !(word + !TOPS) & TOPS
}

/// Which bytes have `flag`.
#[inline(always)]
pub(crate) const fn flagged(word: u64, flag: u8) -> u64 {
    word << flag.leading_zeros() & TOPS
}

/// The places of the bytes whose top bit is set, from the first.
#[inline(always)]
pub(crate) fn marked(mut tops: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let place = (tops != 0).then(|| tops.trailing_zeros() as usize / 8);
        tops &= tops.wrapping_sub(1);
        place
    })
}

/// The eight bytes from `index` on.
#[cfg_attr(not(target_os = "none"), inline(always))]
#[cfg_attr(target_os = "none", inline(never))]
pub(crate) fn word(plane: &[u8], index: usize) -> u64 {
    // This takes one comparison for each word, where a range takes two.
    match plane.len().checked_sub(8) {
        Some(last) if index <= last => {
            plane[index..].first_chunk().map_or(0, |bytes| u64::from_le_bytes(*bytes))
        }
        _ => 0,
    }
}

#[inline(always)]
pub(super) const fn role(flags: u8) -> Role {
    match flags & (flag::LOOSE | flag::EMPTY | flag::HOLE) {
        flag::LOOSE => Role::Loose,
        flag::EMPTY => Role::Empty,
        flag::HOLE => Role::Hole,
        _ => Role::Fixed,
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Planes {
    stride: usize,
    /// The indices of the first cell, and of the byte after the last.
    first: usize,
    end: usize,
    /// The colour that each cell matches as: its index plus one, or 0.
    pub(super) colours: Vec<u8>,
    pub(super) flags: Vec<u8>,
}

clone_by_field!(Planes { stride, first, end, colours, flags });

impl Planes {
    pub fn new(width: usize, height: usize) -> Self {
        let stride = width + 1;
        let first = MARGIN * stride + MARGIN;
        let end = first + height * stride - 1;
        let len = end + first + 8;
        Self { stride, first, end, colours: vec![0; len], flags: vec![0; len] }
    }

    #[inline(always)]
    pub const fn code(colour: Option<Colour>) -> u8 {
        match colour {
            Some(colour) => colour.index() as u8 + 1,
            None => 0,
        }
    }

    /// For a cell of the board, or one next to it.
    #[inline(always)]
    pub const fn index(&self, at: Pos) -> usize {
        self.step(self.first, [at.x, at.y])
    }

    #[inline(always)]
    pub const fn step(&self, index: usize, [dx, dy]: [i32; 2]) -> usize {
        index.wrapping_add_signed(dy as isize * self.stride as isize + dx as isize)
    }

    #[inline(always)]
    pub const fn pos(&self, index: usize) -> Pos {
        let (offset, stride) = ((index - self.first) as u32, self.stride as u32);
        Pos::new((offset % stride) as i32, (offset / stride) as i32)
    }

    /// The number of indices.
    pub fn len(&self) -> usize {
        self.flags.len()
    }

    /// The first index of each word, in reading order.
    #[inline(always)]
    pub fn words(&self) -> impl Iterator<Item = usize> + use<> {
        (self.first..self.end).step_by(8)
    }

    #[inline(always)]
    pub fn colour(&self, index: usize) -> Option<Colour> {
        Colour::new(self.colours[index].wrapping_sub(1))
    }

    #[inline(always)]
    pub fn has(&self, index: usize, flags: u8) -> bool {
        self.flags[index] & flags != 0
    }

    #[inline(always)]
    pub fn has_all(&self, index: usize, flags: u8) -> bool {
        self.flags[index] & flags == flags
    }

    /// The cells that have `flag`, in reading order.
    #[inline]
    pub fn cells_with(&self, flag: u8) -> impl Iterator<Item = Pos> {
        let mut from = 0;
        core::iter::from_fn(move || {
            from = self.next_with(Some(flag), from)? + 1;
            Some(self.pos(from - 1))
        })
    }

    /// The first index of the board from `from` on that has `flag`, if one is asked for.
    pub fn next_with(&self, flag: Option<u8>, from: usize) -> Option<usize> {
        let mut first = from.max(self.first);
        while first < self.end {
            match flag.map_or(TOPS, |flag| flagged(self.flag_word(first), flag)) {
                0 => first += 8,
                tops => return Some(first + tops.trailing_zeros() as usize / 8),
            }
        }
        None
    }

    /// Moves a loose tile to an empty cell. The cell that it leaves keeps the flags `stays`.
    #[inline(always)]
    pub(super) fn carry(&mut self, from: usize, to: usize, stays: u8) {
        self.colours[to] = core::mem::take(&mut self.colours[from]);
        self.flags[to] = core::mem::replace(&mut self.flags[from], flag::EMPTY | stays);
    }

    /// The [`code`](Self::code) at every index.
    pub fn codes(&self) -> &[u8] {
        &self.colours
    }

    /// The [`code`](Self::code) of a cell's colour.
    #[inline(always)]
    pub fn code_at(&self, index: usize) -> u8 {
        self.colours[index]
    }

    #[inline(always)]
    pub fn colour_word(&self, index: usize) -> u64 {
        word(&self.colours, index)
    }

    #[inline(always)]
    pub fn flag_word(&self, index: usize) -> u64 {
        word(&self.flags, index)
    }
}
