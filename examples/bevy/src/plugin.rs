//! SameGame as a Bevy plugin: taps come in as messages, and each tile is an entity.

use std::collections::HashMap;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_time::Time;
use bevy_transform::components::Transform;
use tilefall::play::{Motion, TileId, Timeline};
use tilefall::samegame::{Note, SameGame};
use tilefall::{Colour, Game, Pos, View};

/// World units in a cell.
pub const CELL: f32 = 32.0;

/// The player taps a cell.
#[derive(Message)]
pub struct Tap(pub Pos);

/// A tile's entity. A real game gives it a `Sprite` too.
#[derive(Component)]
pub struct Tile(pub Colour);

/// The game, which is always up to date, and its picture, which lags behind.
#[derive(Resource)]
pub struct Board {
    pub game: SameGame,
    pub timeline: Timeline<Colour, Note>,
    entities: HashMap<TileId, Entity>,
}

pub struct SameGamePlugin(pub SameGame);

impl Plugin for SameGamePlugin {
    fn build(&self, app: &mut App) {
        let game = self.0.clone();
        let timeline = Timeline::new(game.scene().expect("no two tiles share a cell"));
        app.insert_resource(Board { game, timeline, entities: HashMap::new() })
            .add_message::<Tap>()
            .add_systems(Update, (play_taps, show_tiles).chain());
    }
}

fn play_taps(mut taps: MessageReader<Tap>, mut board: ResMut<Board>) {
    for &Tap(at) in taps.read() {
        let mut events = Vec::new();
        if board.game.play(at, &mut events).is_ok() {
            board.timeline.start(&events).expect("the timeline has seen every move");
        }
    }
}

fn show_tiles(mut commands: Commands, time: Res<Time>, mut board: ResMut<Board>) {
    let Board { timeline, entities, .. } = &mut *board;
    timeline.advance(time.delta());
    let mut stale = std::mem::take(entities);
    for sprite in timeline.sprites() {
        // Bevy's y grows upward.
        let [x, y] = sprite.at;
        let mut transform = Transform::from_xyz(x * CELL, -y * CELL, sprite.layer.depth().into());
        if sprite.motion == Motion::Popping {
            transform.scale *= 1.0 - sprite.progress;
        }
        let entity = stale.remove(&sprite.id).unwrap_or_else(|| commands.spawn_empty().id());
        commands.entity(entity).insert((Tile(*sprite.tile), transform));
        entities.insert(sprite.id, entity);
    }
    stale.into_values().for_each(|entity| commands.entity(entity).despawn());
}
