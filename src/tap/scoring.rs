//! The points for a group.

/// What a group of `n` tiles scores. Every formula saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum GroupScore {
    /// (n − 2)², and 0 for a single tile.
    LessTwoSquared,
    /// (n − 1)².
    LessOneSquared,
    /// n(n − 1).
    TimesLessOne,
    /// n.
    Linear,
    /// 2ⁿ.
    PowerOfTwo,
}

impl GroupScore {
    /// The points for a group of `tiles`.
    #[inline]
    pub fn points(self, tiles: usize) -> i64 {
        let less = |fewer| i64::try_from(tiles.saturating_sub(fewer)).unwrap_or(i64::MAX);
        match self {
            Self::LessTwoSquared => less(2).saturating_mul(less(2)),
            Self::LessOneSquared => less(1).saturating_mul(less(1)),
            Self::TimesLessOne => less(0).saturating_mul(less(1)),
            Self::Linear => less(0),
            Self::PowerOfTwo => 2_i64.saturating_pow(tiles.min(64) as u32),
        }
    }
}

#[cfg(feature = "serde")]
crate::serde_support::read_as_enum!(GroupScore {
    "less_two_squared" => LessTwoSquared,
    "less_one_squared" => LessOneSquared,
    "times_less_one" => TimesLessOne,
    "linear" => Linear,
    "power_of_two" => PowerOfTwo,
});
