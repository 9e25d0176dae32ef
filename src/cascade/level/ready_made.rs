//! The blockers that most games have.

use super::{Blocker, BlockerLayer, HitBy};

#[cfg(feature = "serde")]
pub(super) const READY_MADE: &[&str] =
    &["jelly", "cover", "crate", "chocolate", "countdown", "balloon", "stone", "box"];

/// Ready-made blockers, to place and to change with the setters. In a file, `like = "chocolate"`
/// starts a blocker from one.
impl Blocker {
    /// `jelly`: it lies under a tile, and a clear or a blast in its cell hits it.
    pub fn jelly() -> Self {
        Self::new("jelly").layer(BlockerLayer::Under)
    }

    /// `cover`: it locks a tile in place, and takes the hits in its cell.
    #[doc(alias = "ice")]
    pub fn cover() -> Self {
        Self::new("cover").layer(BlockerLayer::Over)
    }

    /// `crate`: it fills its cell, and a blast or a clear beside it hits it.
    #[doc(alias = "crate")]
    pub fn crate_() -> Self {
        Self::new("crate")
    }

    /// `chocolate`: it eats a tile beside it after each move on which none was hit.
    pub fn chocolate() -> Self {
        Self::new("chocolate").spreads(true)
    }

    /// `countdown`: a bomb with a colour, which loses the game unless it is cleared within 10 moves.
    pub fn countdown() -> Self {
        Self::new("countdown").falls(true).swaps(true).coloured(true).counts_down(true).count(10)
    }

    /// `balloon`: it falls and swaps, and pops at a blast or a clear beside it.
    pub fn balloon() -> Self {
        Self::new("balloon").falls(true).swaps(true)
    }

    /// `stone`: only a blast breaks it.
    pub fn stone() -> Self {
        Self::new("stone").hit_by([HitBy::Blast])
    }

    /// `box`: it fills 2×2 cells, and takes four hits.
    #[doc(alias = "box")]
    pub fn big_box() -> Self {
        Self::new("box").size(2).hit_points(4)
    }

    #[cfg(feature = "serde")]
    pub(super) fn ready_made() -> [Self; READY_MADE.len()] {
        let makers = [
            Self::jelly,
            Self::cover,
            Self::crate_,
            Self::chocolate,
            Self::countdown,
            Self::balloon,
            Self::stone,
            Self::big_box,
        ];
        makers.map(|make| make())
    }
}
