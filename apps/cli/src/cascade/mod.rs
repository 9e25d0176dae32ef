//! What the level games share: `match3`, `collapse` and `link`.
//!
//! Each of them implements [`Gestures`](app::Gestures) for its way to play, and gets level files,
//! goals, boosters and pictures from here.
#![allow(dead_code, reason = "each example compiles all of this, and uses a part")]

pub mod app;
pub mod args;
pub mod built_in;
pub mod captions;
pub mod files;
mod fixtures;
mod forms;
pub mod game;
mod layers;
mod listing;
mod pictures;
mod story;
mod tools;
mod trims;
