//! The limits on the numbers of any game's setup, and their errors.

use core::ops::RangeInclusive;

use crate::limits::MAX_BOARD_SIDE;

/// A number in a setup, or the length of a list, is outside its limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {value} is outside the limit of {min} to {max}")]
#[non_exhaustive]
pub struct RangeError {
    /// What has the number: the name of a field, where it has one.
    pub field: &'static str,
    /// The number.
    pub value: u64,
    /// The least allowed.
    pub min: u64,
    /// The most allowed.
    pub max: u64,
}

impl RangeError {
    /// The error for a `value` of `field` that is not in the `allowed` range.
    pub const fn new(field: &'static str, value: u64, allowed: RangeInclusive<u64>) -> Self {
        Self { field, value, min: *allowed.start(), max: *allowed.end() }
    }
}

/// The range of a count that must not be 0, the same on every platform.
pub(crate) const POSITIVE: RangeInclusive<u64> = 1..=u32::MAX as u64;

pub(crate) fn check_range(
    field: &'static str,
    value: impl TryInto<u64>,
    range: RangeInclusive<u64>,
) -> Result<(), RangeError> {
    let value = value.try_into().unwrap_or(u64::MAX);
    if range.contains(&value) { Ok(()) } else { Err(RangeError::new(field, value, range)) }
}

/// A side of a game's board is 0, or longer than [`MAX_BOARD_SIDE`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {width}x{height} is outside the limit of 1 to {MAX_BOARD_SIDE} cells a side")]
#[non_exhaustive]
pub struct BoardSizeError {
    /// The columns asked for.
    pub width: usize,
    /// The rows asked for.
    pub height: usize,
}

impl BoardSizeError {
    /// The error for a board of this size.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }
}

pub(crate) fn check_board_size(width: usize, height: usize) -> Result<(), BoardSizeError> {
    let fits = |side| (1..=MAX_BOARD_SIDE).contains(&side);
    if fits(width) && fits(height) { Ok(()) } else { Err(BoardSizeError { width, height }) }
}
