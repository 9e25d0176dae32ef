//! The plugin in an app without a window, whose frames are 16 ms apart.

use std::time::Duration;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_time::{TimePlugin, TimeUpdateStrategy};
use bevy_transform::components::Transform;
use tilefall::event::{Layer, Placed};
use tilefall::game::Recordable;
use tilefall::match3::{Match3, Move, Swap};
use tilefall::{
    Event, Game, Grid, Pos, Rng, bubble, cascade, collapse, diamond_dash, link, match3, samegame,
    sokoban,
};
use tilefall_bevy::{
    BevyGame, Board, BoardSystems, CELL, Cell, Cue, Element, ElementsPlugin, Play, Played, Refused,
    Tile, TilefallPlugin,
};

/// What the plugin's messages have said so far.
#[derive(Resource, Default)]
struct Heard {
    points: i64,
    played: usize,
    refusals: Vec<String>,
}

fn listen<G: BevyGame>(
    mut cues: MessageReader<Cue<G>>,
    mut played: MessageReader<Played<G>>,
    mut refusals: MessageReader<Refused<G>>,
    mut heard: ResMut<Heard>,
) {
    for cue in cues.read() {
        if let Event::Points { points, .. } = cue.0 {
            heard.points += points;
        }
    }
    heard.played += played.read().count();
    heard.refusals.extend(refusals.read().map(|refusal| refusal.0.to_string()));
}

/// An app after its first frame.
fn app<G: BevyGame>(plugin: impl Plugin) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, plugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(16)))
        .init_resource::<Heard>()
        .add_systems(Update, listen::<G>.after(BoardSystems));
    app.update();
    app
}

fn board<G: BevyGame>(app: &App) -> &Board<G> {
    app.world().resource()
}

fn match3() -> Match3 {
    Match3::new(match3::Setup::standard()).unwrap()
}

/// Checks that there is one entity for each tile, in its place, and returns them.
fn entities<G: BevyGame>(app: &mut App) -> Vec<Entity> {
    let mut query = app.world_mut().query::<(Entity, &Tile<G>, &Transform)>();
    let (shown, board) = (Vec::from_iter(query.iter(app.world())), board::<G>(app));
    let (game, layout) = (board.game(), board.game().layout());
    assert_eq!(shown.len(), game.tiles().count());
    let entity_of = |placed: Placed<G::Tile>| {
        let point = board.to_world(layout.centre(placed.at).to_cells());
        assert!(placed.layer != Layer::TILE || board.cell_at(point) == Some(placed.at));
        let place = point.extend(placed.layer.depth().into());
        let found =
            shown.iter().find(|(_, tile, at)| tile.0 == placed.tile && at.translation == place);
        found.unwrap_or_else(|| panic!("no entity shows {placed:?}")).0
    };
    game.tiles().map(entity_of).collect()
}

/// Plays five moves without waiting for their animations, and then starts again.
fn assert_follows<G: BevyGame + Recordable>(setup: G::Setup) {
    let start = G::start(setup).unwrap();
    let mut app = app::<G>(TilefallPlugin(start.clone()));
    let first = entities::<G>(&mut app);

    let (mut rng, mut moves) = (Rng::new(0), Vec::new());
    for _ in 0..5 {
        board::<G>(&app).game().legal_moves(&mut moves);
        app.world_mut().write_message(Play::<G>(*rng.choose(&moves).unwrap()));
        (0..3).for_each(|_| app.update());
    }
    assert!(!board::<G>(&app).timeline().is_finished());
    while !board::<G>(&app).timeline().is_finished() {
        app.update();
    }
    let heard = app.world().resource::<Heard>();
    assert_eq!((heard.points, heard.played), (board::<G>(&app).game().score(), 5));
    let last = entities::<G>(&mut app);
    assert!(last.iter().any(|entity| first.contains(entity)), "tiles keep their entities");

    app.world_mut().resource_mut::<Board<G>>().reset(start);
    app.update();
    assert_eq!(entities::<G>(&mut app).len(), first.len());
}

#[test]
fn in_every_game_the_entities_end_as_the_board_and_the_cues_add_up_to_the_score() {
    let warehouse = "#######\n#@-$--#\n#----.#\n#######";
    let warehouse = Grid::from_text(warehouse, sokoban::Cell::from_symbol).unwrap();
    assert_follows::<samegame::SameGame>(samegame::Setup::standard());
    assert_follows::<diamond_dash::DiamondDash>(diamond_dash::Setup::standard());
    assert_follows::<Match3>(match3::Setup::standard());
    assert_follows::<collapse::Collapse>(cascade::Setup::standard());
    assert_follows::<link::Link>(cascade::Setup::standard());
    assert_follows::<bubble::Bubble>(bubble::Setup::standard());
    assert_follows::<sokoban::Sokoban>(sokoban::Setup::from_cells(warehouse));
}

#[test]
fn a_refused_move_says_why_and_changes_nothing() {
    let mut app = app::<Match3>(TilefallPlugin(match3()));
    let before = entities::<Match3>(&mut app);
    let mv = Move::Play(Swap { from: Pos::new(0, 0), to: Pos::new(2, 0) });
    app.world_mut().write_message(Play::<Match3>(mv));
    app.update();
    let heard = app.world().resource::<Heard>();
    assert_eq!(heard.refusals, [match3().play(mv, &mut ()).unwrap_err().to_string()]);
    assert_eq!(heard.played, 0);
    assert_eq!(entities::<Match3>(&mut app), before);
}

#[test]
fn tiles_come_and_go_with_the_board() {
    let mut app = app::<Match3>(TilefallPlugin::<Match3>::without_game());
    app.insert_resource(Board::new(match3())).update();
    assert!(!entities::<Match3>(&mut app).is_empty());

    app.world_mut().remove_resource::<Board<Match3>>();
    app.update();
    assert_eq!(app.world_mut().query::<&Tile<Match3>>().iter(app.world()).count(), 0);
}

#[test]
fn a_move_from_before_the_board_is_not_played_on_it() {
    let mut app = app::<Match3>(TilefallPlugin::<Match3>::without_game());
    app.world_mut().write_message(Play::<Match3>(match3().hint().unwrap()));
    app.update();
    app.insert_resource(Board::new(match3())).update();
    assert_eq!(board::<Match3>(&app).game().score(), 0);
}

#[test]
fn a_tile_that_the_app_despawns_gets_a_new_entity() {
    let mut app = app::<Match3>(TilefallPlugin(match3()));
    let despawned = entities::<Match3>(&mut app)[0];
    app.world_mut().despawn(despawned);
    app.update();
    assert!(!entities::<Match3>(&mut app).contains(&despawned));
}

#[test]
fn tiles_and_the_pointer_follow_a_board_that_is_moved_and_scaled() {
    let mut app = app::<Match3>(TilefallPlugin(match3()));
    let corner = board::<Match3>(&app).to_world([0.0, 0.0]);
    let mut moved = app.world_mut().resource_mut::<Board<Match3>>();
    (moved.centre, moved.scale) = (Vec2::new(5.0 * CELL, -CELL), 0.5);
    assert_eq!(moved.to_world([0.0, 0.0]), moved.centre + corner / 2.0);
    app.update();
    let tile = entities::<Match3>(&mut app)[0];
    assert_eq!(app.world().get::<Transform>(tile).unwrap().scale.x, 0.5);
}

#[test]
fn games_of_two_types_share_an_app() {
    let mut app = App::new();
    let samegame = samegame::SameGame::new(samegame::Setup::standard()).unwrap();
    app.add_plugins((TimePlugin, TilefallPlugin(match3()), TilefallPlugin(samegame))).update();
    assert!(!entities::<Match3>(&mut app).is_empty());
    assert!(!entities::<samegame::SameGame>(&mut app).is_empty());
}

/// A hedge of three cells at the left, and a fog that hides the tile at 3,0.
fn invented(name: &str) -> collapse::Collapse {
    let hedge = cascade::Blocker::new(name).footprint("#.\n##").hit_points(3).at([Pos::new(0, 0)]);
    let fog = cascade::Blocker::new("fog").layer(cascade::BlockerLayer::Over).hides(true);
    let fog = fog.hit_by([cascade::HitBy::Beside]).at([Pos::new(3, 0)]);
    let wall = cascade::Edge::new(Pos::new(3, 1), Pos::new(4, 1));
    let level = cascade::Level::new("?1123\n??433").refill(false).slides(false).edges([wall]);
    collapse::Collapse::new(level.blockers([hedge, fog]).into()).unwrap()
}

fn all<C: Component + Clone>(app: &mut App) -> Vec<C> {
    app.world_mut().query::<&C>().iter(app.world()).cloned().collect()
}

#[test]
fn an_element_that_the_game_has_never_heard_of_is_described_and_kept_up_to_date() {
    type G = collapse::Collapse;
    let mut app = app::<G>(TilefallPlugin(invented("hedge")));
    app.add_plugins(ElementsPlugin::<G>::default()).update();
    let parts = |app: &mut App, name: &str| {
        let named = all::<Element>(app).into_iter().map(|it| it.view).filter(|it| it.name == name);
        let mut parts =
            Vec::from_iter(named.map(|it| (it.part, it.footprint.len(), it.hit_points)));
        parts.sort_unstable();
        parts
    };
    let hidden = |app: &mut App| all::<Element>(app).iter().filter(|it| it.is_hidden).count();
    assert_eq!(parts(&mut app, "hedge"), [0, 1, 2].map(|part| (part, 3, Some(3))));
    assert_eq!(hidden(&mut app), 1);
    let cells = all::<Cell>(&mut app);
    assert_eq!((cells.len(), cells.iter().map(|it| it.0.walls.len()).sum::<usize>()), (10, 2));

    app.world_mut().write_message(Play::<G>(collapse::Move::Play(Pos::new(1, 0))));
    (0..200).for_each(|_| app.update());
    assert_eq!(parts(&mut app, "hedge"), [0, 1, 2].map(|part| (part, 3, Some(2))));
    assert_eq!(hidden(&mut app), 0);

    // The same tiles stand for another kind in another level.
    for name in ["hedge", "fence"] {
        app.world_mut().resource_mut::<Board<G>>().reset(invented(name));
        app.update();
        assert_eq!(parts(&mut app, name).len(), 3);
    }
    app.world_mut().remove_resource::<Board<G>>();
    app.update();
    assert_eq!((all::<Cell>(&mut app), all::<Element>(&mut app)), (vec![], vec![]));
}
