//! Play in a terminal, for any game that implements the traits in [`crate::games::app`].
//!
//! `event_loop` passes what `input` makes of keys and the mouse to the `stage`, which holds the game.
//! `screen` draws that, with `picture` for the board.

mod animation;
pub mod brush;
mod event_loop;
pub mod focus;
mod hint;
mod input;
pub mod look;
mod picture;
mod score_screen;
mod screen;
pub mod sight;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
pub mod viewport;
mod watchdog;

pub use brush::Brush;
pub use event_loop::in_terminal;
pub use focus::{Focus, Mark};
pub use input::{Input, Mouse};
pub use look::Look;
pub use stage::Stage;
pub use viewport::Viewport;
pub use watchdog::Watchdog;
