//! What a move does.

use serde::Serialize;
use tilefall::Direction;
use tilefall::cascade::Shape;
use tilefall::event::Cause;

use super::{Colour, Layer, Layout, Loss, Phase, Point, Pos, TileIndex};

/// One thing that happened. The old board plus a move's events is the new board.
///
/// Only `move`, `spawn`, `remove` and `change` touch a tile. The others are cues for sounds, particles
/// and counters. A later release may add more of those.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// What follows happens after what came before. The events between two steps animate together.
    Step,
    /// A tile went to another cell: in a straight line, unless waypoints or portals follow.
    Move {
        /// Which tile it is.
        id: u64,
        /// Its layer.
        layer: Layer,
        /// Where it was.
        from: Pos,
        /// Where it is now.
        to: Pos,
    },
    /// A new tile came into play.
    Spawn {
        /// Its name from now on.
        id: u64,
        /// Its layer.
        layer: Layer,
        /// The tile.
        tile: TileIndex,
        /// Where it starts: outside the board if it falls in, or `to` if it appears in place.
        from: Pos,
        /// Where it is now.
        to: Pos,
    },
    /// A tile left play.
    Remove {
        /// Which tile it is.
        id: u64,
        /// Its layer.
        layer: Layer,
        /// The tile.
        tile: TileIndex,
        /// Where it was.
        at: Pos,
        /// Why it left.
        cause: Cause,
    },
    /// A tile became another, as when a blocker loses a hit point.
    Change {
        /// Which tile it is, before and after.
        id: u64,
        /// Its layer.
        layer: Layer,
        /// Where it is at the start of the step.
        at: Pos,
        /// What it was.
        old: TileIndex,
        /// What it is now.
        tile: TileIndex,
    },
    /// The tile of the last move or spawn turned on its way: a corner or a bounce.
    Waypoint {
        /// Which tile it is.
        id: u64,
        /// Where it turned.
        at: Point,
    },
    /// The tile of the last move or spawn went through a portal.
    Portal {
        /// Which tile it is.
        id: u64,
        /// Where it vanished.
        from: Point,
        /// Where it came out.
        to: Point,
    },
    /// The board has another shape from the end of the step on.
    Layout {
        /// The new one.
        layout: Layout,
    },
    /// The score changed.
    Points {
        /// By how much. A penalty is negative.
        points: i64,
        /// The cell that earned them.
        at: Option<Pos>,
    },
    /// A wave of a cascade begins.
    Wave {
        /// Its number, from 1, which multiplies its points.
        number: u32,
    },
    /// Tiles match. What is removed next belongs to this.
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
    /// A group clears, because it was tapped or linked. What is removed next belongs to this.
    Cleared {
        /// Its colour.
        colour: Colour,
        /// Where a special is made, if its size makes one.
        at: Pos,
        /// How many tiles it has.
        tiles: u32,
    },
    /// A special blasts. What is removed next belongs to this.
    Fired {
        /// Its name.
        special: String,
        /// Where it was.
        at: Pos,
    },
    /// Two specials blast as one. What is removed next belongs to this.
    Combined {
        /// The name of the one that the player moved or tapped, and of the other.
        specials: [String; 2],
        /// The centre of the blast.
        at: Pos,
    },
    /// A tap, a swap or a booster hits or blasts from a cell. What is removed next belongs to this.
    Struck {
        /// The cell.
        at: Pos,
    },
    /// A reaction does what follows.
    Reacted {
        /// The blocker or special that reacts, unless it is the level.
        owner: Option<TileIndex>,
        /// Where it is, or where that happened which the level reacts to.
        at: Option<Pos>,
    },
    /// A homing blast flies to its target.
    Homed {
        /// Where it was fired.
        from: Pos,
        /// Where it strikes.
        to: Pos,
    },
    /// A tile of a clear goes into the special that appears next.
    Formed {
        /// The tile's cell.
        from: Pos,
        /// The special's.
        to: Pos,
    },
    /// A blocker is hit, and takes no damage.
    Withstood {
        /// Its layer.
        layer: Layer,
        /// The cell that was hit.
        at: Pos,
    },
    /// A clear takes a hit point from a rope.
    RopeWorn {
        /// Its two cells.
        between: [Pos; 2],
        /// The hit points that it has left. With none, it is gone.
        left: u8,
    },
    /// Tiles now fall another way.
    GravityTurned {
        /// The cell, unless it is all of them.
        at: Option<Pos>,
        /// Where they fall now.
        to: Direction,
    },
    /// A reaction's `note`.
    Cue {
        /// The level's word for it.
        name: String,
        /// Where it happened.
        at: Option<Pos>,
    },
    /// Something in a cell counts toward a goal, and may fly to its counter.
    Advanced {
        /// The goal's place among the level's.
        index: usize,
        /// The cell.
        at: Pos,
        /// By how much.
        by: u64,
    },
    /// A goal's counts have changed. A counter that shows these keeps pace with the animation.
    GoalProgress {
        /// Its place among the level's goals.
        index: usize,
        /// How much is done now.
        done: u64,
        /// How much there is to do in all. That grows when blockers spread.
        needed: u64,
    },
    /// A goal is met.
    GoalMet {
        /// Its place among the level's goals.
        index: usize,
    },
    /// A move was used, or some were given or taken.
    MovesChanged {
        /// How many were added. It is negative if some were taken.
        by: i64,
        /// How many are left now.
        left: u32,
    },
    /// A booster was used or granted.
    StockChanged {
        /// Its name.
        booster: String,
        /// How many of them the player has now.
        stock: u32,
        /// How many more may be granted.
        grants: u32,
    },
    /// An offer of more moves was taken.
    OffersChanged {
        /// How many more the level makes.
        left: u32,
    },
    /// A game of match-3, collapse or link waits, goes on or has ended.
    PhaseChanged {
        /// The new phase.
        phase: Phase,
        /// Why the game was lost.
        loss: Option<Loss>,
    },
    /// The game is won, and its finale begins.
    Finale {
        /// How many moves are spare.
        moves: u32,
    },
    /// The finale turns a spare move into a special.
    SpareMove {
        /// The special's cell.
        at: Pos,
        /// How many moves are left after this one.
        left: u32,
    },
    /// The level's next screen begins. Its layout, its tiles and the progress of its goals follow.
    Screen {
        /// Which it is. The first is 0.
        index: usize,
        /// How many goals it has, in place of the old ones.
        goals: usize,
    },
    /// The same tiles move to new places in this step.
    Reshuffled,
    /// Tiles are replaced in this step.
    Redealt,
    /// The cascade was stopped at the rules' limit.
    CascadeLimit,
    /// The move has had all the work that it allows, so further reactions are skipped.
    ReactionLimit,
    /// A bomb bubble explodes.
    Exploded {
        /// Its cell.
        at: Pos,
    },
    /// The bubble shooter's ceiling comes down a row.
    CeilingLowered,
    /// A new row of bubbles comes in at the top.
    RowAdded,
    /// The bubbles scroll down, and hidden rows come into view.
    Scrolled,
}
