//! Components that say how to draw a level game's tiles and cells, whatever its elements.

use std::collections::BTreeSet;
use std::marker::PhantomData;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use tilefall::cascade::view::{CellView, TileView};
use tilefall::cascade::{Input, Mechanic, Note, Puzzle};
use tilefall::event::Layer;

use crate::{BevyGame, Board, BoardSystems, Cue, Tile, tiles};

/// Add this beside the [`TilefallPlugin`](crate::TilefallPlugin) of match-3, collapse or link, as in
/// `ElementsPlugin::<Match3>::default()`. It keeps an [`Element`] on each tile's entity, and an
/// entity with a [`Cell`] for each cell.
#[derive(Debug)]
pub struct ElementsPlugin<G>(PhantomData<G>);

impl<G> Default for ElementsPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

/// What the [`Tile`] of its entity is. It counts as changed only when the tile needs another look.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Element {
    /// Its name, colour, hit points, footprint and so on. A large blocker has an entity for each cell.
    pub view: TileView<'static>,
    /// Whether it lies under a cover that hides it, and so should not be drawn.
    pub is_hidden: bool,
}

/// A cell that is no hole: its gravity, portals, belt and walls. It catches up with the game when the
/// tiles have landed. Its `tiles` are left empty, since they have entities of their own.
///
/// Its entity's `Transform` is at the middle of the cell, in front of all tiles.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub struct Cell(pub CellView);

impl<I, M> Plugin for ElementsPlugin<Puzzle<I, M>>
where
    I: Input<Move: Send + Sync> + Send + Sync + 'static,
    M: Mechanic + Send + Sync + 'static,
{
    fn build(&self, app: &mut App) {
        let systems = (Self::describe_tiles, Self::place_cells);
        app.add_systems(Update, systems.after(tiles::place::<Puzzle<I, M>>).in_set(BoardSystems));
    }
}

type Described<'a, G> = (Entity, &'a Tile<G>, &'a Transform, Option<&'a Element>);

impl<I, M> ElementsPlugin<Puzzle<I, M>>
where
    I: Input<Move: Send + Sync> + Send + Sync + 'static,
    M: Mechanic + Send + Sync + 'static,
{
    /// It looks at every tile, since in another level the same tile may stand for another kind.
    fn describe_tiles(
        mut commands: Commands,
        board: Option<Res<Board<Puzzle<I, M>>>>,
        tiles: Query<Described<Puzzle<I, M>>>,
        mut cues: MessageReader<Cue<Puzzle<I, M>>>,
        mut shown_screen: Local<usize>,
    ) {
        let Some(board) = board else { return };
        for cue in cues.read() {
            if let tilefall::Event::Note(Note::Screen { index, .. }) = cue.0 {
                *shown_screen = index;
            }
        }
        let screen = board.game.board().screen();
        *shown_screen =
            if board.timeline.is_settled() { screen } else { screen.min(*shown_screen) };
        let describe = |tile| board.game.describe_on(*shown_screen, tile);
        // A covered tile does not move, so it is drawn exactly where its cover is.
        let spot = |at: &Transform| [at.translation.x, at.translation.y].map(f32::to_bits);
        let covers = tiles.iter().filter(|(_, tile, ..)| describe(tile.0).hides);
        let hidden = BTreeSet::from_iter(covers.map(|(_, _, at, _)| spot(at)));
        for (entity, tile, at, known) in &tiles {
            let view = describe(tile.0);
            let is_below = view.layer > Layer::FLOOR && view.layer < Layer::COVER;
            let is_hidden = is_below && hidden.contains(&spot(at));
            if known.is_none_or(|it| it.view != view || it.is_hidden != is_hidden) {
                commands.entity(entity).try_insert(Element { view: view.into_owned(), is_hidden });
            }
        }
    }

    fn place_cells(
        mut commands: Commands,
        mut board: Option<ResMut<Board<Puzzle<I, M>>>>,
        mut cells: Local<Vec<(Entity, CellView)>>,
        mut transforms: Query<&mut Transform, With<Cell>>,
    ) {
        let now = match &mut board {
            Some(board) if board.is_new && board.timeline.is_settled() => {
                board.is_new = false;
                Some(board.game.view().cells)
            }
            Some(_) => None,
            None => Some(Vec::new()),
        };
        let place =
            |cell: &CellView| board.as_ref().map(|it| transform(it, cell)).unwrap_or_default();
        if let Some(now) = now {
            let mut before = std::mem::take(&mut *cells).into_iter();
            for mut cell in now.into_iter().filter(|cell| !cell.is_hole) {
                cell.tiles.clear();
                // The app may have despawned the entity, and then the cell gets a new one.
                let entity = match before.next().filter(|it| transforms.contains(it.0)) {
                    Some((entity, old)) if old == cell => entity,
                    Some((entity, _)) => commands.entity(entity).insert(Cell(cell.clone())).id(),
                    None => commands.spawn((Cell(cell.clone()), place(&cell))).id(),
                };
                cells.push((entity, cell));
            }
            tiles::despawn(&mut commands, before.map(|(entity, _)| entity));
        }
        for (entity, cell) in &*cells {
            transforms.get_mut(*entity).iter_mut().for_each(|it| _ = it.set_if_neq(place(cell)));
        }
    }
}

fn transform<G: BevyGame>(board: &Board<G>, cell: &CellView) -> Transform {
    let middle = board.to_world(board.timeline.layout().centre(cell.at).to_cells());
    Transform::from_translation(middle.extend(f32::from(Layer::COVER.depth()) + 5.0))
        .with_scale(Vec3::new(board.scale, board.scale, 1.0))
}
