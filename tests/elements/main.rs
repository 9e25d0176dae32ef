//! Elements as level data, through the public API and level files alone.

#[path = "../common/mod.rs"]
mod common;
#[path = "../cascade/drawn.rs"]
#[allow(dead_code, reason = "the engine's own tests use the rest")]
mod drawn;

mod mechanics;
mod reactions;
mod refusals;
mod shapes;
mod words;
mod written;
