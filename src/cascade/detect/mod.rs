//! Lines of three, and the shapes that they join into.

mod matcher;
mod pattern;
mod shape;

pub(super) use matcher::{Match, Matcher};
pub(super) use pattern::Pattern;
pub use shape::{Axis, Shape};
