//! What the fuzz targets share: choices drawn from bytes, games made of them, and round trips.

mod choices;
mod games;
pub mod storage;

pub use choices::Choices;
pub use games::{Fuzzed, legal_moves};

/// Formats an error, which must say something.
pub fn check_message(error: impl std::fmt::Display) {
    assert!(!error.to_string().is_empty(), "an error has no message");
}
