//! The insides of the `tilefall` program. They are no stable API: the rules are in the library
//! [`tilefall`].
//!
//! | Module | Job |
//! |---|---|
//! | `commands` | The command line, with a module for each command |
//! | `games` | What each game says for itself, through the traits in `games::app` |
//! | `levels` | The levels of the user's files, what to say about them, and how to write them |
//! | `rating` | Letting a bot play many games, for `rate`, `tune` and `generate` |
//! | `round`, `search` | One game in play, and the library's searches against the clock |
//! | `tui` | Play in a terminal |
//! | `storage` | Finding, reading and replacing files, saves and high scores |
//! | `output`, `progress` | Standard output and standard error |
#![forbid(unsafe_code)]

mod commands;
mod games;
mod levels;
mod output;
mod progress;
mod rating;
mod round;
mod search;
mod size;
// The tests put files where the program will find them.
#[doc(hidden)]
pub mod storage;
mod tui;

pub use commands::run;

/// Why a command stops. Its text is for the user.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;
