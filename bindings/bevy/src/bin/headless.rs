//! Plays each game through the plugin without a window, and without waiting for animations.
//! It checks that the entities end as the board, and that the cues add up to the score.

use std::error::Error;
use std::time::Duration;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;
use tilefall::event::Layer;
use tilefall::game::Recordable;
use tilefall::{
    Event, Grid, Rng, bubble, cascade, collapse, diamond_dash, link, match3, samegame, sokoban,
};
use tilefall_bevy::{BevyGame, Board, BoardSystems, Cue, Play, Tile, TilefallPlugin};

#[derive(Resource, Default)]
struct Counter(i64);

fn count<G: BevyGame>(mut cues: MessageReader<Cue<G>>, mut counter: ResMut<Counter>) {
    for cue in cues.read() {
        if let Event::Points { points, .. } = cue.0 {
            counter.0 += points;
        }
    }
}

fn board<G: BevyGame>(app: &App) -> &Board<G> {
    app.world().resource()
}

/// Checks that there is one entity for each tile, in its place, and returns them.
fn entities<G: BevyGame>(app: &mut App) -> Vec<Entity> {
    let mut query = app.world_mut().query::<(Entity, &Tile<G>, &Transform)>();
    let (shown, board) = (Vec::from_iter(query.iter(app.world())), board::<G>(app));
    let (game, layout) = (board.game(), board.game().layout());
    assert_eq!(shown.len(), game.tiles().count());
    let entity_of = |placed: tilefall::event::Placed<G::Tile>| {
        let point = board.to_world(layout.centre(placed.at).to_cells());
        assert!(placed.layer != Layer::TILE || board.cell_at(point) == Some(placed.at));
        let place = point.extend(placed.layer.depth().into());
        let found =
            shown.iter().find(|(_, tile, at)| tile.0 == placed.tile && at.translation == place);
        found.unwrap_or_else(|| panic!("no entity shows {placed:?}")).0
    };
    game.tiles().map(entity_of).collect()
}

fn check<G: BevyGame + Recordable<SetupError: Error + 'static>>(
    setup: G::Setup,
) -> Result<(), Box<dyn Error>> {
    let (start, mut app) = (G::start(setup)?, App::new());
    app.add_plugins((TimePlugin, TilefallPlugin(start.clone())))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)))
        .init_resource::<Counter>()
        .add_systems(Update, count::<G>.after(BoardSystems));
    app.update();
    let first = entities::<G>(&mut app);

    let (mut rng, mut moves) = (Rng::new(0), Vec::new());
    for _ in 0..5 {
        board::<G>(&app).game().legal_moves(&mut moves);
        app.world_mut().write_message(Play::<G>(*rng.choose(&moves).ok_or("the game is over")?));
        (0..3).for_each(|_| app.update());
    }
    assert!(!board::<G>(&app).timeline().is_finished());
    while !board::<G>(&app).timeline().is_finished() {
        app.update();
    }
    let score = board::<G>(&app).game().score();
    assert_eq!(app.world().resource::<Counter>().0, score);
    assert!(
        entities::<G>(&mut app).iter().any(|entity| first.contains(entity)),
        "tiles keep their entities"
    );

    app.world_mut().resource_mut::<Board<G>>().reset(start);
    app.update();
    assert_eq!(entities::<G>(&mut app).len(), first.len());
    println!("{}: {score} after five moves", G::NAME);
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let warehouse =
        Grid::from_text("#######\n#@-$--#\n#----.#\n#######", sokoban::Cell::from_symbol)?;
    check::<samegame::SameGame>(samegame::Setup::standard())?;
    check::<diamond_dash::DiamondDash>(diamond_dash::Setup::standard())?;
    check::<match3::Match3>(match3::Setup::standard())?;
    check::<collapse::Collapse>(cascade::Setup::standard())?;
    check::<link::Link>(cascade::Setup::standard())?;
    check::<bubble::Bubble>(bubble::Setup::standard())?;
    check::<sokoban::Sokoban>(sokoban::Setup::from_cells(warehouse))
}
