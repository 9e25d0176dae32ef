//! Plays a game in Bevy without a window, and checks after each move that the entities are the board.

mod plugin;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;
use plugin::{Board, CELL, SameGamePlugin, Tap, Tile};
use tilefall::bot::Bot;
use tilefall::samegame::{SameGame, Setup, SetupError};
use tilefall::{Colour, Game, Pos, Rng, View};

/// Each tile's cell, colour and entity, in reading order.
fn shown(app: &mut App) -> Vec<(Pos, Colour, Entity)> {
    let cell = |transform: &Transform| {
        Pos::new((transform.translation.x / CELL) as i32, (-transform.translation.y / CELL) as i32)
    };
    let mut query = app.world_mut().query::<(&Transform, &Tile, Entity)>();
    let mut tiles: Vec<_> = query
        .iter(app.world())
        .map(|(transform, tile, entity)| (cell(transform), tile.0, entity))
        .collect();
    tiles.sort();
    tiles
}

fn board(app: &App) -> &Board {
    app.world().resource()
}

fn main() -> Result<(), SetupError> {
    let mut app = App::new();
    app.add_plugins((TimePlugin, SameGamePlugin(SameGame::new(Setup::random(8, 8, 4).seed(7))?)))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)));
    app.update();
    let first: Vec<Entity> = shown(&mut app).into_iter().map(|(.., entity)| entity).collect();

    let (mut rng, mut frames) = (Rng::new(0), 0);
    while let Some(at) = Bot::Greedy.choose(&board(&app).game, &mut rng) {
        app.world_mut().write_message(Tap(at));
        app.update();
        while !board(&app).timeline.is_finished() {
            app.update();
            frames += 1;
        }
        let tiles = shown(&mut app);
        let expected = board(&app).game.tiles().map(|placed| (placed.at, placed.tile));
        assert!(tiles.iter().map(|&(at, colour, _)| (at, colour)).eq(expected));
        assert!(
            tiles.iter().all(|(.., entity)| first.contains(entity)),
            "tiles keep their entities"
        );
    }
    assert!(frames > 0);
    let game = &board(&app).game;
    println!("{} with {} points after {frames} frames", game.status(), game.score());
    Ok(())
}
