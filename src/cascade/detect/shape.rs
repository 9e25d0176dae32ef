//! The shapes of matches.

/// The shape of a match. One that fits several is the first of: five, cross, T, L, four, square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Shape {
    /// A line of three.
    Three,
    /// A line of four.
    Four,
    /// A line of five or more.
    Five,
    /// Two runs that meet at an end of each.
    L,
    /// A run that ends in the middle of another.
    T,
    /// Two runs that cross in the middle of each.
    Cross,
    /// Two by two, where squares count.
    Square,
    /// Every shape, in a recipe. No match has it.
    Any,
}

/// Which way a line lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
pub enum Axis {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
}
