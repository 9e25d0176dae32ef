//! What the level games share: `match3`, `collapse` and `link`.
//!
//! Each of them implements [`Gestures`](app::Gestures) for its way to play, and gets level files,
//! goals, boosters and pictures from here.

pub mod app;
pub mod captions;
mod extras;
mod fixtures;
pub mod forms;
mod layers;
mod listing;
mod pictures;
mod story;
pub mod tools;
mod trims;
