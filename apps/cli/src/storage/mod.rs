//! The user's files: finding them, reading them, and replacing them without ever losing one.

pub mod files;
pub(crate) mod inputs;
pub(crate) mod out_file;
pub(crate) mod out_folder;
mod save_file;
pub mod scores;
mod shelf;
pub mod stored;

pub(crate) use save_file::SaveFile;
pub(crate) use shelf::Shelf;
