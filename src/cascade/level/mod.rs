//! Levels as plain data.

mod blocker;
mod bounds;
mod data;
mod drawing;
mod error;
mod goal;
mod plan;
mod rules;
mod special;
#[cfg(feature = "serde")]
mod stored;
mod warnings;

pub use blocker::{Blocker, BlockerLayer, HitBy};
pub use data::{Boosters, Level, Placement, Spawner};
pub use error::SetupError;
pub use goal::{Goal, Progress};
pub(super) use plan::Plan;
pub use rules::{Rules, Scoring};
pub use special::{Blast, Combo, Recipe, SizeRecipe, Special};
pub use warnings::Warning;
pub(super) use warnings::{Clearing, warnings};
