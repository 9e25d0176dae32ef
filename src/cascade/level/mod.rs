//! Levels as plain data.

mod action;
#[cfg(feature = "serde")]
mod all_rules;
mod blocker;
mod cells;
mod data;
mod drawing;
mod error;
mod fixtures;
mod goal;
mod gravity;
mod joining;
mod placing;
mod plan;
mod reaction;
mod ready_made;
#[cfg(feature = "serde")]
mod references;
mod rules;
mod screen;
mod settings;
#[cfg(feature = "serde")]
mod shorthand;
mod special;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "serde")]
mod stored_cells;
#[cfg(feature = "serde")]
mod stored_gravity;
#[cfg(feature = "serde")]
mod stored_reactions;
#[cfg(feature = "serde")]
mod stored_screens;
#[cfg(feature = "serde")]
mod stored_settings;
mod survey;

pub use action::{Action, Effect, Paint};
#[cfg(feature = "serde")]
pub(super) use all_rules::AllRules;
pub use blocker::{Blocker, BlockerLayer, HitBy, Wear};
pub use cells::{Area, Cells, Pick};
pub use data::{Level, Placement, Spawner};
pub(super) use drawing::{Symbol, footprint, is_gap};
pub use error::SetupError;
pub use fixtures::{Cannon, Conveyor, Edge, Portal};
pub use goal::{Goal, Progress};
pub use gravity::{GravityMap, Tilt};
pub(super) use placing::place_blockers;
pub(super) use plan::{MAX_BLOCKERS, Plan};
pub use reaction::{Reaction, Trigger};
pub(super) use ready_made::add_named_elements;
pub use rules::{GroupRules, PathRules, Rules, Scoring};
pub use screen::Screen;
pub use settings::{FromSetting, Setting, Settings};
pub use special::{Blast, Combo, Recipe, SizeRecipe, Special};
pub(super) use survey::{FixtureLink, fit_out, lay_any_terrain};
