//! The sizes past which the library refuses input.
//!
//! A refusal comes before any large allocation, and its error names the limit. Limits may rise in
//! a later release, and never fall.
//!
//! ```
//! use tilefall::{Grid, limits};
//!
//! assert!(Grid::filled(limits::MAX_GRID_CELLS, 2, 0u8).is_err());
//! ```

/// The most cells in a [`Grid`](crate::Grid), and the longest side of one.
pub const MAX_GRID_CELLS: usize = 1 << 28;

/// The longest side of a game's board.
pub const MAX_BOARD_SIDE: usize = 1024;

/// The longest side of a [`Piece`](crate::piece::Piece).
pub const MAX_PIECE_SIDE: usize = 8;

/// The most cells in all the levels of one file, padding included.
pub const MAX_FILE_CELLS: usize = 64 << 20;

/// The most bytes in a level file, as it is and in UTF-8.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// The most bytes of TOML or JSON in a level file, since a level takes many times more memory than
/// its text. It also limits the titles in a file of bare boards for the same games.
pub const MAX_LEVEL_TEXT_BYTES: usize = 16 << 20;

/// The most names, values and signs in one level of TOML or JSON. A string of any length is one.
pub const MAX_LEVEL_TOKENS: usize = 1 << 20;

/// The most moves in one solution, record or session.
pub const MAX_MOVES: usize = 10_000_000;

/// The deepest nesting of groups in run-length encoding.
pub const MAX_GROUP_DEPTH: usize = 16;

/// The most lines in a sokoban file, and the most tags in one that is XML.
pub const MAX_FILE_LINES: usize = 1 << 24;

/// The most levels in one file.
pub const MAX_FILE_LEVELS: usize = 1 << 20;

/// The most bytes in the stored form of a game's mechanics.
pub const MAX_MECHANIC_BYTES: usize = 256 << 10;
