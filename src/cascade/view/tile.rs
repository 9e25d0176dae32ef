//! One tile, with its numbers looked up.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::cascade::{
    Blocker, BlockerId, BlockerState, Board, Input, Mechanic, Puzzle, Tile, Wear,
};
use crate::event::Layer;
use crate::grid::{Colour, Direction, Pos};

/// The footprint of whatever is not large.
pub(super) const ONE_CELL: &[Pos] = &[Pos::new(0, 0)];

/// Which variant of [`Tile`] a tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Sort {
    /// An ordinary tile.
    Plain,
    /// A tile that blasts.
    Special,
    /// It leaves through an exit.
    Item,
    /// It fills a cell for good.
    Wall,
    /// A cell that is no hole.
    Floor,
    /// Floor where items leave.
    Exit,
    /// Any other element, in any layer.
    Blocker,
}

/// All that it takes to draw a tile.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TileView<'a> {
    /// The tile, as events have it.
    pub tile: Tile,
    /// The name of its special or blocker, or else its sort, such as `plain`. It is `unknown` for a
    /// kind that the level does not have.
    pub name: Cow<'a, str>,
    /// Its sort.
    pub sort: Sort,
    /// Its layer.
    pub layer: Layer,
    /// The character that stands for its blocker in the level's board, if there is one.
    pub symbol: Option<char>,
    /// Its colour. For a blocker that does not match, it is the one that its kind names, such as
    /// the colour that opens a curtain.
    pub colour: Option<Colour>,
    /// The hits that it still takes, if it is a blocker that can break. They are the whole
    /// blocker's, unless it `has_parts`.
    pub hit_points: Option<u8>,
    /// The number to show on it, if it has one, such as the moves left on a fuse.
    pub count: Option<u8>,
    /// Whether the game is lost when that count runs out.
    pub is_fuse: bool,
    /// The colours that have yet to hit it, if it wears by [colours](Wear::Colours).
    pub needs: Vec<Colour>,
    /// The offset of each of its cells from the first. That is only `0,0` unless it is large.
    pub footprint: Cow<'a, [Pos]>,
    /// Which cell of the footprint this is. To draw one picture over them all, skip all but 0.
    pub part: usize,
    /// Whether each of its cells has hit points of its own. One that is used up has 0.
    pub has_parts: bool,
    /// Whether it is a cover that hides what lies below it.
    pub hides: bool,
}

impl TileView<'_> {
    /// The same, without borrowing from the game.
    pub fn into_owned(self) -> TileView<'static> {
        TileView {
            name: self.name.into_owned().into(),
            footprint: self.footprint.into_owned().into(),
            ..self
        }
    }

    /// Whether the next cell in this direction belongs to the same blocker. An outline
    /// runs along the sides where it does not.
    pub fn continues(&self, way: Direction) -> bool {
        self.footprint.get(self.part).is_some_and(|&own| self.footprint.contains(&(own + way)))
    }
}

/// The colour that all blockers of a kind have, or wait for.
pub(super) fn own_colour(board: &Board, blocker: &Blocker) -> Option<Colour> {
    let mut awaited = blocker.on.iter().flat_map(|reaction| &reaction.of);
    let has_default = !blocker.coloured && awaited.any(|kind| kind == "own");
    blocker.colour.or(board.palette().iter().next().filter(|_| has_default))
}

impl<I: Input, M: Mechanic> Puzzle<I, M> {
    /// Looks up a tile of this game, such as that of an event or of a sprite. It reads no cell,
    /// and allocates only for a tile that [`needs`](TileView#structfield.needs) colours.
    ///
    /// Events also tell of tiles that are [hidden](crate::cascade::Board::is_hidden), so draw a
    /// cover that `hides` as opaque.
    pub fn describe(&self, tile: Tile) -> TileView<'_> {
        self.describe_on(self.board.screen(), tile)
    }

    /// The same for a tile of any of the level's [screens](Self::screen), since an animation may
    /// still show the one before. Screens share their kinds, but not their footprints.
    pub fn describe_on(&self, screen: usize, tile: Tile) -> TileView<'_> {
        let (sort, name, layer) = match tile {
            Tile::Plain(_) => (Sort::Plain, "plain", Layer::TILE),
            Tile::Special(kind, _) => {
                let name = self.tables.specials.get(kind).map_or("unknown", |it| &it.name);
                (Sort::Special, name, Layer::TILE)
            }
            Tile::Item => (Sort::Item, "item", Layer::TILE),
            Tile::Wall => (Sort::Wall, "wall", Layer::TILE),
            Tile::Floor => (Sort::Floor, "floor", Layer::FLOOR),
            Tile::Exit => (Sort::Exit, "exit", Layer::FLOOR),
            Tile::Blocker(..) => (Sort::Blocker, "unknown", Layer::TILE),
        };
        let mut view = TileView {
            tile,
            name: name.into(),
            sort,
            layer,
            symbol: None,
            colour: tile.colour(),
            hit_points: None,
            count: None,
            is_fuse: false,
            needs: Vec::new(),
            footprint: ONE_CELL.into(),
            part: 0,
            has_parts: false,
            hides: false,
        };
        if let (Tile::Blocker(kind, state), Some(board)) = (tile, self.screen(screen)) {
            describe_blocker(board, kind, state, &mut view);
        }
        view
    }
}

fn describe_blocker<'a>(
    board: &'a Board,
    id: BlockerId,
    state: BlockerState,
    view: &mut TileView<'a>,
) {
    let blockers = &board.blueprint.blockers;
    let Some(kind) = blockers.get(id) else { return };
    let data = &kind.data;
    (view.name, view.layer, view.symbol) = (data.name.as_str().into(), kind.layer, data.symbol);
    (view.has_parts, view.hides) = (data.wear == Wear::Parts, data.hides);
    view.colour = state.colour.or_else(|| own_colour(board, data));
    view.hit_points = (state.hit_points > 0 || view.has_parts).then_some(state.hit_points);
    let is_counted = data.counts_down || data.on.iter().any(|it| it.every > 0);
    view.count = (state.count > 0 || is_counted).then_some(state.count);
    view.is_fuse = kind.is_fuse;
    if data.wear == Wear::Colours {
        let left = kind.colours().zip(0..8).filter(|(_, bit)| state.colours_met >> bit & 1 == 0);
        view.needs.extend(left.map(|(colour, _)| colour));
    }
    if let Some(part) = state.part {
        let all = blockers.offsets(part);
        let cells = if data.wear == Wear::Tail { state.hit_points.into() } else { all.len() };
        // The tile of a part that is being cut off may be past the end of what is left.
        if let Some(cells) = all.get(..cells.max(part.index() + 1)) {
            (view.footprint, view.part) = (cells.into(), part.index());
        }
    }
}
