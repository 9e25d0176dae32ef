//! A set of cells, one 16-bit lane for each column.
//!
//! Bit 0 of a lane is the floor, and bit 15 is always clear, so that shifting a word by one moves
//! every cell up or down within its column. A word is four columns, the leftmost lowest.

pub(in crate::samegame) const MAX_WIDTH: usize = 16;
pub(super) const MAX_HEIGHT: usize = 15;
pub(in crate::samegame) const LANE: usize = 16;
pub(super) const WORDS: usize = 4;

/// The lowest and the highest bit of each lane.
pub(super) const FLOOR: u64 = 0x0001_0001_0001_0001;
pub(super) const ROOF: u64 = FLOOR << 15;

/// The last word is always 0, so that four columns can be read from any column on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::samegame) struct Bits(pub [u64; WORDS + 1]);

/// A cell's place in [`Bits`]: its column times 16, plus its height.
pub(in crate::samegame) type Place = u8;

impl Bits {
    #[inline(always)]
    pub fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3), 0])
    }

    #[inline]
    pub fn only(place: Place) -> Self {
        Self::from_fn(|word| u64::from(word == usize::from(place / 64)) << (place % 64))
    }

    /// Every cell whose place is less than `place`.
    #[inline]
    pub fn before(place: Place) -> Self {
        let last = usize::from(place / 64);
        Self::from_fn(|word| {
            if word < last {
                u64::MAX
            } else {
                (u64::from(word == last) << (place % 64)).saturating_sub(1)
            }
        })
    }

    #[inline]
    pub fn contains(&self, place: Place) -> bool {
        self.0[usize::from(place / 64)] >> (place % 64) & 1 == 1
    }

    #[inline]
    pub fn first(&self) -> Option<Place> {
        let word = self.0[..WORDS].iter().position(|&word| word != 0)?;
        Some((word * 64) as u8 + self.0[word].trailing_zeros() as u8)
    }

    #[inline]
    pub fn count(&self) -> u32 {
        // Sums of two words fit in four bits and of four in eight, so one multiplication serves all.
        let nibbles = |word: usize| count_in_nibbles(self.0[word]);
        let bytes = |sum: u64| (sum & 0x0f0f_0f0f_0f0f_0f0f) + (sum >> 4 & 0x0f0f_0f0f_0f0f_0f0f);
        let bytes = bytes(nibbles(0) + nibbles(1)) + bytes(nibbles(2) + nibbles(3));
        (bytes.wrapping_mul(EACH_BYTE) >> 56) as u32
    }

    /// One column, counted modulo the greatest width.
    #[inline(always)]
    pub fn lane(&self, column: usize) -> u64 {
        self.0[column / 4 % WORDS] >> (column % 4 * LANE) & 0xffff
    }

    /// The four columns from `column` on.
    #[inline(always)]
    pub fn window(&self, column: usize) -> u64 {
        let word = column / 4 % WORDS;
        ((u128::from(self.0[word + 1]) << 64 | u128::from(self.0[word])) >> (column % 4 * LANE))
            as u64
    }

    /// Flips the cells of `window`, which is the four columns from `column` on.
    #[inline(always)]
    pub fn flip(&mut self, column: usize, window: u64) {
        let (word, spread) = (column / 4 % WORDS, u128::from(window) << (column % 4 * LANE));
        self.0[word] ^= spread as u64;
        self.0[word + 1] ^= (spread >> 64) as u64;
    }

    /// A word of the set in which each column has the cells of the one to its right.
    #[inline(always)]
    pub fn moved_left(&self, word: usize) -> u64 {
        self.0[word] >> LANE | self.0[word + 1] << (64 - LANE)
    }

    /// A word of the set in which each column has the cells of the one to its left.
    #[inline(always)]
    pub fn moved_right(&self, word: usize) -> u64 {
        self.0[word] << LANE | word.checked_sub(1).map_or(0, |left| self.0[left] >> (64 - LANE))
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
const fn count_in_nibbles(word: u64) -> u64 {
    let pairs = word - (word >> 1 & (0x55 * EACH_BYTE));
    (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE))
}

/// For each byte, the places of its set bits.
static PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (byte, bit) = (entry / 8, entry % 8);
        if byte >> bit & 1 == 1 {
            places[byte][(byte % (1 << bit) as usize).count_ones() as usize] = bit as u8;
        }
        entry += 1;
    }
    places
};

/// A set with running counts, which finds its nth cell without a loop.
pub(super) struct Ranked {
    cells: Bits,
    /// In each byte, the cells of its word up to and including that byte.
    running: [u64; WORDS],
    /// The cells before each word, and then of all.
    before: [u32; WORDS + 1],
}

impl Ranked {
    #[inline(always)]
    pub fn new(cells: Bits) -> Self {
        let (mut running, mut before) = ([0; WORDS], [0; WORDS + 1]);
        for word in 0..WORDS {
            let nibbles = count_in_nibbles(cells.0[word]);
            running[word] =
                ((nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)).wrapping_mul(EACH_BYTE);
            before[word + 1] = before[word] + (running[word] >> 56) as u32;
        }
        Self { cells, running, before }
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.before[WORDS]
    }

    /// The cell that has `rank` others before it.
    #[inline(always)]
    pub fn nth(&self, rank: u32) -> Place {
        let word =
            (1..WORDS).map(|word| usize::from(rank >= self.before[word])).sum::<usize>() % WORDS;
        let (rank, running) = (u64::from(rank - self.before[word]), self.running[word]);
        // A byte's top bit survives the subtraction while its running count is within the rank.
        let passed = ((rank | 0x80) * EACH_BYTE - running) & (0x80 * EACH_BYTE);
        let shift = (passed ^ (0x80 * EACH_BYTE)).trailing_zeros() & 56;
        let within = rank - (running << 8 >> shift & 0xff);
        let byte = (self.cells.0[word] >> shift) as u8;
        (word as u32 * 64 + shift) as u8 + PLACES[usize::from(byte)][within as usize % 8]
    }
}
