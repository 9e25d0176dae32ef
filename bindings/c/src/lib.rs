//! Every tilefall game behind a C interface.
//!
//! The doc comments become those of `include/tilefall.h`. Its opening, which is in `cbindgen.toml`, has
//! the rules that hold for all functions, and what a caller promises about each pointer.

mod arguments;
mod game;
mod handles;
mod jobs;
mod levels;
mod reply;
mod timeline;
