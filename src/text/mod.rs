//! Text from users: reading it as they saved it, and showing it without harm.
//!
//! ```
//! use tilefall::text::{decode_unicode, harmless};
//!
//! assert_eq!(decode_unicode(b"\xef\xbb\xbfCaf\xc3\xa9").unwrap(), "Café");
//! assert_eq!(harmless("red\x1b[31m").to_string(), r"red\u{1b}[31m");
//! ```

mod blocks;
mod cells;
mod decode;
mod file;
mod harmless;
mod header;
mod level_list;
mod likeness;
mod lines;
mod parse_error;
mod titles;
mod words;

pub(crate) use blocks::{Block, blocks};
pub(crate) use cells::{Columns, Lattice, bare, column_of, symbol_of};
#[cfg(feature = "encodings")]
pub use decode::decode;
pub use decode::decode_unicode;
pub use file::FileError;
#[cfg(all(feature = "slc", feature = "encodings"))]
pub(crate) use file::decode_file_as;
pub(crate) use file::{decode_file, is_sign_of_binary, within_limit};
pub use harmless::harmless;
pub use level_list::LevelError;
pub(crate) use level_list::LevelList;
#[cfg(feature = "slc")]
pub(crate) use lines::LineFinder;
pub(crate) use lines::{Line, Lines, lines};
pub use parse_error::ParseError;
pub(crate) use words::has_any_word;
