//! The notes that only the level games emit.

use super::{Booster, Phase, Shape, SpecialId, Tile};
use crate::event::Layer;
use crate::grid::{Colour, Direction, Pos};

/// Under its own name, serde would let a note borrow from what it is read from, and that for ever.
type Word = &'static str;

#[cfg(feature = "serde")]
fn refuse_word<'de, D: serde::Deserializer<'de>>(_: D) -> Result<Word, D::Error> {
    Err(serde::de::Error::custom("a mechanic's own note cannot be read back: its name is static"))
}

/// The notes that only the level games emit. A host that follows `GoalProgress`, `MovesChanged`,
/// `StockChanged`, `OffersChanged`, `PhaseChanged` and `Screen` always has the game's counters.
///
/// Six of them name a cause: `Matched` or `Cleared` for a clear, and `Fired`, `Combined`, `Struck`
/// or `Reacted` for the rest. What is removed or damaged belongs to the last of these before it.
/// [`with_causes`](super::view::with_causes) pairs them up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Note {
    /// A wave of a cascade begins.
    #[non_exhaustive]
    Wave {
        /// Its number, from 1, which multiplies its points.
        number: u32,
    },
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
    /// Two specials blast as one.
    #[non_exhaustive]
    Combined {
        /// The one that the player moved or tapped, and the other.
        specials: [SpecialId; 2],
        /// The centre of the blast.
        at: Pos,
    },
    /// A goal is met.
    #[non_exhaustive]
    GoalMet {
        /// Its place among the level's goals.
        index: usize,
    },
    /// The cascade was stopped at the rules' limit.
    CascadeLimit,
    /// The same tiles move to new places in this step.
    Reshuffled,
    /// Tiles are replaced in this step.
    Redealt,
    /// A group of tiles clears, because it was tapped or linked.
    #[non_exhaustive]
    Cleared {
        /// Their colour.
        colour: Colour,
        /// Where a special is made, if their number makes one.
        at: Pos,
        /// How many they are.
        tiles: u32,
    },
    /// A mechanic's own [note](super::Edit::note). It serialises, but cannot be read back, since its
    /// name is a `&'static str`.
    #[non_exhaustive]
    Own {
        /// The mechanic's word for it.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "refuse_word"))]
        name: Word,
        /// Where it happened.
        at: Pos,
    },
    /// A homing blast flies to its target.
    #[non_exhaustive]
    Homed {
        /// Where it was fired.
        from: Pos,
        /// Where it strikes.
        to: Pos,
    },
    /// The game is won, and its finale begins.
    #[non_exhaustive]
    Finale {
        /// How many moves are spare.
        moves: u32,
    },
    /// The finale turns a spare move into a special.
    #[non_exhaustive]
    SpareMove {
        /// The special's cell.
        at: Pos,
        /// How many moves are left after this one.
        left: u32,
    },
    /// A goal's counts have changed. A counter that shows these follows the animation, and ends at
    /// what [`goals`](super::Board::goals) gives.
    #[non_exhaustive]
    GoalProgress {
        /// Its place among the level's goals.
        index: usize,
        /// How much is done now.
        done: u64,
        /// How much there is to do in all. That grows when blockers spread.
        needed: u64,
    },
    /// A move was used, or a booster, an offer or a rule has given or taken some.
    #[non_exhaustive]
    MovesChanged {
        /// How many were added. It is negative if some were taken.
        by: i64,
        /// How many are left now.
        left: u32,
    },
    /// A tap, a swap, a booster or a mechanic hits or blasts from a cell.
    #[non_exhaustive]
    Struck {
        /// The cell.
        at: Pos,
    },
    /// A reaction does what follows.
    #[non_exhaustive]
    Reacted {
        /// The blocker or special that reacts, or `None` for the level.
        owner: Option<Tile>,
        /// Where it is, or where that happened which the level reacts to.
        at: Option<Pos>,
    },
    /// A reaction's [`note`](super::Effect::Note).
    #[non_exhaustive]
    Cue {
        /// Its place among the level's [`cues`](super::Board::cues).
        index: usize,
        /// Where it happened.
        at: Option<Pos>,
    },
    /// A tile of a clear goes into the special that appears next.
    #[non_exhaustive]
    Formed {
        /// The tile's cell.
        from: Pos,
        /// The special's.
        to: Pos,
    },
    /// A blocker is hit, and takes no damage.
    #[non_exhaustive]
    Withstood {
        /// Its layer.
        layer: Layer,
        /// The cell that was hit.
        at: Pos,
    },
    /// Something in a cell counts toward a goal, and may fly to its counter. A goal of points has
    /// [`Event::Points`](crate::event::Event::Points) instead.
    #[non_exhaustive]
    Advanced {
        /// Its place among the level's goals.
        index: usize,
        /// The cell.
        at: Pos,
        /// By how much.
        by: u64,
    },
    /// The wave has had all the work that it allows, or the move all its waves, so further reactions
    /// are skipped.
    ReactionLimit,
    /// A booster was used or granted.
    #[non_exhaustive]
    StockChanged {
        /// Its kind.
        booster: Booster,
        /// How many of them the player has now.
        stock: u32,
        /// How many more may be granted.
        grants: u32,
    },
    /// An offer of more moves was taken.
    #[non_exhaustive]
    OffersChanged {
        /// How many more the level makes.
        left: u32,
    },
    /// The game waits, goes on or has ended. Only the ends of steps come after this.
    #[non_exhaustive]
    PhaseChanged {
        /// The new phase.
        phase: Phase,
    },
    /// The last step has removed all of a screen, and the next begins. Its layout and its tiles
    /// follow, and then a `GoalProgress` for each of its goals.
    #[non_exhaustive]
    Screen {
        /// Which [screen](super::Puzzle::screen) it is.
        index: usize,
        /// How many goals it has, in place of the old ones.
        goals: usize,
    },
    /// Tiles now fall another way. Exits that move with it are changes in [`Layer::FLOOR`].
    #[non_exhaustive]
    GravityTurned {
        /// The cell, or `None` for all of them.
        at: Option<Pos>,
        /// Where they fall now.
        to: Direction,
    },
    /// A clear takes a hit point from a [rope](super::Edge::rope).
    #[non_exhaustive]
    RopeWorn {
        /// Its two cells, in reading order.
        between: [Pos; 2],
        /// How many hit points it has left. With none, it is gone.
        left: u8,
    },
}
