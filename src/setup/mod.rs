//! What the setups of SameGame, Diamond Dash and the bubble shooter share. Each game has these
//! types under its own name too.
//!
//! ```
//! use tilefall::samegame::{SameGame, Setup, parse_levels};
//!
//! let mut levels = parse_levels("; Warm-up\n01\n01\n\n01\n0.")?.into_iter();
//! let game = SameGame::new(Setup::from(levels.next().ok_or("no level")??))?;
//! let fault = levels.next().and_then(Result::err).ok_or("no fault")?;
//! assert_eq!(fault.to_string(), "line 5: the tile at 1,0 floats above an empty cell");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checks;
mod level;

pub use checks::SetupError;
pub(crate) use checks::{blank, cells_to_deal, check_deal, check_fallen};
pub use level::{Level, LevelError};
