//! What is shared by the games in which a tap removes a group of one colour.

mod cells;
mod deal;
mod groups;
mod playout;
mod preview;
mod scoring;

pub(crate) use cells::{Cells, count_colours, placed_tiles};
pub(crate) use deal::{deal, winding_run};
pub(crate) use groups::{Tap, group_at, has_group, list_groups};
pub(crate) use playout::{commonest_colour, spare};
pub use preview::{Preview, TapError};
pub use scoring::GroupScore;
