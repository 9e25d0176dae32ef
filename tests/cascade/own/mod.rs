//! What a user would write: three mechanics and a way to play.

pub mod bomb;
pub mod creature;
pub mod slider;
pub mod tin;
