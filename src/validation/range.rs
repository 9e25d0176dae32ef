//! The numbers that a setup may hold.

use core::ops::RangeInclusive;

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
