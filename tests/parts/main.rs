//! The parts from which other games are built, and three such games. All use the public API alone.

mod bubble_roles;
mod columns;
#[path = "../common/mod.rs"]
mod common;
mod exact;
mod fuzz_inputs;
mod grids;
mod ice;
mod pills;
mod resolver;
