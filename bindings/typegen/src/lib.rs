//! Generates each binding's types, and the JSON Schema of levels, from the Rust types.
//!
//! It reads the source, as cbindgen does. So the doc comments come along, and the library needs no
//! derive, feature or dependency for it.
#![forbid(unsafe_code)]

pub mod csharp;
pub mod model;
pub mod python;
pub mod schema;
mod source;
pub mod typescript;
