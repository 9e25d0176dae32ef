//! `+` and `sum` for results that add up.

/// Derives both from `+=`.
macro_rules! sums {
    ($type:ty) => {
        impl core::ops::Add for $type {
            type Output = Self;

            fn add(mut self, other: Self) -> Self {
                self += other;
                self
            }
        }

        impl core::iter::Sum for $type {
            fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
                parts.fold(Self::default(), core::ops::Add::add)
            }
        }
    };
}
pub(super) use sums;
