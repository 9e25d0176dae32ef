//! Conveyors. They are a mechanic like a user's own, and use nothing that is not public.

use smallvec::SmallVec;

use crate::cascade::{Edit, Mechanic};
use crate::event::Layer;
use crate::grid::Pos;

/// Moves each of the board's conveyors by one cell after a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conveyors;

impl Mechanic for Conveyors {
    fn after_move(&mut self, board: &mut Edit<'_>) {
        let belts = board.conveyors().len();
        for index in 0..belts {
            let belt = board.conveyors().nth(index).unwrap_or_default();
            if belt.first() != board.conveyor_outlets().get(index) {
                board.move_linked_conveyors(index);
            } else if belt.iter().all(|&at| board.get(Layer::COVER, at).is_none()) {
                // Part of a large blocker stops the belt too, since `rotate` refuses it.
                _ = board.rotate(&SmallVec::<[Pos; 96]>::from_slice(belt));
            }
        }
    }
}
