//! One cell: what is built into it, and what lies in it.

use alloc::vec::Vec;

use super::TileView;
use crate::cascade::{Board, Input, Mechanic, Puzzle};
use crate::event::Layer;
use crate::grid::{Direction, Pos};

/// All that it takes to draw a cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct CellView {
    /// Where it is.
    pub at: Pos,
    /// Whether it is a hole, which holds nothing.
    pub is_hole: bool,
    /// Where its tile falls now.
    pub gravity: Direction,
    /// Whether items leave here.
    pub is_exit: bool,
    /// Whether new tiles come in here.
    pub is_spawner: bool,
    /// Where a tile that falls out of it comes in, if that is through a portal.
    pub portal_to: Option<Pos>,
    /// The other end of a portal through which tiles fall into it.
    pub portal_from: Option<Pos>,
    /// The conveyor that it is on.
    pub belt: Option<BeltView>,
    /// The walls on its sides, clockwise from up. The cell on the other side lists each too.
    pub walls: Vec<WallView>,
    /// Whether a cover hides it. That cover is then all that `tiles` has.
    pub is_hidden: bool,
    /// What lies in it, from the lowest layer up, without the bare floor.
    pub tiles: Vec<TileView<'static>>,
}

/// One cell of a conveyor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BeltView {
    /// Which way to draw its arrow.
    pub direction: Direction,
    /// Where its tile goes. At the end of a belt, that may be far away, or on another belt.
    pub to: Pos,
}

/// A wall on one side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WallView {
    /// The side.
    pub side: Direction,
    /// The hits that it still takes, if it is a rope that can be cut.
    pub hit_points: Option<u8>,
}

impl CellView {
    /// What lies in one of its layers.
    pub fn get(&self, layer: Layer) -> Option<&TileView<'static>> {
        self.tiles.iter().find(|tile| tile.layer == layer)
    }

    /// The wall on one of its sides.
    pub fn wall(&self, side: Direction) -> Option<WallView> {
        self.walls.iter().copied().find(|wall| wall.side == side)
    }
}

/// Each cell of each conveyor.
pub(super) fn belts(board: &Board) -> impl Iterator<Item = (Pos, BeltView)> {
    let way = |from: Pos, to: Pos| Direction::ALL.into_iter().find(|&way| from + way == to);
    board.conveyors().zip(board.conveyor_outlets()).flat_map(move |(belt, outlet)| {
        belt.iter().enumerate().map(move |(index, &at)| {
            let to = *belt.get(index + 1).unwrap_or(outlet);
            let before = index.checked_sub(1).map(|index| belt[index]);
            // The last cell of a belt of two has the first beside it, but behind it.
            let onward = way(at, to).filter(|_| before != Some(to));
            let direction = onward.or_else(|| way(before?, at)).unwrap_or(Direction::Right);
            (at, BeltView { direction, to })
        })
    })
}

/// The hit points of the rope between two cells.
fn rope(board: &Board, a: Pos, b: Pos) -> Option<u8> {
    let place = board.ropes.binary_search_by_key(&[a.min(b), a.max(b)], |edge| edge.between);
    board.ropes[place.ok()?].hit_points()
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// One cell as the player sees it, if it is on the board.
    pub fn cell(&self, at: Pos) -> Option<CellView> {
        let is_belt = self.board.terrain().ground.get(at)?.is_belt;
        let belt = is_belt.then(|| belts(&self.board).find(|it| it.0 == at)).flatten();
        Some(CellView { belt: belt.map(|it| it.1), ..self.cell_without_belt(at) })
    }

    /// Belts are apart, since one pass over them serves a whole board.
    pub(super) fn cell_without_belt(&self, at: Pos) -> CellView {
        let board = &self.board;
        let (ground, is_hidden) = (board.terrain().ground[at], board.is_hidden(at));
        let layers = [Layer::FLOORING, Layer::UNDER, Layer::TILE, Layer::COVER].into_iter();
        let seen = layers.filter(|&layer| !is_hidden || layer == Layer::COVER);
        let tiles = seen.filter_map(|layer| board.get(layer, at));
        let sides = Direction::ALL.into_iter().filter(|&side| board.is_walled(at, at + side));
        CellView {
            at,
            is_hole: ground.is_hole,
            gravity: board.gravity_at(at),
            is_exit: ground.is_exit,
            is_spawner: ground.spawner.is_some(),
            portal_to: board.portals().iter().find(|it| it.from == at).map(|it| it.to),
            portal_from: board.portals().iter().find(|it| it.to == at).map(|it| it.from),
            belt: None,
            walls: sides
                .map(|side| WallView { side, hit_points: rope(board, at, at + side) })
                .collect(),
            is_hidden,
            tiles: tiles.map(|tile| self.describe(tile).into_owned()).collect(),
        }
    }
}
