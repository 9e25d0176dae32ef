//! The bytes in which [data](crate::data) crosses to another language.
//!
//! They are [postcard](https://postcard.jamesmunns.com/wire-format), which has no names in it. That is
//! several times as fast as JSON, and the readers are generated from the same types. It is never
//! stored, so it may change in any release.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

/// The bytes of a value.
pub fn write(value: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(value, Vec::with_capacity(512)).expect("all data has a length")
}

/// The value in some bytes.
///
/// # Errors
/// If the binding was generated from other types.
pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|_| Error::argument("the argument's bytes are damaged"))
}
