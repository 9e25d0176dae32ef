//! Match-3 in a window. Drag a tile onto its neighbour, or click one and then the other.
//!
//! `cargo run --example match3 --features window`

use std::time::SystemTime;

use bevy::color::palettes::tailwind::*;
use bevy::prelude::*;
use tilefall::cascade::view::{Sort, TileView};
use tilefall::cascade::{Action, Blocker, Edge, Reaction, Trigger};
use tilefall::event::Layer;
use tilefall::match3::{self, Goal, Level, Match3, Move, Setup, Swap};
use tilefall::{Direction, Game, Pos, Status};
use tilefall_bevy::{
    Board, BoardSystems, CELL, Cell, Cue, Element, ElementsPlugin, Play, Refused, Tile,
    TilefallPlugin,
};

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
    // Add any element here, and it is drawn.
    let hatch = Reaction::new(Trigger::Broken, [Action::become_("bomb")]);
    let blockers = [
        Blocker::new("nest").footprint("#.\n##").hit_points(3).on([hatch]).at([Pos::new(0, 6)]),
        Blocker::curtain().at([Pos::new(6, 7), Pos::new(7, 7)]),
        Blocker::mixer().at([Pos::new(4, 7)]),
    ];
    let wall = Edge::new(Pos::new(3, 3), Pos::new(4, 3));
    let level = Level::random(8, 8, 5).blockers(blockers).edges([wall]);
    let level = level.moves(20).goals([Goal::Score(TARGET)]);
    Match3::new(Setup::from(level).seed(seed)).expect("the level is valid")
}

fn main() -> AppExit {
    let window = Window { title: "tilefall".into(), resolution: (600, 680).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((TilefallPlugin(new_game()), ElementsPlugin::<Match3>::default()))
        .insert_resource(ClearColor(SLATE_900.into()))
        .init_resource::<Round>()
        .add_systems(Startup, set_up)
        .add_systems(
            Update,
            (
                take_input.before(BoardSystems),
                (paint, paint_cells, mark_held, show_score).after(BoardSystems),
            ),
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

/// Gives each new or changed tile its look. Nothing here knows the name of a blocker.
fn paint(
    mut commands: Commands,
    tiles: Query<(Entity, &Element), Changed<Element>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    for (entity, Element { view, is_hidden, .. }) in &tiles {
        let (shape, colour) = look(view);
        let material = MeshMaterial2d(materials.add(Color::from(colour)));
        let visibility = if *is_hidden { Visibility::Hidden } else { Visibility::Inherited };
        let mut entity = commands.entity(entity);
        entity.insert((Mesh2d(meshes.add(shape)), material, visibility)).despawn_children();
        if view.sort == Sort::Blocker && (view.part == 0 || view.has_parts) {
            let numbers = view.hit_points.filter(|&left| left > 1).into_iter().chain(view.count);
            let numbers = Vec::from_iter(numbers.map(|number| number.to_string())).join(" / ");
            let label = Text2d::new(format!("{}\n{numbers}", view.name));
            let small = Transform::from_xyz(0.0, 0.0, 1.0).with_scale(Vec3::splat(0.65));
            entity.with_child((label, small));
        }
    }
}

fn look(view: &TileView) -> (Mesh, Srgba) {
    let index = view.colour.map(|colour| colour.index() % COLOURS.len());
    let colour = index.map_or(SLATE_50, |index| COLOURS[index]);
    match (view.sort, &*view.name, index) {
        (Sort::Floor | Sort::Exit, ..) => (Rectangle::from_length(CELL - 2.0).into(), SLATE_800),
        (Sort::Special, "row", _) => (Rectangle::new(58.0, 22.0).into(), colour),
        (Sort::Special, "column", _) => (Rectangle::new(22.0, 58.0).into(), colour),
        (Sort::Special, ..) => (Annulus::new(14.0, 29.0).into(), colour),
        (Sort::Plain, _, Some(i)) => {
            (RegularPolygon::new(27.0, [3, 4, 5, 6, 32][i]).into(), colour)
        }
        _ => {
            // The cells of a large one meet, and it leaves a gap only along its outline.
            let reach = |way| if view.continues(way) { CELL / 2.0 } else { CELL / 2.0 - 3.0 };
            let [up, right, down, left] = Direction::ALL.map(reach);
            let middle = Vec3::new(right - left, up - down, 0.0) / 2.0;
            let slab = Mesh::from(Rectangle::new(left + right, up + down)).translated_by(middle);
            let hue = view.name.bytes().map(f32::from).sum::<f32>() * 47.0 % 360.0;
            let own = Srgba::from(Hsla::hsl(hue, 0.35, 0.4));
            let shows_through = view.layer == Layer::COVER && !view.hides;
            let alpha = if shows_through || view.hit_points == Some(0) { 0.5 } else { 1.0 };
            (slab, index.map_or(own, |_| colour.darker(0.2)).with_alpha(alpha))
        }
    }
}

/// Draws the walls between cells. Those that can be cut are brown.
fn paint_cells(mut commands: Commands, cells: Query<(Entity, &Cell), Changed<Cell>>) {
    for (entity, Cell(cell)) in &cells {
        let mut entity = commands.entity(entity);
        entity.insert(Visibility::Inherited).despawn_children();
        for wall in &cell.walls {
            let [x, y] = wall.side.delta().map(|step| step as f32 * CELL / 2.0);
            let size = if wall.side.is_vertical() { vec2(CELL, 6.0) } else { vec2(6.0, CELL) };
            let colour = if wall.hit_points.is_some() { AMBER_700 } else { SLATE_200 };
            entity.with_child((Sprite::from_color(colour, size), Transform::from_xyz(x, -y, 0.0)));
        }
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
