//! Stores a seed of your own game as the built-in ones do: in text formats, as a string if
//! JavaScript would round it.
//!
//! ```
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Setup {
//!     #[serde(with = "tilefall::play::seed")]
//!     seed: u64,
//! }
//!
//! let saved = serde_json::to_string(&Setup { seed: u64::MAX })?;
//! assert_eq!(saved, r#"{"seed":"18446744073709551615"}"#);
//! assert_eq!(serde_json::from_str::<Setup>(&saved)?.seed, u64::MAX);
//! # Ok::<(), serde_json::Error>(())
//! ```

use serde::{Deserializer, Serializer};

use crate::serde_support::Wide;

/// Writes a seed.
///
/// # Errors
/// If the serializer fails.
pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    Wide::serialize(seed, serializer)
}

/// Reads a seed, from a number or a string.
///
/// # Errors
/// If it is no whole number of 64 bits.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    Wide::deserialize(deserializer)
}
