//! Match-3 in a window. Drag a tile onto its neighbour, or click one and then the other.
//!
//! `cargo run --example match3 --features window`

use std::time::SystemTime;

use bevy::color::palettes::tailwind::*;
use bevy::prelude::*;
use tilefall::match3::{self, Goal, Level, Match3, Move, Setup, SpecialId, Swap};
use tilefall::{Game, Pos, Status};
use tilefall_bevy::{Board, BoardSystems, CELL, Cue, Play, Refused, Tile, TilefallPlugin};

const TARGET: i64 = 2_000;
const COLOURS: [Srgba; 5] = [ROSE_500, SKY_500, GREEN_500, AMBER_400, VIOLET_500];

#[derive(Resource, Default)]
struct Round {
    /// The tile that the player has picked, and where they last clicked.
    held: Option<Pos>,
    clicked_at: Vec2,
    /// The score as far as the animation has counted.
    score: i64,
    is_refused: bool,
}

fn new_game() -> Match3 {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    let level = Level::random(8, 8, 5).moves(20).goals([Goal::Score(TARGET)]);
    Match3::new(Setup::from(level).seed(seed)).expect("the level is valid")
}

fn main() -> AppExit {
    let window = Window { title: "tilefall".into(), resolution: (600, 680).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins(TilefallPlugin(new_game()))
        .insert_resource(ClearColor(SLATE_900.into()))
        .init_resource::<Round>()
        .add_systems(Startup, set_up)
        .add_systems(
            Update,
            (take_input.before(BoardSystems), (paint, mark_held, show_score).after(BoardSystems)),
        )
        .run()
}

fn set_up(mut commands: Commands) {
    commands.spawn(Camera2d);
    // New tiles fall in from behind this bar.
    let bar = Sprite::from_color(SLATE_900, Vec2::splat(20.0 * CELL));
    commands.spawn((bar, Transform::from_xyz(0.0, 14.0 * CELL, 50.0)));
    commands.spawn((Text2d::default(), Transform::from_xyz(0.0, 4.6 * CELL, 51.0)));
}

fn take_input(
    mouse: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    camera: Single<(&Camera, &GlobalTransform)>,
    mut board: ResMut<Board<Match3>>,
    mut round: ResMut<Round>,
    mut moves: MessageWriter<Play<Match3>>,
) {
    let is_click = mouse.just_pressed(MouseButton::Left);
    if is_click && board.game().status().is_over() && board.timeline().is_finished() {
        *round = Round::default();
        return board.reset(new_game());
    }
    let point =
        window.cursor_position().and_then(|at| camera.0.viewport_to_world_2d(camera.1, at).ok());
    let Some((point, to)) = point.and_then(|point| Some((point, board.cell_at(point)?))) else {
        return;
    };
    let is_down = mouse.pressed(MouseButton::Left) || mouse.just_released(MouseButton::Left);
    // A tile that falls under a still pointer is no drag.
    let is_drag = is_down && point.distance(round.clicked_at) > 0.3 * CELL;
    if let Some(from) =
        round.held.take_if(|from| (is_click || is_drag) && from.direction_to(to).is_some())
    {
        moves.write(Play(Move::Play(Swap { from, to })));
    } else if is_click {
        (round.held, round.clicked_at, round.is_refused) = (Some(to), point, false);
    }
}

/// Gives each new or changed tile its shape and colour.
fn paint(
    mut commands: Commands,
    tiles: Query<(Entity, &Tile<Match3>), Changed<Tile<Match3>>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (entity, &Tile(tile)) in &tiles {
        let index = tile.colour().map(|colour| colour.index());
        let (shape, colour): (Mesh, _) = match (tile, index) {
            (match3::Tile::Floor, _) => (Rectangle::from_length(CELL - 2.0).into(), SLATE_800),
            (match3::Tile::Special(SpecialId::ROW, _), Some(i)) => {
                (Rectangle::new(58.0, 22.0).into(), COLOURS[i])
            }
            (match3::Tile::Special(SpecialId::COLUMN, _), Some(i)) => {
                (Rectangle::new(22.0, 58.0).into(), COLOURS[i])
            }
            (match3::Tile::Special(..), Some(i)) => (Annulus::new(14.0, 29.0).into(), COLOURS[i]),
            (_, Some(i)) => (RegularPolygon::new(27.0, [3, 4, 5, 6, 32][i]).into(), COLOURS[i]),
            (_, None) => (Annulus::new(8.0, 29.0).into(), SLATE_50),
        };
        let material = materials.add(Color::from(colour));
        commands.entity(entity).insert((Mesh2d(meshes.add(shape)), MeshMaterial2d(material)));
    }
}

/// The held tile is larger. The plugin sets each scale anew in every frame.
fn mark_held(
    round: Res<Round>,
    board: Res<Board<Match3>>,
    mut tiles: Query<(&Tile<Match3>, &mut Transform)>,
) {
    for (Tile(tile), mut transform) in tiles.iter_mut().filter(|_| round.held.is_some()) {
        if *tile != match3::Tile::Floor && board.cell_at(transform.translation.xy()) == round.held {
            transform.scale *= 1.25;
        }
    }
}

fn show_score(
    mut cues: MessageReader<Cue<Match3>>,
    mut refusals: MessageReader<Refused<Match3>>,
    board: Res<Board<Match3>>,
    mut round: ResMut<Round>,
    mut text: Single<&mut Text2d>,
) {
    for cue in cues.read() {
        if let tilefall::Event::Points { points, .. } = cue.0 {
            round.score += points;
        }
    }
    round.is_refused |= refusals.read().count() > 0;
    let state = match (board.game().status(), board.timeline().is_finished()) {
        (Status::Won, true) => "You won! Click to play again".into(),
        (Status::Lost, true) => "Out of moves. Click to play again".into(),
        (Status::Playing, _) if round.is_refused => "That swap lines nothing up".into(),
        _ => format!("Moves left: {}", board.game().moves_left().unwrap_or(0)),
    };
    text.0 = format!("Score: {} of {TARGET}\n{state}", round.score);
}
