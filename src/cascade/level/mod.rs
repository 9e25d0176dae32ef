//! Levels as plain data.

#[cfg(feature = "serde")]
mod all_rules;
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

#[cfg(feature = "serde")]
pub(super) use all_rules::AllRules;
pub use blocker::{Blocker, BlockerLayer, HitBy};
pub use data::{Level, Placement, Spawner};
pub(super) use drawing::is_gap;
pub use error::SetupError;
pub use fixtures::{Conveyor, Edge, Portal};
pub use goal::{Goal, Progress};
pub(super) use plan::{MAX_BLOCKERS, Plan};
pub use rules::{GroupRules, PathRules, Rules, Scoring};
pub use special::{Blast, Combo, Recipe, SizeRecipe, Special};
