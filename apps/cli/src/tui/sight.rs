//! Reasons not to play a move that is made while tiles move: it would not do what the picture shows.

use tilefall::Pos;
use tilefall::event::Layer;
use tilefall::play::Timeline;

pub const STILL_CHANGING: &str = "That tile is still changing";

/// For a tap that takes a group.
pub fn regrouping<T: Clone + PartialEq, N: Clone>(
    timeline: &Timeline<T, N>,
    cell: Pos,
) -> Option<&'static str> {
    let reason = "That group changes as the tiles land. Take it then";
    timeline.is_regrouping(Layer::TILE, cell).then_some(reason)
}

/// For a swap of the tiles that land in two cells.
pub fn parting<T: Clone + PartialEq, N: Clone>(
    timeline: &Timeline<T, N>,
    cells: [Pos; 2],
) -> Option<&'static str> {
    if cells.iter().any(|&cell| timeline.is_forming(Layer::TILE, cell)) {
        return Some(STILL_CHANGING);
    }
    let reason = "That tile lands beside another. Swap it then";
    timeline.is_realigning(Layer::TILE, cells).then_some(reason)
}
