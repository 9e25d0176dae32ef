//! What only match-3 has to tell.

use super::{Shape, SpecialId};
use crate::grid::{Colour, Pos};

/// What only match-3 has to tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// A wave of a cascade begins. Its number, from 1, multiplies its points.
    Wave(u32),
    /// Tiles match.
    #[non_exhaustive]
    Matched {
        /// The shape that they form.
        shape: Shape,
        /// Their colour.
        colour: Colour,
        /// Where a special is made, if the shape makes one.
        at: Pos,
        /// How many they are.
        tiles: u32,
    },
    /// A special blasts.
    #[non_exhaustive]
    Fired {
        /// Its kind.
        special: SpecialId,
        /// Where it was.
        at: Pos,
    },
    /// Two swapped specials blast as one.
    #[non_exhaustive]
    Combined {
        /// The one that the player moved, and the other.
        specials: [SpecialId; 2],
        /// The centre of the blast.
        at: Pos,
    },
    /// The level's goal with this index is met.
    GoalMet(u32),
    /// The cascade was stopped at the rules' limit.
    CascadeLimit,
    /// The same tiles move to new places in this step.
    Reshuffled,
    /// Tiles are replaced in this step.
    Redealt,
    /// No playable board could be made, so the game is lost.
    Unplayable,
    /// The last move was used, and the game is over.
    OutOfMoves,
}
