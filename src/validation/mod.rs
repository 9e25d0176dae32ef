//! The checks that every game makes of its setup, and their errors.

mod board_size;
mod deal;
mod range;

pub use board_size::BoardSizeError;
pub(crate) use board_size::{blank, check_board_size};
pub(crate) use deal::check_deal;
pub use range::RangeError;
pub(crate) use range::{POSITIVE, check_range};
