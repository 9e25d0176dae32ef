//! What every game needs, written once: undo and redo, saves and replays, high scores, and a
//! [`Timeline`] to animate from.
//!
//! A game gets the first three by implementing [`Recordable`](crate::game::Recordable).
//!
//! ```
//! use tilefall::play::Session;
//! use tilefall::samegame::{SameGame, Setup};
//! use tilefall::{Game, Pos};
//!
//! let mut session = Session::<SameGame>::new(Setup::from_cells("000\n112".parse()?))?;
//! session.play(Pos::new(0, 0), &mut ())?;
//! session.undo();
//!
//! let mut resumed = session.record().replay()?;
//! resumed.redo(&mut ());
//! assert_eq!(resumed.game().score(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod entry;
#[cfg(feature = "serde")]
mod fingerprint;
#[cfg(feature = "serde")]
mod header;
mod high_scores;
mod record;
mod replay;
#[cfg(feature = "serde")]
pub mod seed;
mod session;
mod snapshots;
#[cfg(feature = "serde")]
mod stored;
mod timeline;
mod verify;

pub use entry::Entry;
#[cfg(feature = "serde")]
pub use fingerprint::{Fingerprint, FingerprintError};
#[cfg(feature = "serde")]
pub use header::{FORMAT, Header, HeaderError};
pub use high_scores::HighScores;
pub use record::Record;
pub use replay::ReplayError;
pub use session::{PlayError, Session};
pub use timeline::{Easing, Motion, Pace, Pacing, Sprite, TileId, Timeline};
