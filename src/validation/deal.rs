//! The numbers that a random board of coloured tiles is dealt from.

use super::{BoardSizeError, RangeError, check_board_size, check_range};
use crate::grid::Colour;

/// Checks that a board can be dealt with these numbers.
pub(crate) fn check_deal<E: From<BoardSizeError> + From<RangeError>>(
    width: usize,
    height: usize,
    colours: u8,
    min_group: usize,
) -> Result<(), E> {
    check_board_size(width, height)?;
    check_range("colours", colours, 1..=Colour::COUNT.into())?;
    Ok(check_range("min_group", min_group, 1..=(width * height) as u64)?)
}
