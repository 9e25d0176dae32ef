//! Text from users: reading it as they saved it, and showing it without harm.
//!
//! ```
//! use tilefall::text::{decode, harmless};
//!
//! assert_eq!(decode(b"Caf\xe9"), "Café");
//! assert_eq!(harmless("red\x1b[31m").to_string(), r"red\u{1b}[31m");
//! ```

mod blocks;
mod decode;
mod file;
mod harmless;
mod lines;

pub(crate) use blocks::{Block, blocks};
pub use decode::decode;
pub(crate) use file::FileBudget;
pub use file::FileError;
pub use harmless::harmless;
pub(crate) use lines::{Line, Lines, lines};
