//! Cells as the bits of a word. Bit 0 is the first cell, so `<< 1` moves a cell to the right.

use super::flags::{LANES, to_bits, to_flags};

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

/// A bit for each pair that passes, for `N` a multiple of 16.
///
/// Testing into bytes first lets the compiler vectorise any simple test.
#[inline(always)]
pub(super) fn chunk_bits<T, const N: usize>(
    a: &[T; N],
    b: &[T; N],
    test: impl Fn(&T, &T) -> bool,
) -> u64 {
    let mut bits = 0;
    for chunk in 0..N / LANES {
        let (mut flags, first) = ([0; LANES], chunk * LANES);
        for place in 0..LANES {
            flags[place] = u8::from(test(&a[first + place], &b[first + place])).wrapping_neg();
        }
        bits |= to_bits(flags) << first;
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
    for strides in [&[1, 2][..], &[4, 8, 16, 32]] {
        for stride in strides {
            runs |= runs >> stride & clear_path;
            clear_path &= clear_path >> stride;
        }
        // An edge mostly moves by only a few cells from one row to the next.
        if runs >> 1 & open & !runs == 0 {
            break;
        }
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
    match cells.first_chunk_mut::<WORD>() {
        Some(cells) if bits == u64::MAX => {
            cells.fill(value.clone());
            return WORD;
        }
        Some(cells) if is_cheap_to_blend::<T>() => {
            let mut rest = bits;
            while rest != 0 {
                let first = rest.trailing_zeros() as usize % WORD / LANES * LANES;
                blend(&mut cells[first..], &to_flags((rest >> first) as u16), value);
                rest &= !(first_bits(LANES) << first);
            }
        }
        _ => ones(bits).for_each(|place| cells[place] = value.clone()),
    }
    bits.count_ones() as usize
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
