//! One entity for each of the timeline's sprites.

use std::collections::BTreeMap;
use std::f32::consts::PI;

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use tilefall::play::{Motion, Sprite, TileId};

use crate::{BevyGame, Board};

/// What an entity shows. It counts as changed only when the tile becomes another.
///
/// The plugin spawns and despawns these entities, and sets their `Transform` in every frame. A tile
/// keeps its entity while it moves. Its `z` is the depth of its layer.
#[derive(Component, Debug)]
pub struct Tile<G: BevyGame>(pub G::Tile);

pub(crate) fn place<G: BevyGame>(
    mut commands: Commands,
    board: Option<Res<Board<G>>>,
    mut entities: Local<BTreeMap<TileId, Entity>>,
    mut shown: Query<(&mut Tile<G>, &mut Transform)>,
) {
    let mut stale = std::mem::take(&mut *entities);
    if let Some(board) = board {
        for sprite in board.timeline.sprites() {
            let placed = transform(&board, &sprite);
            // The app may have despawned the entity, and then the tile gets a new one.
            let kept = stale.get(&sprite.id).and_then(|&it| Some((it, shown.get_mut(it).ok()?)));
            let entity = if let Some((entity, (mut tile, mut transform))) = kept {
                transform.set_if_neq(placed);
                if tile.0 != *sprite.tile {
                    tile.0 = sprite.tile.clone();
                }
                stale.remove(&sprite.id);
                entity
            } else {
                commands.spawn((Tile::<G>(sprite.tile.clone()), placed)).id()
            };
            entities.insert(sprite.id, entity);
        }
    }
    despawn(&mut commands, stale.into_values());
}

/// The app may have despawned some of them already.
pub(crate) fn despawn(commands: &mut Commands, entities: impl Iterator<Item = Entity>) {
    for entity in entities {
        if let Ok(mut entity) = commands.get_entity(entity) {
            entity.try_despawn();
        }
    }
}

fn transform<G: BevyGame>(board: &Board<G>, sprite: &Sprite<&G::Tile>) -> Transform {
    let size = match sprite.motion {
        Motion::Popping | Motion::Leaving => 1.0 - sprite.progress,
        Motion::Appearing | Motion::Arriving => sprite.progress,
        Motion::Changing => 1.0 + 0.2 * (sprite.progress * PI).sin(),
        _ => 1.0,
    };
    let position = board.to_world(sprite.at).extend(sprite.layer.depth().into());
    let scale = size * board.scale;
    Transform::from_translation(position).with_scale(Vec3::new(scale, scale, 1.0))
}
