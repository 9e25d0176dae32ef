//! Text from users: reading it as they saved it, and showing it without harm.
//!
//! ```
//! use tilefall::text::{decode, harmless};
//!
//! assert_eq!(decode(b"Caf\xe9 au lait"), "Café au lait");
//! assert_eq!(harmless("red\x1b[31m").to_string(), r"red\u{1b}[31m");
//! ```

mod blocks;
mod decode;
mod file;
mod harmless;
mod lines;
mod unicode;

pub(crate) use blocks::{Block, blocks, blocks_with_footers};
pub use decode::decode;
pub use file::FileError;
pub(crate) use file::{FileBudget, decode_file, is_sign_of_binary, within_limit};
pub use harmless::harmless;
#[cfg(feature = "slc")]
pub(crate) use lines::LineFinder;
pub(crate) use lines::{Line, Lines, lines};
pub use unicode::{EncodingError, decode_unicode};
