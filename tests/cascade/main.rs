//! The open engine, and collapse and link on it, through the public API alone.

#[path = "../common/mod.rs"]
mod common;

mod blockers;
mod collapse;
mod drawn;
mod generated;
mod link;
mod mechanics;
mod own;
mod unruly;
mod whole_game;
