//! Cells as the bits of a word. Bit 0 is the first cell, so `<< 1` moves a cell to the right.

/// The cells in a word.
pub(super) const WORD: usize = 64;

/// The first `count` bits, for a count from 1 to 64.
#[inline]
pub(super) const fn first_bits(count: usize) -> u64 {
    u64::MAX >> (WORD - count)
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// Packs eight bytes, each 0 or 1, into eight bits: the multiplication lines them up in its top byte.
#[inline(always)]
fn gather(flags: [u8; 8]) -> u64 {
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// A bit for each pair that passes, for `N` a multiple of 8.
///
/// Testing into bytes first lets the compiler vectorise any simple test.
#[inline(always)]
pub(super) fn chunk_bits<T, const N: usize>(
    a: &[T; N],
    b: &[T; N],
    test: impl Fn(&T, &T) -> bool,
) -> u64 {
    let mut flags = [0; N];
    for place in 0..N {
        flags[place] = u8::from(test(&a[place], &b[place]));
    }
    // Left to itself, the optimiser merges the two loops and then vectorises neither.
    core::hint::black_box(&mut flags);
    let mut bits = 0;
    for byte in 0..N / 8 {
        let eight = flags[8 * byte..].first_chunk();
        bits |= eight.map_or(0, |&eight| gather(eight)) << (8 * byte);
    }
    bits
}

/// Whether every pair passes. It has no early exit, so that it vectorises.
#[inline(always)]
pub(super) fn all_pass<T, const N: usize>(
    a: &[T; N],
    b: &[T; N],
    test: impl Fn(&T, &T) -> bool,
) -> bool {
    let mut failures = 0;
    for place in 0..N {
        failures |= u8::from(!test(&a[place], &b[place]));
    }
    failures == 0
}

/// A bit for each pair that passes, in two slices of the same length, at most a word.
#[inline]
pub(super) fn pair_bits<T>(a: &[T], b: &[T], test: impl Fn(&T, &T) -> bool) -> u64 {
    const STEP: usize = 16;
    let b = &b[..a.len()];
    let (Some(last_a), Some(last_b)) = (a.last_chunk::<STEP>(), b.last_chunk()) else {
        let pairs = a.iter().zip(b).rev();
        return pairs.fold(0, |bits, (a, b)| bits << 1 | u64::from(test(a, b)));
    };
    // The last chunk may overlap the one before it, which saves a loop over the odd cells.
    let last = a.len() - STEP;
    let mut bits = chunk_bits(last_a, last_b, &test) << last;
    for at in [0, STEP, 2 * STEP] {
        if at >= last {
            break;
        }
        if let (Some(a), Some(b)) = (a[at..].first_chunk::<STEP>(), b[at..].first_chunk()) {
            bits |= chunk_bits(a, b, &test) << at;
        }
    }
    bits
}

/// A bit for each of the first `N` cells that passes. There may be fewer cells.
#[inline(always)]
pub(super) fn passing_bits<T, const N: usize>(cells: &[T], test: impl Fn(&T) -> bool) -> u64 {
    match cells.first_chunk::<N>() {
        Some(chunk) => chunk_bits(chunk, chunk, |cell, _| test(cell)),
        None => pair_bits(cells, cells, |cell, _| test(cell)),
    }
}

/// The runs of `open` that hold one of `seeds`, which must all be open.
///
/// ```text
/// open   .####..##.###
/// seeds  ...#.......#.
/// runs   .####.....###
/// ```
#[inline]
pub(super) fn runs_through(seeds: u64, open: u64) -> u64 {
    // A carry ripples from each seed to the end of its run.
    let mut runs = seeds | (open.wrapping_add(seeds) ^ open) & open;
    // No carry goes the other way, so there the stride doubles.
    let mut clear_path = open;
    for stride in [1, 2, 4, 8, 16, 32] {
        runs |= runs >> stride & clear_path;
        clear_path &= clear_path >> stride;
    }
    runs
}

/// Adds open `neighbours` to `seeds` until there are no more.
///
/// It tests for the end only every other step, because a wrong guess there costs more than a step.
#[inline(always)]
pub(super) fn grow(seeds: u64, open: u64, neighbours: impl Fn(u64) -> u64) -> u64 {
    let step = |cells| cells | neighbours(cells) & open;
    let mut region = step(step(seeds));
    loop {
        let next = step(region);
        region = step(next);
        if region == next {
            return region;
        }
    }
}

/// The first of `bits` in each stretch from one of `starts` to the next. Also says whether the last
/// stretch has none yet, so that the next word can go on with it.
///
/// ```text
/// starts  #....#..#....
/// bits    ..##.....#.##
/// firsts  ..#......#...
/// ```
///
/// Adding sends a carry from each start, which stops at the first such bit or at the stretch's end.
#[inline(always)]
pub(super) fn first_after_each(starts: u64, bits: u64) -> (u64, bool) {
    let passes_carry = !bits & !(starts >> 1);
    let (sum, is_pending) = passes_carry.overflowing_add(starts);
    (sum & bits, is_pending)
}

/// Writes `value` to the cell of each set bit, and counts them.
#[inline(always)]
pub(super) fn paint_bits<T: Clone>(cells: &mut [T], bits: u64, value: &T) -> usize {
    /// Up to so many cells are quicker to write one by one.
    const FEW: usize = 6;
    let count = if bits == u64::MAX { WORD } else { bits.count_ones() as usize };
    match cells.first_chunk_mut::<WORD>() {
        Some(cells) if count == WORD => cells.fill(value.clone()),
        Some(cells) if count > FEW && is_cheap_to_blend::<T>() => {
            let bytes = bits.to_le_bytes();
            let mut flags: [u8; WORD] =
                core::array::from_fn(|place| bytes[place / 8] & 1 << (place % 8));
            core::hint::black_box(&mut flags);
            blend(cells, &flags, value);
        }
        _ => ones(bits).for_each(|place| cells[place] = value.clone()),
    }
    count
}

#[inline(always)]
pub(super) const fn is_cheap_to_blend<T>() -> bool {
    size_of::<T>() <= size_of::<u32>() && !core::mem::needs_drop::<T>()
}

/// Paints the cells that have a flag. It writes every cell, so that it compiles to no branch.
#[inline(always)]
pub(super) fn blend<T: Clone, const N: usize>(cells: &mut [T], flags: &[u8; N], value: &T) {
    let (cells, value) = (&mut cells[..N], value.clone());
    for place in 0..N {
        let (old, new) = (cells[place].clone(), value.clone());
        cells[place] = if flags[place] == 0 { old } else { new };
    }
}
