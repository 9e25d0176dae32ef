//! Gravity, slides, refill and compaction. `.` is empty, `#` fixed and `_` a hole.

mod common;

use common::{role, rows};
use proptest::prelude::*;
use tilefall::event::{Layer, Layout, Placed, Point, Scene};
use tilefall::pass::{
    Role, Side, compact_columns, gravity, gravity_with_slides, refill, refill_from,
};
use tilefall::{Direction, Event, Grid, Pos, Rng};

type Events = Vec<Event<char>>;

fn scene(grid: &Grid<char>) -> Scene<char> {
    let tiles = grid.enumerate().filter(|&(_, &cell)| cell != '.');
    Scene::new(Layout::from(grid), tiles.map(|(at, &cell)| Placed::new(Layer::TILE, at, cell)))
        .unwrap()
}

/// Runs a pass, and checks that its events and its count tell the truth.
fn run(grid: &mut Grid<char>, pass: impl FnOnce(&mut Grid<char>, &mut Events) -> usize) -> Events {
    let (mut followed, mut events) = (scene(grid), Vec::new());
    let count = pass(grid, &mut events);
    followed.apply(&events).unwrap();
    assert_eq!(followed, scene(grid));
    let travels =
        events.iter().filter(|event| matches!(event, Event::Move { .. } | Event::Spawn { .. }));
    assert_eq!(travels.count(), count);
    events
}

#[track_caller]
fn turns(
    before: &str,
    after: &str,
    pass: impl FnOnce(&mut Grid<char>, &mut Events) -> usize,
) -> Events {
    let mut grid = Grid::from_text(&rows(before), Some).unwrap();
    let events = run(&mut grid, pass);
    assert_eq!(grid.to_text(|&cell| cell), rows(after));
    events
}

fn fall(grid: &mut Grid<char>, events: &mut Events) -> usize {
    gravity(grid, Direction::Down, role, events)
}

fn slide(grid: &mut Grid<char>, events: &mut Events) -> usize {
    gravity_with_slides(grid, Direction::Down, role, |at| at.y == 0, events)
}

fn letters() -> impl FnMut(Pos) -> char {
    let mut letters = 'm'..;
    move |_| letters.next().unwrap()
}

#[test]
fn a_tile_stops_on_a_wall_and_above_a_last_hole() {
    turns("1/./#", "./1/#", fall);
    turns("1/./_", "./1/_", fall);
    turns("1/2/_/./#/3/.", "./1/_/2/#/./3", fall);
}

#[test]
fn gravity_pulls_in_all_four_directions() {
    let pulled = [".a./.../...", ".../..a/...", ".../.../.a.", ".../a../..."];
    for (pull, after) in Direction::ALL.into_iter().zip(pulled) {
        turns(".../.a./...", after, |grid, events| gravity(grid, pull, role, events));
    }
}

#[test]
fn a_straight_fall_wins_over_a_slide() {
    turns("#b/a./#.", "#./a./#b", slide);
    turns("a./#.", "a./#.", slide);
}

#[test]
fn slides_break_ties_toward_the_left() {
    turns("a#b/#.#", ".#b/#a#", slide);
    turns("#a#/.#.", "#.#/a#.", slide);
}

#[test]
fn a_slide_reports_its_corners() {
    let events = turns("a#/.#/#./#.", ".#/.#/#./#a", slide);
    let corner = |x, y| Event::Waypoint(Point::from(Pos::new(x, y)));
    let (from, to) = (Pos::new(0, 0), Pos::new(1, 3));
    assert_eq!(events, [Event::moved(Layer::TILE, from, to), corner(0, 1), corner(1, 2)]);
}

#[test]
fn slides_end_even_if_the_roles_ignore_the_cells() {
    let mut grid = Grid::filled(2, 2, 0).unwrap();
    let stuck = |at: Pos, _: &i32| if at.y == 0 { Role::Loose } else { Role::Empty };
    assert_eq!(gravity_with_slides(&mut grid, Direction::Down, stuck, |_| false, &mut ()), 1);
}

#[test]
fn new_tiles_queue_above_the_board_and_stop_at_obstacles() {
    let pour =
        |grid: &mut _, events: &mut _| refill(grid, Direction::Down, role, letters(), events);
    let events = turns("._#/.../#_.", "n_#/mo./#_.", pour);
    let spawn = |tile, x, start, end| {
        Event::spawned(Layer::TILE, Pos::new(x, start), Pos::new(x, end), tile)
    };
    assert_eq!(events, [spawn('m', 0, -1, 1), spawn('n', 0, -2, 0), spawn('o', 1, -1, 1)]);
}

#[test]
fn a_source_under_a_wall_fills_its_own_gap_until_it_runs_dry() {
    let mut stock = "xy".chars();
    let events = turns("./#/././.", "./#/./y/x", |grid, events| {
        refill_from(grid, Direction::Down, role, |at| at.y == 2, |_, _| stock.next(), events)
    });
    assert!(
        events.iter().all(|event| matches!(event, Event::Spawn { from: Pos { y: 2, .. }, .. }))
    );
}

#[test]
fn columns_close_toward_either_side_but_not_past_a_fixed_one() {
    let close =
        |side| move |grid: &mut _, events: &mut _| compact_columns(grid, side, role, events);
    turns(".1../.1.2", "1.../12..", close(Side::Left));
    turns(".1../.1.2", "..1./..12", close(Side::Right));
    turns(".#.1/...1", ".#1./..1.", close(Side::Left));
    turns("._1/._1", "1_./1_.", close(Side::Left));
    turns("._1/..1", "._1/..1", close(Side::Left));
}

#[test]
fn tall_columns_fall_as_rows_do() {
    let mut rng = tilefall::Rng::new(1);
    let cells = ['a', 'b', 'c', '.', '.', '.', '_', '#'];
    let tall = Grid::from_fn(300, 130, |_| *rng.choose(&cells).unwrap()).unwrap();
    let mirror = |grid: &Grid<char>| {
        Grid::from_fn(grid.height(), grid.width(), |at| grid[Pos::new(at.y, at.x)]).unwrap()
    };
    for (pull, mirrored) in [(Direction::Down, Direction::Right), (Direction::Up, Direction::Left)]
    {
        let (mut grid, mut expected) = (tall.clone(), mirror(&tall));
        let events = run(&mut grid, |grid, events| gravity(grid, pull, role, events));
        assert_eq!(events.len(), gravity(&mut expected, mirrored, role, &mut ()));
        assert_eq!(grid, mirror(&expected));
    }
}

#[test]
fn tall_columns_close_as_short_ones_do() {
    let mut rng = tilefall::Rng::new(1);
    let kinds = ["a.", ".b", "cd", "ef", "..", "..", "..", "__", "__", "g#", "_h"];
    let columns: Vec<_> = (0..900).map(|_| rng.choose(&kinds).unwrap().as_bytes()).collect();
    let short = Grid::from_fn(900, 2, |at| columns[at.x as usize][at.y as usize] as char).unwrap();
    let stretch = |grid: &Grid<char>| Grid::from_fn(900, 130, |at| grid[Pos::new(at.x, at.y / 65)]);
    for side in [Side::Left, Side::Right] {
        let (mut grid, mut expected) = (stretch(&short).unwrap(), short.clone());
        let events = run(&mut grid, |grid, events| compact_columns(grid, side, role, events));
        assert_eq!(events.len(), 65 * compact_columns(&mut expected, side, role, &mut ()));
        assert_eq!(Ok(grid), stretch(&expected));
    }
}

/// Grids in which every loose tile is different.
fn grids(cells: &'static [char]) -> impl Strategy<Value = Grid<char>> {
    (0..8_usize, 0..8_usize).prop_flat_map(move |(width, height)| {
        prop::collection::vec(prop::sample::select(cells), width * height).prop_map(move |cells| {
            let named = cells
                .into_iter()
                .zip('\u{100}'..)
                .map(|(cell, name)| if cell == 'o' { name } else { cell });
            Grid::from_vec(width, height, named.collect()).unwrap()
        })
    })
}

fn mixed_grids() -> impl Strategy<Value = Grid<char>> {
    grids(&['o', 'o', 'o', '.', '.', '.', '#', '_'])
}

fn pulls() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}

/// The first cell from `at` onward that is no hole.
fn next_solid(grid: &Grid<char>, mut at: Pos, pull: Direction) -> Option<Pos> {
    at += pull;
    while *grid.get(at)? == '_' {
        at += pull;
    }
    Some(at)
}

/// Moves one tile by one cell for as long as any can move, so no tile can overtake another.
fn fall_slowly(mut grid: Grid<char>, pull: Direction) -> Grid<char> {
    let step = |grid: &Grid<char>, at| {
        let to = next_solid(grid, at, pull)?;
        (role(at, &grid[at]) == Role::Loose && grid[to] == '.').then_some((at, to))
    };
    while let Some((from, to)) = grid.positions().find_map(|at| step(&grid, at)) {
        grid.swap(from, to);
    }
    grid
}

proptest! {
    #![proptest_config(common::seeded(1024))]

    #[test]
    fn gravity_keeps_tiles_and_order_and_settles_at_once(mut grid in mixed_grids(), pull in pulls()) {
        let expected = fall_slowly(grid.clone(), pull);
        run(&mut grid, |grid, events| gravity(grid, pull, role, events));
        prop_assert_eq!(&grid, &expected);
        prop_assert_eq!(gravity(&mut grid, pull, role, &mut ()), 0);
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn slides_keep_every_tile_and_leave_all_at_rest(mut grid in mixed_grids(), pull in pulls(), sources: u8) {
        let is_source = |at: Pos| sources >> ((at.x + 3 * at.y) % 16).min(7) & 1 == 1;
        let before = grid.clone();
        let events = run(&mut grid, |grid, events| gravity_with_slides(grid, pull, role, is_source, events));
        for event in events {
            if let Event::Move { from, .. } = event {
                prop_assert!(!"#_".contains(before[from]));
            }
        }
        prop_assert_eq!(&fall_slowly(grid.clone(), pull), &grid);
        prop_assert_eq!(gravity_with_slides(&mut grid, pull, role, is_source, &mut ()), 0);
    }

    #[test]
    fn without_obstacles_nothing_slides(mut grid in grids(&['o', '.', '_']), pull in pulls()) {
        let (expected, edge) = (fall_slowly(grid.clone(), pull), grid.clone());
        gravity_with_slides(&mut grid, pull, role, |at| !edge.contains(at - pull), &mut ());
        prop_assert_eq!(grid, expected);
    }

    #[test]
    fn refill_fills_just_the_cells_open_to_the_edge(mut grid in mixed_grids(), pull in pulls()) {
        let before = grid.clone();
        run(&mut grid, |grid, events| refill(grid, pull, role, |_| 'n', events));
        for (at, &cell) in before.enumerate() {
            let upstream = std::iter::successors(Some(at), |&at| Some(at - pull));
            let is_open = upstream.map_while(|at| before.get(at)).all(|&cell| "._".contains(cell));
            prop_assert_eq!(grid[at], if is_open && cell == '.' { 'n' } else { cell });
        }
        prop_assert_eq!(refill(&mut grid, pull, role, |_| 'n', &mut ()), 0);

        let mut from_sources = before.clone();
        let is_edge = |at| !before.contains(at - pull);
        run(&mut from_sources, |grid, events| refill_from(grid, pull, role, is_edge, |_, _| Some('n'), events));
        prop_assert_eq!(from_sources, grid);
    }

    #[test]
    fn compaction_keeps_columns_and_order_and_settles_at_once(mut grid in grids(&['o', '.', '.', '.', '.']), is_left: bool) {
        let columns = |grid: &Grid<char>| grid.columns().map(String::from_iter).collect::<Vec<_>>();
        let side = if is_left { Side::Left } else { Side::Right };
        let mut expected = columns(&grid);
        expected.sort_by_key(|column| column.chars().all(|cell| cell == '.') == is_left);
        run(&mut grid, |grid, events| compact_columns(grid, side, role, events));
        prop_assert_eq!(columns(&grid), expected);
        prop_assert_eq!(compact_columns(&mut grid, side, role, &mut ()), 0);
    }
}

/// In lanes of over 128 cells the gaps and the ways down are remembered, and in shorter ones they
/// are walked.
#[test]
fn remembering_gaps_and_ways_changes_no_event() {
    let (mut rng, mut moves) = (Rng::new(1), 0);
    for round in 0..3000 {
        let is_large = round % 30 == 0;
        let [width, height] =
            [(); 2].map(|()| 1 + rng.below(if is_large { 128 } else { 14 }) as usize);
        let (kinds, rarity) = (2 + rng.below(7), 2 + rng.below(if is_large { 3000 } else { 30 }));
        let cell = |_| match rng.below(3) {
            0 if is_large => ['.', 'a'][round / 30 % 2],
            _ => char::from(b".a.a.#_."[rng.below(kinds) as usize]),
        };
        let short = Grid::from_fn(width, height, cell).unwrap();
        let sources = short.map(|_| rng.below(rarity) == 0);
        let (pull, width, height) =
            *rng.choose(&[(Direction::Down, width, 130), (Direction::Right, 130, height)]).unwrap();
        let long = Grid::from_fn(width, height, |at| *short.get(at).unwrap_or(&'#')).unwrap();
        let [walked, remembered] = [short.clone(), long].map(|mut grid| {
            let (is_source, mut events) = (|at| sources.get(at) == Some(&true), Events::new());
            moves += gravity_with_slides(&mut grid, pull, role, is_source, &mut events);
            events
        });
        assert_eq!(walked, remembered, "{short:?} with sources {sources:?}");
    }
    assert!(moves > 10_000);
}
