//! What the fuzz targets share: choices drawn from bytes, games made of them, and round trips.

#[path = "../../tests/cascade/at_rest.rs"]
mod at_rest;
mod choices;
mod games;
#[path = "../../tests/random_play/mod.rs"]
mod random_play;
pub mod storage;

use tilefall::cascade::Setup;
use tilefall::{collapse, link, match3};

pub use choices::Choices;
pub use games::{Fuzzed, legal_moves};

/// Formats an error, which must say something.
pub fn check_message(error: impl std::fmt::Display) {
    assert!(!error.to_string().is_empty(), "an error has no message");
}

/// Plays a game of match-3, collapse or link, whichever the seed says, and checks every promise.
pub fn play_level(setup: &Setup) {
    match setup.seed % 3 {
        0 => random_play::play_out::<match3::SwapInput>(setup),
        1 => random_play::play_out::<collapse::TapInput>(setup),
        _ => random_play::play_out::<link::PathInput>(setup),
    };
}
