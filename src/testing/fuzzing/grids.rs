//! Grids, and what goes with them.

use alloc::vec::Vec;

use arbitrary::{Arbitrary, Error, Result, Unstructured};

use super::{one_in, pick};
use crate::grid::{Colour, Direction, Grid, Neighbourhood, Parity, Pos};
use crate::rng::Rng;

/// A grid of `kinds` for a fuzzer. A few bytes fill it with noise in a mix that they choose, and
/// more bytes draw strokes on that, so that they can make any grid at all.
///
/// # Errors
/// If there are no kinds, or no grid can have that size.
pub fn arbitrary_grid<T: Clone>(
    bytes: &mut Unstructured<'_>,
    width: usize,
    height: usize,
    kinds: &[T],
) -> Result<Grid<T>> {
    let count = bytes.int_in_range(0..=12)?;
    let mut mix = (0..count).map(|_| pick(bytes, kinds)).collect::<Result<Vec<_>>>()?;
    mix.push(kinds.first().ok_or(Error::EmptyChoose)?.clone());
    let mut rng = Rng::new(bytes.arbitrary::<u16>()?.into());
    let noise = Grid::from_fn(width, height, |_| mix[rng.index(mix.len())].clone());
    let mut grid = noise.map_err(|_| Error::IncorrectFormat)?;
    for _ in 0..bytes.int_in_range(0..=grid.len().min(64))? {
        let (start, kind) = (bytes.choose_index(grid.len())?, pick(bytes, kinds)?);
        let stride = pick(bytes, &[1, width, width + 1, 2])?;
        let length = pick(bytes, &[1, 2, 3, 8, 63, 64, width, height])?;
        grid.iter_mut()
            .skip(start)
            .step_by(stride)
            .take(length)
            .for_each(|cell| *cell = kind.clone());
    }
    Ok(grid)
}

/// Up to about 10×10, with up to 8 different values, so that equal cells form regions.
impl<'a, T: Arbitrary<'a> + Clone> Arbitrary<'a> for Grid<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> Result<Self> {
        // Mostly squarish, and at times across the edge of a 64-bit word, or empty.
        let (width, height) = match one_in(bytes, 16)? {
            true => pick(bytes, &[(65, 2), (2, 65), (64, 1), (0, 3), (17, 17)])?,
            false => (bytes.int_in_range(1..=10)?, bytes.int_in_range(1..=10)?),
        };
        let count = bytes.int_in_range(1..=8)?;
        let kinds = (0..count).map(|_| bytes.arbitrary()).collect::<Result<Vec<T>>>()?;
        arbitrary_grid(bytes, width, height, &kinds)
    }
}

/// Mostly on a small board, and at times just outside it or very far away.
fn coordinate(bytes: &mut Unstructured<'_>) -> Result<i32> {
    Ok(match bytes.arbitrary::<u8>()? {
        255 => i32::MAX,
        254 => i32::MIN,
        253 => -1,
        240.. => bytes.int_in_range(0..=70)?,
        byte => i32::from(byte % 10),
    })
}

from_bytes! {
    Pos => |bytes| Pos::new(coordinate(bytes)?, coordinate(bytes)?);
    Direction => |bytes| pick(bytes, &Direction::ALL)?;
    Parity => |bytes| pick(bytes, &[Parity::Odd, Parity::Even])?;
    Colour => |bytes| Colour::new(bytes.int_in_range(0..=Colour::COUNT - 1)?).ok_or(Error::IncorrectFormat)?;
    Neighbourhood => |bytes| {
        let hex = Neighbourhood::Hex(bytes.arbitrary()?);
        pick(bytes, &[Neighbourhood::Four, Neighbourhood::Eight, hex])?
    };
}
