//! A set of cell indices that clears in time proportional to its size.

use alloc::vec;
use alloc::vec::Vec;

use super::bits::WORD;

/// A bit for each cell, and a list of the words in use.
#[derive(Debug, Default)]
pub(super) struct Marks {
    words: Vec<u64>,
    /// Its first `used_len` entries name the words that are not zero.
    used: Vec<u32>,
    used_len: usize,
    len: usize,
}

impl Marks {
    pub const fn new() -> Self {
        Self { words: Vec::new(), used: Vec::new(), used_len: 0, len: 0 }
    }

    /// Empties the set, and makes room for indices below `cells`.
    #[inline]
    pub fn reset(&mut self, cells: usize) {
        for &word in &self.used[..self.used_len] {
            self.words[word as usize] = 0;
        }
        (self.used_len, self.len) = (0, 0);
        // A window that starts at the last cell reaches into the word after it.
        let words = cells / WORD + 2;
        if self.words.len() < words {
            self.grow(words);
        }
    }

    /// Asks for zeroed memory, which costs nothing until a search touches it.
    #[cold]
    fn grow(&mut self, words: usize) {
        (self.words, self.used) = (vec![0; words], vec![0; words + 1]);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn contains(&self, index: usize) -> bool {
        self.words[index / WORD] >> (index % WORD) & 1 == 1
    }

    /// The marks of the 64 cells from `start` on.
    #[inline(always)]
    pub fn window(&self, start: usize) -> u64 {
        let [low, high] = [0, 1].map(|next| u128::from(self.words[start / WORD + next]));
        ((high << WORD | low) >> (start % WORD)) as u64
    }

    /// Adds an index that is not yet in the set.
    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        self.merge(index / WORD, 1 << (index % WORD));
        self.len += 1;
    }

    /// Adds `start` plus the place of each bit. None is in the set yet.
    #[inline]
    pub fn insert_window(&mut self, start: usize, bits: u64) {
        let shifted = u128::from(bits) << (start % WORD);
        self.merge(start / WORD, shifted as u64);
        self.merge(start / WORD + 1, (shifted >> WORD) as u64);
        self.len += bits.count_ones() as usize;
    }

    /// Always writes the list's next entry and seldom keeps it, since a branch would be a coin toss.
    #[inline(always)]
    fn merge(&mut self, word: usize, bits: u64) {
        let old = self.words[word];
        self.words[word] = old | bits;
        self.used[self.used_len] = word as u32;
        self.used_len += usize::from((old == 0) & (bits != 0));
    }

    /// Each word in use, with the index of its bit 0.
    #[inline]
    pub fn words(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        let used = self.used[..self.used_len].iter();
        used.map(|&word| (word as usize * WORD, self.words[word as usize]))
    }
}
