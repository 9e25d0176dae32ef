//! What the numbers in a game's events stand for.

use alloc::string::String;
use alloc::vec::Vec;

use super::tile::{ONE_CELL, own_colour};
use crate::cascade::{Blast, BlockerId, HitBy, Input, Mechanic, Puzzle, SpecialId, Tile, Wear};
use crate::event::Layer;
use crate::grid::{Colour, Pos};

/// The kinds of a level. Only its footprints and default colours change, and only with the screen, so
/// send it to a host once for each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Legend {
    /// Every kind of special, each at its id.
    pub specials: Vec<SpecialEntry>,
    /// The level's blockers, each at its id, and then jelly, cover and crate, whose ids are 253 to 255.
    pub blockers: Vec<BlockerEntry>,
    /// For each [`Part::footprint`](crate::cascade::Part::footprint), the offset of each cell from
    /// the first. Number 0 is a single cell.
    pub footprints: Vec<Vec<Pos>>,
    /// The name of each [`Note::Cue`](crate::cascade::Note::Cue).
    pub cues: Vec<String>,
}

/// A kind of special.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SpecialEntry {
    /// Its number in tiles and notes.
    pub id: SpecialId,
    /// Its name.
    pub name: String,
    /// What it does, as [`Puzzle::explain`] says it.
    pub text: String,
    /// What it hits.
    pub blasts: Vec<Blast>,
    /// Whether it has no colour in this game.
    pub colourless: bool,
}

/// A kind of blocker. The flags are those of its [`Blocker`](crate::cascade::Blocker).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BlockerEntry {
    /// Its number in tiles.
    pub id: BlockerId,
    /// Its name.
    pub name: String,
    /// What it does, as [`Puzzle::explain`] says it.
    pub text: String,
    /// A new one, to draw in a list of the level's elements.
    pub sample: Tile,
    /// The character that stands for it in the level's board.
    pub symbol: Option<char>,
    /// Its layer.
    pub layer: Layer,
    /// The colour that its kind names.
    pub colour: Option<Colour>,
    /// What a hit takes from it. One with a tail has only as many cells of its footprint as it has
    /// hit points.
    pub wear: Wear,
    /// What hits it. The colours here are the bits of a tile's `colours_met`, lowest first.
    pub hit_by: Vec<HitBy>,
    /// Whether it falls.
    pub falls: bool,
    /// Whether the player can move it.
    pub swaps: bool,
    /// Whether it clears with tiles of its colour.
    pub coloured: bool,
    /// Whether it hides what lies below it.
    pub hides: bool,
    /// Whether a blast along a line ends at it.
    pub stops_blasts: bool,
    /// Whether the game is lost when its count runs out.
    pub is_fuse: bool,
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// What the numbers in this game's tiles and notes stand for.
    pub fn legend(&self) -> Legend {
        let blockers = &self.board.blueprint.blockers;
        let specials = self.tables.specials.all().map(|(id, special)| SpecialEntry {
            id,
            name: special.name.clone(),
            text: self.explain(Tile::Special(id, None)),
            blasts: special.blasts.clone(),
            colourless: special.colourless,
        });
        let entry = |id| {
            let (kind, sample) =
                (&blockers[id], blockers.make(id, self.board.palette().iter().next()));
            let data = &kind.data;
            BlockerEntry {
                id,
                name: data.name.clone(),
                text: self.explain(sample),
                sample,
                symbol: data.symbol,
                layer: kind.layer,
                colour: own_colour(&self.board, data),
                wear: data.wear,
                hit_by: data.hit_by.clone(),
                falls: data.falls,
                swaps: data.swaps,
                coloured: data.coloured,
                hides: data.hides,
                stops_blasts: data.stops_blasts,
                is_fuse: kind.is_fuse,
            }
        };
        Legend {
            specials: specials.collect(),
            blockers: self.board.blocker_kinds().chain(BlockerId::BUILT_IN).map(entry).collect(),
            footprints: [&[ONE_CELL.into()], blockers.footprints()].concat(),
            cues: self.board.cues().into(),
        }
    }
}
