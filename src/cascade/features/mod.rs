//! What a level's data does between the player's moves. These are mechanics like a user's own, and
//! use nothing that is not public.

mod blockers;
mod conveyors;
mod releases;

pub(super) use blockers::BlockerRules;
pub(super) use conveyors::Conveyors;
