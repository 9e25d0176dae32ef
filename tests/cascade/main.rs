//! The open engine, and collapse and link on it, through the public API alone.

extern crate alloc;

#[path = "../common/mod.rs"]
mod common;
#[path = "../random_play/mod.rs"]
mod random_play;

mod at_rest;
mod big_blockers;
mod blockers;
mod collapse;
mod conveyors;
mod drawn;
mod edges;
mod edits;
mod endings;
mod evaluation;
mod fair_endings;
mod generated;
mod hints;
mod link;
mod lively_blockers;
mod mechanics;
mod own;
mod portals;
mod proofs;
mod public_seams;
#[cfg(feature = "serde")]
mod shorthand;
mod slips;
mod spawners;
mod specials;
mod trials;
mod unruly;
mod warnings;
mod whole_game;

// The library's own files in `public_seams` look for these under `crate::`.
use tilefall::{cascade, event, grid};
