//! Level files and solutions: XSB and its `.sok` dialect, `.slc`, and LURD.

mod board;
mod collection;
mod enclosure;
mod gap;
mod level;
mod lurd;
mod notes;
mod rows;
mod run_length;
#[cfg(feature = "slc")]
mod slc;
mod tabs;
mod variants;
mod write;
#[cfg(feature = "slc")]
mod xml;
mod xsb;

pub use collection::{Collection, parse_levels, read_levels};
pub use level::Level;
pub use lurd::{ReadLurdError, read_lurd, write_lurd, write_lurd_run_length};

pub use crate::text::LevelError;
