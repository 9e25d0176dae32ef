//! Levels as plain data.

mod blocker;
mod data;
mod drawing;
mod error;
mod fixtures;
mod goal;
mod placing;
mod plan;
mod ready_made;
#[cfg(feature = "serde")]
mod references;
mod rules;
#[cfg(feature = "serde")]
mod shorthand;
mod special;
#[cfg(feature = "serde")]
mod stored;
mod survey;

pub use blocker::{Blocker, BlockerLayer, HitBy};
pub use data::{Level, Placement, Spawner};
pub use error::SetupError;
pub use fixtures::{Conveyor, Edge, ParseEdgeError, Portal};
pub use goal::{Goal, Progress};
pub(super) use plan::{MAX_BLOCKERS, Plan};
pub use rules::{Rules, Scoring};
pub use special::{Blast, Combo, Recipe, SizeRecipe, Special};
