//! Any tilefall game as a Bevy plugin. Moves come in as messages, and each tile is an entity.
//!
//! The plugin draws nothing: give each entity with a changed [`Tile`] a sprite or a mesh.

use std::collections::HashMap;
use std::f32::consts::PI;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_math::{Vec2, Vec3};
use bevy_time::Time;
use bevy_transform::components::Transform;
use tilefall::event::{Layer, Layout};
use tilefall::game::EventOf;
use tilefall::play::{Motion, TileId, Timeline};
use tilefall::{Game, Pos, View};

/// World units in a column.
pub const CELL: f32 = 64.0;

/// A game that Bevy can hold. Every built-in one is.
pub trait BevyGame:
    View<Move: Send + Sync, Tile: Send + Sync, Note: Send + Sync, Error: Send + Sync>
    + Send
    + Sync
    + 'static
{
}

impl<G> BevyGame for G where
    G: View<Move: Send + Sync, Tile: Send + Sync, Note: Send + Sync, Error: Send + Sync>
        + Send
        + Sync
        + 'static
{
}

/// Write this to make a move. There is no need to wait for the last one's animation.
#[derive(Message)]
pub struct Play<G: BevyGame>(pub G::Move);

/// Why a move was not made.
#[derive(Message)]
pub struct Refused<G: BevyGame>(pub G::Error);

/// An event that the animation has just reached: the time for a sound, or to change a counter.
#[derive(Message)]
pub struct Cue<G: BevyGame>(pub EventOf<G>);

/// What an entity shows. It counts as changed only when the tile becomes another.
#[derive(Component)]
pub struct Tile<G: BevyGame>(pub G::Tile);

/// The plugin's systems, which run in `Update`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardSystems;

/// The game, which is always up to date, and its picture, which lags behind.
#[derive(Resource)]
pub struct Board<G: BevyGame> {
    game: G,
    timeline: Timeline<G::Tile, G::Note>,
    entities: HashMap<TileId, Entity>,
}

impl<G: BevyGame> Board<G> {
    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn timeline(&self) -> &Timeline<G::Tile, G::Note> {
        &self.timeline
    }

    /// Shows another game at once, as for a new level or after an undo.
    pub fn reset(&mut self, game: G) {
        self.timeline.reset(game.scene().expect("no two tiles share a place"));
        self.game = game;
    }

    /// Where a point in columns and rows is in the world. The board's middle is at the origin.
    pub fn to_world(&self, at: [f32; 2]) -> Vec2 {
        let layout = self.timeline.layout();
        (Vec2::from(at) - middle(layout)) * step(layout)
    }

    /// The game's cell for the tile that is drawn at a point of the world, even while it falls.
    pub fn cell_at(&self, point: Vec2) -> Option<Pos> {
        let layout = self.timeline.layout();
        self.timeline.pick(Layer::TILE, (point / step(layout) + middle(layout)).into())?.destination
    }
}

/// From one column and row to the next. Bevy's y grows upward, and hex rows lie closer.
fn step(layout: Layout) -> Vec2 {
    Vec2::new(1.0, if layout.parity().is_some() { -0.866 } else { -1.0 }) * CELL
}

fn middle(layout: Layout) -> Vec2 {
    (Vec2::new(layout.width() as f32, layout.height() as f32) - 1.0) / 2.0
}

/// Runs this game. An app may have one plugin for each type of game.
pub struct TilefallPlugin<G>(pub G);

impl<G: BevyGame> Plugin for TilefallPlugin<G> {
    fn build(&self, app: &mut App) {
        let timeline = Timeline::new(self.0.scene().expect("no two tiles share a place"));
        app.insert_resource(Board { game: self.0.clone(), timeline, entities: HashMap::new() })
            .add_message::<Play<G>>()
            .add_message::<Refused<G>>()
            .add_message::<Cue<G>>()
            .add_systems(
                Update,
                (play::<G>, animate::<G>, place::<G>).chain().in_set(BoardSystems),
            );
    }
}

fn play<G: BevyGame>(
    mut moves: MessageReader<Play<G>>,
    mut refusals: MessageWriter<Refused<G>>,
    mut board: ResMut<Board<G>>,
) {
    for &Play(mv) in moves.read() {
        let mut events = Vec::new();
        match Game::play(&mut board.game, mv, &mut events) {
            Ok(()) => board.timeline.append(&events).expect("the timeline has seen every move"),
            Err(reason) => _ = refusals.write(Refused(reason)),
        }
    }
}

fn animate<G: BevyGame>(
    time: Res<Time>,
    mut cues: MessageWriter<Cue<G>>,
    mut board: ResMut<Board<G>>,
) {
    cues.write_batch(board.timeline.advance(time.delta()).iter().cloned().map(Cue));
}

/// Keeps one entity for each of the timeline's sprites.
fn place<G: BevyGame>(
    mut commands: Commands,
    mut board: ResMut<Board<G>>,
    mut shown: Query<(&mut Tile<G>, &mut Transform)>,
) {
    let (mut stale, mut entities) = (std::mem::take(&mut board.entities), HashMap::new());
    for sprite in board.timeline.sprites() {
        let scale = match sprite.motion {
            Motion::Popping | Motion::Leaving => 1.0 - sprite.progress,
            Motion::Appearing | Motion::Arriving => sprite.progress,
            Motion::Changing => 1.0 + 0.2 * (sprite.progress * PI).sin(),
            _ => 1.0,
        };
        let position = board.to_world(sprite.at).extend(sprite.layer.depth().into());
        let placed = Transform::from_translation(position).with_scale(Vec3::new(scale, scale, 1.0));
        let entity = stale.remove(&sprite.id);
        if let Some((mut tile, mut transform)) =
            entity.and_then(|entity| shown.get_mut(entity).ok())
        {
            transform.set_if_neq(placed);
            if tile.0 != *sprite.tile {
                tile.0 = sprite.tile.clone();
            }
        }
        let spawn = || commands.spawn((Tile::<G>(sprite.tile.clone()), placed)).id();
        entities.insert(sprite.id, entity.unwrap_or_else(spawn));
    }
    stale.into_values().for_each(|entity| commands.entity(entity).despawn());
    board.entities = entities;
}
