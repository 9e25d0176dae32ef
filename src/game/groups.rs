//! The rules shared by games in which a tap removes a group of one colour.

use alloc::vec::Vec;

use super::Rng;
use crate::event::{Cause, Event, Layer, Placed, Sink};
use crate::grid::{Bounds, Colour, Grid, Neighbourhood, Pos};
use crate::region::{Finder, Labels, Region};

pub(crate) type Cells = Grid<Option<Colour>>;

/// What a group of `n` tiles scores. Every formula saturates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GroupScore {
    /// (n − 2)², and 0 for a single tile.
    LessTwoSquared,
    /// (n − 1)².
    LessOneSquared,
    /// n(n − 1).
    TimesLessOne,
    /// n.
    Linear,
    /// 2ⁿ.
    PowerOfTwo,
}

impl GroupScore {
    /// The points for a group of `tiles`.
    #[inline]
    pub fn points(self, tiles: usize) -> i64 {
        let less = |fewer| i64::try_from(tiles.saturating_sub(fewer)).unwrap_or(i64::MAX);
        match self {
            Self::LessTwoSquared => less(2).saturating_mul(less(2)),
            Self::LessOneSquared => less(1).saturating_mul(less(1)),
            Self::TimesLessOne => less(0).saturating_mul(less(1)),
            Self::Linear => less(0),
            Self::PowerOfTwo => 2_i64.saturating_pow(tiles.min(64) as u32),
        }
    }
}

/// Why a tap removes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TapError {
    /// The tap misses the board.
    #[error("{at} is outside the board")]
    #[non_exhaustive]
    Outside {
        /// The tap.
        at: Pos,
    },
    /// The cell has no tile.
    #[error("there is no tile at {at}")]
    #[non_exhaustive]
    NoTile {
        /// The tap.
        at: Pos,
    },
    /// The group has too few tiles.
    #[error("the group at {at} has {tiles} of the {needed} tiles needed")]
    #[non_exhaustive]
    TooSmall {
        /// The tap.
        at: Pos,
        /// The size of its group.
        tiles: usize,
        /// The rules' minimum.
        needed: usize,
    },
}

/// What a tap would remove, and what that would score.
#[derive(Debug)]
pub struct Preview<'a> {
    group: Region<'a>,
    colour: Colour,
    points: i64,
}

impl<'a> Preview<'a> {
    /// The tiles that would go.
    pub const fn group(&self) -> &Region<'a> {
        &self.group
    }

    /// Their colour.
    pub const fn colour(&self) -> Colour {
        self.colour
    }

    /// The points for the group, without any bonus or penalty at the end of the game.
    pub const fn points(&self) -> i64 {
        self.points
    }

    #[inline]
    pub(crate) fn of(
        cells: &Cells,
        at: Pos,
        needed: usize,
        scoring: GroupScore,
        finder: &'a mut Finder,
    ) -> Result<Self, TapError> {
        let colour =
            cells.get(at).ok_or(TapError::Outside { at })?.ok_or(TapError::NoTile { at })?;
        let group = finder.find(cells, at, Neighbourhood::Four);
        match group.len() {
            tiles if tiles < needed => Err(TapError::TooSmall { at, tiles, needed }),
            tiles => Ok(Self { group, colour, points: scoring.points(tiles) }),
        }
    }

    /// Takes the group off the board.
    #[inline]
    pub(crate) fn remove<N>(
        &self,
        cells: &mut Cells,
        events: &mut (impl Sink<Event<Colour, N>> + ?Sized),
    ) {
        // A region's own order is unspecified, so the events go in reading order.
        if events.is_listening() {
            let around = self.group.bounds().into_iter().flat_map(Bounds::positions);
            for at in around.filter(|&at| self.group.contains(at)) {
                events.emit(Event::Remove {
                    layer: Layer::TILE,
                    tile: self.colour,
                    at,
                    cause: Cause::Matched,
                });
            }
        }
        self.group.paint(cells, None);
    }
}

/// The first cell of each group of at least `needed` tiles, in reading order.
pub(crate) fn for_each_group(cells: &Cells, needed: usize, visit: impl FnMut(Pos)) {
    let mut labels = Labels::new();
    labels.label_except(cells, Neighbourhood::Four, Option::is_none);
    let mut groups = Vec::new();
    labels.regions(&mut groups);
    let groups = groups.into_iter().filter(|group| group.len() >= needed);
    groups.map(|group| group.first()).for_each(visit);
}

/// Whether any group has `needed` tiles. It stops at the first, and looks from the bottom, where
/// the tiles lie.
pub(crate) fn has_group(cells: &Cells, needed: usize, finder: &mut Finder) -> bool {
    let mut searched = 0;
    let rows = (0..cells.height() as i32).rev();
    for at in rows.flat_map(|y| (0..cells.width() as i32).map(move |x| Pos::new(x, y))) {
        let is_alike = |dx, dy| cells.get(at.offset(dx, dy)) == Some(&cells[at]);
        if cells[at].is_none() || needed > 1 && !is_alike(1, 0) && !is_alike(0, -1) {
            continue;
        }
        if needed <= 2 {
            return true;
        }
        // Every group has a bottom left corner, and a small one has few.
        if is_alike(-1, 0) || is_alike(0, 1) {
            continue;
        }
        let tiles = finder.find(cells, at, Neighbourhood::Four).len();
        if tiles >= needed {
            return true;
        }
        // Under a huge minimum, one ragged group would be searched once for each of its corners.
        searched += tiles;
        if searched > 8 * cells.len() {
            let mut is_found = false;
            for_each_group(cells, needed, |_| is_found = true);
            return is_found;
        }
    }
    false
}

/// The first tile in reading order that has an empty cell right below it.
pub(crate) fn floating_tile(cells: &Cells) -> Option<Pos> {
    let floats = |&at: &Pos| cells[at].is_some() && cells.get(at.offset(0, 1)) == Some(&None);
    cells.positions().find(floats)
}

pub(crate) fn placed_tiles(cells: &Cells) -> impl Iterator<Item = Placed<Colour>> {
    cells.enumerate().filter_map(|(at, &cell)| Some(Placed::new(Layer::TILE, at, cell?)))
}

/// The tiles of each colour.
pub(crate) fn count_colours(cells: &Cells) -> [usize; Colour::COUNT as usize] {
    let mut counts = [0; Colour::COUNT as usize];
    cells.iter().flatten().for_each(|colour| counts[colour.index()] += 1);
    counts
}

pub(crate) fn commonest_colour(cells: &Cells) -> Option<Colour> {
    let counts = count_colours(cells);
    (0..Colour::COUNT).max_by_key(|&index| counts[usize::from(index)]).and_then(Colour::new)
}

/// A random move that is not spared, or any if all are.
pub(crate) fn choose_sparing<M: Copy>(
    moves: &mut Vec<M>,
    is_spared: impl Fn(M) -> bool,
    rng: &mut Rng,
) -> Option<M> {
    if !moves.iter().all(|&mv| is_spared(mv)) {
        moves.retain(|&mv| !is_spared(mv));
    }
    rng.choose(moves).copied()
}
