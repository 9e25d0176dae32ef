//! A level in play, as the rules read it.

mod flow;
pub(crate) mod groups;
mod layers;
mod lines;
pub(crate) mod planes;
mod tally;
mod terrain;

use alloc::vec::Vec;

use flow::Strides;
use planes::{Planes, flag};
pub(super) use tally::Tally;
pub(super) use terrain::{Ground, Inlet, Terrain};

use super::shared::Shared;
use super::tables::Blockers;
use super::{
    BlockerId, BlockerState, Boosters, Goal, MoveError, Progress, Rules, SetupError, SpecialId,
    Tile,
};
use crate::cloning::clone_by_field;
use crate::event::{Layer, Placed};
use crate::game::Score;
use crate::grid::{Colour, Direction, Grid, Palette, Pos};

/// The parts of a board that never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    pub terrain: Terrain,
    pub blockers: Blockers,
    pub goals: Vec<Goal>,
    pub rules: Rules,
    /// The fewest tiles that make each special, the largest first.
    pub sizes: Vec<(u32, Option<SpecialId>)>,
    pub palette: Palette,
}

/// All that a player sees of a level in play: its tiles, score, goals, moves and boosters.
///
/// Every method takes any position, and finds nothing outside the board. To change a board, a
/// [`Mechanic`](super::Mechanic) or an [`Input`](super::Input) is given an [`Edit`](super::Edit).
#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) frame: Shared<Frame>,
    /// The three layers are only written through `put` and `carry`, which keep the rest in step.
    tiles: Grid<Option<Tile>>,
    /// These two have no cells until something is put in them.
    under: Grid<Option<Tile>>,
    over: Grid<Option<Tile>>,
    pub(crate) planes: Planes,
    plane_strides: Strides,
    tile_strides: Strides,
    fixed_cells: u32,
    has_blockers_under: bool,
    pub(super) tally: Tally,
    pub(super) score: Score,
    pub(super) moves_left: Option<u32>,
    pub(super) boosters: Boosters,
}

clone_by_field!(Board {
    frame,
    tiles,
    under,
    over,
    planes,
    plane_strides,
    tile_strides,
    fixed_cells,
    has_blockers_under,
    tally,
    score,
    moves_left,
    boosters,
});

impl Board {
    /// What is in each cell, in [`Layer::TILE`]. Holes are empty.
    pub const fn cells(&self) -> &Grid<Option<Tile>> {
        &self.tiles
    }

    /// What is in the cell `at`.
    #[inline]
    pub fn tile(&self, at: Pos) -> Option<Tile> {
        *self.tiles.get(at)?
    }

    /// What is in one layer of a cell: under its tile, in it, over it, or its floor.
    #[inline]
    pub fn get(&self, layer: Layer, at: Pos) -> Option<Tile> {
        match layer {
            Layer::TILE => self.tile(at),
            Layer::UNDER => *self.under.get(at)?,
            Layer::COVER => *self.over.get(at)?,
            Layer::FLOOR => {
                let ground = self.terrain().ground.get(at).filter(|ground| !ground.is_hole)?;
                Some(if ground.is_exit { Tile::Exit } else { Tile::Floor })
            }
            _ => None,
        }
    }

    /// The colour that the tile at `at` clears as. A tile that no clear could reach has none.
    #[inline]
    pub fn colour(&self, at: Pos) -> Option<Colour> {
        self.tiles.contains(at).then(|| self.planes.colour(self.planes.index(at)))?
    }

    /// The colours that random tiles come in.
    pub fn palette(&self) -> Palette {
        self.frame.palette
    }

    /// The neighbours that touch `at` along an edge, clockwise from up. Holes touch nothing.
    #[inline]
    #[doc(alias = "neighbors")]
    pub fn neighbours(&self, at: Pos) -> impl Iterator<Item = Pos> + Clone + use<> {
        let is_floor = |at| self.get(Layer::FLOOR, at).is_some();
        let touching = |way| (is_floor(at) && is_floor(at + way)).then(|| at + way);
        Direction::ALL.map(touching).into_iter().flatten()
    }

    /// The tile at `at`, if the player may move it.
    ///
    /// # Errors
    /// With the reason why they may not.
    #[inline]
    pub fn movable(&self, at: Pos) -> Result<Tile, MoveError> {
        match *self.tiles.get(at).ok_or(MoveError::Outside { at })? {
            Some(tile) if self.has(at, flag::SWAPS) => Ok(tile),
            _ if self.get(Layer::COVER, at).is_some() => Err(MoveError::Locked { at }),
            Some(Tile::Blocker(..)) => Err(MoveError::Locked { at }),
            _ => Err(MoveError::NoTile { at }),
        }
    }

    /// The kind of blocker that has this name.
    ///
    /// # Errors
    /// If the level defines none.
    pub fn blocker_id(&self, name: &str) -> Result<BlockerId, SetupError> {
        self.frame.blockers.find(name)
    }

    /// The name of a kind of blocker, if this level has it.
    pub fn blocker_name(&self, kind: BlockerId) -> Option<&str> {
        Some(&self.frame.blockers.get(kind)?.name)
    }

    /// Each blocker of this name on the board, in reading order.
    pub fn blockers(&self, name: &str) -> impl Iterator<Item = (Pos, BlockerState)> + use<'_> {
        self.frame.blockers.position(name).into_iter().flat_map(|kind| self.blockers_of(kind))
    }

    /// The special that a tapped group or a linked path of this many tiles makes.
    #[inline]
    pub fn special_for(&self, tiles: usize) -> Option<SpecialId> {
        self.frame.sizes.iter().find(|&&(least, _)| tiles >= least as usize)?.1
    }

    /// The level's rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.frame.rules
    }

    /// Where tiles fall.
    pub fn gravity(&self) -> Direction {
        self.terrain().pull
    }

    /// The score so far.
    #[inline]
    pub fn score(&self) -> i64 {
        self.score.get()
    }

    /// How far each of the level's goals has come, in their order.
    pub fn goals(&self) -> impl ExactSizeIterator<Item = Progress> + Clone {
        self.progress().map(|(goal, [done, needed])| Progress { goal: goal.clone(), done, needed })
    }

    /// The moves that are left, if the level has a limit.
    pub const fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// The boosters that are left.
    pub const fn boosters(&self) -> Boosters {
        self.boosters
    }

    pub(super) fn blockers_of(&self, kind: BlockerId) -> impl Iterator<Item = (Pos, BlockerState)> {
        let cells = self.layer(self.frame.blockers[kind].layer);
        cells.iter().enumerate().filter_map(move |(index, tile)| match *tile {
            Some(Tile::Blocker(found, state)) if found == kind => {
                Some((cells.pos_of(index)?, state))
            }
            _ => None,
        })
    }

    /// Each goal, with how much is done and how much there is to do in all.
    #[inline]
    pub(super) fn progress(&self) -> impl ExactSizeIterator<Item = (&Goal, [u64; 2])> + Clone {
        let goals = self.frame.goals.iter().enumerate();
        goals.map(|(index, goal)| (goal, self.tally.progress(index, goal, self.score())))
    }

    /// Adds to the goals that count by name and are wanted, and says whether there are any.
    pub(super) fn count_toward(&mut self, is_wanted: impl Fn(&Goal) -> bool, amount: u32) -> bool {
        let counts = self.tally.named.iter_mut().zip(&self.frame.goals);
        let wanted = counts.filter(|(_, goal)| is_wanted(goal));
        wanted.map(|(count, _)| *count = count.saturating_add(amount.into())).count() > 0
    }

    /// A bit for each goal that is met.
    #[inline]
    pub(super) fn met_goals(&self) -> u64 {
        let goals = self.progress().enumerate();
        goals.fold(0, |met, (index, (_, [done, needed]))| met | u64::from(done >= needed) << index)
    }

    /// Whether the level has goals, and all are met.
    #[inline]
    pub(super) fn is_complete(&self) -> bool {
        !self.frame.goals.is_empty() && self.progress().all(|(_, [done, needed])| done >= needed)
    }

    #[inline]
    pub(super) fn terrain(&self) -> &Terrain {
        &self.frame.terrain
    }

    /// Whether a cell of the board, or one next to it, has any of `flags`.
    #[inline]
    pub(crate) fn has(&self, at: Pos, flags: u8) -> bool {
        self.planes.has(self.planes.index(at), flags)
    }

    /// Whether `at` is neither a hole nor a wall.
    pub(super) fn is_open(&self, at: Pos) -> bool {
        !self.has(at, flag::HOLE) && self.tiles[at] != Some(Tile::Wall)
    }

    #[inline]
    pub(super) fn has_leaving_item(&self, at: Pos) -> bool {
        self.tiles[at] == Some(Tile::Item)
            && self.terrain().ground[at].is_exit
            && self.has(at, flag::LOOSE)
    }

    /// Cuts down a number of passes over the board, so that a move on a large one still ends soon.
    #[inline]
    pub(super) fn affordable(&self, passes: u32) -> u32 {
        passes.min(((1 << 24) / self.tiles.len() as u32).max(16))
    }

    pub(super) fn placed(&self) -> impl Iterator<Item = Placed<Tile>> {
        self.tiles.positions().flat_map(move |at| {
            let layers = [Layer::FLOOR, Layer::UNDER, Layer::TILE, Layer::COVER].into_iter();
            layers.filter_map(move |layer| Some(Placed::new(layer, at, self.get(layer, at)?)))
        })
    }
}
