//! Levels as plain data.

mod check;
mod data;
mod drawing;
mod error;
mod goal;
mod rules;
mod special;
#[cfg(feature = "serde")]
mod stored;
mod warnings;

pub(super) use check::Plan;
pub use data::{Boosters, Level, Placement, Setup, Spawner};
pub use error::SetupError;
pub use goal::{Goal, Progress};
pub use rules::{Rules, Scoring};
pub use special::{Blast, Combo, Recipe, Special};
pub use warnings::Warning;
