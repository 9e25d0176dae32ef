//! Runs and shapes on any grid.

mod found;
mod matcher;
pub(super) mod pattern;
mod runs;

pub use found::{Match, Matches, Shape};
pub use matcher::Matcher;
pub use runs::{Axis, Run, runs};
